from django import forms

from games.accounts.forms.base import words
from games.addresses import LONGEST_ADDRESS, read_address


class EmailLinkForm(forms.Form):
    email = forms.CharField(max_length=LONGEST_ADDRESS, widget=forms.EmailInput({"autocomplete": "email"}))

    def clean_email(self) -> str:
        if address := read_address(self.cleaned_data["email"]):
            return address
        raise forms.ValidationError(words("not_an_email"))
