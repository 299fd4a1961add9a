"""The fault run: many games by webhook while servers die, then an audit. docs/guarantees.md describes it."""
