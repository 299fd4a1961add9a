"""People. They know only what they were sent, and the codes that their friends pass on."""

import re
from collections import deque
from dataclasses import dataclass, field

from tests.programs.world.browser import Browser

NAMES = ("Ann", "Bo", "Cy", "Dirk", "Eva", "Finn", "Gus", "Hana", "Inés", "Jörg", "Kim", "Lola", "Max", "Nuria")
PHONES = {"en": "+1212555{:04}", "de": "+491512345{:04}", "es": "+3461234{:04}"}
OWN_NAME = {"en": "English", "de": "Deutsch", "es": "Español"}
WORDS = {
    "en": {"roll": ("ROLL", "roll", "I believe you"), "call": ("CALL", "Liar!", "No way. Call")},
    "de": {"roll": ("ROLL", "würfeln", "Ich glaube dir"), "call": ("CALL", "aufdecken", "Lügner!")},
    "es": {"roll": ("ROLL", "tirar", "Te creo"), "call": ("CALL", "dudo", "Mentira")},
}
LOOSE_WORDS = ("hmm I guess I'll go along with it", "lift the cup then", "put me down for something higher", "65?")
FACES = "123456"
MIXED = [high + low for high in FACES[2:] for low in FACES if low < high]
LADDER = [*MIXED, *(face * 2 for face in FACES), "21"]

YOUR_TURN = re.compile(r"Your turn|Du bist dran|Te toca")
YOUR_MOVE = re.compile(rf"{YOUR_TURN.pattern}|It is your move|Du bist am Zug|Es tu turno")
YOU_ROLLED = re.compile(r"(?:You rolled|Du hast|Sacaste) ([1-6]-[1-6])")
RANK = re.compile(r"(?<![\w-])[1-6]-[1-6](?![\w-])")
CODE = re.compile(r"\b[B-DF-HJ-NP-TV-XZ]{5}\b")
KEYWORD = re.compile(r"\b[A-ZÄÖÜ]{2,}\b")
LINK = re.compile(r"http://mia\.test(/(?:t|l|in)/[\w-]+/?)")
CONNECT = re.compile(r"\b[A-Z]{6,} (\d{8})\b")


@dataclass(eq=False)
class Line:
    """A phone, a WhatsApp account or a mailbox."""

    person: "Person"
    channel: str
    address: str
    token: str = ""  # Of the latest email.
    may_be_closed: bool = False  # They have opted out at some time, or the provider has said so.
    buttons: deque = field(default_factory=lambda: deque(maxlen=6))


