"""Real servers and real processes on loopback, for the tests, the fault run and the benchmark."""
