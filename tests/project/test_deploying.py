"""The Procfile and docs/deploy/, by running the commands that they hold."""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys

import pytest
import requests

from mia_project.environment.providers import ANYMAIL_EXTRA_PACKAGES, ANYMAIL_REQUIRED
from tests.support.operating import QUICK, Match, command, grades, succeed
from tests.support.rig.deployments import Deployment, Process, ScaledOut
from tests.support.rig.environments import python_with_only, read_pins
from tests.support.serving import ROOT, clean_environment, wait_for

DEPLOY = ROOT / "docs/deploy"
PROCFILE = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
TOKEN = "s3cr3t-sign-in"


def arguments(line, **environment):
    """As a shell gives them to `python`."""
    shell = subprocess.run(["/bin/sh", "-c", f"echo {line}"], env=environment, capture_output=True, text=True)
    return shell.stdout.split()[1:]


@pytest.fixture
def server_python(tmp_path):
    """With the server's dependencies alone, as on a host."""
    python = python_with_only(read_pins(ROOT / "requirements.txt"), tmp_path / "venv")
    assert b"No module named" in subprocess.run([python, "-m", "pytest"], capture_output=True).stderr
    return python


def test_the_procfile_plays_a_game_and_the_doctor_sees_each_part_go(tmp_path, stand_in, postgres, redis, server_python):
    shared = {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": redis.url, "MIA_SECRET_KEY": "one-for-all"}
    path = f"{server_python.parent}{os.pathsep}{os.environ['PATH']}"
    host = {"PATH": path, "BIND": "127.0.0.1", "GUNICORN_CMD_ARGS": "--access-logfile -"}
    site = Deployment(
        tmp_path, stand_in.environment("twilio", "postmark") | QUICK | shared | host, python=server_python
    )
    site.environment["PORT"] = str(site.port)
    for name in ("web", "worker", "beat"):
        line = f"MIA_DATA_DIR={tmp_path / name} {PROCFILE[name]}"
        site.processes[name] = Process(name, ["sh", "-c", line], site)
    subprocess.run(PROCFILE["release"], shell=True, env=site.environment, cwd=ROOT, check=True, capture_output=True)

    with site:
        match = Match(site, stand_in)
        match.bo.ask("CALL", "(?i)strike 1")
        assert requests.get(match.ann.ask("LINK", r"http\S+/in/[\w-]+")[0]).status_code == 200
        wait_for(lambda: requests.get(f"{site.url}/healthz/work").ok, "a sweep")
        parts = ("Database", "Broker", "Worker", "Sweeps")
        assert list(map(grades(succeed(site.environment, "doctor")).get, parts)) == ["ok"] * 4

        requests.get(f"{site.url}/in/{TOKEN}")
        with socket.create_connection(("127.0.0.1", site.port)) as client:
            client.sendall(f"GET /in/{TOKEN}\r\n\r\n".encode())
            assert b"400" in client.recv(100)
        assert "Invalid request" in site.logs
        assert TOKEN not in site.logs

        site.processes["beat"].kill()
        wait_for(lambda: "sweep" in requests.get(f"{site.url}/healthz/work").json()["reasons"], "the monitor to see")
        assert site.is_up()
        assert list(map(grades(command(site.environment, "doctor").stdout).get, parts)) == ["ok"] * 3 + ["FAILED"]

        redis.stop()
        postgres.stop()
        done = command(site.environment, "doctor")
        assert (done.returncode, grades(done.stdout)["Database"], grades(done.stdout)["Broker"]) == (1, *["FAILED"] * 2)
        assert list(requests.get(f"{site.url}/healthz/work").json()["reasons"]) == ["database"]


@pytest.mark.slow
def test_the_rig_and_compose_run_what_the_procfile_does(tmp_path):
    rig = ScaledOut(tmp_path, {}, workers=1)
    in_rig = {name.partition("-")[0]: " ".join(process.command[1:]) for name, process in rig.processes.items()}
    for name, line in in_rig.items():
        assert re.sub(r"--hostname \S+", "", line).split() == arguments(
            PROCFILE[name], BIND="127.0.0.1", PORT=str(rig.port)
        )
    in_compose = re.findall(r"command: python (.+)", (DEPLOY / "compose.scaled-out.yaml").read_text())
    assert [line.split() for line in in_compose] == [arguments(line) for line in PROCFILE.values()]


@pytest.mark.parametrize("name", ["web", "worker"])
@pytest.mark.slow
def test_a_separate_process_refuses_to_start_on_settings_of_its_own(tmp_path, name):
    environment = clean_environment() | {"MIA_DATA_DIR": str(tmp_path), "BIND": "127.0.0.1", "PORT": "0"}
    line = [sys.executable, *arguments(PROCFILE[name], **environment)]
    done = subprocess.run(line, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "without DATABASE_URL and CELERY_BROKER_URL and MIA_SECRET_KEY and a provider" in done.stderr


@pytest.fixture
def image(tmp_path):
    """A folder with what the Dockerfile copies."""
    (folder := tmp_path / "app").mkdir()
    for source, target in re.findall(r"(?m)^COPY (\S+) (\S+)", (DEPLOY / "Dockerfile").read_text()):
        assert f"!{source}\n" in (DEPLOY / "Dockerfile.dockerignore").read_text()
        (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, folder / target)
    return folder


@pytest.fixture
def image_python(tmp_path, image):
    return python_with_only(read_pins(image / "requirements.txt"), tmp_path / "venv")


@pytest.mark.parametrize("file", ["Dockerfile", "mia.service"])
@pytest.mark.slow
def test_the_embedded_commands_serve_from_only_what_the_image_holds(tmp_path, stand_in, image, image_python, file):
    dockerfile, unit = ((DEPLOY / name).read_text() for name in ("Dockerfile", "mia.service"))
    lines = {
        "Dockerfile": json.loads(re.search(r"CMD (.+)", dockerfile)[1]),
        "mia.service": shlex.split(re.search(r"ExecStart=(.+)", unit)[1]),
    }
    site = Deployment(tmp_path, stand_in.environment("twilio") | QUICK, root=image, python=image_python)
    site.add("serve", *lines[file][1:], "--host", "127.0.0.1", "--port", str(site.port))
    with site:
        assert "MiA!" in requests.get(site.url).text
        wait_for(lambda: requests.get(f"{site.url}/healthz/work").ok, "a sweep")
    assert "No directory at" not in site.logs  # WhiteNoise's warning, where nothing was collected.


@pytest.mark.parametrize("provider", ANYMAIL_EXTRA_PACKAGES)
@pytest.mark.slow
def test_the_image_holds_what_a_provider_needs(tmp_path, image, image_python, provider):
    keys = {f"ANYMAIL_{name}": "some:value" for name in ANYMAIL_REQUIRED[provider]}
    chosen = {"MIA_EMAIL_PROVIDER": provider, "MIA_EMAIL_ADDRESS": "play@mia.example.com"}
    site = Deployment(tmp_path, chosen | keys, root=image, python=image_python)
    site.manage("shell", "--command", f"import anymail.backends.{provider}, anymail.webhooks.{provider}")


@pytest.mark.slow
def test_a_build_collects_static_files_with_no_secret_or_data_folder(tmp_path, image, server_python):
    site = Deployment(tmp_path, {"MIA_DATA_DIR": f"{os.devnull}/data"}, root=image, python=server_python)
    site.manage("collectstatic", "--noinput")
    assert (image / "staticfiles/fonts/figtree.woff2").is_file()
    assert (image / "staticfiles/admin/css/base.css").is_file()
