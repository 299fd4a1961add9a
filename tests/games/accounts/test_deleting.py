from django.apps import apps

from games.engine.events import Rolled
from games.models import Player, Remark
from notifications.models import Consent, Contact


def delete(club, browser):
    assert "Your account is deleted" in browser.post("/me/delete/", {"sure": "on"}, follow=True).text
    club.work()


def test_it_takes_a_tick_in_the_box(browser, ann):
    assert browser.sign_in(ann).post("/me/delete/").status_code == 400
    assert browser.is_signed_in


def test_the_others_play_on_and_can_still_check_the_dice(club, browser, other_browser, ann, bo, cy):
    game, lobby = club.game(ann, bo, cy, options="1 strike"), club.lobby(ann, bo)
    ann.send("KRTZM SAY farewell")
    browser.sign_in(ann)
    other_browser.sign_in(ann)
    seating, heard = game.table.seating, len(ann.inbox)
    delete(club, browser)
    assert not other_browser.is_signed_in
    assert lobby.table.host == bo.player
    assert not Remark.objects.exists()

    bo.send("KRTZM STATUS")
    bo.send("KRTZM 66")
    cy.send("CALL")
    table = game.table
    assert table.is_finished
    assert len(ann.inbox) == heard
    data = browser.get(f"/t/{table.slug}.json").json()
    assert [player["name"] for player in data["players"]] == ["Former player", "Bo", "Cy"]
    assert data["dice"]["seating"] == seating
    rolls = [event.dice for event in table.history() if isinstance(event, Rolled)]
    assert rolls == [table.dice(number) for number in range(len(rolls))]
    story = browser.get(f"/t/{table.slug}/").text
    assert "Former player" in story
    assert "Ann" not in story


def test_no_row_holds_their_addresses(club, browser, ann, bo, cy, code_of):
    bo.connect(code_of(ann))
    game = club.game(cy, ann)
    ann.send("PRACTICE")
    delete(club, browser.sign_in(bo))
    everything = str([list(model.objects.values()) for model in apps.get_models()])
    assert cy.address in everything
    assert ann.address not in everything
    assert bo.address not in everything
    assert game.state.winner == 0
    assert list(Player.objects.all()) == [cy.player]


def test_an_opt_out_outlives_the_account(club, browser, bo, cy):
    browser.sign_in(bo)
    bo.send("STOP")
    heard = len(bo.inbox)
    delete(club, browser)
    assert Contact.objects.get(address=bo.address).consent == Consent.WITHDRAWN
    club.lobby(cy)
    cy.send(f"INVITE {bo.address}")
    assert len(bo.inbox) == heard


def test_writing_again_starts_afresh(club, browser, ann):
    delete(club, browser.sign_in(ann))
    assert "Welcome to MiA!" in ann.send("STATUS")
    assert ann.player.name == ""
