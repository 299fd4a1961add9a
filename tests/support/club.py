"""People who play through the real inbox and outbox, with time, dice and the provider under the test's control."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
import time_machine
from django.conf import settings
from django.db.models import Min
from django.utils import timezone

from games.engine.dice import SeededDice
from games.engine.ranks import Rank
from games.engine.state import Step
from games.leagues import rounds
from games.matchmaking import passes
from games.models import Heartbeat, PlayerContact, Table, Timer
from games.services import randomness
from games.services.tables import setup
from games.services.timing import sweep
from notifications import inbox, timeline
from notifications.channels import registry
from notifications.channels.sms.segments import count_segments
from notifications.channels.whatsapp import chats
from notifications.models import Channel, InboundMessage, OutboundMessage
from notifications.outbox import delivery, reports
from notifications.sending import Envelope, SendFailure, Verdict
from tests.support.stand_ins.whatsapp import Windows

MONDAY_MORNING_IN_NEW_YORK = datetime(2027, 2, 1, 15, tzinfo=UTC)
CODES = ("KRTZM", "BDFGH", "PLMNW", "VXZQJ")


@dataclass(frozen=True)
class Message:
    envelope: Envelope
    provider_id: str
    at: datetime

    @property
    def text(self):
        """Without an email's footer."""
        return self.envelope.text.partition("\n\n-- \n")[0]

    @property
    def token(self):
        return found[1] if (found := re.search(r"\+(\w+)@", self.envelope.reply_to)) else ""

    @property
    def segments(self):
        return count_segments(self.text) if self.envelope.channel == Channel.SMS else 0


class Provider:
    """Stands in for every channel's sender.

    `refusing` maps a channel to the verdict of its every send, and `filtered` holds words that no text may have.
    """

    def __init__(self):
        self.sent, self.refusing, self.filtered = [], {}, []
        self.windows = Windows(timeline.now)

    def send(self, envelope):
        if verdict := self.refusing.get(envelope.channel):
            raise SendFailure(verdict, "refused by the test")
        if envelope.channel == Channel.SMS and any(word in envelope.text for word in self.filtered):
            raise SendFailure(Verdict.REFUSED, "filtered by the test")
        if envelope.channel == "whatsapp" and not (envelope.is_knock or self.windows.is_open(envelope.to)):
            raise SendFailure(Verdict.WINDOW_CLOSED, "Twilio 63016")
        self.sent.append(Message(envelope, f"id-{len(self.sent)}", timeline.now()))
        return self.sent[-1].provider_id


class Person:
    def __init__(self, club, name, channel, address, language=None):
        self.language = language  # They choose it as they arrive.
        self.club, self.name, self.channel, self.address = club, name, channel, address

    @property
    def inbox(self):
        return [message for message in self.club.provider.sent if message.envelope.to == self.address]

    @property
    def last(self):
        return self.inbox[-1].text

    @property
    def player(self):
        return PlayerContact.objects.get(contact__address=self.address).player

    def write(self, text, *, replying_to=None, fresh=False, sender=None, **details):
        """Store a message, and leave it for `Club.work`.

        Unless told not to, a mailbox replies to its latest email, passing over an invitation that is for forwarding.
        """
        token = ""
        if self.channel == Channel.EMAIL and not fresh and self.inbox:
            token = (replying_to or next(each for each in reversed(self.inbox) if each.token)).token
        inbox.receive(self.channel, f"in-{next(self.club.ids)}", sender or self.address, text, token=token, **details)

    def send(self, text, **how):
        """Returns what they were sent as a result, as one string."""
        before = len(self.inbox)
        self.write(text, **how)
        self.club.work()
        return "\n".join(message.text for message in self.inbox[before:])

    def connect(self, code):
        """Send a CONNECT code, which a mailbox must then confirm."""
        answer = self.send(code)
        return self.send("YES") if self.channel == Channel.EMAIL else answer

    def arrive(self):
        self.send(f"NAME {self.name}")
        if self.channel == Channel.EMAIL:
            self.send("YES")
        if self.language:
            self.send(dict(settings.LANGUAGES)[self.language])
        return self


class WhatsAppPerson(Person):
    @property
    def buttons(self):
        return [button.label for button in self.inbox[-1].envelope.buttons]

    def write(self, text, *, sender=None, fresh=False, **details):
        self.club.provider.windows.open(sender or self.address)
        chats.receive(f"in-{next(self.club.ids)}", sender or self.address, text, **details)

    def tap(self, title, on=None):
        """The button of that title on one message, or else on the latest that has it."""
        offered = [each for message in ([on] if on else self.inbox) for each in message.envelope.buttons]
        return self.send(title, tapped=[each.reply for each in offered if each.label == title][-1])


