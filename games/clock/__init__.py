"""Waking time and the turn clock, with no I/O."""
