"""Finds what a person wrote in a mail, without what their program added or quoted."""
