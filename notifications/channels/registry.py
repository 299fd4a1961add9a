"""The list of channels.

A channel's folder has `SETUP` in `setup.py` and `CHANNEL` in `channel.py`. Both are loaded by name and on first use:
a channel imports the inbox and the models, and they in turn ask this list.
"""

from functools import cache

from django.utils.module_loading import import_string

from notifications.channels.base import BaseChannel, Setup

# A name is stored in rows, so it never changes, and it has at most eight characters.
FOLDERS = {
    "sms": "notifications.channels.sms",
    "email": "notifications.channels.email",
    "whatsapp": "notifications.channels.whatsapp",
}


def names() -> list[str]:
    return list(FOLDERS)


def get(name: str) -> BaseChannel:
    return _channel_in(FOLDERS[name])


def choices() -> list[tuple[str, str]]:
    """For model fields. Migrations refer to this function and not to its result, so a new channel needs none."""
    return [(name, get(name).label) for name in FOLDERS]


def setups() -> dict[str, Setup]:
    return {name: import_string(f"{folder}.setup.SETUP") for name, folder in FOLDERS.items()}


@cache
def _channel_in(folder: str) -> BaseChannel:
    channel: BaseChannel = import_string(f"{folder}.channel.CHANNEL")
    return channel
