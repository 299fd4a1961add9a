"""Where one language's words could leak into another's: stored names, pronouns and the English fallback."""

import pytest
from django.urls import reverse

from games.accounts.deleting import delete_account
from games.commands.grammar import is_move
from games.commands.reading import read_email, read_text
from games.leagues.models import League, Member
from games.moderation import decisions
from games.moderation.models import Report
from games.services.people import blocks
from notifications import languages


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "BLOCKIEREN ihn"), ("de", "BLOCK him"), ("es", "BLOQUEAR él"), ("es", "DENUNCIAR ella insulta")],
)
def test_a_pronoun_means_the_only_opponent(club, language, words):
    ann, bo = club.phone("Ann", language=language), club.phone("Bo")
    club.game(ann, bo)
    ann.send(words)
    assert blocks.are_apart(ann.player, bo.player)


def test_an_article_is_no_pronoun(club):
    ann, bo = club.phone("Ann", language="es"), club.phone("Bo")
    club.game(ann, bo)
    ann.send("DENUNCIAR el juego no funciona")
    assert not Report.objects.exists()


def test_the_name_that_the_operator_imposes_is_in_its_owners_language(club):
    ann, bo = club.phone("Ann"), club.phone("Bo", language="de")
    club.game(ann, bo)
    ann.send("REPORT Bo rude name")
    decisions.rename(Report.objects.get())
    assert bo.player.name == f"Spieler {bo.player.pk}"


def test_a_league_keeps_no_trace_of_the_language_in_which_an_account_was_deleted(club):
    ann = club.phone("Ann").arrive()
    ann.send("LEAGUE NEW Office")
    ann.send(f"JOIN {League.objects.get().code}")
    with languages.speaking("de"):
        delete_account(ann.player)
    assert Member.objects.get().name == "Former player"
    with languages.speaking("es"):
        assert Member.objects.get().public_name == "Exjugador"


def test_each_reader_sees_a_deleted_account_in_their_own_language(club, client):
    ann, bo, cy, di = club.phone("Ann"), club.phone("Bo"), club.phone("Cy", language="es"), club.phone("Di")
    game = club.game(ann, bo, cy, di)
    delete_account(ann.player)
    delete_account(bo.player)
    club.work()
    assert "Exjugador 2" in cy.send("ESTADO")
    assert "Former player 2" in di.send("STATUS")
    page = client.get(f"/t/{game.table.slug}/?lang=de").text
    assert "Ehemaliger Spieler 2" in page
    assert "Former player" not in page
    assert [*game.table.seats.order_by("position").values_list("name", flat=True)][:2] == [
        "Former player",
        "Former player 2",
    ]


def test_a_deleted_stranger_is_blocked_by_the_name_that_their_reader_sees(club):
    ann, bo = club.phone("Ann", language="es").arrive(), club.phone("Bo").arrive()
    ann.send("PLAY")
    bo.send("PLAY")
    club.wait(minutes=11)
    delete_account(bo.player)
    assert "Exjugador" in ann.send("BLOQUEAR Exjugador")
    assert ann.player.blocks.exists()
    assert "Exjugador" in ann.send("DESBLOQUEAR Exjugador")
    assert not ann.player.blocks.exists()


@pytest.mark.parametrize("read", [read_text, read_email])
@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "um 21"), ("de", "Um 21!"), ("de", "lies"), ("de", "lies!"), ("de", "er 65"), ("es", "65 dudé")],
)
def test_words_that_are_a_move_only_in_english_play_nothing(read, language, words):
    assert is_move(read(words, language="en"))
    assert not is_move(read(words, language=language))


def test_the_scorekeepers_switch_works_for_a_signed_in_player(club, client):
    def language_of(path):
        return client.get(path)["Content-Language"]

    ann = club.phone("Ann", language="de").arrive()
    client.post(ann.send("LINK").partition("mia.test")[2].split()[0])
    page = reverse("scorekeeper")
    paths = page, f"{page}?lang=es", page, reverse("scorekeeper-worker"), "/"
    assert [*map(language_of, paths)] == ["de", "es", "es", "es", "de"]


@pytest.mark.parametrize("language", ["de", "es"])
@pytest.mark.parametrize(
    "text", ["LEAGUE NEW The Office 1 strike 4h ends 2 days, 2 rounds back to back", "LEAGUE SET weekly ends 2 days"]
)
def test_a_leagues_options_are_read_in_english_too(language, text):
    assert read_text(text, language).command == read_text(text).command
