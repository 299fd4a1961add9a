from celery import shared_task

from games.moderation.models import KEEP_REPORTS_FOR, Report
from games.services.people import departures
from notifications import timeline


@shared_task
def tidy() -> None:
    Report.objects.filter(filed_at__lt=timeline.now() - KEEP_REPORTS_FOR).delete()
    departures.forget_old()
