from typing import Any

from django import forms
from django.http import QueryDict

from games.letters import Letters
from games.models import Player
from games.services.people.locks import acting_as
from games.services.refused import Refused
from notifications.wording import paragraphs, phrase


def words(macro: str, /, **facts: object) -> str:
    return str(phrase(f"accounts.{macro}", **facts))


class PlayerForm(forms.Form):
    """A form goes to a template, so it keeps models under names with an underscore, which templates cannot read."""

    def __init__(self, player: Player, data: QueryDict | None = None, **options: Any) -> None:
        super().__init__(data, **options)
        self._player = player
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices and present values, which depend on the player."""

    def apply(self, letters: Letters) -> None:
        raise NotImplementedError

    def submit(self) -> str | None:
        """Applies all or nothing. Returns what to tell the player, or None with the reason among the form's errors."""
        if not self.is_valid():
            return None
        try:
            with acting_as(self._player) as letters:
                self.apply(letters)
        except Refused as refusal:
            self.add_error(None, refusal.reason.for_page)
            self._player.refresh_from_db()
            return None
        return " ".join(dict.fromkeys(paragraphs(letters.answer.opening))) or words("unchanged")

    def offer(self, field: str, choices: list[tuple[Any, str]]) -> None:
        chooser = self.fields[field]
        assert isinstance(chooser, forms.ChoiceField)
        chooser.choices = choices
