"""The front of the house: the landing page and the rules."""
