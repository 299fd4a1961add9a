from datetime import timedelta

from celery import shared_task

from games.practice.models import PracticeGame
from notifications import timeline

KEEP_IDLE_GAMES_FOR = timedelta(days=7)


@shared_task
def tidy() -> None:
    PracticeGame.objects.filter(played_at__lt=timeline.now() - KEEP_IDLE_GAMES_FOR).delete()
