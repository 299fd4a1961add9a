import gc


def collect_less_often() -> None:
    """By default Python looks for cycles after every 700 new objects, which slows both start-up and loading rows."""
    gc.set_threshold(10_000)
