from games.waitlist import signup
from notifications.models import Contact, ReplyToken


def test_it_holds_their_own_dice_and_nobody_elses(club, browser, ann, bo):
    club.load_dice("4-2", "5-3")
    club.game(ann, bo)
    ann.send("61")
    bo.send("ROLL")
    bo.send("SAY a likely story")
    response = browser.sign_in(bo).get("/me/export.json")
    assert response["Content-Disposition"].startswith("attachment")
    [table] = response.json()["tables"]
    assert table["you"]["rolls"] == ["5-3"]
    assert [remark["text"] for remark in table["you"]["remarks"]] == ["a likely story"]
    assert "You rolled 5-3" in response.text
    for secret in ('"4-2"', "rolled 4-2", "seed-0", ann.address):
        assert secret not in response.text


def test_it_holds_no_key_to_the_account(browser, bo, code_of):
    browser.sign_in(bo)
    keys = [browser.link_for(bo), code_of(bo).split()[1], Contact.objects.get().unsubscribe_key]
    bo.send(f"CONNECT {keys[1]}")
    exported = browser.get("/me/export.json").text
    assert bo.address in exported
    for key in [*keys, *ReplyToken.objects.values_list("token", flat=True)]:
        assert key not in exported


def test_it_holds_their_waitlist_entry(browser, bo):
    signup.sign_up(bo.address)
    [channel] = browser.sign_in(bo).get("/me/export.json").json()["channels"]
    assert channel["waitlist"] == {"signed_up_at": "2027-02-01T15:00:00Z", "confirmed_at": None, "invited_at": None}
