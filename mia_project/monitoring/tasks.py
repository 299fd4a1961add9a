from celery import shared_task

from mia_project.monitoring import counting, funnel

BATCHES_A_RUN = 40


@shared_task
def count() -> None:
    for count_some in (counting.count_some, funnel.count_some):
        for _ in range(BATCHES_A_RUN):
            if not count_some():
                break
