"""Messages that the grammar does not play: a yes or no, a question, or a move in the sender's own words."""
