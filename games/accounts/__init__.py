"""Signing in without a password, and the pages where a player looks after their own account."""
