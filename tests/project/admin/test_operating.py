from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from mia_project.admin.login import TRIES_A_CLIENT
from mia_project.admin.read_only import CappedPaginator
from notifications.models import InboundMessage, OutboundMessage
from notifications.sending import Verdict

FAILED, SET_ASIDE = "/admin/notifications/failedmessage/", "/admin/notifications/setasidemessage/"


def act(client, page, action, row):
    return client.post(page, {"action": action, "_selected_action": row.pk}, follow=True)


@pytest.fixture
def refused(club):
    club.provider.refusing["sms"] = Verdict.REFUSED
    ann = club.phone("Ann").arrive()
    club.provider.refusing.clear()
    return ann


def test_a_failed_message_is_sent_again(refused, club, admin_client):
    assert "Messages are not getting through" in admin_client.get("/admin/notifications/alert/").text
    assert "Queued 1 again" in act(admin_client, FAILED, "retry", OutboundMessage.objects.get()).text
    club.work()
    assert "Ann" in refused.last


def test_staff_who_may_only_look_cannot_retry(refused, client, django_user_model):
    viewer = django_user_model.objects.create(username="viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_failedmessage"))
    client.force_login(viewer)
    assert act(client, FAILED, "retry", OutboundMessage.objects.get()).status_code == 200
    assert OutboundMessage.objects.get().status == "failed"


@pytest.mark.parametrize(("action", "answers"), [("retry", 1), ("discard", 0)])
def test_a_set_aside_message_is_put_back_or_discarded(club, admin_client, action, answers):
    ann = club.phone("Ann")
    ann.write("NAME Ann")
    InboundMessage.objects.update(status="set_aside")
    act(admin_client, SET_ASIDE, action, InboundMessage.objects.get())
    club.work()
    assert (InboundMessage.objects.get().status, len(ann.inbox)) == ("done", answers)


@pytest.mark.parametrize(("words", "name"), [("+1 (212) 555-0100", "Ann"), (" BO@example.org", "Bo"), ("ann", "Ann")])
def test_a_player_is_found_by_number_address_or_name(club, admin_client, words, name):
    club.lobby(club.phone("Ann"), club.mailbox("Bo"))
    found = admin_client.get("/admin/games/player/", {"q": words}).context["cl"].result_list
    assert [player.name for player in found] == [name]


def test_a_list_stops_counting_and_says_so(club, admin_client, monkeypatch):
    monkeypatch.setattr(CappedPaginator, "most", 2)
    for name in ("Ann", "Bo", "Cy"):
        club.phone(name).arrive()
    page = admin_client.get("/admin/games/player/", {"has_played__exact": 0}).text
    assert "2 players" in page
    assert "Counting stops there" in page


def test_guessing_locks_one_client_out_for_a_while(club, client, settings, django_user_model):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    django_user_model.objects.create_superuser("host", password="right")

    def log_in(password, source="192.0.2.1"):
        return client.post("/admin/login/", {"username": "host", "password": password}, REMOTE_ADDR=source)

    for _ in range(TRIES_A_CLIENT):
        assert "correct username" in log_in("wrong").text
    assert "Too many attempts" in log_in("right").text
    assert log_in("right", source="192.0.2.2").status_code == 302
    club.traveller.shift(timedelta(minutes=15))
    assert log_in("right").status_code == 302


@pytest.mark.parametrize("password", ["short-one", "password1234", "804716253990112"])
def test_weak_passwords_are_refused(password):
    with pytest.raises(ValidationError):
        validate_password(password)
