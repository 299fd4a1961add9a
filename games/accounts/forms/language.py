from django import forms
from django.conf import settings
from django.utils import translation

from games.accounts.forms.base import PlayerForm
from games.letters import Letters
from games.services.people import preferences


class LanguageForm(PlayerForm):
    language = forms.ChoiceField()

    def prepare(self) -> None:
        self.initial = {"language": self._player.language}
        self.offer("language", settings.LANGUAGES)

    def apply(self, letters: Letters) -> None:
        preferences.set_language(self._player, self.cleaned_data["language"], letters)
        translation.activate(self._player.language)  # For the answer. It lasts until the request ends.
