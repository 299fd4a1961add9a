from django.apps import AppConfig


class MailboxConfig(AppConfig):
    name = "notifications.mailbox"

    def ready(self) -> None:
        # Both import models, which cannot be done before the apps are loaded.
        from notifications.channels.email.channel import CHANNEL  # noqa: PLC0415
        from notifications.mailbox import bookmarks  # noqa: PLC0415

        CHANNEL.fetcher = bookmarks
