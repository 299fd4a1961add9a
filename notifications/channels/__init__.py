"""The ways to reach a person, a folder each."""
