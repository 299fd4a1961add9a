"""A pytest plugin that fails any test in which a phrase is made that fits no macro, even one that is never sent."""

from functools import wraps

import pytest

from notifications.wording import Phrase
from tests.releases.macros import misfits


@pytest.fixture(autouse=True)
def misfit_phrases():
    """Collects them and fails afterwards, because a worker would catch an exception and carry on."""
    problems, make = [], Phrase.__init__

    @wraps(make)
    def make_and_check(phrase, *arguments, **keywords):
        make(phrase, *arguments, **keywords)
        problems.extend(misfits(phrase.name, phrase.facts))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Phrase, "__init__", make_and_check)
        yield problems
    assert not problems, "A phrase does not fit templates/messages/: " + "; ".join(dict.fromkeys(problems))
