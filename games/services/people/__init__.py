"""A player's account, apart from any one table."""
