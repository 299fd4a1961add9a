"""How long the pure parts take: reading a message, and a bot's decision."""

import time
from email import message_from_bytes
from email.message import EmailMessage
from random import Random
from statistics import median

from games.bots.choice import choose, warm_up
from games.bots.levels import Level
from games.commands.reading import read_email, read_text
from games.engine.dice import SeededDice
from games.engine.play import begin, play
from games.engine.rules import HouseRules
from games.engine.view import View
from notifications.channels.email.reading.mail import read_mail

TEXTS = (
    "65",
    "No way. I'll call!",
    "ROLL 54 KRTZM",
    "see you at 6:30",
    "Liked “Ann claims 6-2”",
    "six five " * 10,
    "six five " * 17,
    "Sorry, was in a meeting all day. No way she has 65, I know that face. Are we still on for dinner? Call me, ok?",
)
QUOTED_LINE = "Ann claims 6-2. Your turn. Reply ROLL or CALL by Mon 10pm."
THREAD = 2**20 // len(QUOTED_LINE)
MAILS = {
    "a 1 MB thread, top post": ("CALL\n\nOn Monday, MiA! wrote:\n" + f"> {QUOTED_LINE}\n" * THREAD, "plain"),
    "a 1 MB thread, bottom post": ("On Monday, MiA! wrote:\n" + f"> {QUOTED_LINE}\n" * THREAD + "\nCALL\n", "plain"),
    "a 1 MB thread in HTML": ("<p>CALL</p><blockquote>" + f"<p>{QUOTED_LINE}</p>" * THREAD + "</blockquote>", "html"),
    "a 200 KB line": ("call 6 5 " * (200 * 1024 // 9), "plain"),
}


def measure(share):
    yield "Reading a text, slowest of the samples", _ms(max(_typical(read_text, text) for text in TEXTS))
    for name, (body, subtype) in MAILS.items():
        mail = EmailMessage()
        mail.set_content(body, subtype)
        yield f"Reading {name}, from its bytes", _ms(_typical(_read_bytes, mail.as_bytes()))
    warm_up().join()  # As a server does when it starts.
    for level in Level:
        times = list(_decisions(level, seats=4))
        yield f"A decision of the {level} bot", f"{_ms(median(times))} (slowest of {len(times)}: {_ms(max(times))})"


def _read_bytes(raw):
    return read_email(read_mail(message_from_bytes(raw)).fresh)


def _decisions(level, seats):
    dice, chance = SeededDice("benchmark", "seating"), Random(8)
    state = begin(HouseRules(), seats, 0, dice).state
    while state.mover is not None:
        began = time.perf_counter()
        move = choose(level, View.of(state, state.mover), chance)
        yield time.perf_counter() - began
        state = play(state, state.mover, move, dice).state


def _typical(work, argument):
    def once():
        began = time.perf_counter()
        work(argument)
        return time.perf_counter() - began

    return median(once() for _ in range(41))


def _ms(seconds):
    return f"{seconds * 1000:.2g} ms" if seconds < 0.01 else f"{seconds * 1000:.0f} ms"
