import pytest

from games.models import Player
from games.waitlist.models import Entry
from notifications import consent
from notifications.models import Consent, Contact


def test_case_and_spaces_make_one_entry_and_one_email(dee):
    for typed in (" Dee@Example.ORG ", "dee@example.org"):
        assert "Check your inbox" in dee.sign_up(typed).text
    assert Entry.objects.get().contact.address == dee.address
    assert len(dee.inbox) == 1
    assert not Player.objects.exists()


def test_the_page_is_the_same_whoever_is_listed(visitor):
    new, listed, gone = (visitor(f"{name}@example.org") for name in ("new", "listed", "gone"))
    listed.join()
    gone.join().unsubscribe()
    assert len({(page.status_code, page.text) for page in (new.sign_up(), listed.sign_up(), gone.sign_up())}) == 1


@pytest.mark.parametrize(
    "typed",
    [
        " ",
        "+12125550101",
        "dee@localhost",
        "dee@[127.0.0.1]",
        '"d,e"@example.org',
        "dee@example.org\nBcc: bo@example.org",
        "dee@example.org, bo@example.org",
        "dee@example..org",
        "d\0e@example.org",
        "d" * 250 + "@example.org",
        '"><script>alert(1)</script>',
        "play+tag@mia.example.com",
    ],
)
def test_what_is_not_a_mailbox_gets_an_error_and_no_message(dee, club, typed):
    page = dee.sign_up(typed)
    assert page.status_code == 400
    assert "write to that" in page.text
    assert "<script>alert" not in page.text
    assert not Contact.objects.exists()
    assert club.provider.sent == []


def test_an_international_domain_is_stored_as_mail_carries_it(dee):
    dee.sign_up("dee@Bücher.example")
    assert Contact.objects.get().address == "dee@xn--bcher-kva.example"


def test_the_honeypot_looks_like_success_and_does_nothing(dee):
    assert "Check your inbox" in dee.sign_up(website="https://example.org").text
    assert not Contact.objects.exists()


def test_a_client_is_limited_for_an_hour(visitor, dee, club, client):
    assert {visitor(f"p{number}@example.org").sign_up().status_code for number in range(20)} == {200}
    assert dee.sign_up().status_code == 429
    assert dee.inbox == []
    assert client.post("/notify/", {"email": "bo@example.org"}, REMOTE_ADDR="192.0.2.7").status_code == 302
    club.wait(hours=1)
    assert dee.sign_up().status_code == 200


def test_an_address_gets_one_email_a_day_and_five_a_month(dee, club):
    counts = []
    for _ in range(14):
        dee.sign_up()
        counts.append(len(dee.inbox))
        club.wait(hours=12)
    assert counts == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 5, 5]


def test_tags_and_dots_do_not_multiply_a_mailbox(dee, club):
    for number in range(8):
        dee.sign_up(f"d{'.' * (number % 2)}ee+{number}@example.org")
    assert len(club.provider.sent) == Contact.objects.count() == 5


@pytest.mark.parametrize("close", [consent.withdraw, consent.mark_dead])
def test_a_closed_address_is_asked_once_in_ninety_days(dee, club, close):
    dee.sign_up()
    close(Contact.objects.get())
    for _ in range(3):
        dee.sign_up()
        club.wait(days=31)
    assert len(dee.inbox) == 2
    assert Contact.objects.get().consent != Consent.GIVEN


def test_someone_listed_is_reminded_of_their_place_and_keeps_their_link(queue, club, client):
    club.wait(days=8)
    queue[1].sign_up()
    assert "You are number 2" in queue[1].last
    assert "number 2 in line" in client.get(queue[1].link).text


def test_with_email_off_there_is_no_form(dee, go_live, client):
    go_live("twilio")
    assert 'name="email"' not in client.get("/").text
    assert "no signing up by email" in dee.sign_up().text
    assert not Contact.objects.exists()
