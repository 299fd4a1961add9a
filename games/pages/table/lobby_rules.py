"""The forecast on a lobby's page, and the form with which its host changes the rules."""

import hashlib
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst

from games.commands.vocabulary import New, SetRules
from games.engine.rules import MAX_STRIKES, MIN_STRIKES, SWITCHES, switches_of
from games.models import Table
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import closing_time, forecast, rule_changes
from games.templatetags.house_rules import rule_name
from notifications.wording import phrase

TURN_MINUTES = (5, 15, 60, 4 * 60, 12 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60)
GAME_HOURS = (1, 3, 24, 3 * 24, 7 * 24, 14 * 24, 30 * 24)
ENDINGS = {
    "": New(),
    **{f"after-{hours}h": New(ends_after=timedelta(hours=hours)) for hours in GAME_HOURS},
    **{f"on-{weekday}": New(ends_on=weekday) for weekday in range(7)},
}
AS_IT_IS = "same"  # A message or the operator may have set a length that the lists lack.
SHORTEN = SetRules(New(ends_after=forecast.LONG_GAME))


class RulesForm(forms.Form):
    """It keeps no table, since it goes into a template."""

    strikes = forms.TypedChoiceField(choices=[(each, each) for each in range(MIN_STRIKES, MAX_STRIKES + 1)], coerce=int)

    def __init__(self, table: Table, data: QueryDict | None = None) -> None:
        initial: dict[str, Any] = {"strikes": table.strikes, "turn": AS_IT_IS, "ends": AS_IT_IS, **switches_of(table)}
        super().__init__(data, initial=initial, auto_id="rule-%s")
        turns = {timedelta(minutes=each): str(each) for each in TURN_MINUTES} | {table.turn_length: AS_IT_IS}
        endings = {ending: value for value, ending in ENDINGS.items()}
        endings[New(ends_after=table.ends_after, ends_on=table.ends_on, ends_time=table.ends_time)] = AS_IT_IS
        self.fields |= {
            "turn": forms.ChoiceField(choices=[(value, _span(length)) for length, value in sorted(turns.items())]),
            "ends": forms.ChoiceField(
                choices=[(value, ending_label(ending)) for ending, value in endings.items()], required=False
            ),
            **{name: forms.BooleanField(label=capfirst(rule_name(name)), required=False) for name in SWITCHES},
        }

    @property
    def switches(self) -> list[tuple[forms.BoundField, str]]:
        return [(self[name], str(phrase("house_rules.choice", rule=name))) for name in SWITCHES]


@dataclass(frozen=True)
class LobbyRules:
    outlook: str
    is_long: bool
    form: RulesForm
    version: str

    @classmethod
    def of(cls, sitting: Sitting) -> "LobbyRules":
        table, facts = sitting.table, forecast.facts(sitting)
        outlook = phrase("lobby.forecast", table=facts).for_page
        return cls(outlook, bool(facts.get("is_long")), RulesForm(table), version_of(table))


def version_of(table: Table) -> str:
    return hashlib.sha256(repr(rule_changes.terms_of(table)).encode()).hexdigest()[:16]


def wanted_in(data: QueryDict, table: Table) -> SetRules:
    """The form holds every rule, so one drawn before the last change would undo that change."""
    if data.get("seen") != version_of(table):
        raise Refused("lobby.rules_moved_on")
    if not (form := RulesForm(table, data)).is_valid():
        raise Refused("table_page.unreadable")
    chosen = dict(form.cleaned_data)
    ends, turn = chosen.pop("ends"), chosen.pop("turn")
    length = None if turn == AS_IT_IS else timedelta(minutes=int(turn))
    options = replace(ENDINGS.get(ends, New()), turn=length, **chosen)
    return SetRules(options, (*(name for name in SWITCHES if not chosen[name]), *([] if ends else ["ends"])))


def ending_label(options: New) -> str:
    return capfirst(str(phrase("closing.choice", **closing_time.as_asked(options))))


def _span(length: timedelta) -> str:
    return str(phrase("parts.span", seconds=length.total_seconds()))
