"""What a page offers once it knows who is looking."""

from games.models import Player


def test_the_masthead_knows_who_is_signed_in(browser, ann):
    assert ">Sign in</a>" in browser.get("/rules/").text
    page = browser.sign_in(ann).get("/rules/").text
    assert ">My tables</a>" in page
    assert ">Sign in</a>" not in page


def test_a_lobby_asks_only_the_nameless_for_a_name(browser, ann):
    lobby = browser.sign_in(ann).post("/me/", {"strikes": 5}).url
    assert "Tell us your name" not in browser.get(lobby).text
    Player.objects.update(name="")
    assert "Tell us your name" in browser.get(lobby).text
