import re
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.serving import ROOT, Server

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(path):
    lines = (line for line in (ROOT / path).read_text().splitlines() if line and not line.startswith("#"))
    return {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in map(Requirement, lines)}


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("requirements.txt", PROJECT["dependencies"]),
        ("tests/requirements.txt", PROJECT["optional-dependencies"]["test"]),
    ],
)
def test_the_pins_satisfy_pyproject(path, wanted):
    pinned = pins(path)
    for requirement in map(Requirement, wanted):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


def test_tests_run_on_the_servers_own_versions():
    assert pins("requirements.txt").items() <= pins("tests/requirements.txt").items()


def test_an_installed_wheel_serves_pages_and_static_files_from_any_folder(tmp_path):
    def python(*arguments, executable=sys.executable):
        return subprocess.run([executable, *arguments], check=True, capture_output=True, text=True).stdout.strip()

    venv, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    elsewhere.mkdir()
    python("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    python("-m", "venv", "--without-pip", venv)
    python("-m", "pip", "--python", venv / "bin/python", "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    # The dependencies are borrowed from this environment, so the test needs no network.
    packages = python("-c", "import sysconfig; print(sysconfig.get_path('purelib'))", executable=venv / "bin/python")
    (Path(packages) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    with Server(elsewhere, command=[venv / "bin/mia"]) as server:
        page = requests.get(f"{server.url}/simulator/")
        assets = re.findall(r'"(/static/[^"]+)"', page.text)
        assert page.ok
        assert assets
        assert [asset for asset in assets if not requests.get(server.url + asset).ok] == []
