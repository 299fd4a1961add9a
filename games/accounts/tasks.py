from datetime import timedelta

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from games.accounts.models import ConnectCode, SignInLink
from games.models import SeatRequest
from games.pages import second_taps
from games.services import questions
from games.support import threads
from notifications import timeline

REMEMBER_LINKS_FOR = timedelta(days=7)  # To tell their owners that they have expired.


@shared_task
def tidy() -> None:
    SignInLink.objects.filter(expires_at__lt=timeline.now() - REMEMBER_LINKS_FOR).delete()
    ConnectCode.objects.filter(expires_at__lt=timeline.now()).delete()
    SeatRequest.objects.filter(expires_at__lt=timeline.now() - timedelta(days=1)).delete()
    second_taps.forget_old()
    questions.forget_old()
    threads.forget_old()
    SessionStore.clear_expired()
