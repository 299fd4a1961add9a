from django import forms
from django.conf import settings
from django.core.validators import EmailValidator, RegexValidator

from games.commands.zones import find_zone
from games.waitlist.signup import mailbox_of

LONGEST_ADDRESS = 254
MOST_INVITED_AT_ONCE = 10_000


class AddressField(forms.CharField):
    """An email address as its replies will be signed: in lower case, with the domain in ASCII."""

    default_validators = [EmailValidator(allowlist=[]), RegexValidator(r'["\[]|[^!-~]', inverse_match=True)]

    def to_python(self, value: object) -> str:
        local, at, domain = (super().to_python(value) or "").lower().rpartition("@")
        try:
            return local + at + domain[:LONGEST_ADDRESS].encode("idna").decode()
        except UnicodeError:
            raise forms.ValidationError(EmailValidator.message, code="invalid") from None


class NotifyForm(forms.Form):
    email = AddressField(max_length=LONGEST_ADDRESS)
    website = forms.CharField(required=False)  # A honeypot: people never see it.

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if mailbox_of(address) == mailbox_of(settings.MIA_EMAIL_ADDRESS):
            raise forms.ValidationError(EmailValidator.message, code="invalid")
        return address


class ConfirmForm(forms.Form):
    zone = forms.CharField(required=False)

    def browser_zone(self) -> str:
        """Empty unless a script supplied a real one."""
        return (find_zone(self.cleaned_data["zone"]) or "") if self.is_valid() else ""


class InviteForm(forms.Form):
    count = forms.IntegerField(min_value=1, max_value=MOST_INVITED_AT_ONCE)
