from datetime import time, timedelta

import pytest

from games.models import Table
from notifications.models import Contact


def test_tables_are_listed_with_the_most_urgent_move_first(club, browser, ann, bo, win):
    win(ann, bo)
    theirs, slow, fast = club.game(bo, ann), club.game(ann, bo), club.game(ann, bo, options="1h")
    page = browser.sign_in(ann).get("/me/")
    assert [place.table.code for place in page.context["places"]] == [game.table.code for game in (fast, slow, theirs)]
    assert "2 tables are waiting for you" in page.text
    assert "Due by Mon 11am" in page.text
    assert "You won" in page.text


def test_a_table_opens_with_its_options(browser, ann):
    response = browser.sign_in(ann).post("/me/", {"strikes": 3, "turn": 60, "ties": "on"})
    table = Table.objects.get()
    assert response.url == f"/t/{table.slug}/"
    assert (table.host, table.strikes, table.turn_length) == (ann.player, 3, timedelta(hours=1))
    assert (table.ties, table.exact) == (True, False)
    browser.post("/me/", {"strikes": 5, "quick": "on"})
    assert Table.objects.latest("pk").strikes == 2


def test_a_refused_table_says_why(settings, browser, ann):
    settings.MIA_TABLES_PER_PLAYER = 0
    assert "which is the limit" in browser.sign_in(ann).post("/me/", {"strikes": 5}, follow=True).text
    assert "valid choice" in browser.post("/me/", {"strikes": 99}).text
    assert not Table.objects.exists()


def test_a_new_name_is_announced_and_stays_text(club, browser, ann, bo):
    club.game(ann, bo)
    page = browser.sign_in(ann).save("name", name="<i>Al</i>")
    club.work()
    assert "Ann now goes by <i>Al</i>" in bo.last
    assert "is now &lt;i&gt;Al&lt;/i&gt;" in page.text
    browser.sign_in(bo)
    for path in ("/me/", "/me/settings/"):
        assert "&lt;i&gt;Al" in browser.get(path).text
        assert "<i>Al" not in browser.get(path).text


def test_a_refused_name_comes_back_as_typed(club, browser, ann, bo):
    club.game(ann, bo)
    page = browser.sign_in(ann).save("name", name="bO")
    assert page.status_code == 400
    assert "is already bO" in page.text
    assert 'value="bO"' in page.text
    assert ann.player.name == "Ann"


def test_nights_are_set_and_cleared(browser, ann):
    browser.sign_in(ann).save("nights", zone="tokyo", quiet_from="22:00", quiet_until="07:00", quiet_weekends="on")
    player = ann.player
    assert (player.zone, player.zone_is_guess, player.quiet_weekends) == ("Asia/Tokyo", False, True)
    assert player.schedule().night == (time(22), time(7))
    assert "No quiet hours" in browser.save("nights", zone="Asia/Tokyo").text
    assert "You are on Oslo time" in browser.save("nights", zone="oslo").text
    assert ann.player.schedule().night is None


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"zone": "Narnia"}, "do not know that place"),
        ({"zone": "Tokyo", "quiet_from": "22:00"}, "a start and an end"),
        ({"zone": "Tokyo", "quiet_from": "16:00", "quiet_until": "09:00"}, "at most 16 hours"),
    ],
)
def test_nights_that_cannot_be_used_change_nothing(browser, ann, fields, reason):
    page = browser.sign_in(ann).save("nights", **fields)
    assert reason in page.text
    assert ann.player.zone == page.context["player"].zone == "America/New_York"


def test_the_record_shows_each_rival(browser, ann, bo, win):
    for winner, loser in ((ann, bo), (ann, bo), (bo, ann)):
        win(winner, loser)
    assert "2 won, 1 lost" in browser.sign_in(ann).get("/me/settings/").text


def test_follow(browser, ann):
    assert "every claim and every call" in browser.sign_in(ann).save("follow", level="all").text
    assert ann.player.follow == "all"


def test_away_and_back(club, browser, ann, bo):
    club.game(bo, ann)
    assert "Away until Thu 10am" in browser.sign_in(ann).save("away", action="pause", days=3).text
    club.work()
    assert "Ann is away" in bo.last
    browser.save("away", action="bot", days=1)
    assert ann.player.seats.get().held_by_bot
    browser.save("away", action="back", days=1)
    assert not ann.player.seats.get().held_by_bot


def test_standing_orders_are_replaced_together_or_not_at_all(club, browser, ann, bo):
    club.game(bo, ann)
    orders = ann.player.seats.values_list("auto_roll", "auto_call")
    browser.sign_in(ann).save("orders-KRTZM", roll_up_to="3-2", call_from="4-1")
    browser.save("orders-KRTZM", roll_up_to="5-2", call_from="5-5")
    assert orders.get() == ("5-2", "5-5")
    assert "cannot both roll" in browser.save("orders-KRTZM", roll_up_to="6-6", call_from="5-5").text
    assert orders.get() == ("5-2", "5-5")


def test_a_table_that_is_not_theirs_takes_no_orders(club, browser, ann, bo, cy):
    club.game(bo, cy)
    assert "no longer at that table" in browser.sign_in(ann).save("orders-KRTZM", call_from="3-1").text


def test_only_company_can_be_muted(club, browser, ann, bo, cy):
    club.game(ann, bo)
    assert browser.sign_in(ann).save("mutes", muted=cy.player.pk).status_code == 400
    browser.save("mutes", muted=bo.player.pk)
    assert list(ann.player.muted.all()) == [bo.player]
    browser.save("mutes")
    assert not ann.player.muted.exists()


def test_prompts_go_to_the_preferred_channel(club, browser, ann, bo, cy, code_of):
    bo.connect(code_of(ann))
    browser.sign_in(ann).save("channels", prefer=Contact.objects.get(address=bo.address).pk)
    club.game(cy, ann)
    cy.send("65")
    assert "Your turn" in bo.last
    assert "Your turn" not in ann.last


def test_a_removed_channel_loses_its_sign_ins_and_hands_on_its_prompt(
    club, browser, other_browser, ann, bo, cy, code_of
):
    bo.connect(code_of(ann))
    club.game(cy, ann)
    browser.sign_in(ann)
    other_browser.sign_in(ann)
    unused_link, unused_code = browser.link_for(ann), code_of(ann)
    cy.write("65")
    club.read_inbox()
    browser.save("channels", remove=Contact.objects.get(address=ann.address).pk)
    club.work()
    assert "Your turn" in bo.last
    assert browser.is_signed_in
    assert not other_browser.is_signed_in
    assert other_browser.post(unused_link).status_code == 404
    assert "wrong, used" in ann.send(unused_code)


def test_neither_the_last_channel_nor_a_strangers_can_be_removed(browser, ann, bo):
    browser.sign_in(ann)
    assert "only way we have" in browser.save("channels", remove=ann.player.preferred_contact_id).text
    assert "not on your account" in browser.save("channels", remove=bo.player.preferred_contact_id).text
    assert Contact.objects.count() == 2
