"""Plays each `.txt` file here, and fails unless exactly the messages that it lists are sent, word for word.

    Ann > ROLL        Ann's phone sends a text
    Bo@ > ROLL        Bo's mailbox replies to its latest email (with >> it writes to the public address)
    Cy~ > ROLL        Cy writes on WhatsApp, and with `Cy~ > [Roll]` taps the latest button of that title
    Ann < Your turn   a message to Ann; indented lines are its further paragraphs
    dice: 5-3 4-1     the next rolls
    wait: 6 hours     time passes, from Monday at 10am in New York
    phone: Uwe +4915123456789    Uwe's number, whose country suggests his language
    quiet: 21-8       new players' quiet hours

After a change of wording, `./run test tests/conversations --rewrite-transcripts` updates them: read the diff.
"""

import re
from datetime import time
from pathlib import Path

import pytest

from notifications.channels.sms.segments import is_gsm

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))
SENDS = re.compile(r"(\w+[@~]?) +(>>?) ?(.*)")
TAPS = re.compile(r"(\w+~) +> \[(.+)]")
RECEIVES = re.compile(r"\w+[@~]? +< |\s+\S")
MARGIN = 6


class Performance:
    def __init__(self, club, settings):
        self.club, self.settings, self.cast, self.seen = club, settings, {}, 0

    def perform(self, script):
        for line in script.splitlines():
            if not RECEIVES.match(line):
                self.act(line)
                yield line
                yield from self.new_messages()

    def act(self, line):
        direction, _, detail = line.partition(": ")
        if tapping := TAPS.fullmatch(line):
            self.person(tapping[1]).tap(tapping[2])
        elif sending := SENDS.fullmatch(line):
            self.person(sending[1]).send(sending[3], fresh=sending[2] == ">>")
        elif direction == "dice":
            self.club.load_dice(*detail.split())
        elif direction == "wait":
            amount, unit = detail.split()
            self.club.wait(**{unit.removesuffix("s") + "s": int(amount)})
        elif direction == "phone":
            role, number = detail.split()
            self.cast[role] = self.club.phone(role, number)
        elif direction == "quiet":
            self.settings.MIA_QUIET_HOURS = tuple(time(int(hour)) for hour in detail.split("-"))
        else:
            assert not line or line.startswith("#"), f"Not a line of a transcript: {line}"

    def person(self, role):
        if role not in self.cast:
            arrive = {"@": self.club.mailbox, "~": self.club.whatsapp}.get(role[-1], self.club.phone)
            self.cast[role] = arrive(role.rstrip("@~"))
        return self.cast[role]

    def new_messages(self):
        roles = {person.address: role for role, person in self.cast.items()}
        sent = self.club.provider.sent
        for message in sent[self.seen :]:
            first, *rest = filter(None, re.sub(r"(mia\.test/\w+/)[\w:-]+", r"\1...", message.text).splitlines())
            role = roles.get(message.envelope.to) or f"{message.envelope.to.partition('@')[0].title()}@"
            yield f"{role:{MARGIN - 3}} < {first}"
            yield from (" " * MARGIN + paragraph for paragraph in rest)
            if buttons := message.envelope.buttons:
                yield " " * MARGIN + " ".join(f"[{button.label}]" for button in buttons)
        self.seen = len(sent)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_transcript(path, club, settings, request):
    script = path.read_text()
    performed = "".join(f"{line}\n" for line in Performance(club, settings).perform(script))
    if request.config.getoption("--rewrite-transcripts"):
        path.write_text(performed)
    else:
        assert performed == script
    typed_only_gsm = all(is_gsm(line) for line in script.splitlines() if SENDS.fullmatch(line))
    assert not typed_only_gsm or all(is_gsm(message.text) for message in club.provider.sent if message.segments)
