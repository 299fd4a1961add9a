"""Answers what players write: reads it, finds the table, calls a service."""
