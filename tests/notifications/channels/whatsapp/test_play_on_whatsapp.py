import re

import pytest

from games.accounts import channels
from games.accounts.export import export
from games.engine.events import TimedOut
from games.models import Player, Table
from games.services import questions
from notifications.channels.whatsapp import content
from notifications.channels.whatsapp.models import Chat
from notifications.models import Alert, Contact, DailySpend, OutboundMessage
from notifications.outbox import reports
from notifications.sending import Verdict
from notifications.simulator.models import Device
from notifications.simulator.sender import SimulatedSender
from notifications.wording import phrase

HIDDEN = "DE.aB3xYz901"


@pytest.fixture
def ann(club):
    return club.whatsapp("Ann").arrive()


@pytest.fixture
def bo(club):
    return club.phone("Bo").arrive()


@pytest.fixture
def no_templates(monkeypatch):
    monkeypatch.setattr(content, "sid_of", lambda kind, language: "")


def after_a_day(club, ann, bo):
    """Bo is to move, and Ann's window has closed."""
    club.load_dice("5-3", "4-1")
    game = club.game(bo, ann, options="2 days")
    club.wait(hours=25)
    return game


def also_by_email(club, ann):
    mailbox = club.mailbox("Ann").arrive()
    mailbox.connect(re.search(r"CONNECT [\d -]+\d", ann.send("CONNECT"))[0])
    assert mailbox.player == ann.player
    return mailbox


def timeouts(game):
    return [event for event in game.table.history() if isinstance(event, TimedOut)]


def test_a_button_plays_at_its_own_table_and_never_holds_the_dice(club, ann, bo):
    club.load_dice("5-3", "6-4")
    first = club.game(ann, bo)
    prompt = ann.inbox[-1]
    second = club.game(ann, club.phone("Cy"))
    assert not re.search("5-?3", repr(prompt.envelope.buttons))
    ann.tap("Tell the truth", on=prompt)
    assert (str(first.state.claim), second.state.claim) == ("5-3", None)


def test_an_old_button_plays_nothing_even_where_its_move_is_legal(club, ann, bo):
    club.load_dice("3-1", "3-2", "4-1", "4-2")
    game = club.game(bo, ann)
    bo.send("31")
    old = ann.inbox[-1]
    ann.send("ROLL 32")
    assert "Not your move" in ann.tap("Call", on=old)
    bo.send("ROLL 41")
    assert "earlier turn" in ann.tap("Call", on=old)
    assert (game.strikes, str(game.state.claim), ann.buttons) == ([0, 0], "4-1", ["Roll", "Call"])


def test_a_tap_with_an_unreadable_id_is_not_read_by_its_title(club, ann, bo):
    game = club.game(bo, ann)
    bo.send("31")
    assert ann.send("Call", tapped="table:x/y/CALL")
    assert game.strikes == [0, 0]


def test_outside_the_window_one_knock_starts_the_clock_and_the_last_call_knocks_again(club, ann, bo):
    game = after_a_day(club, ann, bo)
    before = len(ann.inbox)
    bo.send("53")
    assert game.table.clock_since
    assert not re.search(r"\d-\d", ann.last)
    club.wait(hours=47)
    assert [each.envelope.is_knock for each in ann.inbox[before:]] == [True, True]
    assert "Bo claims 5-3. Your turn" in ann.tap("Show my turn")
    ann.tap("Call")
    assert game.strikes == [0, 1]


def test_other_messages_wait_for_the_window(club, ann, bo):
    after_a_day(club, ann, bo)
    before = len(ann.inbox)
    bo.send("SAY still there?")
    bo.send("RESIGN")
    club.wait(days=3)
    assert len(ann.inbox) == before
    answer = ann.send("STATS")
    assert "still there?" in answer
    assert "You win" in answer
    assert not Alert.objects.exists()


def test_what_else_a_prompt_had_to_say_comes_after_the_knock(club, ann, bo):
    after_a_day(club, ann, bo)
    bo.write("53")
    club.read_inbox()
    prompt = OutboundMessage.objects.get(channel="whatsapp", status="ready")
    prompt.intent["opening"] = [{"name": "consent.back_at_table", "facts": {"name": "Bo"}}]
    prompt.save()
    club.work()
    assert ann.tap("Show my turn").count("Bo is getting our messages again") == 1


