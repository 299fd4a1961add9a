"""Every channel's provider: what it takes, refuses or fails later, and the spells in which something is down."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings

from notifications.outbox import reports
from notifications.sending import Envelope, SendFailure, Verdict
from tests.support.stand_ins.whatsapp import Windows

CHANNELS = ("sms", "email", "whatsapp")
SPELLS = ("provider outage", "provider outage", "dead phone", "budget", "our outage")
PASSING = {Verdict.RETRY: 8, Verdict.UNAVAILABLE: 3, Verdict.UNKNOWN: 3, Verdict.REFUSED: 3, Verdict.LOCKED_OUT: 2}
MISHAPS = PASSING | {Verdict.GONE: 0.3, Verdict.OPTED_OUT: 0.3}


@dataclass
class Send:
    """One attempt. `verdict` is set when the product is told of its failure, which may be long after."""

    envelope: Envelope
    at: datetime
    verdict: Verdict | None = None


class Carrier:
    def __init__(self, world):
        self.world, self.chance = world, world.chance
        self.windows = Windows(lambda: world.now)
        self.failing = {}  # By channel or by address, the verdict of every send.
        self.mishap_rate = self.chance.choice([0.005, 0.02, 0.05])
        self.templates = self.chance.choice([(), ("en",), ("en", "de", "es"), ("en", "de", "es")])
        self.taken = 0

    def sid_of(self, kind, language):
        return f"{kind}-{language}" if language in self.templates else ""

    def send(self, envelope):
        world, send = self.world, Send(envelope, self.world.now)
        verdict = self._verdict_on(envelope)
        is_late = verdict not in (None, Verdict.LOCKED_OUT) and self.chance.random() < 0.3
        world.note("<", envelope.to, envelope.subject, envelope.text, verdict)
        world.witness(send)
        if verdict and not is_late:
            self._fail(send, verdict)
            raise SendFailure(verdict, "simulated")
        self.taken += 1
        provider_id = f"out-{self.taken}"
        if verdict:
            world.after(self.chance.choice([1, 20, 600]), self._report, send, provider_id, verdict)
        else:
            if self.chance.random() < 0.02:
                world.after(5, reports.record, envelope.channel, provider_id, reports.Progress.DELIVERED)
            if line := world.lines.get(envelope.to):
                line.person.read(line, envelope)
        return provider_id

    def change_weather(self):
        """Begin one spell of trouble, and arrange for the next."""
        world, chance = self.world, self.chance
        if world.is_winding_down:
            return
        seconds = chance.choice([120, 1800, 3 * 3600, 14 * 3600, 60 * 3600])
        spell = world.draw(SPELLS)
        world.figures[f"spells: {spell}"] += 1
        if spell == "our outage":
            world.go_down(min(seconds, 20 * 3600))
        elif spell == "budget":
            settings.MIA_SEGMENTS_PER_DAY = chance.choice([5, 40])
            world.after(min(seconds, 20 * 3600), self._lift_budget)
        else:
            is_wide = spell == "provider outage"
            where = chance.choice(CHANNELS if is_wide else list(world.lines))
            self.failing[where] = chance.choice(list(PASSING))
            world.after(min(seconds, 14 * 3600) if is_wide else seconds, self.failing.pop, where, None)
        world.after(chance.uniform(2, 30) * 3600, self.change_weather)

    def _lift_budget(self):
        settings.MIA_SEGMENTS_PER_DAY = 0
        self.world.tick(everything=True)

    def _verdict_on(self, envelope):
        if envelope.channel == "whatsapp" and not (envelope.is_knock or self.windows.is_open(envelope.to)):
            return Verdict.WINDOW_CLOSED
        if verdict := self.failing.get(envelope.channel) or self.failing.get(envelope.to):
            return verdict
        if not self.world.is_winding_down and self.chance.random() < self.mishap_rate:
            return self.chance.choices(list(MISHAPS), list(MISHAPS.values()))[0]
        return None

    def _fail(self, send, verdict):
        send.verdict = verdict
        self.world.figures[f"verdicts: {verdict}"] += 1
        if verdict in (Verdict.OPTED_OUT, Verdict.GONE) and (line := self.world.lines.get(send.envelope.to)):
            line.person.lose(line)

    def _report(self, send, provider_id, verdict):
        self._fail(send, verdict)
        self.world.note("!", send.envelope.to, verdict)
        self.world.figures["late failure reports"] += 1
        for _ in range(self.chance.choice([1, 1, 2])):
            reports.record(send.envelope.channel, provider_id, verdict, "simulated")