class Club:
    def __init__(self, traveller, monkeypatch):
        self.traveller, self.monkeypatch = traveller, monkeypatch
        self.expects_tracebacks = False
        self.start_over()
        honest_roll, draw_code = SeededDice.__call__, setup.draw_code
        monkeypatch.setattr(delivery, "sender_for", lambda channel: self.provider)
        monkeypatch.setattr(randomness, "new_seed", lambda: f"seed-{next(self.seeds)}")
        monkeypatch.setattr(setup, "draw_code", lambda source: next(self.codes, None) or draw_code(source))
        monkeypatch.setattr(SeededDice, "opener", lambda dice, seats: self.opener)
        monkeypatch.setattr(
            SeededDice, "__call__", lambda dice, number: self.rolls.pop(0) if self.rolls else honest_roll(dice, number)
        )

    def start_over(self):
        """Everything but the database."""
        self.traveller.move_to(MONDAY_MORNING_IN_NEW_YORK)
        self.monkeypatch.setattr(randomness, "source", Random(21))
        self.provider, self.people, self.rolls, self.opener = Provider(), [], [], 0
        self.ids, self.seeds, self.codes = count(), count(), iter(CODES)

    def phone(self, name, number=None, language=None):
        return self._add(Person(self, name, Channel.SMS, number or f"+121255501{len(self.people):02}", language))

    def whatsapp(self, name, address=None, language=None):
        return self._add(
            WhatsAppPerson(self, name, "whatsapp", address or f"+121255501{len(self.people):02}", language)
        )

    def mailbox(self, name, language=None):
        return self._add(Person(self, name, Channel.EMAIL, f"{name.lower()}@example.org", language))

    def load_dice(self, *rolls):
        """The next rolls, at whichever table. After them the dice are the table's own."""
        self.rolls += map(Rank.parse, rolls)

    def lobby(self, host, *guests, options=""):
        for person in (host, *guests):
            if not person.inbox:
                person.arrive()
        host.send(f"NEW {options}")
        table = Table.objects.latest("pk")
        for guest in guests:
            guest.send(f"JOIN {table.code}")
        return Game(self, table.pk)

    def game(self, host, *guests, options=""):
        """A game that has begun. The host opens, unless `opener` says otherwise."""
        game = self.lobby(host, *guests, options=options)
        host.send(f"{game.table.code} BEGIN")
        return game

    def work(self):
        """Do what the workers would, until nothing is left."""
        while self.read_inbox() | self.deliver():
            pass

    def read_inbox(self):
        pending = list(InboundMessage.objects.filter(status="pending").order_by("id").values_list("pk", flat=True))
        for message_id in pending:
            inbox.process(message_id)
        return bool(pending)

    def deliver(self):
        delivered = False
        for channel in registry.names():
            while delivery.deliver_next(channel):
                delivered = True
        return delivered

    def sweep(self):
        while sweep.run_batch():
            pass
        passes.run()
        while rounds.run():
            pass
        reports.apply_early()
        delivery.requeue_due()
        self.work()

    def wait(self, **span):
        """Let time pass with beat running: stop wherever something falls due."""
        end = timezone.now() + timedelta(**span)
        while timezone.now() < end:
            due = [model.objects.aggregate(at=Min("due_at"))["at"] for model in (Table, Timer, OutboundMessage)]
            due += [passes.next_due(), rounds.next_due()]
            step = max(min([end, *filter(None, due)]), timezone.now() + timedelta(seconds=1))
            self.traveller.move_to(min(step, end))
            Heartbeat.objects.update(at=timezone.now())
            self.sweep()

    def go_down(self, **span):
        """Let time pass with nothing running."""
        self.sweep()
        self.traveller.shift(timedelta(**span))

    def _add(self, person):
        self.people.append(person)
        return person


@dataclass
class Game:
    club: Club
    table_id: int

    @property
    def table(self):
        return Table.objects.get(pk=self.table_id)

    @property
    def state(self):
        return self.table.state

    @property
    def strikes(self):
        return [seat.strikes for seat in self.state.seats]

    @property
    def mover(self):
        address = self.table.seats.get(position=self.state.mover).player.preferred_contact.address
        return next(person for person in self.club.people if person.address == address)

    def take_turn(self, choices, *, one_message=False):
        """Play one plausible turn, calling more often as the claim climbs."""
        state, mover = self.state, self.mover
        lowest = state.legal_claims[0]
        if state.step is Step.DECIDE and choices.random() < (21 - len(state.legal_claims) - 4) / 17:
            mover.send("CALL")
        elif one_message:
            mover.send(f"ROLL {lowest.digits}")
        else:
            if state.step is Step.DECIDE:
                mover.send("ROLL")
            mover.send(max(self.state.cup, lowest).digits)

    def play_out(self, seed=0, **how):
        """Returns the number of turns taken."""
        choices = Random(seed)
        for turns in count():
            if self.table.is_finished:
                return turns
            self.take_turn(choices, **how)
        raise AssertionError


@pytest.fixture
def club(db, monkeypatch, caplog):
    """The workers log what breaks and carry on, so a traceback in the log fails the test."""
    with time_machine.travel(MONDAY_MORNING_IN_NEW_YORK, tick=False) as traveller:
        yield (club := Club(traveller, monkeypatch))
    for record in caplog.get_records("call"):
        if record.exc_info and not club.expects_tracebacks:
            raise record.exc_info[1]
