"""The lobby and the live page."""

from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client
from selectolax.lexbor import LexborHTMLParser

from games.models import Seat, Table
from games.pages.table.board import Board
from games.services.sitting import Sitting
from tests.support.table_visits import Visitor


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.mailbox("Bo")


def test_a_lobbys_links_hold_messages_that_seat_you(club, ann, bo):
    lobby = Visitor(club.lobby(ann))
    text, mail = (lobby.find(link)[0].attributes["href"] for link in ("#join-by-text", "#join-by-email"))
    assert text == "sms:+12025550100?&body=JOIN%20KRTZM%20"
    filled = parse_qs(urlsplit(mail).query)
    bo.send(filled["body"][0] + "Bo", subject=filled["subject"][0])
    bo.send("YES")
    assert lobby.read(".seat__name") == "Ann Bo"
    assert lobby.find(".qr svg path")


def test_a_channel_that_is_off_has_no_link(club, ann, settings):
    lobby = Visitor(club.lobby(ann))
    settings.MIA_PHONE_NUMBER = ""
    assert [link.id for link in lobby.find("[id^=join-by]")] == ["join-by-whatsapp", "join-by-email"]


def test_a_game_is_set_up_and_played_from_the_page(club, ann, bo):
    game = club.lobby(ann)
    host, guest = Visitor(game, ann), Visitor(game, bo.arrive())
    guest.do("join")
    assert "Only the host" in guest.do("begin").text
    host.do("bot", level="easy")
    club.load_dice("5-3", "4-1")
    host.do("begin")
    assert "You rolled 5-3" in host.read()
    host.do("claim", rank="6-2")
    club.work()
    assert "Your turn" in bo.last
    guest.do("roll")
    assert "You rolled 4-1. That will not do" in guest.read()
    assert guest.find("[name=rank]:not([disabled])")[0].attributes["value"] == "6-3"
    guest.do("leave")
    assert [seat.out for seat in game.state.seats] == [False, True, False]


def test_a_calls_result_stays_up_though_a_bot_has_already_opened(club, ann):
    game = club.lobby(ann)
    ann.send("BOT")
    club.opener = 1
    club.load_dice("2-1")
    ann.send("BEGIN")
    player = Visitor(game, ann)
    player.do("call")
    assert game.state.claim is not None
    assert "and found 2-1. Strike 1 for Ann." in player.read("#headline")


@pytest.mark.parametrize(
    ("who", "action", "fields", "reason"),
    [
        ("Bo", "claim", {"rank": "4-1"}, "Too low"),
        ("Bo", "claim", {"rank": "9-9"}, "Choose a rank"),
        ("Bo", "call", {}, "Too late to call"),
        ("Bo", "claim", {"rank": "6-6", "turn": "1"}, "moved on"),
        ("Bo", "roll", {"step": "decide"}, "moved on"),
        ("Bo", "leave", {"status": "lobby"}, "moved on"),
        ("Bo", "bot", {"level": "genius"}, "could not read"),
        ("Bo", "invite", {"email": "cy@example.org"}, "has not begun"),
        ("Bo", "back", {}, "not marked as away"),
        ("Ann", "remove", {"seat": "x"}, "already gone"),
        ("Ann", "claim", {"rank": "6-6"}, "Not your move"),
        ("Cy", "claim", {"rank": "6-6"}, "no seat"),
        (None, "claim", {"rank": "6-6"}, "not signed in"),
    ],
)
def test_a_refused_form_says_why_and_plays_nothing(club, ann, bo, who, action, fields, reason):
    game = club.game(ann, bo)
    ann.send("62")
    bo.send("ROLL")
    before, person = game.state, {"Ann": ann, "Bo": bo, "Cy": club.phone("Cy").arrive()}.get(who)
    response = Visitor(game, person).do(action, Visitor(game, bo).form(), **fields)
    assert game.state == before
    assert reason in response.text


def test_what_an_invitation_is_told_shows_once_and_a_refused_address_stays_typed(club, ann):
    host = Visitor(club.lobby(ann), ann)
    for said, kept in (("on its way", ""), ("we only ask once", "cy@example.org")):
        page = host.do("invite", email="cy@example.org").text
        assert said in page
        assert LexborHTMLParser(page).css_first("#friend").attributes["value"] == kept
        assert said not in host.read()
    assert not host.find("#friend")[0].attributes["value"]


def test_the_host_removes_a_bot_and_a_person(club, ann, bo):
    game = club.lobby(ann, bo)
    host, guest = Visitor(game, ann), Visitor(game, bo)
    host.do("bot", level="easy")
    person, bot = (field.attributes["value"] for field in host.find("form:has([value=remove]) [name=seat]"))
    assert guest.find("[value=remove]") == []
    assert "Only the host" in guest.do("remove", seat=bot).text
    assert "Pip is gone" in host.do("remove", seat=bot).text
    host.do("bot", level="easy")
    host.do("remove", seat=person)
    club.work()
    assert "given up your seat" in bo.last
    assert "closed KRTZM to you" in guest.do("join").text
    assert host.read(".seat__name") == "Ann Pip"


def test_a_stale_page_does_not_remove_whoever_took_the_name(club, ann, bo):
    game = club.lobby(ann, bo)
    host = Visitor(game, ann)
    stale = host.form()
    club.phone("Cy").send("JOIN KRTZM Cy")
    bo.send("RESIGN")
    club.phone("Other").send("JOIN KRTZM Bo")
    assert "already gone" in host.do("remove", stale).text
    assert host.read(".seat__name") == "Ann Cy Bo"


