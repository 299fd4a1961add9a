"""Messages between a player and the operator."""
