"""Phones and mailboxes in a browser, through the real inbox and outbox."""
