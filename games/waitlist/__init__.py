"""Notify Me: signing up by email, the queue, and the invitations that empty it."""
