import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest
import requests
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mia_project.cli import VERSION
from tests.support.operating import succeed
from tests.support.rig.environments import read_pins
from tests.support.serving import ROOT, Server, clean_environment

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def pins(path):
    return {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in read_pins(ROOT / path)}


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("requirements.txt", PROJECT["dependencies"]),
        ("tests/requirements.txt", PROJECT["optional-dependencies"]["test"]),
        ("docs/deploy/requirements.txt", PROJECT["dependencies"] + PROJECT["optional-dependencies"]["providers"]),
    ],
)
def test_the_pins_satisfy_pyproject(path, wanted):
    pinned = pins(path)
    for requirement in map(Requirement, wanted):
        assert pinned[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.parametrize("path", ["requirements.txt", "docs/deploy/requirements.txt"])
def test_tests_run_on_the_servers_own_versions(path):
    assert pins(path).items() <= pins("tests/requirements.txt").items()


@pytest.mark.parametrize("word", ["version", "--version"])
@pytest.mark.slow
def test_the_version_is_ours_whatever_the_settings(word):
    assert succeed(clean_environment() | {"MIA_QUIET_HOURS": "late"}, word) == f"MiA! {VERSION}\n"


def lending_pip(folder):
    """An environment whose `python3` makes venvs that borrow our pip, since installing one takes seconds."""
    folder.mkdir()
    (folder / "pip").symlink_to(Path(find_spec("pip").origin).parent)
    (folder / "python3").write_text(
        f'#!/bin/sh\n[ "$2" = venv ] && set -- "$@" --without-pip\nexec "{sys.executable}" "$@"\n'
    )
    (folder / "python3").chmod(0o755)
    return os.environ | {"PATH": f"{folder}:{os.environ['PATH']}", "PYTHONPATH": str(folder)}


def remove_python(venv):
    (venv / "bin/python").unlink()
    (venv / "bin/python").symlink_to(venv / "no-such-python")


def upgrade_python(venv):
    next(venv.glob("lib/python3*")).rename(venv / "lib/python3.0")


@pytest.mark.slow
def test_run_keeps_a_working_venv_and_replaces_one_whose_python_has_gone(tmp_path):
    def run():
        done = subprocess.run([tmp_path / "run", "help"], env=environment, check=True, capture_output=True, text=True)
        assert done.stdout == f"{tmp_path / '.venv'}\n"
        return done.stderr

    environment = lending_pip(tmp_path / "tools")
    shutil.copy(ROOT / "run", tmp_path)
    (tmp_path / "requirements.txt").touch()
    (tmp_path / "manage.py").write_text("import sys; print(sys.prefix)")
    assert "Installing" in run()
    assert run() == ""
    for lose_python in (remove_python, upgrade_python):
        lose_python(tmp_path / ".venv")
        assert re.search("(?s)has gone.*Installing", run())


@pytest.mark.slow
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
    assert list(tmp_path.glob(f"mia_game-{VERSION}-*.whl"))

    with Server(elsewhere, command=[venv / "bin/mia"]) as server:
        page = requests.get(f"{server.url}/simulator/")
        assets = re.findall(r'"(/static/[^"]+)"', page.text)
        assert page.ok
        assert assets
        assert [asset for asset in assets if not requests.get(server.url + asset).ok] == []
