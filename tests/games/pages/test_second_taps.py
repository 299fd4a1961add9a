"""The same form, posted twice by a browser that never saw the first answer."""

import re
from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from games.models import Player, Submission, Table
from games.pages import second_taps


class Tab(Client):
    def __init__(self):
        super().__init__(enforce_csrf_checks=True)

    def form_at(self, path, **fields):
        token = LexborHTMLParser(self.get(path).text).css_first("[name=csrfmiddlewaretoken]").attributes["value"]
        return {"csrfmiddlewaretoken": token, **fields}

    def tap_twice(self, path, form):
        cookies = deepcopy(self.cookies)
        self.post(path, form)
        self.cookies = cookies
        return self.post(path, form, follow=True)


@pytest.fixture
def link(club):
    return re.search(r"/in/\w+", club.phone("Ann").arrive().send("LINK"))[0]


@pytest.fixture
def tab(link):
    tab = Tab()
    tab.post(link, tab.form_at(link))
    return tab


def test_a_sign_in_link_tapped_twice_signs_in(link):
    tab = Tab()
    assert "Hello, <bdi>Ann" in tab.tap_twice(link, tab.form_at(link)).text
    assert tab.cookies["sessionid"]["httponly"]


def test_a_second_tap_after_the_new_cookies_arrived_is_no_csrf_error(link, settings):
    settings.MIA_DEMO = False
    tab = Tab()
    form, old_cookie = tab.form_at(link), tab.cookies["csrftoken"].value
    tab.post(link, form)
    assert tab.cookies["csrftoken"].value != old_cookie
    assert "Hello, <bdi>Ann" in tab.post(link, form, follow=True).text


def test_another_browser_with_the_same_fields_gets_no_session(link):
    tab, other = Tab(), Tab()
    form = tab.form_at(link)
    other.get(link)
    tab.post(link, form)
    assert other.post(link, form).status_code == 403
    assert "sessionid" not in other.cookies


def test_one_form_opens_one_table_and_a_fresh_page_opens_another(tab):
    tab.tap_twice("/me/", tab.form_at("/me/", strikes=3))
    assert Table.objects.count() == 1
    tab.post("/me/", tab.form_at("/me/", strikes=3))
    assert Table.objects.count() == 2


def test_a_form_that_was_wrong_is_checked_again_and_can_be_corrected(tab):
    form = tab.form_at("/me/", strikes=99)
    assert tab.tap_twice("/me/", form).status_code == 400
    tab.post("/me/", form | {"strikes": 3})
    assert Table.objects.count() == 1


def test_deleting_twice_says_goodbye(tab):
    assert "You were never here" in tab.tap_twice("/me/delete/", tab.form_at("/me/delete/", sure="on")).text
    assert not Player.objects.exists()


def test_the_code_on_the_page_is_the_one_that_works_and_outlasts_a_reload(club, tab):
    page = tab.tap_twice("/me/connect/", tab.form_at("/me/settings/"))
    code = re.search(r"CONNECT \d{8}", page.text)[0]
    assert code in tab.get("/me/connect/").text
    assert "Joined" in club.phone("Bo").send(code)
    assert tab.get("/me/connect/").url == reverse("account-settings", fragment="channels")


def test_a_second_tap_waits_for_the_first_and_never_runs_beside_it(club, tab, monkeypatch):
    form = tab.form_at("/me/", strikes=3)
    first = tab.post("/me/", form)
    answer = Submission.objects.latest("pk").answer
    Submission.objects.update(answer=None)
    monkeypatch.setattr(second_taps.time, "sleep", lambda _: Submission.objects.update(answer=answer))
    assert tab.post("/me/", form).url == first.url

    Submission.objects.update(answer=None)  # As when the first one's process was killed.
    monkeypatch.setattr(second_taps.time, "sleep", lambda _: club.traveller.shift(10))
    assert tab.post("/me/", form).url == "/me/"
    assert Table.objects.count() == 1


def test_answers_are_soon_forgotten(club, tab):
    club.wait(minutes=3)
    second_taps.forget_old()
    assert not Submission.objects.exists()
