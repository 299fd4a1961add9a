"""One world: a crowd, a carrier and the product, with a clock that jumps to whatever is due next."""

import hashlib
import heapq
import logging
import secrets
import traceback
from collections import Counter, deque
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from unittest.mock import patch

import time_machine
from celery import current_app
from celery.canvas import Signature
from django.conf import settings
from django.db import connection
from django.test import override_settings

from games.leagues import rounds
from games.services import randomness
from games.services.tables import forecast
from notifications import inbox
from notifications.channels.whatsapp import chats, content
from notifications.outbox import delivery
from notifications.plumbing import wakeups
from tests.programs.world import errands
from tests.programs.world.audit import AUDITS
from tests.programs.world.carrier import Carrier
from tests.programs.world.cuts import CUTS
from tests.programs.world.ledger import Ledger, stored, when
from tests.programs.world.people import Person

CROWD = 14
TICK = timedelta(seconds=15)
BETWEEN_MATCHES, BETWEEN_TIDYING = timedelta(minutes=45), timedelta(hours=24)
TIME_TO_END = timedelta(days=120)
MOST_TASKS_IN_A_ROW = 5000
SETTINGS = {"MIA_MESSAGES_PER_MINUTE": 8, "MIA_MESSAGES_PER_DAY": 500, "MIA_SEGMENTS_PER_DAY": 0, "MIA_DEMO": False}
SOUND = "nothing breaks"

NEXT_DUE = """SELECT
    (SELECT min(due_at) FROM games_table WHERE due_at IS NOT NULL),
    (SELECT min(due_at) FROM games_timer),
    (SELECT min(due_at) FROM notifications_outboundmessage WHERE due_at IS NOT NULL),
    (SELECT min(next_round_at) FROM leagues_league),
    (SELECT count(*) FROM matchmaking_wait)"""


@dataclass
class Outcome:
    seed: int
    digest: str
    figures: Counter
    breaches: list  # Of an audit's name and what it found.


class Caught(Exception):
    """The audit has noticed the cut, so the world need not go on."""


