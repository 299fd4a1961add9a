"""Writes the two files beside it. In a checkout of the commit that last changed them, with the test tools:

DJANGO_SETTINGS_MODULE=tests.settings python -m tests.releases.release_2.make
"""

import tempfile
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name

from django.core.management import call_command

from tests.releases.release_1 import make as release_1


def play(club):
    """Leaves under way what is new in release 2, and then all that release 1 did."""
    organiser, league, _ = resolve_name("tests.support.leagues.begun")(club, 4, "1 strike 2 rounds back to back")
    quin, rosa = club.phone("Quin", language="de"), club.whatsapp("Rosa", language="es")
    sam, tia, uma, vic, wyn = map(club.phone, ["Sam", "Tia", "Uma", "Vic", "Wyn"])
    organiser.send(f"{league} LEAGUE INVITE xan@example.org")
    tables = {"mixed": club.game(quin, rosa), "asked": club.game(sam, tia, options="ends 3 days")}
    quin.send("41")
    sam.send("41")
    tia.send("hmm, lift the cup then, I suppose")
    tables["paused"] = club.game(uma, vic)
    uma.send("PAUSE")
    wyn.arrive().send("PLAY")
    button = rosa.inbox[-1].envelope.buttons[0]

    in_hand = release_1.play(club)
    with tempfile.NamedTemporaryFile("w") as file:
        print("The doors are open.", file=file, flush=True)
        call_command("announce", file.name, "--subject", "News", "--to", "players", "--send", stdout=StringIO())
    in_hand["tables"] |= {name: game.table_id for name, game in tables.items()}
    return in_hand | {"league": league, "on_whatsapp": ["Rosa"], "button": [button.label, button.reply]}


if __name__ == "__main__":
    release_1.write(play, "tests.support.club", Path(__file__).parent)
