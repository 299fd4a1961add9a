import threading

from celery import shared_task

from notifications.mailbox import fetching

# A server that answers a byte at a time can outlast the lease, and must still get only one of our threads.
_fetching = threading.Lock()


@shared_task
def fetch() -> None:
    if _fetching.acquire(blocking=False):
        try:
            fetching.fetch()
        finally:
            _fetching.release()
