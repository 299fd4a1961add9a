"""Released import paths, names and arguments work through `notifications/plumbing/old_names.py`."""

import inspect
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from unittest import mock

import pytest

from notifications.plumbing.old_names import MOVED_MODULES, RENAMED_ARGUMENTS, RENAMED_MEMBERS

PUBLIC = Path(__file__).with_name("public_modules.txt").read_text().split()
FORMS = [
    "import {path}; {path}.__name__",
    "import {path} as module",
    "from {parent} import {leaf}",
    "from {path} import *",
]


def run_afresh(*lines):
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(lines)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"A module that moves needs a line in old_names.py.\n{done.stderr}"


def test_every_public_module_imports():
    for path in PUBLIC:
        import_module(path)


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_every_released_path_imports_in_a_fresh_interpreter(form):
    paths = [(path, *path.rsplit(".", 1)) for path in sorted({*PUBLIC, *MOVED_MODULES})]
    imports = [form.format(path=path, parent=parent, leaf=leaf) for path, parent, leaf in paths]
    run_afresh("import django; django.setup()", *(f"exec({each!r}, {{}})" for each in imports))


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", ["from games.engine.state import Standing", "from notifications.segments import count_segments"]
)
def test_an_old_name_may_be_a_programs_first_import(line):
    run_afresh(line)


@pytest.mark.parametrize(("old_path", "new_path"), MOVED_MODULES.items())
def test_an_old_path_offers_the_very_things_of_the_new(old_path, new_path):
    old, new = import_module(old_path), import_module(new_path)
    public = {name for name in vars(new) if not name.startswith("_")}
    assert public <= set(dir(old))
    for name in public:
        assert getattr(old, name) is getattr(new, name) or getattr(old, name).__wrapped__ is getattr(new, name)
    assert not hasattr(old, "never_offered")


@pytest.mark.parametrize(
    ("module", "old", "new"), [(module, *names) for module, each in RENAMED_MEMBERS.items() for names in each.items()]
)
def test_an_old_name_is_the_new_thing(module, old, new):
    owner = "".join(f"{each}." for each in old.split(".")[:-1])
    assert inspect.unwrap(resolve_name(f"{module}:{old}")) is inspect.unwrap(resolve_name(f"{module}:{owner}{new}"))


def test_no_function_at_a_released_path_shows_only_a_renamed_arguments_new_name():
    for path in MOVED_MODULES:
        for name, function in inspect.getmembers(import_module(path), inspect.isfunction):
            assert set(RENAMED_ARGUMENTS.values()).isdisjoint(inspect.signature(function).parameters), (path, name)


def test_a_patch_by_an_old_path_takes_effect_and_is_undone():
    new = import_module(MOVED_MODULES["games.services.chance"])
    honest = new.new_seed
    with mock.patch("games.services.chance.new_seed", return_value="loaded"):
        assert new.new_seed() == "loaded"
    assert new.new_seed is honest


def test_a_program_written_for_release_1_still_plays(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    post = resolve_name("games.letters:Post")()
    sitting = resolve_name("games.services.sitting:Sitting").lock(game.table_id)
    claim = resolve_name("games.engine.moves:Claim")(game.state.legal_claims[0])
    resolve_name("games.services.turns:move")(sitting, sitting.seats[0], claim, post=post)
    post.send()
    club.work()
    assert "Ann claims 3-1. Your turn" in bo.last
