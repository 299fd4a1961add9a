import re

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.serving import Server, wait_for
from tests.support.stand_ins.webhooks import Letter, postmark_mail

DEE, ELI = "dee@example.org", "eli@example.org"


def test_from_notify_me_to_a_first_move_against_a_stranger(page, stand_in, tmp_path):
    def mail(address, words):
        return wait_for(lambda: [each for each in stand_in.sent_to(address) if words in each.text], words)[-1]

    def reply(address, to, text):
        assert postmark_mail(Letter(address, text, to=to.reply_to)).post_to(server.url) == 200

    environment = stand_in.environment("twilio", "postmark") | {"MIA_MATCH_SECONDS": "1", "MIA_TICK_SECONDS": "0.5"}
    with Server(tmp_path, **environment | {"MIA_QUIET_HOURS": "off"}) as server:
        for address in (DEE, ELI):
            page.goto(server.url)
            page.get_by_label("Your email address").fill(address)
            page.get_by_role("button", name="Notify Me").click()
            page.goto(re.search(r"http\S+", mail(address, "we want proof").text)[0])
            page.get_by_role("button", name="Confirm my address").click()
            expect(page.get_by_role("link", name="Find a game here")).to_be_visible()

        # Dee enters by one reply to the welcome, and Eli by the button.
        reply(DEE, mail(DEE, "reply PLAY"), "PLAY")
        mail(DEE, "Nobody else is waiting")
        reply(ELI, mail(ELI, "reply PLAY"), "LINK")
        page.goto(re.search(r"http\S+/in/\S+", mail(ELI, "/in/").text)[0])
        page.get_by_role("button", name="Sign me in").click()
        page.wait_for_url("**/me/")
        assert_accessible(page)
        page.get_by_role("button", name="Find me a game").click()
        seated = mail(DEE, "We found you a game")
        page.goto(re.search(r"http\S+/t/\w+/", seated.text)[0])

        if "Your turn" in seated.text:
            reply(DEE, seated, "66")
            page.get_by_role("button", name="Call").click()
        else:
            page.get_by_role("radio", name="6-6").check()
            page.get_by_role("button", name="Claim it").click()
        mail(DEE, "called" if "Your turn" in seated.text else "Your turn")
