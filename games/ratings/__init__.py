"""Rates players on their matched games."""
