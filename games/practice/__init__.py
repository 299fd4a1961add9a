"""Practice on the web: one browser against one bot, with no player, table or message behind it."""
