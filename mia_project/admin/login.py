from datetime import timedelta
from typing import Any

from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError

from games.pages.clients import client_of
from notifications import limits

PERIOD = timedelta(minutes=15)
TRIES_A_CLIENT = 10
TRIES_A_NAME = 50  # More than one client has, so that one client cannot lock the operator out.


class LimitedLoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None, "The login view passes its request"
        name = self.cleaned_data.get("username", "")
        if not (
            limits.allow(f"admin login from {client_of(self.request)}", TRIES_A_CLIENT, PERIOD)
            and limits.allow(f"admin login as {name}", TRIES_A_NAME, PERIOD)
        ):
            raise ValidationError(f"Too many attempts. Try again in {PERIOD.seconds // 60} minutes.", code="limited")
        return super().clean()
