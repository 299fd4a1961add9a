"""SQLite as Django has it, but with writers served in the order they came."""
