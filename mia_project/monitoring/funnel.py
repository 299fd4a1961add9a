"""How far people get, and how games end. Both are read off the tables' events, some while after the moves."""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta
from itertools import takewhile

from django.db import models, transaction
from django.db.models import Count, Exists, OuterRef, QuerySet
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.models import Player, Seat, TableEvent
from games.services.hooks import player_leaving, players_merging
from games.waitlist.models import Entry
from mia_project.monitoring.models import EventCursor, Progress, Step, Tally, Topic, month_of
from notifications import timeline

BATCH = 500
# Events commit out of the order of their ids. By this age, every event before one has committed too.
SETTLED_AFTER = timedelta(minutes=2)


class Ending(models.TextChoices):
    PLAYED_OUT = "played_out", "Finished"
    WALKOVER = "walkover", "Won by a timeout or a resignation"
    ABANDONED = "abandoned", "Abandoned, with no winner"


def people() -> dict[Step, int]:
    """How many have ever come at least as far as each step."""
    last_steps = Counter(dict(Progress.objects.values_list("step").annotate(total=Count("pk"))))
    last_steps[Step.CONFIRMED] = Player.objects.count() - last_steps.total()
    entries = Entry.objects.filter(contact__owner=None).aggregate(all=Count("pk"), confirmed=Count("confirmed_at"))
    last_steps.update({Step.SIGNED_UP: entries["all"] - entries["confirmed"], Step.CONFIRMED: entries["confirmed"]})
    last_steps.update({Step[name]: count for name, count in Tally.objects.by_name(Topic.DEPARTED).items()})
    return {step: sum(count for last, count in last_steps.items() if last >= step) for step in Step}


@transaction.atomic
def count_some() -> bool:
    """Say whether there may be more."""
    cursor, _ = EventCursor.objects.select_for_update().get_or_create(pk=1)
    unread, now = TableEvent.objects.filter(pk__gt=cursor.event_id), timeline.now()
    upcoming = unread.order_by("pk").values_list("pk", "at")[:BATCH]
    # One that is dated far ahead was made before the system clock was set back.
    settled = [pk for pk, _ in takewhile(lambda event: abs(now - event[1]) >= SETTLED_AFTER, upcoming)]
    if not settled:
        return False
    events = unread.filter(pk__lte=settled[-1])
    _count_endings(events)
    seated = Seat.objects.filter(table__in=events.values("table")).values("player")
    has_returned = Exists(Progress.objects.filter(player=OuterRef("pk"), step=Step.RETURNED))
    _advance(list(Player.objects.filter(~has_returned, pk__in=seated).values_list("pk", flat=True)))
    cursor.event_id = settled[-1]
    cursor.save()
    return len(settled) == BATCH


def _count_endings(events: QuerySet[TableEvent]) -> None:
    # A game that is not played out ends "resigned, won" or "timed_out, went_out, won".
    gave_up = TableEvent.objects.filter(
        table=OuterRef("table"), number__gte=OuterRef("number") - 2, record__kind__in=["resigned", "timed_out"]
    )
    last_events = events.filter(record__kind__in=["won", "abandoned"], table__is_practice=False)
    endings = Counter(
        (month_of(at), Ending.ABANDONED if kind == "abandoned" else Ending.WALKOVER if walked else Ending.PLAYED_OUT)
        for at, kind, walked in last_events.values_list("at", KT("record__kind"), Exists(gave_up))
    )
    for (month, ending), count in endings.items():
        Tally.objects.add(month, Topic.GAME, ending, count)


def _steps_of(player_ids: Collection[int]) -> dict[int, Step]:
    """Leaves out those who have not moved. A step once reached is kept, though a seat may pass to someone else."""
    events = TableEvent.objects.alias(mover=Cast(KT("record__seat"), models.IntegerField()))
    moves = events.filter(table=OuterRef("table"), mover=OuterRef("position"), record__kind__in=["claimed", "called"])
    seats = Seat.objects.filter(Exists(moves), player__in=player_ids)
    steps = {
        player: Step.MOVED if not finished else Step.FINISHED if games == 1 else Step.RETURNED
        for player, games, finished in seats.values_list("player").annotate(games=Count("pk"), ends=Count("result"))
    }
    for player, reached in Progress.objects.filter(player__in=player_ids).values_list("player", "step"):
        steps[player] = Step(max(reached, steps.get(player, reached)))
    return steps


def _advance(player_ids: Collection[int]) -> None:
    for player_id, step in _steps_of(player_ids).items():
        Progress.objects.update_or_create(player_id=player_id, defaults={"step": step})


def _note_departure(step: Step, count: int = 1) -> None:
    Tally.objects.add(month_of(timeline.now()), Topic.DEPARTED, step.name, count)


def _step_of_entry(entry: Entry) -> Step:
    return Step.CONFIRMED if entry.confirmed_at else Step.SIGNED_UP


@receiver(player_leaving)
def _count_player_before_they_go(player: Player, **_: object) -> None:
    _note_departure(_steps_of([player.pk]).get(player.pk, Step.CONFIRMED))
    # Their entry on the waitlist is about to lose its owner, and would then be counted as a second person.
    for entry in Entry.objects.filter(contact__owner__player=player):
        _note_departure(_step_of_entry(entry), -1)


@receiver(pre_delete, sender=Entry)
def _count_entry_before_it_goes(instance: Entry, **_: object) -> None:
    # One that we never wrote to is from an import that was stopped, and may be imported again.
    if (
        Entry.objects.filter(pk=instance.pk, contact__owner=None)
        .exclude(confirmed_at=None, contact__outbox=None)
        .exists()
    ):
        _note_departure(_step_of_entry(instance))


@receiver(players_merging)
def _keep_the_further_step(kept: Player, absorbed: Player, **_: object) -> None:
    if steps := _steps_of([kept.pk, absorbed.pk]):
        Progress.objects.update_or_create(player=kept, defaults={"step": max(steps.values())})
