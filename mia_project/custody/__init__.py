"""Looks after the embedded mode's data: backing it up, restoring it and moving it to PostgreSQL."""
