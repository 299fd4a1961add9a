"""Programs that measure the whole product: `./run benchmark` and `./run faults`."""
