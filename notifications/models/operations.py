from datetime import timedelta

from django.db import models


class Allowance(models.Model):
    """How much of one limit has been used in its current period."""

    key = models.CharField(max_length=64, unique=True)
    used = models.PositiveIntegerField(default=0)
    renews_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Allowance {self.pk}"


class Alert(models.Model):
    """Something that only the operator can mend."""

    cause = models.CharField(max_length=32)
    detail = models.CharField(max_length=200, blank=True)
    raised_at = models.DateTimeField(db_index=True)
    repeated_at = models.DateTimeField(null=True, blank=True)  # The last time within its hour that it happened again.
    dismissed = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return f"{self.cause} {self.detail}"


class DailySpend(models.Model):
    """Kept only while there is a budget."""

    day = models.DateField(unique=True)
    segments = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.segments} segments on {self.day}"


class SendingPace(models.Model):
    """Kept only for a channel with a rate."""

    channel = models.CharField(max_length=8, unique=True)
    next_slot = models.DateTimeField()

    def __str__(self) -> str:
        return f"Pace of {self.channel}"


class SkippedTime(models.Model):
    """One press of the simulator's fast-forward."""

    span = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return str(self.span)
