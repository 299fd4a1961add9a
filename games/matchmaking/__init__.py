"""Finds strangers to play with."""
