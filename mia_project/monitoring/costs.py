"""A month's messages in money. Prices are applied when the page is drawn, so a corrected one corrects the month."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.conf import settings
from django.db.models import Sum

from mia_project.monitoring.models import Tally, Topic
from notifications.channels import registry


@dataclass(frozen=True)
class Line:
    channel: str
    direction: str
    country: str
    messages: int
    segments: int  # 0 on a channel that is priced by the message.

    @property
    def label(self) -> str:
        return dict(registry.choices()).get(self.channel, self.channel)

    @property
    def cost(self) -> Decimal | None:
        """None if the operator has given no price."""
        general = settings.MIA_PRICES.get((self.channel, self.direction, ""))
        price: Decimal | None = settings.MIA_PRICES.get((self.channel, self.direction, self.country), general)
        return None if price is None else price * (self.segments or self.messages)


@dataclass(frozen=True)
class Bill:
    lines: list[Line]

    @property
    def total(self) -> Decimal:
        return sum((line.cost or Decimal() for line in self.lines), Decimal())

    @property
    def messages(self) -> int:
        return sum(line.messages for line in self.lines)

    @property
    def unpriced(self) -> int:
        return sum(line.messages for line in self.lines if line.cost is None)


def bill(month: date) -> Bill:
    tallies = Tally.objects.filter(month=month, topic__in=[Topic.IN, Topic.OUT])
    sums = tallies.values_list("name", "topic", "country").annotate(messages=Sum("count"), parts=Sum("segments"))
    return Bill([Line(*each) for each in sums.order_by("name", "country", "topic")])
