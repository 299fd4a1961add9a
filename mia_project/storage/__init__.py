"""The embedded mode's data: its folder, its SQLite, its backups and its move to PostgreSQL."""
