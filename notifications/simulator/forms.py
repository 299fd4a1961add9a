from uuid import uuid4

from django import forms
from django.db import transaction

from notifications import inbox, timeline
from notifications.channels import registry
from notifications.channels.sms.segments import LONGEST_TEXT
from notifications.channels.whatsapp import chats
from notifications.simulator.models import Device, Message


class SeenForm(forms.Form):
    device = forms.IntegerField(min_value=0)
    message = forms.IntegerField(min_value=0)


class DeviceForm(forms.Form):
    channel = forms.ChoiceField(choices=registry.choices)


class SkipForm(forms.Form):
    span = forms.ChoiceField(choices=[("next", "next"), ("hour", "hour")])


class MessageForm(forms.Form):
    """`answering` is `latest`, `none` for the public address, or the id of one of the mailbox's emails."""

    text = forms.CharField(max_length=LONGEST_TEXT)
    answering = forms.RegexField(r"^(latest|none|[0-9]{1,9})$", required=False)
    tapped = forms.CharField(max_length=200, required=False)  # A button's id. The text is then its title.

    def __init__(self, device: Device, data: dict[str, str]) -> None:
        super().__init__(data)
        self.device = device

    def clean_answering(self) -> Message | None:
        choice = self.cleaned_data["answering"] or "latest"
        emails = self.device.messages.exclude(reply_to="")
        if not choice.isdigit():
            return self.device.latest_to_answer if choice == "latest" and not self.device.is_phone else None
        if email := emails.filter(pk=choice).first():
            return email
        raise forms.ValidationError("This mailbox has no such email.")

    @transaction.atomic
    def send(self) -> None:
        device, text, answered = self.device, self.cleaned_data["text"], self.cleaned_data["answering"]
        subject = f"Re: {answered.subject.removeprefix('Re: ')}" if answered else ""
        device.messages.create(typed=True, at=timeline.now(), text=text, subject=subject)
        if device.is_whatsapp:
            chats.receive(f"simulated-{uuid4()}", device.address, text, tapped=self.cleaned_data["tapped"] or None)
            return
        token = answered.reply_token if answered else ""
        inbox.receive(device.channel, f"simulated-{uuid4()}", device.address, text, subject=subject, token=token)
