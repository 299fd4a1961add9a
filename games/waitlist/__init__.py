"""Notify Me: signing up by email or by import, the queue, the invitations that empty it, and announcements."""
