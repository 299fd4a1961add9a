"""Commands that need a table or a league found for them, before a service carries them out."""