@pytest.mark.usefixtures("no_templates")
def test_without_a_template_the_other_channel_gets_the_prompt(club, ann, bo):
    mailbox = also_by_email(club, ann)
    game = after_a_day(club, ann, bo)
    bo.send("53")
    assert "Bo claims 5-3. Your turn" in mailbox.last
    assert game.table.clock_since
    assert not Alert.objects.exists()


@pytest.mark.usefixtures("no_templates")
def test_with_no_way_through_the_operator_is_told_and_any_message_brings_the_prompt(club, ann, bo):
    game = after_a_day(club, ann, bo)
    bo.send("53")
    club.wait(hours=10)
    assert game.table.clock_since is None
    assert "no approved template" in Alert.objects.latest("pk").detail
    assert ann.send("hello").count("Your turn") == 1
    assert game.table.clock_since


@pytest.mark.usefixtures("no_templates")
def test_in_the_end_a_bot_holds_the_seat_and_nobody_has_timed_out(club, ann, bo):
    game = after_a_day(club, ann, bo)
    bo.send("53")
    club.wait(days=2)
    assert game.mover is ann
    club.wait(days=2)
    assert (game.mover, timeouts(game)) == (bo, [])
    assert "a bot has been playing" in ann.send("BACK")
    assert not game.table.seats.filter(held_by_bot=True).exists()


def test_a_late_63016_stops_the_clock_and_a_knock_follows(club, ann, bo):
    game = club.game(bo, ann)
    bo.send("31")
    reports.record("whatsapp", ann.inbox[-1].provider_id, Verdict.WINDOW_CLOSED, "Twilio 63016")
    assert game.table.clock_since is None
    club.wait(minutes=5)
    assert ann.inbox[-1].envelope.is_knock
    assert game.table.clock_since


def test_a_63016_from_before_their_latest_message_leaves_the_window_open(club, ann, bo):
    club.game(bo, ann)
    bo.send("31")
    prompt = ann.inbox[-1]
    club.wait(minutes=1)
    ann.send("STATS")
    reports.record("whatsapp", prompt.provider_id, Verdict.WINDOW_CLOSED, "Twilio 63016")
    club.wait(minutes=1)
    assert ann.buttons == ["Roll", "Call"]


def test_stop_is_confirmed_once_and_leaves_the_same_numbers_texts_alone(club, ann):
    by_text = club.phone("Ann", ann.address)
    assert "send START" in ann.send("STOP")
    assert ann.send("STOP") == ann.send("RULES") == ""
    assert by_text.send("RULES")
    assert "Good to have you back" in ann.send("START")


def test_via_chooses_it(club, ann):
    mailbox = also_by_email(club, ann)
    mailbox.send("VIA EMAIL")
    assert "now come by WhatsApp" in mailbox.send("via WhatsApp")
    assert ann.player.preferred_contact.channel == "whatsapp"


def test_one_mexican_phone_is_one_player_answered_as_it_last_wrote(club):
    mex = club.whatsapp("Mex", "+525512345678").arrive()
    mex.send("STATS", sender="+5215512345678")
    assert Player.objects.get().zone == "America/Mexico_City"
    assert club.provider.sent[-1].envelope.to == "+5215512345678"


def test_an_id_keeps_its_case_gives_a_zone_and_signs_in(club, client):
    hidden = club.whatsapp("Hal", HIDDEN).arrive()
    club.whatsapp("Ida", "DE." + HIDDEN[3:].swapcase()).arrive()
    assert (Player.objects.count(), hidden.player.name, hidden.player.zone) == (2, "Hal", "Europe/Berlin")
    client.post(re.search(r"/in/\S+", hidden.send("LINK"))[0])
    page = client.get("/me/settings/").text
    assert "WhatsApp ***z901" in page
    assert HIDDEN not in page


@pytest.mark.parametrize(("sender", "language"), [(HIDDEN, "de"), ("MX.abc", "es"), ("FR.abc", "en"), ("ZZ.a", "en")])
def test_a_hidden_senders_country_suggests_their_language(club, bo, sender, language):
    club.lobby(bo)
    hidden = club.whatsapp("Hal", sender)
    hidden.send("JOIN KRTZM")
    assert hidden.player.language == language


def test_a_player_who_hides_their_number_stays_one_player(club, ann):
    ann.send("STATS", user_id=HIDDEN)
    ann.send("NAME Anna", sender=HIDDEN, user_id=HIDDEN)
    assert (Player.objects.get().name, club.provider.sent[-1].envelope.to) == ("Anna", HIDDEN)
    assert HIDDEN in str(export(ann.player))


