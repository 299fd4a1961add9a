"""The page that keeps score for real dice. The server only hands it over: the game stays in the browser."""
