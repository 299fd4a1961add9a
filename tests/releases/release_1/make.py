"""Writes the two files beside it, with the code of release 1. In a checkout of commit 74debd4, with the test tools:

PYTHONPATH=. DJANGO_SETTINGS_MODULE=tests.settings python path/to/make.py
"""

import json
import re
from pathlib import Path
from pkgutil import resolve_name

import django
import pytest
import time_machine
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone


def play(club):
    """Leaves a little of everything under way, and returns what is in people's hands."""
    ann, cy, eve, flo, gus = map(club.phone, ["Ann", "Cy", "Eve", "Flo", "Gus"])
    hal, ida, jo, kit, lu = map(club.phone, ["Hal", "Ida", "Jo", "Kit", "Lu"])
    bo, dee, mo, ned, oz = map(club.mailbox, ["Bo", "Dee", "Mo", "Ned", "Oz"])
    tables, browser = {}, Client(headers={"Host": "mia.test"})

    tables["finished"] = club.game(eve, flo, options="1 strike")
    eve.send("21")
    flo.send("CALL")

    tables["postponed"] = club.game(ida, jo.arrive())
    jo.send("ZONE Tokyo")
    jo.send("QUIET 10pm-7am")
    club.wait(hours=2)
    ida.send("41")

    tables["deciding"] = club.game(ann, bo, options="2 strikes ties exact")
    ann.send("SAY Trust me")
    ann.send("52")
    tables["claiming"] = club.game(cy, dee, options="2 strikes")
    cy.send("31")
    dee.send("ROLL")
    tables["opening"] = club.game(mo, flo, options="2 strikes autoplay")
    tables["lobby"] = club.lobby(gus, hal)
    eve.send("PRACTICE")
    browser.post("/practice/", {"do": "start", "level": "steady"})

    sign_in = re.search(r"/in/\w+", ann.send("LINK"))[0]
    ned.send("NEW 3 strikes", fresh=True)
    browser.post("/notify/", {"email": oz.address})
    club.work()

    # From here on nothing is sent, and the last message is not even read.
    tables["unsent"] = club.game(kit, lu, options="2 strikes")
    kit.write("43")
    browser.post("/notify/", {"email": "pat@example.org"})
    club.read_inbox()
    hal.write("NAME Harry")

    return {
        "now": timezone.now().isoformat(),
        "tables": {name: game.table_id for name, game in tables.items()},
        "addresses": {person.name: person.address for person in club.people},
        "reply_tokens": {person.name: person.inbox[-1].token for person in (bo, dee, mo, ned)},
        "dice": {name: str(tables[name].state.cup) for name in ("opening", "deciding", "claiming")},
        "sign_in_link": sign_in,
        "waitlist_link": re.search(r"http://mia\.test(\S+)", oz.last)[1],
        "practice_cookie": {settings.SESSION_COOKIE_NAME: browser.cookies[settings.SESSION_COOKIE_NAME].value},
    }


def write(play, club_module, folder):
    django.setup()
    call_command("migrate", verbosity=0)
    support = resolve_name(club_module)
    # In one transaction no task is woken, so the club alone decides what is read and sent.
    with time_machine.travel(support.MONDAY_MORNING_IN_NEW_YORK, tick=False) as traveller, transaction.atomic():
        in_hand = play(support.Club(traveller, pytest.MonkeyPatch()))
        (folder / "database.sql").write_text("\n".join(connection.connection.iterdump()) + "\n")
        (folder / "in_hand.json").write_text(json.dumps(in_hand, indent=2) + "\n")
        transaction.set_rollback(True)


if __name__ == "__main__":
    write(play, "tests.club", Path(__file__).parent)
