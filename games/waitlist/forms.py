from django import forms
from django.core.validators import EmailValidator

from games.addresses import read_address
from games.commands.zones import find_zone
from games.waitlist.models import Audience
from games.waitlist.operator_text import OperatorText

MOST_INVITED_AT_ONCE = 10_000
LONGEST_TEXT = 5000
LONGEST_NOTE = 1000
EVERYONE = "all"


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
    count = forms.CharField(required=False)
    note = OperatorText(max_length=LONGEST_NOTE, required=False)

    def clean_count(self) -> int | None:
        """None is everyone."""
        if (typed := self.cleaned_data["count"].lower()) == EVERYONE:
            return None
        try:
            count: int = forms.IntegerField(min_value=1, max_value=MOST_INVITED_AT_ONCE).clean(typed)
        except forms.ValidationError:
            raise forms.ValidationError(f"Give a whole number from 1 to {MOST_INVITED_AT_ONCE}, or all.") from None
        return count


class AnnouncementForm(forms.Form):
    audience = forms.ChoiceField(choices=Audience.choices, label="To")
    subject = OperatorText(max_length=150, is_one_line=True)
    text = OperatorText(max_length=LONGEST_TEXT, help_text="Plain text. A blank line starts a paragraph.")


class SourceForm(forms.Form):
    source = OperatorText(
        max_length=100,
        is_one_line=True,
        required=False,
        label="Where they gave their address",
        help_text='The email shows it in brackets, as in "the sign-up sheet at the spring games fair".',
    )


class ImportForm(SourceForm):
    file = forms.FileField(help_text="CSV, up to 2.5 MB. The import_waitlist command takes a larger one.")
    field_order = ["file"]


def problems_in(form: forms.Form) -> str:
    """On one line, for a command or a banner."""
    return " ".join(f"{name.capitalize()}: {problem}" for name, each in form.errors.items() for problem in each)
