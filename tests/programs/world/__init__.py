"""A seeded simulation of the whole product, in one process and on a clock of its own."""
