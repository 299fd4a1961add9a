"""Reaches people by text and email, and knows nothing about dice."""
