from django import forms

from games.accounts.forms.base import PlayerForm
from games.letters import Letters
from games.ratings import leaderboard


class LeaderboardForm(PlayerForm):
    listed = forms.BooleanField(required=False)

    def prepare(self) -> None:
        self.standing = leaderboard.standing_of(self._player)

    def apply(self, letters: Letters) -> None:
        leaderboard.answer(self._player, self.cleaned_data["listed"], letters)
        letters.answer.opening.clear()  # The message's answer gives a link and a keyword. The section has its own.
        letters.answer.say("ratings.saved", is_listed=self.cleaned_data["listed"])
