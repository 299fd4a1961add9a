"""Sets two transactions against each other, on PostgreSQL."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django.db import connection, transaction


@contextmanager
def holding(rows, *, against):
    """The block runs with the rows locked, once the rival is waiting or has finished. It gets the rival's future."""

    def run_rival():
        try:
            return against()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic(), connection.cursor() as cursor:
            assert list(rows.select_for_update(no_key=True))
            rival = pool.submit(run_rival)
            while not rival.done() and not cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone():
                time.sleep(0.01)
            yield rival
        rival.result()
