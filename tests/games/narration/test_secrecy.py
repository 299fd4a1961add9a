import re
from itertools import cycle, islice

import pytest
from django.db import transaction

from games.services.tables import turns
from notifications import languages
from tests.support.table_events import happen, sit_down_late

# Ann's first and last rolls are never called. Her second is.
SCRIPT = [
    ("Ann", "SAY good luck"),
    ("Ann", "52"),
    ("Bo", "STATUS"),
    ("Bo", "ROLL"),
    ("Bo", "53"),
    ("Cy", "ROLL 54"),
    ("Ann", "ROLL"),
    ("Ann", "66"),
    ("Bo", "CALL"),
    ("Bo", "31"),
    ("Cy", "ROLL 41"),
    ("Ann", "ROLL"),
    ("Cy", "STATUS"),
    ("Ann", "32"),
    ("Ann", "55"),
    ("Bo", "gibberish"),
]
WAYS = ("phone", "whatsapp", "mailbox")
OWN_DICE = {"en": "You (rolled|had)", "de": r"Du (hast|hattest) \d", "es": "Sacaste|Tenías"}
RANDOM_NAMES = re.compile(r"(?<=/t/)\w+|(?<=/unsubscribe/)\w+|(?<=mailto:play\+)\w+|(?<=table:)\d+")


def what_others_get(club, client, first, last, cast):
    """Plays the script in a transaction that is rolled back, so that both games start from nothing."""
    with transaction.atomic():
        club.start_over()
        people = {name: getattr(club, way)(name, language=language) for name, way, language in cast}
        club.load_dice(first, "4-1", "5-4", "3-1", "3-1", "4-1", last)
        slug = club.game(*people.values()).table.slug
        people["Bo"].send("FOLLOW all")
        seen = []
        for name, text in SCRIPT:
            people[name].send(text)
            page = client.get(f"/t/{slug}/", headers={"Accept-Language": people["Bo"].language})
            seen += [client.get(f"/t/{slug}.json").text, page.text]
        club.wait(hours=11)
        assert [person.player.language for person in people.values()] == [language for *_, language in cast]
        for message in people["Bo"].inbox + people["Cy"].inbox:
            seen += [message.envelope.subject, message.envelope.text, message.envelope.html]
            seen.append(repr((message.envelope.buttons, message.envelope.variables)))
        own = [message.text for message in people["Ann"].inbox]
        transaction.set_rollback(True)
    return [RANDOM_NAMES.sub("", each) for each in seen], own


def starting_at(first, items):
    return islice(cycle(items), items.index(first), None)


@pytest.mark.parametrize("language", languages.spoken())
@pytest.mark.parametrize("way", WAYS)
def test_games_that_differ_only_in_uncalled_dice_look_the_same_to_everyone_else(club, client, way, language):
    """Each table mixes the channels and the languages, and each seat gets every pair of them."""
    cast = list(
        zip(("Ann", "Bo", "Cy"), starting_at(way, WAYS), starting_at(language, languages.spoken()), strict=False)
    )
    honest, told_honest = what_others_get(club, client, first="5-2", last="2-1", cast=cast)
    lying, told_lying = what_others_get(club, client, first="3-1", last="3-2", cast=cast)
    assert honest == lying
    assert told_honest != told_lying


def test_every_roll_and_the_seed_are_published_at_the_end_and_not_before(club, client):
    club.load_dice("5-3")
    ann = club.phone("Ann")
    table = club.game(ann, club.phone("Bo")).table
    during = client.get(f"/t/{table.slug}.json").text
    ann.send("RESIGN")
    after = client.get(f"/t/{table.slug}.json").text
    assert [secret in during for secret in ("5-3", table.seed)] == [False, False]
    assert [secret in after for secret in ("5-3", table.seed)] == [True, True]


@pytest.mark.parametrize("one_message", [False, True])
@pytest.mark.parametrize(("language", "own_dice"), OWN_DICE.items())
def test_no_email_has_dice_in_its_subject_or_preview(club, one_message, language, own_dice):
    bo = club.mailbox("Bo", language=language)
    club.game(bo, club.phone("Ann")).play_out(one_message=one_message)
    with_dice = [(message, found) for message in bo.inbox if (found := re.search(own_dice, message.text))]
    assert with_dice
    for message, found in with_dice:
        assert found.start() >= 200
        assert not re.search(r"\d", message.envelope.subject)


@pytest.mark.parametrize("ending", [turns.close, turns.abandon])
def test_a_void_rounds_dice_are_in_nobody_elses_messages_and_on_no_page_until_the_end(club, client, ending):
    def seen_by_others(dice):
        with transaction.atomic():
            club.start_over()
            ann, bo, cy = club.phone("Ann"), club.mailbox("Bo"), club.mailbox("Cy")
            club.load_dice(dice, "4-1", "5-1")
            game = club.game(ann, bo)
            ann.send("65")
            sit_down_late(game, cy)
            happen(game, turns.call_last_round)
            cy.send("STATUS")
            path = f"/t/{game.table.slug}"
            seen = [client.get(f"{path}.json").text, client.get(f"{path}/").text]
            happen(game, ending)
            assert client.get(f"{path}.json").json()["events"][1]["dice"] == dice
            for message in bo.inbox + cy.inbox:
                seen += [message.envelope.subject, message.envelope.text, message.envelope.html]
            transaction.set_rollback(True)
        return [RANDOM_NAMES.sub("", each) for each in seen]

    assert seen_by_others("3-1") == seen_by_others("2-1")
