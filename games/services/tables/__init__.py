"""Opening, filling and playing a table, and what is said there."""
