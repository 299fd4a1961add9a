"""The form that founds a league. Its choices are a new table's."""

from django import forms
from django.utils.translation import gettext_lazy

from games.commands.vocabulary import New
from games.leagues import membership, organising
from games.leagues.models import LONGEST_NAME, MOST_ROUNDS, USUAL_ROUNDS, League
from games.leagues.seating import USUAL_LENGTH
from games.letters import Letters
from games.models import Player
from games.pages.table.options_form import TableOptionsForm


class FoundingForm(TableOptionsForm):
    usual_ending = New(ends_after=USUAL_LENGTH)  # A league's game always has a closing time.

    name = forms.CharField(max_length=LONGEST_NAME)
    rounds = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, initial=USUAL_ROUNDS)
    pace = forms.ChoiceField(choices=[("weekly", gettext_lazy("Every week")), ("fast", gettext_lazy("At once"))])
    plays = forms.BooleanField(required=False, initial=True)

    def found(self, organiser: Player, letters: Letters) -> League:
        given = self.cleaned_data
        is_weekly = given["pace"] == "weekly"
        league = organising.found(
            organiser, given["name"], self.chosen(), letters, rounds=given["rounds"], is_weekly=is_weekly
        )
        if given["plays"]:
            membership.join(league, organiser, letters)
        return league
