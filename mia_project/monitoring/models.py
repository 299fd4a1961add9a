"""The status page's figures, added up ahead of time so that the page never reads the history."""

from datetime import UTC, date, datetime

from django.db import models, transaction
from django.db.models import F, Sum

from games.models import Player


class Topic(models.TextChoices):
    """What a tally counts, which decides what its `name` is."""

    IN = "in"  # A channel.
    OUT = "out"  # A channel.
    TEMPLATE = "template"  # A channel. Each is a knock, and is counted under `OUT` too.
    REPLY = "reply"  # An `Outcome`.
    GAME = "game"  # An `Ending`.
    DEPARTED = "departed"  # The last `Step` of people who have been deleted.


class Tallies(models.QuerySet["Tally"]):
    @transaction.atomic
    def add(self, month: date, topic: Topic, name: str, count: int, country: str = "", segments: int = 0) -> None:
        """If another transaction holds the row, a second one is begun: to wait could deadlock with a deletion."""
        key = {"month": month, "topic": topic, "name": name, "country": country}
        if row := self.filter(**key).select_for_update(skip_locked=True).first():
            self.filter(pk=row.pk).update(count=F("count") + count, segments=F("segments") + segments)
        else:
            self.create(**key, count=count, segments=segments)

    def by_name(self, topic: Topic) -> dict[str, int]:
        return dict(self.filter(topic=topic).values_list("name").annotate(total=Sum("count")))


class Tally(models.Model):
    """A part of one month's sum. It names nobody, so it outlasts messages and accounts."""

    month = models.DateField()  # Its first day.
    topic = models.CharField(max_length=8, choices=Topic)
    name = models.CharField(max_length=16)
    country = models.CharField(max_length=8, blank=True)
    count = models.BigIntegerField()
    segments = models.BigIntegerField()

    objects = Tallies.as_manager()

    class Meta:
        indexes = [models.Index(fields=["topic", "month"], name="tallies_by_topic")]

    def __str__(self) -> str:
        return f"{self.count} {self.topic} {self.name}"


class Step(models.IntegerChoices):
    """Each includes the ones before it."""

    SIGNED_UP = 1, "Signed up"
    CONFIRMED = 2, "Confirmed"
    MOVED = 3, "First move"
    FINISHED = 4, "First finished game"
    RETURNED = 5, "Second game"


class Progress(models.Model):
    """How far a player has come, once they have moved."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    step = models.PositiveSmallIntegerField(choices=Step)

    def __str__(self) -> str:
        return self.get_step_display()


class EventCursor(models.Model):
    """One row: the last table event that has been counted."""

    event_id = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"Counted through event {self.event_id}"


def month_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date().replace(day=1)
