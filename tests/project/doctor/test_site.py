import ssl
import threading
from wsgiref.simple_server import make_server

import pytest
import trustme
from django.core.handlers.wsgi import WSGIHandler

from mia_project.doctor import site
from mia_project.doctor.findings import Grade


@pytest.mark.parametrize(
    ("url", "warnings"),
    [
        ("https://mia.example.com", []),
        ("http://mia.example.com", ["plain http"]),
        ("http://127.0.0.1:8000", ["private", "plain http"]),
        *((f"https://{host}", ["private"]) for host in ("localhost", "192.168.1.5", "[::1]", "nas", "pi.local.")),
    ],
)
def test_an_address_is_judged_by_its_text(url, warnings):
    found = [finding.words for finding in site.judge(url)]
    assert all(warning in words for warning, words in zip(warnings, found, strict=True))


def test_a_proxy_that_hides_https_is_found_by_its_redirect_loop(db, settings, monkeypatch, tmp_path):
    settings.SECURE_SSL_REDIRECT, settings.SECURE_PROXY_SSL_HEADER = True, ("HTTP_X_FORWARDED_PROTO", "https")
    product, forwarded = WSGIHandler(), {}
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    with make_server("127.0.0.1", 0, lambda request, respond: product(request | forwarded, respond)) as proxy:
        proxy.socket = tls.wrap_socket(proxy.socket, server_side=True)
        threading.Thread(target=proxy.serve_forever, args=[0.01], daemon=True).start()
        url = f"https://127.0.0.1:{proxy.server_port}"
        assert "no certificate that can be trusted" in site.visit(url).words
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
        assert "X-Forwarded-Proto" in site.visit(url).words
        forwarded["HTTP_X_FORWARDED_PROTO"] = "https"
        assert site.visit(url).grade is Grade.OK
        proxy.shutdown()
    assert "cannot be opened from here" in site.visit(url).words
