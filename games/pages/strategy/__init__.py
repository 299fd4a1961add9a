"""The solved game as pictures and lessons, all read from the table that the perfect bot plays."""
