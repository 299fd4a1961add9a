"""A league has seasons, a season rounds, and a round fixtures: one for each of its tables."""

from datetime import timedelta

from django.db import models

from games.engine.rules import HouseRules, switches_of
from games.models import Player, Seat, Table
from games.models.tables import new_slug
from games.terms import CODE_LENGTH
from notifications.languages import ENGLISH
from notifications.models import Contact
from notifications.wording import phrase, public_url

LONGEST_NAME = 40
MOST_MEMBERS = 200
USUAL_ROUNDS, MOST_ROUNDS = 4, 20
WEEK = timedelta(days=7)
TOPIC_PREFIX = "league:"


class League(models.Model):
    """It and all of its rows change only while this one is locked."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True)  # No open table has it.
    slug = models.CharField(max_length=32, unique=True, default=new_slug)
    name = models.CharField(max_length=LONGEST_NAME)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField()

    strikes = models.PositiveSmallIntegerField()
    ties = models.BooleanField(default=False)
    exact = models.BooleanField(default=False)
    autoplay = models.BooleanField(default=False)
    turn_length = models.DurationField()
    # When a round's tables close: so long after it begins, or on that weekday, by default in the evening. Monday is 0.
    ends_after = models.DurationField(null=True, blank=True)
    ends_on = models.PositiveSmallIntegerField(null=True, blank=True)
    ends_time = models.TimeField(null=True, blank=True)
    rounds = models.PositiveSmallIntegerField(default=USUAL_ROUNDS)  # In a season, not counting the final.
    is_weekly = models.BooleanField(default=True)  # Otherwise each round begins as the last ends.
    zone = models.CharField(max_length=64)  # The organiser's, when the season was begun.

    next_round_at = models.DateTimeField(null=True, blank=True, db_index=True)  # Null while a round is being played.
    closed_at = models.DateTimeField(null=True, blank=True)  # Its page stays, and nobody can join or begin it.

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> HouseRules:
        return HouseRules(self.strikes, **switches_of(self))

    @property
    def url(self) -> str:
        return public_url("league", self.slug)

    @property
    def topic(self) -> str:
        """Of its invitations by email, so that a reply needs no code."""
        return f"{TOPIC_PREFIX}{self.pk}"

    @property
    def season(self) -> "Season":
        """The latest. A league has one from its founding."""
        return self.seasons.latest("number")


class Member(models.Model):
    """Kept after they go, since the standings name them. One with no player belonged to an account that was deleted."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        SILENT = "silent"  # Stopped answering, and is left out until they return.
        LEFT = "left"
        REMOVED = "removed"  # By the organiser. They cannot join again.

    PRESENT = (Status.PLAYING, Status.SILENT)

    league = models.ForeignKey(League, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(max_length=32)  # Unlike any other in the league.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    skips_next = models.BooleanField(default=False)
    joined_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="one_membership_a_player")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_present(self) -> bool:
        return self.status in self.PRESENT

    @property
    def is_resting(self) -> bool:
        return self.skips_next or self.status == self.Status.SILENT

    @property
    def is_banned(self) -> bool:
        return self.player is not None and self.player.banned_at is not None

    @property
    def public_name(self) -> str:
        """A ban may have been for the name, so it is hidden for as long as the ban lasts."""
        former = phrase("accounts.former_player")
        return str(former) if self.is_banned or self.name == former.in_language(ENGLISH) else self.name


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveSmallIntegerField()  # From 1.
    began_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    champion = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="seasons_have_one_order")]

    def __str__(self) -> str:
        return f"Season {self.number}"

    @property
    def is_under_way(self) -> bool:
        return self.began_at is not None and self.ended_at is None


class Round(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()  # From 1.
    is_final = models.BooleanField(default=False)
    began_at = models.DateTimeField()
    closes_at = models.DateTimeField()  # Its tables play their last hand.
    last_moment = models.DateTimeField()  # A hand that is still unfinished is void.
    ended_at = models.DateTimeField(null=True, blank=True, db_index=True)  # Set as its points are written.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "number"], name="rounds_have_one_order")]

    def __str__(self) -> str:
        return f"Round {self.number}"


class Fixture(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="fixtures")
    table = models.OneToOneField(Table, models.SET_NULL, null=True, blank=True, related_name="+")

    def __str__(self) -> str:
        return f"Fixture {self.pk}"


class Entry(models.Model):
    """One member in one round. With no fixture it is a bye: they were ready, and nobody could be seated with them."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="entries")
    member = models.ForeignKey(Member, models.CASCADE, related_name="entries")
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True, blank=True, related_name="entries")
    seat = models.OneToOneField(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    # Both are null until the round ends. A bye has no place, and nor has a game with no result.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    points = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"Entry {self.pk}"


class Invitation(models.Model):
    """An address that we have written to about a league, which we do once."""

    league = models.ForeignKey(League, models.CASCADE, related_name="invitations", db_index=False)
    contact = models.ForeignKey(Contact, models.CASCADE, related_name="+")
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "contact"], name="one_league_invitation_a_contact")]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
