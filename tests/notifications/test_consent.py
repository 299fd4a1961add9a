import pytest

from notifications import consent
from notifications.models import Contact
from tests.support.doubles import fresh


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("given", consent.withdraw, "withdrawn"),
        ("given", consent.mark_dead, "dead"),
        ("given", consent.restore, "given"),
        ("withdrawn", consent.withdraw, "withdrawn"),
        ("withdrawn", consent.mark_dead, "withdrawn"),
        ("withdrawn", consent.restore, "given"),
        ("dead", consent.withdraw, "withdrawn"),
        ("dead", consent.mark_dead, "dead"),
        ("dead", consent.restore, "given"),
    ],
)
def test_the_row_decides_and_the_correspondent_hears_only_of_a_change(phone, recorder, before, change, after):
    Contact.objects.update(consent=before)
    assert change(phone) == (before != after)
    assert recorder.consents == ([after] if before != after else [])
    assert (fresh(phone).consent, phone.is_reachable) == (after, after == "given")
