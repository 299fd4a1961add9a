"""How an app hears from the outbox, which never imports one. Receivers run in the sender's transaction."""

from django.dispatch import Signal

bulk_queried = Signal()
"""Sent with the `contact` that a bulk mail is about to go to. A receiver returns True if they must not have it."""

knock_taken = Signal()
"""Sent with the `message`, each time that a provider takes a knock in its place."""
