import secrets
from dataclasses import asdict
from datetime import datetime, timedelta
from functools import cached_property

from django.db import models

from games.clock.closing_time import cutoff
from games.clock.turn_clock import Alarm, TurnClock
from games.engine.dice import LaterSeed, SeededDice, commitment
from games.engine.events import Event
from games.engine.records import dump_state, load_event, load_state
from games.engine.rules import HouseRules, switches_of
from games.engine.state import State
from games.models.players import Player
from games.terms import CODE_LENGTH
from notifications.plumbing.prepared import Prepared
from notifications.wording import public_url

TOPIC_PREFIX = "table:"


def new_slug() -> str:
    return secrets.token_hex(8)


class Table(models.Model):
    class Status(models.TextChoices):
        LOBBY = "lobby"
        PLAYING = "playing"
        FINISHED = "finished"

    code = models.CharField(max_length=CODE_LENGTH)
    slug = models.CharField(max_length=32, unique=True, default=new_slug)
    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY)
    is_practice = models.BooleanField(default=False)
    is_matched = models.BooleanField(default=False, db_default=False)  # Strangers from the pool, with no host.
    host = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    barred = models.JSONField(default=list, blank=True)  # The ids of players whom the host removed.
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="rematch")
    created_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    strikes = models.PositiveSmallIntegerField(default=HouseRules().strikes)
    ties = models.BooleanField(default=False)
    exact = models.BooleanField(default=False)
    autoplay = models.BooleanField(default=False)
    turn_length = models.DurationField()
    # The closing time as the host put it, and the moment that this became when the game began.
    ends_after = models.DurationField(null=True, blank=True)
    ends_on = models.PositiveSmallIntegerField(null=True, blank=True)  # Monday is 0.
    ends_time = models.TimeField(null=True, blank=True)  # On that day. Null is its evening.
    ends_at = models.DateTimeField(null=True, blank=True)
    last_moment = models.DateTimeField(null=True, blank=True)  # Only a league's table has one. Nothing puts it off.

    paused_at = models.DateTimeField(null=True, blank=True)
    paused_until = models.DateTimeField(null=True, blank=True)
    paused_for = models.DurationField(default=timedelta, db_default=timedelta())  # All of its pauses together.
    nudged_turn = models.PositiveIntegerField(null=True, blank=True)
    # When the host's proposal to finish lapses, and the score at which it was made.
    finish_by = models.DateTimeField(null=True, blank=True)
    finish_score = models.TextField(blank=True, default="", db_default="")

    # Secret until the game ends: the seeds give every roll, and the state holds the cup.
    seed = models.CharField(max_length=64)
    later_seeds = models.JSONField(default=list, blank=True)  # One for each restore, as a `LaterSeed`'s fields.
    seating = models.CharField(max_length=64, blank=True)
    saved_state = models.JSONField(null=True, blank=True)
    event_count = models.PositiveIntegerField(default=0)
    remark_count = models.PositiveIntegerField(default=0)

    shown_at = models.DateTimeField(null=True, blank=True)  # When the mover was first shown this turn.
    clock_left = models.DurationField(default=timedelta)
    clock_since = models.DateTimeField(null=True, blank=True)
    clock_rung = models.PositiveSmallIntegerField(default=0)
    clock_limit = models.DateTimeField(null=True, blank=True)
    prompt_again = models.BooleanField(default=False)
    lost_prompts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True)  # The next alarm, or when an idle table lapses.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["code"], condition=models.Q(finished_at__isnull=True), name="one_open_table_a_code"
            )
        ]
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tables_due")]

    def __str__(self) -> str:
        return self.code

    @property
    def is_lobby(self) -> bool:
        return self.status == self.Status.LOBBY

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def is_paused(self) -> bool:
        return self.is_playing and self.paused_until is not None

    @property
    def is_in_league(self) -> bool:
        return self.last_moment is not None

    @property
    def has_begun(self) -> bool:
        """False of a lobby, even one that has closed."""
        return self.saved_state is not None

    @property
    def rules(self) -> HouseRules:
        return HouseRules(self.strikes, **switches_of(self))

    @property
    def dice(self) -> SeededDice:
        return SeededDice(self.seed, self.seating, self.reseedings)

    @property
    def reseedings(self) -> tuple[LaterSeed, ...]:
        return tuple(LaterSeed(**each) for each in self.later_seeds)

    def reseed(self, seed: str) -> None:
        """Every roll that has not been made yet will come from this seed."""
        self.later_seeds.append(asdict(LaterSeed(seed, self.state.rolls if self.has_begun else 0)))

    @property
    def seed_hash(self) -> str:
        return commitment(self.seed)

    @property
    def seed_hashes(self) -> list[str]:
        """The table's first, then one for each restore."""
        return [self.seed_hash, *(later.seed_hash for later in self.reseedings)]

    @property
    def topic(self) -> str:
        return f"{TOPIC_PREFIX}{self.pk}"

    @property
    def url(self) -> str:
        return public_url("table", self.slug)

    @cached_property
    def state(self) -> State:
        assert self.saved_state is not None, "The game has not begun"
        return load_state(self.saved_state)

    def set_state(self, state: State) -> None:
        self.state, self.saved_state = state, dump_state(state)

    @property
    def cutoff(self) -> datetime | None:
        """When the game is over, whatever is left to play."""
        return self.last_moment or (self.ends_at and cutoff(self.ends_at))

    @property
    def clock(self) -> TurnClock:
        rung, latest = Alarm(self.clock_rung), self.cutoff
        return TurnClock(self.turn_length, self.clock_left, self.clock_since, rung, self.clock_limit, latest)

    def set_clock(self, clock: TurnClock) -> None:
        self.clock_left, self.clock_since = clock.left, clock.since
        self.clock_rung, self.clock_limit = clock.rung, clock.limit

    def history(self, after: int = 0) -> list[Event]:
        """The events past the first `after`, secret rolls included."""
        if after >= self.event_count:
            return []
        return [load_event(row.record) for row in _events_between.all(self.pk, after, self.event_count)]


class TableEvent(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()  # From 1.
    record = models.JSONField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="events_have_one_order")]

    def __str__(self) -> str:
        return f"Event {self.number}"


@Prepared
def _events_between(table_id: int, after: int, through: int) -> models.QuerySet[TableEvent]:
    return (
        TableEvent.objects.filter(table=table_id, number__gt=after, number__lte=through)
        .order_by("number")
        .only("record")
    )


class Timer(models.Model):
    """Something that is to happen at a table, apart from the mover's clock."""

    class Kind(models.TextChoices):
        CLOSING = "closing"
        RESUME = "resume"
        LOBBY_NEWS = "lobby_news"
        DAILY_LINE = "daily_line"
        GRACE = "grace"
        RECLAIM = "reclaim"

    table = models.ForeignKey(Table, models.CASCADE, related_name="timers", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "kind"], name="one_timer_of_a_kind")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} at {self.due_at}"


class Heartbeat(models.Model):
    """One row: when the clocks were last swept, and a web process last showed itself. Both are in real time."""

    at = models.DateTimeField()
    web_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
