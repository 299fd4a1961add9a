"""Reads and checks what the operator has set, for `settings` to build on."""
