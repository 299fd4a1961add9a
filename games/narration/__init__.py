"""Turns a letter into words, at the moment it is sent."""
