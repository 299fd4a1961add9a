"""The day's budget of text segments. Days are UTC's."""

from django.conf import settings
from django.db.models import F

from notifications import timeline
from notifications.models import DailySpend


class OverBudget(Exception):
    pass


def spend(segments: int) -> None:
    """Count an attempt, since a provider may charge for one whose answer never reaches us."""
    budget = settings.MIA_SEGMENTS_PER_DAY
    if not budget or not segments:
        return
    today, _ = DailySpend.objects.get_or_create(day=timeline.now().date())
    affordable = DailySpend.objects.filter(pk=today.pk, segments__lte=budget - segments)
    # A text longer than the whole budget gets a day to itself, or it would block the queue for ever.
    untouched = DailySpend.objects.filter(pk=today.pk, segments=0)
    if not (affordable | untouched).update(segments=F("segments") + segments):
        raise OverBudget
