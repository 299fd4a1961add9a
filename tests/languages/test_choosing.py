"""Whose language a message is read and worded in."""

import re
from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command

from games.accounts.export import export
from games.clock.local_time import local_time, wall_time
from games.engine.state import Step
from games.letters import Letters
from games.models import Player
from notifications import languages, outbox, wording
from notifications.channels.sms.segments import is_gsm
from notifications.models import Consent, Contact, OutboundMessage
from notifications.wording import phrase

BERLIN, MADRID, PARIS = "+4915123456789", "+34612345678", "+33612345678"
WEDNESDAY = datetime(2027, 2, 3, 15, 30, tzinfo=UTC)


def said(language, name, **facts):
    return phrase(name, **facts).in_language(language)


def sign_in(client, person, **headers):
    link = re.search(r"mia\.test(/\S+)", person.send("LINK"))[1]
    client.post(link, headers=headers)


@pytest.mark.parametrize(
    ("number", "words", "language"),
    [
        (None, "Regeln", "de"),
        (BERLIN, "reglas", "es"),
        (BERLIN, "how do I play", "en"),
        (BERLIN, "JOIN KRTZM", "de"),
        (MADRID, "START", "es"),
        (PARIS, "JOIN KRTZM", "en"),
    ],
)
def test_a_newcomers_words_come_before_their_number(club, number, words, language):
    person = club.phone("Uwe", number)
    assert languages.to_gsm(said(language, "welcome.stranger")) in person.send(words)
    assert person.player.language == export(person.player)["player"]["language"] == language


def test_a_browser_corrects_a_guess_but_not_a_choice(club, client):
    guessed, chosen = club.phone("Uwe", BERLIN), club.phone("Ann", language="de").arrive()
    guessed.send("START")
    sign_in(client, guessed, accept_language="fr")
    assert guessed.player.language == "de"
    for person in (guessed, chosen):
        sign_in(client, person, accept_language="fr, es-MX;q=0.8")
    assert (guessed.player.language, chosen.player.language) == ("es", "de")


def test_a_language_is_changed_by_its_name_and_listed_by_the_keyword(club):
    ann = club.phone("Ann").arrive()
    assert "English, Deutsch, Español" in ann.send("LANGUAGE")
    assert ann.send("Deutsch").startswith("Ab jetzt auf Deutsch.")
    assert ann.send("LANGUAGE English").startswith("English it is.")


def test_joined_accounts_keep_the_language_that_was_chosen(club):
    phone, mailbox = club.phone("Uwe", MADRID), club.mailbox("Uwe", language="de").arrive()
    phone.send("START")
    Player.objects.filter(pk=phone.player.pk).update(created_at=datetime(2020, 1, 1, tzinfo=UTC))
    mailbox.connect(f"CONNECT {re.search(r'[0-9]{6,}', phone.send('CONNECT'))[0]}")
    assert Player.objects.get().language == "de"


@pytest.mark.parametrize("yes", ["OK", "ja"])
def test_a_move_in_another_language_is_neither_played_nor_lost(club, yes):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    ann.send("31")
    assert bo.send("würfeln") == said("de", "languages.offer", is_to_move=True)
    assert bo.player.language == "en"
    assert bo.send(yes).startswith("Ab jetzt auf Deutsch.")
    assert game.state.step is Step.DECIDE
    bo.send("OK")
    assert game.state.step is Step.CLAIM


def test_a_declined_offer_changes_nothing(club):
    ann = club.phone("Ann").arrive()
    ann.send("Regeln")
    assert said("en", "asking.declined") in ann.send("nein")
    assert ann.player.language == "en"


@pytest.mark.parametrize(("language", "word"), [("en", "BAJA"), ("es", "abmelden"), ("de", "STOP")])
def test_an_opt_out_in_any_language_is_honoured(club, language, word):
    club.phone("Ann", language=language).arrive().send(word)
    assert Contact.objects.get().consent == Consent.WITHDRAWN


def test_a_stored_time_is_worded_for_its_reader_when_it_is_sent(club):
    ann = club.phone("Ann").arrive()
    letters = Letters(ann.player, ann.player.preferred_contact)
    letters.answer.say("closing.fixed", at=local_time(WEDNESDAY, ZoneInfo("UTC"), WEDNESDAY))
    letters.send()
    assert "Wed" not in str(OutboundMessage.objects.latest("pk").intent)
    Player.objects.update(language="es")
    club.work()
    assert "mié 15:30" in ann.last