class World(logging.Handler):
    """It is a log handler because the workers log what breaks and carry on."""

    def __init__(self, seed, moves, *, trace=False):
        super().__init__(logging.ERROR)
        self.seed, self.moves, self.trace, self.chance = seed, moves, trace, Random(seed)
        self.now = datetime(2027, 1, 4, 15, tzinfo=UTC) + timedelta(days=self.chance.randrange(365))
        self.agenda, self.ids, self.broker = [], count(), deque()
        self.figures, self.breaches, self.digest = Counter(), [], hashlib.sha256()
        self.people, self.lines, self.tables, self.leagues = [], {}, deque(maxlen=6), []
        self.is_winding_down, self.back_at, self.outages = False, None, []
        self.cut = None
        self.match_at = self.tidy_at = self.now
        self.actors, self.games_ended, self.decks = [], 0, {}

    def run(self, cut=None):
        with ExitStack() as stack:
            self._take_over(stack)
            if cut:
                stack.enter_context(CUTS[cut].apply())
                self.cut = CUTS[cut]
            try:
                self._live()
                for audit in self.audits:
                    audit.finish()
            except Caught:
                pass
            except Exception:
                self.breach(SOUND, traceback.format_exc(limit=-6))
        return Outcome(self.seed, self.digest.hexdigest()[:16], self.figures, self.breaches)

    def _take_over(self, stack):
        """Time, chance, the broker and the providers."""
        entropy, self.carrier = Random(f"secrets {self.seed}"), Carrier(self)
        self.traveller = stack.enter_context(time_machine.travel(self.now, tick=False))
        for replacement in (
            override_settings(**SETTINGS),
            patch.object(randomness, "source", Random(f"product {self.seed}")),
            patch.multiple(secrets, token_bytes=entropy.randbytes, randbelow=entropy.randrange, choice=entropy.choice),
            patch.object(Signature, "delay", lambda task: self.broker.append((task.task, task.args))),
            patch.object(wakeups, "monotonic", lambda: self.now.timestamp()),
            patch.object(inbox.processing._arrivals, "_last", (0, 0)),
            patch.object(delivery, "sender_for", lambda channel: self.carrier),
            patch.object(content, "sid_of", self.carrier.sid_of),
            patch.object(logging.root, "handlers", [self]),
        ):
            stack.enter_context(replacement)
        forecast.recent_replies.cache_clear()
        self.ledger = stack.enter_context(Ledger(self))
        self.audits = [audit(self) for audit in AUDITS]

    def _live(self):
        self.tick(everything=True)
        for _ in range(CROWD):
            self.add_person()
        self.after(3600, errands.run_one, self)
        self.after(6 * 3600, self.carrier.change_weather)
        last_day = self.now + timedelta(days=60 + self.moves)
        while self.figures["moves by people"] + self.figures["moves by bots"] < self.moves:
            if self.now > last_day:
                return self.breach("every table and league ends", "play has come to a stand")
            self._step()
        self.is_winding_down, last_day = True, self.now + TIME_TO_END
        while self.now < last_day and self._step():
            pass
        return None

    def _step(self):
        """Go to the next thing that is due, and say whether there was one."""
        if self.cut and any(name == self.cut.audit.name for name, _ in self.breaches):
            raise Caught
        planned = self.agenda[0][0] if self.agenda else None
        due = None if self.back_at else self._next_tick()
        if due and (planned is None or due < planned):
            self._go_to(due)
            self.tick()
        elif planned:
            _, _, deed, arguments = heapq.heappop(self.agenda)
            self._go_to(planned)
            deed(*arguments)
            self.work()
        return bool(due or planned)

    def _next_tick(self):
        *times, seekers = self.ledger.one(NEXT_DUE)
        due = [when(each) for each in times if each]
        if seekers:
            due.append(max(self.match_at, self.now + timedelta(hours=12 * (seekers == 1))))
        return max(min(due), self.ticked_at + TICK, self.now) if due else None

    def _go_to(self, moment):
        self.now = moment
        self.traveller.move_to(moment)
        if not self.back_at:  # Stands for all the ticks in between, in which beat found nothing to do.
            self.ledger.all("UPDATE games_heartbeat SET at = ?", stored(moment))

    def tick(self, *, everything=False):
        """Run those of beat's tasks that have something to do."""
        if self.back_at:
            return
        *times, seekers = self.ledger.one(NEXT_DUE)
        table, timer, outbox, league = (bool(each) and when(each) <= self.now for each in times)
        entries = ["clocks"] * (table or timer) + ["sweep"] * outbox + ["leagues"] * league
        if seekers and self.match_at <= self.now:
            self.match_at = self.now + BETWEEN_MATCHES
            entries.append("match")
        if self.tidy_at <= self.now:
            self.tidy_at = self.now + BETWEEN_TIDYING
            entries += [name for name in settings.CELERY_BEAT_SCHEDULE if name.startswith("tidy")]
        if everything:
            entries = ["clocks", "sweep", "leagues", "match", "bulk-mail"]
        self.ticked_at = self.now
        self.chance.shuffle(entries)
        self.broker.extend((settings.CELERY_BEAT_SCHEDULE[name]["task"], ()) for name in entries)
        self.work()

    def work(self):
        """Do what the workers would, until nothing is left."""
        if self.back_at:
            self.broker.clear()  # Wake-ups are lost with the broker.
            return
        for _ in range(MOST_TASKS_IN_A_ROW):
            if not self.broker:
                break
            name, arguments = self.broker.popleft()
            current_app.tasks[name].run(*arguments)
        else:
            raise RuntimeError("The workers keep waking one another.")
        self.ledger.catch_up()
        for audit in self.audits:
            audit.settled()
        self.actors = []
        if self.games_ended < self.figures["games"]:  # Only then can a league's round be over.
            self.games_ended = self.figures["games"]
            if rounds.next_due():
                self.after(15, self.broker.append, (settings.CELERY_BEAT_SCHEDULE["leagues"]["task"], ()))

    def go_down(self, seconds):
        """Workers, beat and broker stop. Webhooks are still stored."""
        if not self.back_at:
            self.back_at = self.now + timedelta(seconds=seconds)
            self.outages.append((self.now, self.back_at))
            self.note("!", "down until", self.back_at)
            self.after(seconds, self._come_back)

    def _come_back(self):
        self.back_at = None
        self.tick(everything=True)
        self.after(20, lambda: self.tick(everything=True))

    def after(self, seconds, deed, *arguments):
        heapq.heappush(self.agenda, (self.now + timedelta(seconds=round(seconds)), next(self.ids), deed, arguments))

    def draw(self, deck):
        """Every card comes up before any comes again, so even a short world meets the rare ones."""
        if self.cut and self.cut.occasion in deck and self.chance.random() < (0.25 if deck is errands.DECK else 1):
            return self.cut.occasion
        left = self.decks.setdefault(id(deck), [])
        if not left:
            left += self.chance.sample(deck, len(deck))
        return left.pop()

    def add_person(self):
        self.people.append(person := Person(self))
        self.after(self.chance.uniform(1, 1800), person.arrive)

    def post(self, line, text, *, token="", tapped=None):
        """A provider's webhook. Now and then it comes twice."""
        self.note(">", line.address, text, token, tapped)
        self.figures["messages in"] += 1
        self.actors.append(line.person)
        for audit in self.audits:
            audit.posted(line, text, token)
        provider_id = f"in-{next(self.ids)}"
        if line.channel == "whatsapp":
            self.carrier.windows.open(line.address)

        def webhook():
            if line.channel == "whatsapp":
                chats.receive(provider_id, line.address, text, tapped=tapped)
            else:
                inbox.receive(line.channel, provider_id, line.address, text, token=token)

        webhook()
        if self.chance.random() < 0.03:
            self.figures["webhooks repeated"] += 1
            self.after(self.chance.choice([0, 40]), webhook)

    def witness(self, send):
        self.figures["sends"] += 1
        self.ledger.catch_up()
        row = self.ledger.row_behind(send.envelope)
        for audit in self.audits:
            audit.sent(send, row)

    def note(self, *what):
        entry = f"{self.now:%m-%d %H:%M:%S} " + " | ".join(str(each) for each in what if each)
        self.digest.update(entry.encode())
        if self.trace:
            print(entry.partition("\n\n-- \n")[0].replace("\n", " / "))

    def breach(self, audit, finding):
        self.note("BREACH", audit, finding.splitlines()[-1])
        self.breaches.append((audit, f"{self.now:%m-%d %H:%M:%S} {finding}"))

    def emit(self, record):
        if record.exc_info:
            self.breach(
                SOUND, record.getMessage() + "\n" + "".join(traceback.format_exception(record.exc_info[1], limit=-5))
            )


def play(seed, moves, blank, cut=None, trace=False):
    """`blank` is the empty database, serialized."""
    connection.connection.deserialize(blank)
    return World(seed, moves, trace=trace).run(cut)
