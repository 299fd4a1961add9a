"""Everything that changes a table or a player. Callers open the transaction, and send the `Letters` inside it."""