def test_a_text_loses_our_accents_and_keeps_the_players(club):
    for person, ours in ((club.phone("Ann", language="es"), "Aun no"), (club.mailbox("Bo", language="es"), "Aún no")):
        contact = person.arrive().player.preferred_contact
        for body in (phrase("languages.offer", is_to_move=True), phrase("names.set", name="María")):
            outbox.notify(contact, outbox.Notice(phrase("welcome.subject"), body))
        club.work()
        assert ours in person.inbox[-2].text
        assert "María" in person.last


def test_a_guest_is_invited_in_the_inviters_language_and_the_operator_is_told_in_english(club, settings):
    uwe, guest = club.phone("Uwe", language="de"), club.mailbox("Gus")
    club.lobby(uwe)
    uwe.send(f"INVITE {guest.address}")
    assert '<html lang="de">' in guest.inbox[-1].envelope.html
    assert guest.inbox[-1].envelope.subject == said("de", "invitations.subject", code="KRTZM")
    settings.MIA_OPERATOR_EMAIL = guest.address
    outbox.alerts.raise_alert("budget", "100")
    club.work()
    assert '<html lang="en">' in guest.inbox[-1].envelope.html


def test_the_waitlist_writes_in_the_browsers_language(club, client):
    guest = club.mailbox("Gus")
    client.post("/notify/", {"email": guest.address}, headers={"accept-language": "es"})
    club.work()
    assert '<html lang="es">' in guest.inbox[-1].envelope.html
    guest.send("YES")
    assert guest.player.language == "es"


def test_no_name_holds_any_languages_prompt_phrase(club):
    assert said("en", "names.misleading") in club.phone("Ann").arrive().send("NAME te toca")


def test_a_page_follows_the_player_then_the_switch_then_the_browser(club, client):
    def language_of(path):
        response = client.get(path, headers={"accept-language": "de-AT"})
        assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))
        assert f'<html lang="{response["Content-Language"]}"' in response.text
        return response["Content-Language"]

    paths = "/", "/?lang=xx", "/?lang=es", "/", "/admin/login/"
    assert [*map(language_of, paths)] == ["de", "de", "es", "es", "en"]
    sign_in(client, club.phone("Ann", language="en").arrive())
    assert language_of("/") == "en"
    answer = client.post("/me/settings/", {"section": "language", "language": "de"}, follow=True)
    assert "Ab jetzt auf Deutsch." in answer.text
    assert languages.active() == "en"


def test_parse_takes_a_language(tmp_path, capsys):
    (path := tmp_path / "text.txt").write_text("würfeln", "utf-8")
    call_command("parse", path, "--lang", "de")
    assert capsys.readouterr().out == "ROLL\n"


@pytest.mark.parametrize(
    ("language", "times"),
    [
        ("en", ["12am", "Wed 3:30pm", "Wed 3 Feb 3:30pm UTC"]),
        ("de", ["0:00", "Mi 15:30", "Mi 3.2. 15:30 UTC"]),
        ("es", ["0:00", "mié 15:30", "mié 3 feb 15:30 UTC"]),
    ],
)
def test_times(language, times):
    zone, long_before = ZoneInfo("UTC"), WEDNESDAY.replace(month=1)
    with languages.speaking(language):
        near, far = local_time(WEDNESDAY, zone, WEDNESDAY), local_time(WEDNESDAY, zone, long_before, name_zone=True)
        assert [wall_time(time()), near, far] == times


def test_what_babel_gives_a_macro():
    source = """{{ plural(1, one="día", other="días") }} {{ all_of(names) }} {{ weekday_name(5) }}
    {{- " " ~ one_of("ab") }} {{ decimal(0.5) }} {{ ordinal(2, other=".º") }}"""
    assert (
        wording._library("es", True).from_string(source).render(names=["Ann", "Raúl"])
        == "dia Ann y Raúl sabado a o b 0,5 2.o"
    )
    assert is_gsm(languages.to_gsm("ÁáÍíÓóÚúêçõ „ja“ – …"))
    assert languages.to_gsm("äöüßÄÖÜéÉñÑ¿¡") == "äöüßÄÖÜéÉñÑ¿¡"
