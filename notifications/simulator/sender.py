from notifications import timeline
from notifications.sending import Envelope
from notifications.simulator.models import Device


class SimulatedSender:
    """Delivers to a simulated device, and makes one for an address that has none."""

    def send(self, envelope: Envelope) -> str:
        device, _ = Device.objects.get_or_create(channel=envelope.channel, address=envelope.to)
        message = device.messages.create(
            at=timeline.now(),
            text=envelope.text,
            subject=envelope.subject,
            html=envelope.html,
            reply_to=envelope.reply_to,
            headers=envelope.headers,
            buttons=[[each.label, each.reply] for each in envelope.buttons],
            is_knock=envelope.is_knock,
        )
        return f"simulated-{message.pk}"
