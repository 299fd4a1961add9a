"""Reaches people by text and email, and knows nothing about dice."""

from notifications.plumbing import old_names

old_names.install()
