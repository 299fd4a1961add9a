"""The choices of a new table, for any form that makes tables."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.utils.text import capfirst

from games.commands.vocabulary import New
from games.engine.rules import MAX_STRIKES, MIN_STRIKES, SWITCHES, HouseRules
from games.pages.table.lobby_rules import ENDINGS, TURN_MINUTES, ending_label
from games.templatetags.house_rules import rule_name
from notifications.wording import phrase


class TableOptionsForm(forms.Form):
    usual_ending = New()  # What the empty choice of ending comes to.

    strikes = forms.TypedChoiceField(
        choices=[(number, number) for number in range(MIN_STRIKES, MAX_STRIKES + 1)],
        coerce=int,
        initial=HouseRules().strikes,
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # The operator's usual turn is the empty choice: it may lie outside what a host can ask for.
        lengths = {60.0 * minutes: str(minutes) for minutes in TURN_MINUTES} | {settings.MIA_TURN_SECONDS: ""}
        turns = [(value, str(phrase("parts.span", seconds=seconds))) for seconds, value in sorted(lengths.items())]
        endings = [(value, ending_label(ending if value else self.usual_ending)) for value, ending in ENDINGS.items()]
        self.fields["turn"] = forms.TypedChoiceField(
            choices=turns, required=False, coerce=lambda text: timedelta(minutes=int(text)), empty_value=None
        )
        self.fields["ends"] = forms.ChoiceField(choices=endings, required=False)
        self.fields |= {name: forms.BooleanField(required=False, label=capfirst(rule_name(name))) for name in SWITCHES}

    @property
    def switches(self) -> list[tuple[forms.BoundField, str]]:
        """Each house rule's checkbox, with what it does."""
        return [(self[name], str(phrase("house_rules.choice", rule=name))) for name in SWITCHES]

    def chosen(self) -> New:
        given = self.cleaned_data
        return replace(ENDINGS[given["ends"]], **{name: given[name] for name in ("strikes", "turn", *SWITCHES)})
