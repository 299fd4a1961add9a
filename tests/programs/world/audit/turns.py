"""Dice stay secret, and a turn runs out only for someone who was told of it."""

from collections import defaultdict
from datetime import timedelta

from notifications.sending import Verdict
from tests.programs.world.audit.base import Audit
from tests.programs.world.people import LADDER, RANK, YOU_ROLLED, YOUR_TURN

IN_THE_RULES = {"3-1", "6-5", "2-1"}
THEIR_SIDE = (Verdict.UNAVAILABLE, Verdict.GONE, Verdict.OPTED_OUT)
UNNOTICED = timedelta(minutes=1)  # Of an outage.


class Secrecy(Audit):
    """A pair of dice in a message must be explained by what its reader may know.

    There are only 21 pairs, so a whole game explains nearly all. Only the events that the message can be about count.
    """

    name = "no dice reach the wrong person"

    def __init__(self, world):
        super().__init__(world)
        self.typed = defaultdict(set)

    def posted(self, line, text, token):
        if "AUTO" not in text:
            self.typed[line.person] = {f"{each[0]}-{each[1]}" for each in LADDER if each in text}

    def sent(self, send, row):
        envelope = send.envelope
        if RANK.search(envelope.subject):
            self.breach(f"{envelope.to} got dice in a subject: {envelope.subject}")
        shown = set(RANK.findall(" ".join([envelope.text, *(button.label for button in envelope.buttons)])))
        if not shown:
            return
        seats = self.ledger.seats_of(envelope.to)
        is_about_one = row.table in seats and row.intent["body"] != "overview" and not row.intent["opening"]
        own, known, secret = set(), set(IN_THE_RULES), set()
        for table in [row.table] if is_about_one else {*seats, row.table} - {None}:
            if table in seats and self.ledger.sitter(table, seats[table]) is not self.world.lines[envelope.to].person:
                self.breach(f"{envelope.to} has someone else's seat at table {table}")
            told = row.receipt.get("told_before") if table == row.table else None
            self._sort(self.ledger.events[table], seats.get(table), told, own, known, secret)
        self.figures["messages with dice checked"] += 1
        if stray := set(YOU_ROLLED.findall(envelope.text)) - own:
            self.breach(f"{envelope.to} was told of a roll that was not theirs, {min(stray)}: {envelope.text[:300]!r}")
        if line := self.world.lines.get(envelope.to):
            known |= self.typed[line.person]
        # The coach's advice, a standing order and a guess at a move name claims that nobody has made.
        if any(
            each["name"].startswith(("coach.", "orders.", "asking.", "help.")) for each in row.intent.get("opening", ())
        ):
            return
        if stray := (shown & secret) - own - known:
            self.breach(f"{envelope.to} saw another's {min(stray)}: {envelope.text[:300]!r}")

    def _sort(self, events, seat, told, own, known, secret):
        """Add the pairs of dice since the reader's last move or news, whichever is earlier, to the three sets."""
        is_over = bool(events) and events[-1]["kind"] in ("won", "abandoned")
        has_moved = False
        for number in range(len(events) - 1, -1, -1):
            event = events[number]
            kind = event["kind"]
            if kind == "rolled":
                (own if event["seat"] == seat else known if is_over else secret).add(event["dice"])
            elif kind in ("called", "rolled_off"):
                known.add(event["dice"])
            elif kind == "claimed":
                above = LADDER[LADDER.index(event["claim"].replace("-", "")) + 1 :]
                known.update([event["claim"], *(f"{each[0]}-{each[1]}" for each in above[:1])])
            has_moved |= kind in ("claimed", "called") and event["seat"] == seat
            if kind == "opened" and has_moved and (told is None or number <= told):
                break


class Strikes(Audit):
    """A timeout is fair after a prompt, a warning and a whole turn with us up, or if the trouble is at their end."""

    name = "no strike comes from our failure"

    def __init__(self, world):
        super().__init__(world)
        self.prompts, self.began, self.dead_then = defaultdict(list), {}, defaultdict(set)

    def sent(self, send, row):
        if row.table and (send.envelope.is_knock or YOUR_TURN.search(send.envelope.text)):
            self.prompts[row.table].append((self.world.lines[send.envelope.to].person, send))

    def happened(self, table, event):
        if event["kind"] == "timed_out":
            self.figures["timeouts"] += 1
            person = self.ledger.sitter(table, event["seat"])
            if unfairness := self._unfairness(table, person):
                self.breach(f"table {table}: {person.lines[0].address} {unfairness}")
        if event["kind"] in ("opened", "claimed"):
            self.prompts[table], self.began[table] = [], self.world.now
            self.dead_then[table] = self._dead()

    def _dead(self):
        return {each for (each,) in self.ledger.all("SELECT address FROM notifications_contact WHERE consent = 'dead'")}

    def _unfairness(self, table, person):
        sends = [send for reader, send in self.prompts[table] if reader is person]
        turn = timedelta(microseconds=self.ledger.one("SELECT turn_length FROM games_table WHERE id = ?", table)[0])
        dead = self._dead() | self.dead_then[table]
        lines = (line for line in self.world.lines.values() if line.person is person)  # A lost phone too.
        is_unreachable = any(line.address in dead for line in lines if line.may_be_closed)
        good = [send.at for send in sends if send.verdict is None or send.verdict in THEIR_SIDE]
        if is_unreachable or any(send.verdict in THEIR_SIDE for send in sends):
            good = [self.began[table], *good]
        elif len([send for send in sends if send.verdict is Verdict.UNKNOWN]) >= 12:
            return None  # After days of failures with no reason, the address counts as dead.
        if not good:
            return "was never prompted"
        # A prompt that failed late ran the clock until then, and a page shows the turn too.
        if (had := self._time_up(min(good[0], *(send.at for send in sends)) if sends else good[0])) < turn:
            return f"had {had} of {turn} after their first prompt"
        if not is_unreachable and (had := self._time_up(good[0])) < turn / 12:
            return f"had only {had} after a prompt that arrived"
        down, back = self.world.outages[-1] if self.world.outages else (None, None)
        if down and not is_unreachable and good[-1] <= down and back - down > timedelta(minutes=5):
            return "was not prompted again after our outage"
        return None

    def _time_up(self, since):
        now = self.world.now
        lost = (min(back, now) - max(down, since) - UNNOTICED for down, back in self.world.outages)
        return now - since - sum((each for each in lost if each > timedelta()), timedelta())
