from django import forms
from django.core.validators import EmailValidator

from games.addresses import read_address
from games.commands.zones import find_zone

MOST_INVITED_AT_ONCE = 10_000


class NotifyForm(forms.Form):
    email = forms.CharField()
    website = forms.CharField(required=False)  # A honeypot: people never see it.

    def clean_email(self) -> str:
        if address := read_address(self.cleaned_data["email"]):
            return address
        raise forms.ValidationError(EmailValidator.message, code="invalid")


class ConfirmForm(forms.Form):
    zone = forms.CharField(required=False)

    def browser_zone(self) -> str:
        """Empty unless a script supplied a real one."""
        return (find_zone(self.cleaned_data["zone"]) or "") if self.is_valid() else ""


class InviteForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=MOST_INVITED_AT_ONCE)
