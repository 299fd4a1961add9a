"""The real `serve`, with no public site, between a real Dovecot and a real SMTP server."""

import re
import smtplib
import time

from notifications.mailbox.account import verifying_context
from tests.notifications.mailbox.letters import letter
from tests.notifications.mailbox.servers import HOST, PASSWORD
from tests.support.serving import Server, wait_for

QUICK = {"MIA_TICK_SECONDS": "0.3", "MIA_QUIET_HOURS": "off", "MIA_MESSAGES_PER_MINUTE": "100"}


class Player:
    def __init__(self, account, address):
        self.account, self.address = account, address

    @property
    def inbox(self):
        return self.account.smtp.sent_to(self.address)

    def write(self, text):
        last = self.inbox[-1] if self.inbox else None
        quoted = "".join(f"\n> {line}" for line in words_of(last).splitlines()) if last else ""
        message = letter(last["Reply-To"] if last else self.account.address, f"{text}\n{quoted}", self.address)
        with smtplib.SMTP(HOST, self.account.smtp.port, "player.test") as session:
            session.starttls(context=verifying_context(self.account.environment["SSL_CERT_FILE"]))
            session.login(self.address, PASSWORD)
            session.send_message(message)

    def ask(self, text, pattern):
        read = len(self.inbox)
        self.write(text)
        return self.expect(pattern, after=read)

    def find(self, pattern, after=0):
        return re.search(pattern, "\n".join(map(words_of, self.inbox[after:])))

    def expect(self, pattern, after=0):
        return wait_for(lambda: self.find(pattern, after), pattern)


def words_of(mail):
    return mail.get_body(["plain"]).get_content()


def sit_down(account):
    ann, bo = Player(account, "ann@example.org"), Player(account, "bo@example.org")
    ann.ask("NEW 1 strike", "reply YES")
    code = ann.ask("YES", r"JOIN (\w{5})")[1]
    bo.ask(f"JOIN {code} Bo", "reply YES")
    bo.ask("YES", "You are in")
    ann.expect("Bo sat down")  # Until then her latest mail is the one to forward, and a reply to that proves nothing.
    return ann, bo


def begin(ann, bo):
    ann.write("BEGIN")
    opener = wait_for(lambda: next((each for each in (ann, bo) if each.find("You rolled")), None), "the first dice")
    return opener, bo if opener is ann else ann


def test_a_whole_game_is_played_by_reply_and_no_mail_holds_a_link(tmp_path, account):
    with Server(tmp_path, **account.environment, **QUICK) as server:
        account.deliver(letter(account.address, "Dinner on Friday?", "cy@example.org", "Hello"))
        ann, bo = sit_down(account)
        bo.ask("LINK", "no website")
        bo.ask("COMMANDS", "LEADERBOARD\\.")
        bo.ask("STATUS", "At \\w{5}")
        ann.write("INVITE di@example.org")
        Player(account, "di@example.org").expect("JOIN")
        opener, other = begin(ann, bo)
        opener.ask("31", "You claimed 3-1")
        other.expect("Your turn")
        other.ask("ROLL", "You rolled")
        read = len(opener.inbox)
        other.ask("32", "You claimed 3-2")
        opener.expect("Your turn", after=read)
        opener.ask("STATUS", "3-2")
        opener.write("CALL")
        for each in (ann, bo):
            each.expect(r"(?s)\bwins?\b.*REMATCH")
        assert [bool(each.find("[Yy]ou win")) for each in (ann, bo)].count(True) == 1
    for mail in account.smtp.kept:
        everything = f"{mail.items()} {words_of(mail)} {mail.get_body(['html']).get_content()}"
        assert not re.search(r'https?:|href=(?!"mailto:)|src=|127\.0\.0\.1|localhost', everything)
        assert mail["List-Unsubscribe"].strip().startswith(f"<mailto:{mail['Reply-To']}?")
    assert not account.smtp.sent_to("cy@example.org")
    assert account.count(["UNSEEN", "FROM", "cy@example.org"]) == 1
    assert "Traceback" not in server.log


def test_nobody_times_out_while_the_mailbox_is_down(tmp_path, account):
    operator, turn_seconds = Player(account, "operator@example.org"), 4
    clocks = {"MIA_TURN_SECONDS": str(turn_seconds), "MIA_OPERATOR_EMAIL": operator.address}
    with Server(tmp_path, **account.environment, **QUICK, **clocks):
        ann, bo = sit_down(account)
        opener, other = begin(ann, bo)
        account.dovecot.stop()
        try:
            opener.expect("Time is nearly up")
            opener.write("31")
            operator.expect("The mailbox cannot be read")
            time.sleep(turn_seconds / 2)
            assert not opener.find("You claimed|ran out of time")
        finally:
            account.dovecot.start()
        opener.expect("You claimed 3-1")
        other.expect("ran out of time")
        opener.expect("You win")
