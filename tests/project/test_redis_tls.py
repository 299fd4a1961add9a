"""A real Redis over TLS, reached with the product's own settings."""

import subprocess
import sys

import pytest
import trustme

from tests.support.rig.servers import find_program, is_listening
from tests.support.serving import ROOT, clean_environment, free_port, wait_for

pytestmark = pytest.mark.slow

CONNECT = "from mia_project.celery import app; app.connection_for_write().ensure_connection(max_retries=0)"


@pytest.fixture
def tls_port(tmp_path, redis):
    """Its certificate names 127.0.0.1 alone. Asking for `redis` skips the test where there is no such program."""
    authority, port, pem = trustme.CA(), free_port(), tmp_path / "server.pem"
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no".split()
    command = [find_program("redis-server"), *options, "--tls-cert-file", pem, "--tls-key-file", pem]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: is_listening(port), "Redis")
            yield port
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("host", "query", "is_trusted_by_system", "refusal"),
    [
        ("127.0.0.1", "", False, "certificate verify failed"),
        ("127.0.0.1", "", True, ""),
        ("localhost", "", True, "Hostname mismatch"),
        ("127.0.0.1", "?ssl_ca_certs={ca}", False, ""),
        ("localhost", "?ssl_ca_certs={ca}", False, "Hostname mismatch"),
        ("localhost", "?ssl_cert_reqs=none", False, ""),
    ],
)
def test_the_certificate_and_its_name_are_checked(tmp_path, tls_port, host, query, is_trusted_by_system, refusal):
    ca = tmp_path / "ca.pem"
    ours = {"CELERY_BROKER_URL": f"rediss://{host}:{tls_port}/0{query.format(ca=ca)}", "MIA_DATA_DIR": str(tmp_path)}
    environment = clean_environment() | ours | ({"SSL_CERT_FILE": str(ca)} if is_trusted_by_system else {})
    done = subprocess.run([sys.executable, "-c", CONNECT], env=environment, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode != 0) == bool(refusal), done.stderr
    assert refusal in done.stderr
