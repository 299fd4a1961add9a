import tomllib

import pytest

from tests.releases import stored_names


def test_every_name_that_a_release_stored_is_still_understood():
    problems = list(stored_names.breaks(stored_names.pinned(), stored_names.present()))
    advice = "Databases hold these names, so mend the code and leave stored_names.toml. See docs/extending.md."
    assert not problems, "\n".join([advice, *problems])


@pytest.mark.parametrize(
    ("changed", "advice"),
    [
        ({"chair": ["strikes", "out="]}, "Put it back"),
        ({"seat": ["strikes"]}, "has lost ['out']"),
        ({"seat": ["strikes", "out"]}, "needs ['out']"),
        ({"seat": ["strikes", "out=", "team"]}, "needs ['team']"),
        ({"seat": ["strikes", "team=", "out="]}, "by position"),
    ],
)
def test_a_break_says_what_to_do(changed, advice):
    [problem] = stored_names.breaks({"records": {"seat": ["strikes", "out="]}}, {"records": changed})
    assert advice in problem


def test_additions_pass_and_are_pinned_at_a_release():
    old, new = {"records": {"seat": ["strikes"]}}, {"records": {"seat": ["strikes", "team="], "league": ["name"]}}
    assert not list(stored_names.breaks(old, new))
    assert tomllib.loads(stored_names.as_toml(new)) == new
