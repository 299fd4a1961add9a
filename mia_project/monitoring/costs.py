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
    kind: str  # "in", "out" or "template".
    country: str
    messages: int
    segments: int  # 0 on a channel that is priced by the message.

    @property
    def is_fee(self) -> bool:
        """On top of the price of messages that another line counts."""
        return self.kind == Topic.TEMPLATE

    @property
    def label(self) -> str:
        channel = dict(registry.choices()).get(self.channel, self.channel)
        return f"{channel} template fees" if self.is_fee else f"{channel}s {self.kind}"

    @property
    def cost(self) -> Decimal | None:
        """None if the operator has given no price."""
        general = settings.MIA_PRICES.get((self.channel, self.kind, ""))
        price: Decimal | None = settings.MIA_PRICES.get((self.channel, self.kind, self.country), general)
        return None if price is None else price * (self.segments or self.messages)


@dataclass(frozen=True)
class Bill:
    lines: list[Line]

    @property
    def total(self) -> Decimal:
        return sum((line.cost or Decimal() for line in self.lines), Decimal())

    @property
    def messages(self) -> int:
        return sum(line.messages for line in self.lines if not line.is_fee)

    @property
    def lacks_prices(self) -> bool:
        return any(line.cost is None for line in self.lines)


def bill(month: date) -> Bill:
    tallies = Tally.objects.filter(month=month, topic__in=[Topic.IN, Topic.OUT, Topic.TEMPLATE])
    sums = tallies.values_list("name", "topic", "country").annotate(messages=Sum("count"), parts=Sum("segments"))
    return Bill([Line(*each) for each in sums.order_by("name", "country", "topic")])