class Person:
    def __init__(self, world):
        self.world, self.chance = world, world.chance
        self.name = NAMES[len(world.people) % len(NAMES)]
        self.language = self.chance.choice(["en", "en", "de", "es"])
        self.lines, self.codes, self.pages = [], deque(maxlen=3), deque(maxlen=3)
        self.browser, self.silent_until, self.awaited = Browser(self), world.now, {}
        self.prompts = {}  # By table's code, as far as they can tell, the latest that they have yet to answer.
        self.pace = self.chance.choice([60, 300, 1200])
        self.add_line()

    @property
    def line(self):
        return self.chance.choice(self.lines)

    def add_line(self):
        unused = [
            each for each in ("sms", "sms", "whatsapp", "email") if all(each != own.channel for own in self.lines)
        ]
        channel, number = self.chance.choice(unused or ["sms"]), len(self.world.lines) + 100
        address = f"player{number}@example.org" if channel == "email" else PHONES[self.language].format(number)
        self.lines.append(line := Line(self, channel, address))
        self.world.lines[address] = line
        return line

    def arrive(self):
        self.say(f"NAME {self.name}")
        self.later(200, OWN_NAME[self.language])
        if self.chance.random() < 0.5:
            self.later(300, "QUIET OFF")

    def say(self, text, line=None, token=None, tapped=None):
        line = line or self.line
        self.world.post(line, text, token=line.token if token is None else token, tapped=tapped)

    def later(self, seconds, text, line=None, token=None):
        self.world.after(seconds, self.say, text, line, token)

    def expect(self, pattern, deed):
        """Call `deed` with the match, for the next message that has one."""
        self.awaited[pattern] = deed

    def lose(self, line):
        """The line is closed. Most people come back."""
        line.may_be_closed = True
        if self.chance.random() < 0.9:
            self.later(self.chance.choice([120, 7200, 100_000]), "START", line)

    def read(self, line, envelope):
        chance, text = self.chance, envelope.text.partition("\n\n-- \n")[0]
        token = found[1] if (found := re.search(r"\+(\w+)@", envelope.reply_to)) else ""
        line.token = token or line.token
        buttons = envelope.buttons if line.channel == "whatsapp" else ()
        line.buttons.extend(buttons)
        codes = CODE.findall(f"{envelope.subject} {text}")
        self.codes.extend(code for code in codes[:1] if code not in self.codes)
        self.pages.extend(path for path in LINK.findall(text) if not path.startswith("/in/") and path not in self.pages)
        for pattern in list(self.awaited):
            if found := pattern.search(text):
                self.world.after(20, self.awaited.pop(pattern), found)
        if self.world.now < self.silent_until:
            return
        if envelope.is_knock:
            self.world.after(self._delay(), self.tap, line, buttons[0])
        elif turn := YOUR_MOVE.search(text):
            code = codes[0] if codes else ""
            self.prompts[code] = envelope
            if chance.random() < 0.985:
                self.world.after(self._delay(), self._move, line, envelope, code, token, text, turn)
        elif line.channel == "email" and re.search(r"\b(YES|JA|S[IÍ])\b", text) and chance.random() < 0.9:
            self.later(60, "YES" if chance.random() < 0.95 else "NO", line, token)
        elif re.search(r"\bOK\b", text) and chance.random() < 0.8:
            self.later(self._delay(), chance.choice(["OK", "OK", "OK", "👍", "no"]), line, token)
        elif codes and chance.random() < 0.7 and (hint := re.search(rf"{codes[-1]} (\d\d|[A-ZÜ]{{4,}})\b", text)):
            if not self.world.is_winding_down and chance.random() < 0.6:
                self.later(self._delay(), hint[0], line, token)
        elif not self.world.is_winding_down and chance.random() < 0.06:
            self._take_a_hint(line, token, text)

    def tap(self, line, button):
        self.world.figures["buttons tapped"] += 1
        self.say(button.label, line, tapped=button.reply)

    def _delay(self):
        is_slow = self.chance.random() < 0.02
        return self.chance.uniform(3, 30) * 3600 if is_slow else 15 + self.chance.expovariate(1 / self.pace)

    def _take_a_hint(self, line, token, text):
        """Send one of the words in capitals, as the message says to."""
        if words := KEYWORD.findall(text):
            word = self.chance.choice(words)
            self.later(self._delay(), word, line, token)
            if word in ("STOP", "STOPP", "BAJA", "ALTO"):
                self.lose(line)

    def _move(self, line, envelope, code, token, text, turn):
        chance, words = self.chance, WORDS[self.language]
        if self.prompts.get(code) is not envelope:
            return
        del self.prompts[code]
        if self.world.is_winding_down and chance.random() < 0.5:
            return
        if line.channel == "whatsapp" and envelope.buttons and chance.random() < 0.4:
            self.tap(line, chance.choice(envelope.buttons))
            return
        claims = RANK.findall(text[: turn.start()])
        standing = LADDER.index(claims[-1].replace("-", "")) if claims else 0
        if chance.random() < 0.02:
            move = chance.choice(LOOSE_WORDS)
        elif YOU_ROLLED.search(text, turn.end()):
            offered = re.findall(r"(?<![\w:/.-])[1-6][1-6](?![\w:/-])", text[turn.end() :])
            move = chance.choice([each for each in offered[:1] if each in LADDER] * 3 + ["LOWEST"])
        elif standing == len(LADDER) - 1 or chance.random() < (standing - 8) / 16:
            move = chance.choice(words["call"])
        else:
            move = f"ROLL {LADDER[standing + 1]}" if chance.random() < 0.85 else chance.choice(words["roll"])
        self.say(f"{code} {move}" if code and line.channel != "email" else move, line, token)
