"""People who have read no manual, and write as they speak. The samples are model-written."""

import pytest

from games.models import Player


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Ich möchte bei KRTZM mitspielen, ich heiße Gertrud"),
        ("es", "Mi primo me dio el código KRTZM para jugar"),
        ("en", "my grandson gave me KRTZM to play with"),
        ("en", "KRTZM Gertrude"),
        ("en", "krtzm"),
    ],
)
def test_a_code_in_any_words_gets_the_offer_of_a_seat(club, language, words):
    lobby, gran = club.lobby(club.phone("Ann")), club.phone("Gran", language=language)
    assert "KRTZM" in gran.send(words)
    assert lobby.table.seats.count() == 1
    gran.send("OK")
    assert lobby.table.seats.filter(player=gran.player).exists()


def test_a_watchers_question_is_no_wish_for_a_seat(club):
    club.game(club.phone("Ann"), club.phone("Bo"))
    cy = club.phone("Cy").arrive()
    cy.send("WATCH KRTZM")
    assert "Take a seat" not in cy.send("that KRTZM game is taking ages")


@pytest.mark.parametrize(("language", "words"), [("de", "Wer hat gewonnen?"), ("en", "so what was the final score")])
def test_a_question_about_a_game_that_is_over_gets_its_result(club, language, words):
    ann, bo = club.phone("Ann"), club.phone("Bo", language=language)
    club.game(ann, bo)
    bo.send("RESIGN")
    assert {"de": "Ann gewinnt", "en": "Ann wins"}[language] in bo.send(words)


@pytest.mark.parametrize(
    ("language", "words", "zone"),
    [
        ("de", "ich wohne in München", "Europe/Berlin"),
        ("es", "No, yo vivo en Guadalajara", "America/Mexico_City"),
        ("en", "Actually I'm in Denver.", "America/Denver"),
    ],
)
def test_where_they_live_is_asked_back_as_their_zone(club, language, words, zone):
    gran = club.phone("Gran", language=language).arrive()
    Player.objects.update(zone_is_guess=True)
    assert "OK" in gran.send(words)
    assert gran.player.zone != zone
    gran.send("OK")
    assert gran.player.zone == zone


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "ja ja, glaub ich"), ("en", "yeah yeah, I believe you"), ("es", "ya, ya, te creo"), ("en", "roll 🤨")],
)
def test_belief_that_may_be_sarcasm_is_asked_back(club, language, words):
    ann, bo = club.phone("Ann"), club.phone("Bo", language=language)
    game = club.game(ann, bo)
    ann.send("65")
    events = game.table.event_count
    assert "OK" in bo.send(words)
    assert game.table.event_count == events


@pytest.mark.parametrize("language", ["en", "de", "es"])
def test_a_claim_with_a_raised_eyebrow_is_asked_back(club, language):
    ann, bo = club.phone("Ann", language=language), club.phone("Bo")
    game = club.game(ann, bo)
    assert "OK" in ann.send("65 🤨")
    assert game.table.state.claim is None
    ann.send("OK")
    assert str(game.table.state.claim) == "6-5"


@pytest.mark.parametrize(("words", "is_played"), [("canto 65", False), ("canto 64", True), ("65", True)])
def test_canto_is_asked_back_only_where_it_could_report_anothers_claim(club, words, is_played):
    ann, bo = club.phone("Ann"), club.phone("Bo", language="es")
    game = club.game(ann, bo)
    ann.send("65")
    bo.send("DUDO")
    assert ("OK" not in bo.send(words)) == is_played
    assert (game.table.state.claim is not None) == is_played


def test_alta_undoes_baja(club):
    cy = club.whatsapp("Cy", language="es").arrive()
    cy.send("BAJA")
    assert cy.send("ESTADO") == ""
    assert "de vuelta" in cy.send("ALTA")
