from django import forms

from games.accounts.forms.base import words


class EmailLinkForm(forms.Form):
    email = forms.CharField(max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))

    def clean_email(self) -> str:
        try:
            return str(forms.EmailField().clean(self.cleaned_data["email"])).lower()
        except forms.ValidationError:
            raise forms.ValidationError(words("not_an_email")) from None
