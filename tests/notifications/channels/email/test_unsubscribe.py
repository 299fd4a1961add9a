import pytest
from django.test import Client

from tests.support.doubles import MAILBOX, fresh, send


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True, headers={"Host": "mia.test"})


@pytest.fixture
def link(mailbox, postman):
    send(mailbox)
    return postman.envelopes[0].headers["List-Unsubscribe"].strip("<>")


def test_opening_the_link_shows_a_button_and_changes_nothing(browser, link, mailbox):
    page = browser.get(link, {"resume": "1"}, follow=True).text
    assert ">Unsubscribe</button>" in page
    assert MAILBOX not in page
    assert fresh(mailbox).consent == "given"


def test_one_click_needs_no_cookie_and_ends_the_mail(browser, link, mailbox, recorder):
    for _ in range(2):
        assert browser.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert recorder.consents == ["withdrawn"]
    assert send(fresh(mailbox)).status == "failed"


def test_the_done_page_offers_a_way_back(browser, link, recorder):
    assert 'name="resume"' in browser.post(link, {"page": "1"}, follow=True).text
    assert "Welcome back" in browser.post(link, {"resume": "1"}, follow=True).text
    assert recorder.consents == ["withdrawn", "given"]


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_bad_link_says_so(browser, phone, method):
    for key in ("cutoff", phone.unsubscribe_key):
        page = getattr(browser, method)(f"/unsubscribe/{key}/")
        assert page.status_code == 404
        assert "know that link" in page.text
    assert fresh(phone).consent == "given"
