"""Everyone is answered, nobody can make us send without limit, and no message is lost to a crash."""

import json
from collections import defaultdict, deque
from datetime import timedelta

from django.conf import settings

from tests.programs.world.audit.base import Audit

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
OPT_OUTS = ("STOP", "STOPP", "BAJA", "ALTO")


def within(times, now, span):
    return sum(now - at <= span for at in times)


class Answers(Audit):
    """The carrier must be handed an answer at once. Under a budget it may come later, or be overtaken by news."""

    name = "every message gets an answer"

    def __init__(self, world):
        super().__init__(world)
        self.waiting, self.put_off = {}, {}
        self.recent = defaultdict(lambda: deque(maxlen=45))

    def posted(self, line, text, token):
        recent = self.recent[line]
        recent.append((self.world.now, text, token))
        line.may_be_closed |= text in OPT_OUTS
        self.waiting[line] = text, token

    def sent(self, send, row):
        if line := self.world.lines.get(send.envelope.to):
            self.waiting.pop(line, None)
            self.put_off.pop(line.person, None)

    def settled(self):
        for line, (text, token) in self.waiting.items():
            if silence := self._stated_silence(line, text, token):
                self.figures[f"silences: {silence}"] += 1
            elif self._is_held_up(line):
                self.put_off[line.person] = line, text
            else:
                self.breach(f"{line.address} got no answer to {text[:60]!r}")
        self.waiting.clear()

    def finish(self):
        for line, text in self.put_off.values():
            if not line.may_be_closed:
                self.breach(f"{line.address} never got the answer to {text[:60]!r}, which was put off")

    def _is_held_up(self, line):
        """By the budget, or by their night or their window, when an outage has made the answer late."""
        is_late = self.recent[line][-1][0] < self.world.now
        return line.channel != "email" and (settings.MIA_SEGMENTS_PER_DAY or is_late)

    def _stated_silence(self, line, text, token):
        recent, now = self.recent[line], self.recent[line][-1][0]
        consent = self.ledger.one("SELECT consent FROM notifications_contact WHERE address = ?", line.address)
        if line.may_be_closed and consent and consent[0] != "given":
            return "opted out"
        if text.startswith("Liked"):
            return "a reaction"
        if within((at for at, _, _ in recent), now, MINUTE) > settings.MIA_MESSAGES_PER_MINUTE + 1:
            return "a flood"
        if within((at for at, said, _ in recent if said == text), now, HOUR) > 3:
            return "the same words"
        is_proof = self.ledger.one(
            "SELECT 1 FROM notifications_replytoken WHERE token = ? AND NOT may_be_forwarded", token
        )
        if line.channel == "email" and not is_proof and within((at for at, _, _ in recent), now, DAY) > 3:
            return "unproven mail"
        return None


class Bounds(Audit):
    """Counts the outbox rows that each person's messages and presses make.

    A limit counts in fixed periods, so a span of the same length may touch two of them and hold twice as many.
    """

    name = "nobody causes more sends than the bound"

    def __init__(self, world):
        super().__init__(world)
        self.latest, self.caused = 0, defaultdict(list)

    def settled(self):
        rows = self.ledger.all(
            "SELECT id, contact_id, priority, intent FROM notifications_outboundmessage WHERE id > ?", self.latest
        )
        self.latest = max((row[0] for row in rows), default=self.latest)
        if len(self.world.actors) != 1 or (self.world.outages and self.world.outages[-1][1] == self.world.now):
            return
        (person,) = self.world.actors
        answered = {reader for _, reader, priority, _ in rows if priority == 0}
        for reader in answered:
            self._count(("answers", reader), (2 * (settings.MIA_MESSAGES_PER_MINUTE + 1), MINUTE))
        for _, reader, priority, intent in rows:
            intent = json.loads(intent)
            body, is_second_try = (
                intent["body"] if "opening" in intent else None,
                intent.get("tried") or intent.get("is_plain"),
            )
            if priority == 0 or is_second_try or body in (None, "news", "prompt", "reminder", "last_call"):
                continue
            kind = intent["opening"][0]["name"] if intent["opening"] else body
            hourly, daily = (6, 30) if kind == "remarks" else (2, 8)
            what = kind, person.lines[0].address, reader, intent["table_id"]
            self._count(what, (2 * hourly + 1, HOUR), (2 * daily + 1, DAY))
            self._count(("notices", person.lines[0].address), (600, DAY))

    def _count(self, what, *bounds):
        now, times = self.world.now, self.caused[what]
        times.append(now)
        for most, span in bounds:
            if len(times) > most and now - times[-most - 1] < span:
                self.breach(f"more than {most} within {span}: {what}")


class Soundness(Audit):
    """The world adds every traceback that is logged or raised, from a page too."""

    name = "nothing breaks"

    def finish(self):
        for status, error in self.ledger.all(
            "SELECT status, error FROM notifications_inboundmessage WHERE status IN ('pending', 'set_aside')"
        ):
            self.breach(f"a message was left {status} {error}")
        for (status,) in self.ledger.all(
            "SELECT status FROM notifications_outboundmessage WHERE status IN ('ready', 'sending', 'retrying')"
        ):
            self.breach(f"a message of ours was left {status}")
