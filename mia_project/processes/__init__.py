"""The two ways to run: everything in one process, or web, workers and beat apart."""
