"""Advice and reviews for two-player games. Chances run from 0 to 1, and assume the best play from there on.

Everything here is worked out from one seat's view, so it can be shown to that seat at any time.
"""
