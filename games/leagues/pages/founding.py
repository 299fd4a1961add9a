"""The form that founds a league. Its choices are a new table's."""

from dataclasses import replace
from datetime import timedelta

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from games.commands.vocabulary import New
from games.engine.rules import MAX_STRIKES, MIN_STRIKES, SWITCHES, HouseRules
from games.leagues import membership, organising
from games.leagues.models import LONGEST_NAME, MOST_ROUNDS, USUAL_ROUNDS, League
from games.leagues.rounds import USUAL_LENGTH
from games.letters import Letters
from games.models import Player
from games.pages.table.lobby_rules import ENDINGS, TURN_MINUTES, ending_label
from notifications.wording import phrase


class FoundingForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)
    rounds = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, initial=USUAL_ROUNDS)
    pace = forms.ChoiceField(choices=[("weekly", gettext_lazy("Every week")), ("fast", gettext_lazy("At once"))])
    strikes = forms.TypedChoiceField(
        choices=[(each, each) for each in range(MIN_STRIKES, MAX_STRIKES + 1)], coerce=int, initial=HouseRules().strikes
    )
    plays = forms.BooleanField(required=False, initial=True)

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        lengths = {60.0 * minutes: str(minutes) for minutes in TURN_MINUTES} | {settings.MIA_TURN_SECONDS: ""}
        turns = [(value, str(phrase("parts.span", seconds=seconds))) for seconds, value in sorted(lengths.items())]
        usual = New(ends_after=USUAL_LENGTH)  # A league's game always has a closing time.
        endings = [(value, ending_label(options if value else usual)) for value, options in ENDINGS.items()]
        self.fields |= {name: forms.BooleanField(required=False) for name in SWITCHES}
        self.fields["ends"] = forms.ChoiceField(choices=endings, required=False)
        self.fields["turn"] = forms.TypedChoiceField(
            choices=turns, required=False, coerce=lambda text: timedelta(minutes=int(text)), empty_value=None
        )

    @property
    def switches(self) -> list[tuple[forms.BoundField, str]]:
        return [(self[name], str(phrase("house_rules.choice", rule=name))) for name in SWITCHES]

    def found(self, organiser: Player, letters: Letters) -> League:
        given = self.cleaned_data
        options = replace(ENDINGS[given["ends"]], **{name: given[name] for name in ("strikes", "turn", *SWITCHES)})
        is_weekly = given["pace"] == "weekly"
        league = organising.found(
            organiser, given["name"], options, letters, rounds=given["rounds"], is_weekly=is_weekly
        )
        if given["plays"]:
            membership.join(league, organiser, letters)
        return league
