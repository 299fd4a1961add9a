"""Seasons of rounds among the same people, with standings and a final."""
