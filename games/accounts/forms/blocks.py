from django import forms

from games.accounts.forms.base import PlayerForm
from games.letters import Letters
from games.services.people import blocks, stand_ins


class BlocksForm(PlayerForm):
    """Each button names one block."""

    unblock = forms.TypedChoiceField(coerce=int)

    def prepare(self) -> None:
        self.blocked = [(each.pk, stand_ins.for_reader(each.name)) for each in blocks.listed_for(self._player)]
        self.offer("unblock", self.blocked)

    def apply(self, letters: Letters) -> None:
        if made := self._player.blocks.filter(pk=self.cleaned_data["unblock"]).first():
            blocks.unblock(made, letters)