def test_the_country_list_and_the_budget_count_it(club, settings):
    settings.MIA_SMS_COUNTRIES, settings.MIA_SEGMENTS_PER_DAY = ["DE"], 2
    assert club.whatsapp("Ann", "US.abc").send("RULES") == ""
    hidden = club.whatsapp("Hal", HIDDEN)
    assert [bool(hidden.send("RULES")) for _ in range(3)] == [True, True, False]
    assert DailySpend.objects.get().segments == 2


def test_a_lobby_links_to_it(club, client, bo):
    assert "https://wa.me/12025550100?text=JOIN%20KRTZM" in client.get(f"/t/{club.lobby(bo).table.slug}/").text


def test_the_simulator_has_buttons_and_a_window(club, client, monkeypatch):
    monkeypatch.setattr(club, "provider", SimulatedSender())
    client.defaults["HTTP_HOST"] = "127.0.0.1"
    client.post("/simulator/devices/", {"channel": "whatsapp"})
    device = Device.objects.get()

    def send(text, **fields):
        client.post(f"/simulator/devices/{device.pk}/", {"text": text, **fields})
        club.work()
        return client.get("/simulator/").text

    club.load_dice("5-3")
    page = send("PRACTICE")
    assert "Window open until" in page
    send("Tell the truth", tapped=re.search(r'name="tapped" value="([^"]+)"', page)[1])
    assert "5-3" in [str(getattr(event, "claim", "")) for event in Table.objects.get().history()]
    club.wait(hours=24)
    assert "window is closed" in client.get("/simulator/").text


def test_removing_it_from_an_account_forgets_its_chat(club, ann, admin_client):
    assert "***0100" in admin_client.get("/admin/whatsapp/chat/").text
    player = also_by_email(club, ann).player
    channels.remove(player, player.preferred_contact)
    assert not Chat.objects.exists()


def test_confirmations_of_stop_are_bounded(club, ann):
    assert sum("nothing more" in ann.send(word) for word in ["STOP", "START"] * 7) == 5


def test_an_invitation_gives_its_number_where_that_is_not_the_one_for_texts(ann, settings):
    settings.MIA_WHATSAPP_NUMBER = "+14155238886"
    assert "+12025550100, WhatsApp +14155238886 or play@" in ann.send("NEW")


@pytest.mark.parametrize("payload", ["", "Show my turn"])
def test_a_tap_without_its_id_brings_the_prompt(club, ann, bo, payload):
    after_a_day(club, ann, bo)
    bo.send("53")
    assert ann.send("Show my turn", tapped=payload) == ann.send("STATUS")
    assert ann.buttons == ["Roll", "Call"]


def test_a_question_that_the_window_keeps_out_is_put_on_the_other_channel(club, ann, bo):
    mailbox = also_by_email(club, ann)
    game = after_a_day(club, ann, bo)
    bo.send("FINISH")
    assert "OK" in mailbox.last
    mailbox.send("OK")
    assert game.state.is_over


def test_a_question_that_waited_for_the_window_can_be_answered(club, ann, bo):
    game = after_a_day(club, ann, bo)
    bo.send("FINISH")
    club.wait(hours=25)
    ann.send("STATS")
    assert questions.open_to(ann.player.preferred_contact).seat.table == game.table


def test_knocks_that_are_refused_by_callback_do_not_freeze_the_table(club, ann, bo):
    game = after_a_day(club, ann, bo)
    bo.send("53")
    for _ in range(60):
        if game.mover is not ann:
            break
        reports.record("whatsapp", ann.inbox[-1].provider_id, Verdict.REFUSED, "Twilio 63005")
        club.work()
        if not game.table.clock_since:
            club.wait(hours=3)
    assert (game.mover, timeouts(game)) == (bo, [])


def test_one_number_on_two_channels_is_told_apart(club, ann):
    club.phone("Ann", ann.address).arrive()
    assert sorted(map(str, Contact.objects.all())) == ["***0100", "WhatsApp ***0100"]


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_the_help_for_via_names_it_where_it_is_on(club, settings, language):
    for number in ("+14155238886", ""):
        settings.MIA_WHATSAPP_NUMBER = number
        for help_text in (phrase("answers.channel"), phrase("hints.malformed", keyword="VIA")):
            assert ("whatsapp" in help_text.in_language(language).lower()) == bool(number)
