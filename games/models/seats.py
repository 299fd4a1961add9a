from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from django.db import models

from games.bots.levels import Level
from games.clock.schedule import Schedule
from games.engine.events import Event, Rolled, RolledOff
from games.engine.view import View
from games.models.players import Player
from games.models.tables import Table
from notifications.models import Contact
from notifications.plumbing.prepared import Prepared


class Seat(models.Model):
    """A seat with neither a player nor a bot belonged to an account that was deleted."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()  # The engine's number for it, once the game has begun.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False)
    bot = models.CharField(max_length=8, blank=True, choices=[(level.value, level.value) for level in Level])
    name = models.CharField(max_length=32)
    active = models.BooleanField(default=True)  # In a lobby, or still in a game.

    told_through = models.PositiveIntegerField(default=0)  # The last event that they have been sent.
    heard_through = models.PositiveIntegerField(default=0)  # The last remark that they have been sent.
    watching = models.BooleanField(default=False)  # Out of the game, but asked for its news.
    paused = models.BooleanField(default=False)  # A practice game, paused when a real table prompted them.
    missed_at = models.DateTimeField(null=True, blank=True)  # When a turn ended unanswered. A late reply may come.
    is_unannounced = models.BooleanField(default=False, db_default=False)  # A lobby's host has yet to hear of them.
    declined_rematch = models.BooleanField(default=False, db_default=False)  # So its lobby does not wait for them.
    wants_to_finish = models.BooleanField(default=False, db_default=False)

    auto_call = models.CharField(max_length=3, blank=True)
    auto_roll = models.CharField(max_length=3, blank=True)
    away_until = models.DateTimeField(null=True, blank=True)
    away_used = models.DurationField(default=timedelta)
    held_by_bot = models.BooleanField(default=False)
    leaves_at = models.DateTimeField(null=True, blank=True)  # They opted out, and have until then to come back.

    is_asked_for = models.BooleanField(default=False, db_default=False)  # A `SeatRequest` is before the table.
    # Set when the seat goes to a new phone, which may see none of the game's first so many rolls.
    hidden_rolls = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "position"], name="one_seat_a_position"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_a_player"),
        ]
        indexes = [models.Index(fields=["player", "active"], name="seats_by_player")]

    def __str__(self) -> str:
        return self.name

    @property
    def person(self) -> Player:
        assert self.player is not None, "Nobody sits here"
        return self.player

    @property
    def schedule(self) -> Schedule:
        return self.person.schedule(self.away_until)

    @property
    def view(self) -> View:
        view = View.of(self.table.state, self.position)
        return view if self.table.state.rolls > (self.hidden_rolls or 0) else replace(view, dice=None)

    def without_hidden_rolls(self, events: list[Event]) -> list[Event]:
        """`events` must run up to the table's latest."""
        if not self.hidden_rolls:
            return events
        rolls = [index for index, event in enumerate(events) if isinstance(event, Rolled | RolledOff)]
        hidden = set(rolls[: max(self.hidden_rolls - (self.table.state.rolls - len(rolls)), 0)])
        return [event for index, event in enumerate(events) if index not in hidden]

    @property
    def is_to_move(self) -> bool:
        return self.table.is_playing and self.table.state.mover == self.position

    @cached_property
    def others_in_mind(self) -> list["Seat"]:
        """The player's other seats that are active, or where a turn ended unanswered."""
        return [seat for seat in _active_or_missed_seats_of.all(self.person.pk) if seat != self]

    @property
    def elsewhere(self) -> list["Seat"]:
        """The player's seats at their other tables."""
        return [seat for seat in self.others_in_mind if seat.active]

    @property
    def is_host(self) -> bool:
        return self.player_id is not None and self.player_id == self.table.host_id


@Prepared
def active_seats_of(player_id: int) -> models.QuerySet[Seat]:
    return Seat.objects.filter(player=player_id, active=True).select_related("table").order_by("table_id")


@Prepared
def _active_or_missed_seats_of(player_id: int) -> models.QuerySet[Seat]:
    in_mind = models.Q(active=True) | models.Q(missed_at__isnull=False)
    return Seat.objects.filter(in_mind, player=player_id).select_related("table").order_by("table_id")


@Prepared
def missed_seats_of(player_id: int) -> models.QuerySet[Seat]:
    return Seat.objects.filter(player=player_id, missed_at__isnull=False).select_related("table").order_by("table_id")


class Remark(models.Model):
    """Table talk."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="remarks", db_index=False)
    number = models.PositiveIntegerField()  # From 1.
    speaker = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    text = models.TextField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="remarks_have_one_order")]

    def __str__(self) -> str:
        return f"Remark {self.number}"


class Invitation(models.Model):
    """A seat that we offered by email."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="invitations", db_index=False)
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="invitations")
    inviter = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    declined = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "contact"], name="one_invitation_a_contact")]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
