from datetime import datetime
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from games.clock.local_time import local_time
from games.clock.schedule import Schedule
from games.terms import Following
from notifications import timeline
from notifications.models import Contact

LONGEST_NAME = 20


class Player(models.Model):
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    preferred_contact = models.ForeignKey(Contact, models.PROTECT, related_name="+")
    admitted = models.BooleanField(default=False, help_text="May open tables while there is a waitlist.")
    silenced_until = models.DateTimeField(null=True, blank=True)
    forbidden_names = models.JSONField(default=list, db_default=[], blank=True)  # The operator took them away.
    banned_at = models.DateTimeField(null=True, blank=True)
    has_played = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    language = models.CharField(max_length=8, default="en", db_default="en")
    language_is_guess = models.BooleanField(default=False, db_default=False)  # Their browser may then correct it.
    zone = models.CharField(max_length=64)
    zone_is_guess = models.BooleanField(default=True)
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    quiet_weekends = models.BooleanField(default=False)
    awake_until = models.DateTimeField(null=True, blank=True)

    follow = models.CharField(max_length=8, blank=True, choices=[(level.value, level.value) for level in Following])
    muted = models.ManyToManyField("self", symmetrical=False, blank=True, related_name="muted_by")

    def __str__(self) -> str:
        return self.name or f"Player {self.pk}"

    @property
    def following(self) -> Following:
        by_default = Following.TURNS if self.preferred_contact.via.is_metered else Following.ROUNDS
        return Following(self.follow or by_default)

    def schedule(self, away_until: datetime | None = None) -> Schedule:
        night = None if self.quiet_from is None or self.quiet_until is None else (self.quiet_from, self.quiet_until)
        return Schedule(ZoneInfo(self.zone), night, self.quiet_weekends, away_until)

    def local_time(self, moment: datetime) -> str:
        """The time in the player's zone. A guessed zone is named, so that a wrong guess cannot mislead."""
        return local_time(moment, ZoneInfo(self.zone), timeline.now(), name_zone=self.zone_is_guess)

    def contacts(self) -> list[Contact]:
        return list(Contact.objects.filter(owner__player=self).order_by("id"))

    def other_contact(self, besides: list[int]) -> Contact | None:
        """A reachable contact of the player's whose id is not in `besides`."""
        return next((each for each in self.contacts() if each.is_reachable and each.pk not in besides), None)


class PlayerContact(models.Model):
    """A phone or mailbox that a player has proved is theirs."""

    contact = models.OneToOneField(Contact, models.CASCADE, related_name="owner")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.contact)
