"""Opening a table, being away from one, and standing orders."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from games.accounts.forms.base import PlayerForm, words
from games.commands.vocabulary import AutoCall, AutoOff, AutoRoll, AwayBot, AwayFor
from games.engine.ranks import RANKS, Rank
from games.letters import Letters
from games.models import Player, Seat
from games.pages.table.options_form import TableOptionsForm
from games.services.sitting import Sitting
from games.services.tables import lobby, orders
from games.services.timing import absence
from notifications.wording import phrase


def active_seats(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(active=True).select_related("table").order_by("table_id")


def _span(seconds: float) -> str:
    return str(phrase("parts.span", seconds=seconds))


class NewTableForm(PlayerForm, TableOptionsForm):
    quick = forms.BooleanField(required=False)

    def apply(self, letters: Letters) -> None:
        chosen = replace(self.chosen(), quick=self.cleaned_data["quick"])
        wanted = replace(chosen, strikes=None, turn=None) if chosen.quick else chosen
        self.opened_slug = lobby.open_table(self._player, wanted, letters).table.slug


class AwayForm(PlayerForm):
    table = forms.TypedChoiceField(required=False, coerce=int, empty_value=None)
    days = forms.TypedChoiceField(coerce=int)
    action = forms.ChoiceField(choices=[(action, action) for action in ("pause", "bot", "back")])

    def prepare(self) -> None:
        seats = active_seats(self._player).filter(table__is_practice=False)
        self.offer("table", [("", words("all_tables")), *((seat.table_id, seat.table.code) for seat in seats)])
        spans = (timedelta(days=days) for days in range(1, absence.ALLOWANCE.days + 1))
        self.offer("days", [(span.days, _span(span.total_seconds())) for span in spans])

    def apply(self, letters: Letters) -> None:
        action, table_id = self.cleaned_data["action"], self.cleaned_data["table"]
        if action == "back":
            absence.come_back(self._player, letters, table_id)
        else:
            wanted = AwayBot() if action == "bot" else AwayFor(timedelta(days=self.cleaned_data["days"]))
            absence.go_away(self._player, wanted, letters, table_id)


class OrdersForm(PlayerForm):
    roll_up_to = forms.TypedChoiceField(required=False, coerce=Rank.parse, empty_value=None)
    call_from = forms.TypedChoiceField(required=False, coerce=Rank.parse, empty_value=None)

    def __init__(self, player: Player, data: QueryDict | None = None, *, seat: Seat, **options: Any) -> None:
        self._seat, self.code = seat, seat.table.code
        super().__init__(player, data, **options)

    def prepare(self) -> None:
        self.initial = {"roll_up_to": self._seat.auto_roll, "call_from": self._seat.auto_call}
        ranks = [(str(rank), str(phrase("parts.rank", dice=str(rank)))) for rank in RANKS]
        for field in self.fields:
            self.offer(field, [("", words("no_order")), *ranks])

    def apply(self, letters: Letters) -> None:
        seat = Sitting.lock(self._seat.table_id).seat_of(self._player)
        highest, lowest = self.cleaned_data["roll_up_to"], self.cleaned_data["call_from"]
        for order in filter(None, (AutoOff(), highest and AutoRoll(highest), lowest and AutoCall(lowest))):
            letters.answer.opening.clear()  # Each answer gives all the orders that stand.
            orders.give(seat, order, letters)
