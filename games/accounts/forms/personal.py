"""Settings that hold at every table."""

from typing import Any

from django import forms

from games.accounts import channels
from games.accounts.forms.base import PlayerForm, words
from games.commands.vocabulary import QuietHours, QuietOff, QuietWeekends
from games.commands.zones import find_zone
from games.letters import Letters
from games.models import Seat
from games.models.players import LONGEST_NAME
from games.services.people import names, preferences
from games.services.tables import talk
from games.terms import Following
from notifications import timeline

RECENT_COMPANY = 40  # Seats.


class NameForm(PlayerForm):
    name = forms.CharField(max_length=LONGEST_NAME, widget=forms.TextInput({"autocomplete": "nickname"}))

    def prepare(self) -> None:
        self.initial = {"name": self._player.name}

    def apply(self, letters: Letters) -> None:
        names.rename(self._player, self.cleaned_data["name"], letters)


class NightsForm(PlayerForm):
    zone = forms.CharField(max_length=100)
    quiet_from = forms.TimeField(required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    quiet_until = forms.TimeField(required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    quiet_weekends = forms.BooleanField(required=False)

    def prepare(self) -> None:
        self.initial = {field: getattr(self._player, field) for field in self.fields}

    def clean_zone(self) -> str:
        if zone := find_zone(self.cleaned_data["zone"]):
            return zone
        raise forms.ValidationError(words("unknown_zone"))

    def clean(self) -> dict[str, Any]:
        hours = [self.cleaned_data.get(field) for field in ("quiet_from", "quiet_until")]
        if hours.count(None) == 1:
            raise forms.ValidationError(words("both_hours"))
        return self.cleaned_data

    def apply(self, letters: Letters) -> None:
        start, end = self.cleaned_data["quiet_from"], self.cleaned_data["quiet_until"]
        preferences.set_zone(self._player, self.cleaned_data["zone"], letters)
        preferences.set_quiet(self._player, QuietOff() if start is None else QuietHours(start, end), letters)
        letters.answer.opening.clear()  # The last answer gives the hours and any deadline as they end up.
        if "zone" in self.changed_data:  # With no quiet hours, that answer has no cause to name it.
            now = self._player.local_time(timeline.now())
            letters.answer.say("preferences.zone", zone=self._player.zone, now=now, night=None, weekends=False)
        preferences.set_quiet(self._player, QuietWeekends(self.cleaned_data["quiet_weekends"]), letters)


class FollowForm(PlayerForm):
    level = forms.TypedChoiceField(choices=[(level.value, level.value) for level in Following], coerce=Following)

    def prepare(self) -> None:
        self.initial = {"level": self._player.following}

    def apply(self, letters: Letters) -> None:
        preferences.follow(self._player, self.cleaned_data["level"], letters)


class ChannelsForm(PlayerForm):
    """Each button names one contact."""

    prefer = forms.ChoiceField(required=False)
    remove = forms.ChoiceField(required=False)

    def prepare(self) -> None:
        keys = [str(contact.pk) for contact in self._player.contacts()]
        for field in self.fields:
            self.offer(field, [(key, key) for key in keys])

    def apply(self, letters: Letters) -> None:
        contacts = {str(contact.pk): contact for contact in self._player.contacts()}  # Now that they are locked.
        if contact := contacts.get(self.cleaned_data["prefer"]):
            is_new = contact != self._player.preferred_contact
            channels.prefer(self._player, contact)
            if is_new:
                preferences.send_open_prompts(self._player, contact, letters)
            letters.answer.say("accounts.preferred", contact=contact.address)
        elif contact := contacts.get(self.cleaned_data["remove"]):
            channels.remove(self._player, contact)
            letters.answer.say("accounts.removed", contact=str(contact))


class MutesForm(PlayerForm):
    """By person and not by name, since two tables may each have a Sam."""

    muted = forms.TypedMultipleChoiceField(required=False, coerce=int, widget=forms.CheckboxSelectMultiple)

    def prepare(self) -> None:
        self.company = {other.pk: str(other) for other in self._player.muted.all()}
        self.initial = {"muted": list(self.company)}
        seats = Seat.objects.filter(table__seats__player=self._player, player__isnull=False).exclude(
            player=self._player
        )
        for player_id, name in seats.order_by("-table_id").values_list("player", "name")[:RECENT_COMPANY]:
            self.company.setdefault(player_id, name)
        self.offer("muted", sorted(self.company.items(), key=lambda choice: choice[1].casefold()))

    def apply(self, letters: Letters) -> None:
        muted = self.cleaned_data["muted"]
        talk.mute_only(self._player, muted)
        letters.answer.say("accounts.muted", names=[self.company[player_id] for player_id in muted])
