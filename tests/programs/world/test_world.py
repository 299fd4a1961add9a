import os
import re
import subprocess
import sys

import pytest

from tests.programs.world.audit import AUDITS
from tests.programs.world.cuts import CUTS
from tests.support.serving import ROOT


def run(*flags, hash_seed="0"):
    command = [sys.executable, "-m", "tests.programs.world", "--moves", "60", "--each", "60", *flags]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)


def digest(finished, seed):
    return re.search(rf"seed {seed} held, digest (\w+)", finished.stdout)[1]


@pytest.mark.slow
def test_a_world_holds_and_is_the_same_alone_as_after_another():
    series, alone = run("--seed", "1", "--moves", "900"), run("--seed", "2", hash_seed="1")
    assert series.returncode == 0, series.stdout + series.stderr
    assert digest(series, 1) != digest(series, 2) == digest(alone, 2)


@pytest.mark.slow
def test_a_failure_names_its_audit_and_the_command_that_repeats_it():
    finished = run("--cut", "secrecy")
    assert finished.returncode == 1
    assert "FAILED  no dice reach the wrong person" in finished.stdout
    assert "./run world --seed 1 --moves 60 --each 60 --cut secrecy" in finished.stdout


def test_each_audit_has_a_cut_that_still_fits_the_code():
    assert {cut.audit for cut in CUTS.values()} == set(AUDITS)
    for cut in CUTS.values():
        with cut.apply():
            pass
