"""The status page's bar charts. Each is drawn as a table, so its figures can be read without its bars."""

from dataclasses import dataclass
from datetime import date

from django.db.models import TextChoices

from mia_project.monitoring import funnel
from mia_project.monitoring.models import Step, Tally, Topic
from notifications.models import Outcome


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    percent: float


def people() -> list[Bar]:
    reached = funnel.people()
    return [_bar(step.label, count, reached[Step.SIGNED_UP]) for step, count in reached.items()]


def games(month: date) -> list[Bar]:
    return _shares(month, Topic.GAME, funnel.Ending)


def replies(month: date) -> list[Bar]:
    return _shares(month, Topic.REPLY, Outcome)


def _shares(month: date, topic: Topic, kinds: type[TextChoices]) -> list[Bar]:
    counts = Tally.objects.filter(month=month).by_name(topic)
    return [_bar(str(kind.label), counts.get(kind.value, 0), sum(counts.values())) for kind in kinds]


def _bar(label: str, count: int, whole: int) -> Bar:
    return Bar(label, count, 100 * count / whole if whole else 0)
