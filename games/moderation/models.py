"""Reports and bans. Both outlast the accounts concerned, so neither holds an address but as a fingerprint."""

from datetime import timedelta

from django.db import models

from games.models import Player

KEEP_REPORTS_FOR = timedelta(days=90)  # The privacy page and the manual state this.
LONGEST_REASON = 500


class Report(models.Model):
    class Outcome(models.TextChoices):
        OPEN = "open"
        WARNED = "warned"
        RENAMED = "renamed"
        SILENCED = "silenced"
        BANNED = "banned"
        DISMISSED = "dismissed"

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    reported = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    filed_at = models.DateTimeField(db_index=True)
    reason = models.TextField(blank=True)
    code = models.CharField("table", max_length=16)
    name = models.CharField(max_length=32)
    names = models.JSONField(default=list)  # Every name that they had at tables shared with the reporter.
    remarks = models.JSONField(default=list)  # As `departures.said_by` copies them, with `by_reporter`.
    fingerprints = models.JSONField(default=list)  # Of their addresses, for a ban after the account has gone.
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.OPEN)
    decided_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Ban(models.Model):
    """One decision, which is lifted as one. It may cover several accounts, or none that still exists."""

    report = models.ForeignKey(Report, models.SET_NULL, null=True, blank=True, related_name="+")
    players = models.ManyToManyField(Player, related_name="bans")
    banned_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Ban {self.pk}"


class BannedAddress(models.Model):
    ban = models.ForeignKey(Ban, models.CASCADE, related_name="addresses")
    fingerprint = models.CharField(max_length=128, db_index=True)

    def __str__(self) -> str:
        return f"Banned address {self.pk}"