@pytest.mark.parametrize(("message", "badge"), [("AWAY 2 days", "Away"), ("AWAY BOT", "Held by a bot")])
def test_the_table_shows_an_absence_and_the_way_back_from_it(club, ann, bo, message, badge):
    game, elsewhere = club.game(ann, bo), club.game(club.phone("Cy"), bo)
    watcher, absent = Visitor(game), Visitor(game, bo)
    poll = watcher.poller()
    bo.send(message)
    assert badge in poll().text
    assert watcher.read(".seat") == f"Ann To move Bo {badge}"
    assert (len(absent.find("#back")), Visitor(game, ann).find("#back")) == (1, [])
    assert "Welcome back" in absent.do("back").text
    assert (watcher.read(".seat"), absent.find("#back")) == ("Ann To move Bo", [])
    assert badge in Visitor(elsewhere).read(".seat")


def test_players_see_when_an_absence_ends_and_it_lapses_by_itself(club, ann, bo):
    game = club.lobby(ann, bo)
    bo.send("AWAY 2 days")
    assert Visitor(game, ann).read(".seat__until") == "until Wed 10am EST"
    poll = Visitor(game).poller()
    club.wait(hours=49)
    assert (poll().status_code, Visitor(game).read(".seat")) == (200, "Ann Host Bo")


def test_standing_orders_change_nothing_that_others_load(club, ann, bo):
    game = club.game(ann, bo)
    poll, before = Visitor(game, ann).poller(), Visitor(game, ann).read()
    bo.send("AUTO CALL 55")
    assert (poll().status_code, Visitor(game, ann).read()) == (204, before)


def test_a_form_from_another_site_plays_nothing(club, ann, bo):
    game = club.game(ann, bo)
    visitor, elsewhere = Visitor(game, ann), Client(enforce_csrf_checks=True, HTTP_HOST="mia.test")
    elsewhere.cookies = visitor.client.cookies
    response = elsewhere.post(visitor.path, {"do": "claim", "rank": "6-6", "turn": "1", "step": "claim"})
    assert (response.status_code, game.state.claim) == (403, None)


def test_only_the_movers_own_look_counts_as_showing_the_turn(club, ann, bo):
    game = club.game(ann, bo)
    Visitor(game, ann).do("claim", rank="6-2")
    for person in (None, ann):
        Visitor(game, person).get()
    assert game.table.shown_at is None
    Visitor(game, bo).get()
    assert game.table.shown_at is not None


def test_polling_is_empty_until_something_changes(club, ann, bo, django_assert_num_queries):
    game = club.lobby(ann, options="1 strike")
    for person, message in ((bo.arrive(), "JOIN KRTZM"), (ann, "BEGIN"), (ann, "NAME Annie"), (ann, "62")):
        poll = Visitor(game).poller()
        club.wait(minutes=2)
        with django_assert_num_queries(2):
            assert poll().status_code == 204
        person.send(message)
        assert 'id="board"' in poll().text
    bo.send("CALL")
    assert poll()["HX-Refresh"] == "true"


def test_nothing_that_others_load_depends_on_uncalled_dice(club, ann, bo):
    club.load_dice("3-1")
    game = club.game(ann, bo)
    ann.send("62")

    def everything(person):
        visitor = Visitor(game, person)
        data = visitor.client.get(visitor.path[:-1] + ".json")
        responses = [visitor.get(), visitor.get("updates/"), visitor.get("preview.png"), data]
        token = b'name="csrfmiddlewaretoken" value="'
        return [
            [part[64 * bool(index) :] for index, part in enumerate(each.content.split(token))] for each in responses
        ]

    before = {person: everything(person) for person in (None, ann, bo)}
    Table.objects.update(saved_state=game.table.saved_state | {"cup": "6-6"})
    game.table.events.filter(record__kind="rolled").update(record={"kind": "rolled", "seat": 0, "dice": "6-6"})
    assert [everything(person) == seen for person, seen in before.items()] == [True, False, True]
    assert game.table.seed not in Visitor(game, ann).get().text


def test_no_stage_shows_a_contact_a_zone_or_talk_and_names_stay_text(club, ann, bo):
    game = club.lobby(ann, bo, options="1 strike")
    ann.send('NAME <i>"A"</i>&')
    ann.send("SAY marmalade")
    for person, message in ((ann, "STATUS"), (ann, "BEGIN"), (ann, "21"), (bo, "CALL")):
        person.send(message)
        response = Visitor(game).get()
        assert "&lt;i&gt;&quot;A&quot;&lt;/i&gt;&amp;" in response.text
        for private in ("<i>", ann.address[2:], bo.address, "New_York", "EST", "marmalade"):
            assert private not in response.text
        assert (response["X-Robots-Tag"], response["Referrer-Policy"]) == ("noindex", "same-origin")


def test_a_deadline_is_in_the_viewers_zone_or_else_utc(club, ann, bo):
    game = club.game(ann, bo, options="2h")
    assert Visitor(game).read("time") == "Mon 1 Feb, 17:00 UTC"
    assert Visitor(game, ann).read("time") == "Mon 12pm EST"


def test_a_deleted_accounts_seat_belongs_to_no_visitor(club, ann, bo):
    game = club.game(ann, bo)
    Seat.objects.filter(position=0).update(player=None)
    assert "You rolled" not in Visitor(game).read()


def test_a_lobby_read_while_its_host_leaves_has_no_host(club, ann, bo):
    read_before = club.lobby(ann, bo).table
    ann.send("RESIGN")
    assert Board.of(Sitting.of(read_before), None).host is None


def test_an_expired_lobby_says_that_it_closed(club, ann):
    lobby = Visitor(club.lobby(ann))
    club.wait(days=4)
    assert lobby.read("h1") == "This table has closed"
    assert lobby.get("preview.png").status_code == 200
