"""Turns what a player wrote into a typed command."""
