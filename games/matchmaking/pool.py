"""Entering and leaving the pool of people who want a game with strangers. The caller holds the player's contacts."""

from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.db.models import Count, QuerySet

from games.letters import Letters
from games.matchmaking import reliability
from games.matchmaking.models import KEPT_FOR, Wait
from games.models import Player, Question, Seat
from games.services.people import blocks, players
from games.services.refused import Refused
from games.services.tables import setup
from notifications import timeline
from notifications.models import Consent
from notifications.wording import Phrase, phrase

QUESTION = "PLAY"  # What an OK to "still on?" carries out.


def enter(player: Player, letters: Letters) -> None:
    """Someone who is waiting already keeps their place, and is known to be ready."""
    players.require_admitted(player)
    if player.banned_at:
        raise Refused("matchmaking.closed")
    if not player.preferred_contact.is_reachable:
        raise Refused("matchmaking.unreachable")
    setup.require_room_for_another_table(player)
    now = timeline.now()
    fresh = {"ready_at": now, "unanswered": 0, "reliability": reliability.of(player)}
    wait, is_new = Wait.objects.update_or_create(player=player, defaults=fresh, create_defaults=fresh | {"since": now})
    if is_new or not _company(wait).exists():
        letters.answer.say("matchmaking.entered", is_new=is_new).opening.append(outlook(wait))
    else:
        letters.answer.say("matchmaking.ready")
    if is_new and not player.name:
        letters.answer.add_postscript("matchmaking.ask_name")


def leave(player: Player, letters: Letters) -> None:
    letters.answer.say("matchmaking.left" if remove(player) else "matchmaking.not_waiting")


def remove(player: Player) -> bool:
    """Whether they were waiting."""
    Question.objects.filter(contact__owner__player=player, command=QUESTION).delete()
    return bool(Wait.objects.filter(player=player).delete()[0])


def wait_of(player: Player) -> Wait | None:
    return Wait.objects.filter(player=player).first()


def is_asking(question: Question, player: Player) -> bool:
    """Whether this is our question to someone in the pool, to which a no means PLAY OFF."""
    return question.command == QUESTION and wait_of(player) is not None


def seatable(among: Collection[int] | None = None) -> QuerySet[Wait]:
    """Whoever has opted out or filled their tables since PLAY keeps their place, but is passed over.

    Name a few players in `among`, and the cost does not grow with the pool.
    """
    pool = Wait.objects.all() if among is None else Wait.objects.filter(player__in=among)
    in_play = Seat.objects.filter(active=True, table__is_practice=False, player__in=pool.values("player"))
    busy = in_play.values("player").annotate(tables=Count("pk")).filter(tables__gte=settings.MIA_TABLES_PER_PLAYER)
    waits = pool.filter(
        ready_at__gt=timeline.now() - KEPT_FOR,
        player__banned_at=None,
        player__preferred_contact__consent=Consent.GIVEN,
        player__preferred_contact__channel__in=list(settings.MIA_SENDERS),
    ).exclude(player__in=busy.values("player"))
    return waits if settings.MIA_SIGNUP == "open" else waits.filter(player__admitted=True)


def outlook(wait: Wait) -> Phrase:
    """What they can expect."""
    is_alone = not _company(wait).exists()
    return phrase("matchmaking.outlook", is_alone=is_alone, until=wait.player.local_time(wait.lapses_at))


def _company(wait: Wait) -> QuerySet[Wait]:
    """Someone who is blocked either way is no company."""
    avoided = blocks.avoided_by([wait.player_id]).get(wait.player_id, ())
    return seatable().exclude(player__in=[wait.player_id, *avoided])


def status_of(player: Player) -> list[Phrase]:
    """For STATUS. Empty unless they are waiting."""
    wait = wait_of(player)
    return [phrase("matchmaking.waiting", is_asked=wait.unanswered > 0), outlook(wait)] if wait else []


def exported(player: Player) -> dict[str, Any] | None:
    wait = wait_of(player)
    return {field: getattr(wait, field) for field in ("since", "ready_at", "asked_at", "reliability")} if wait else None


def merge(kept: Player, absorbed: Player, **_: object) -> None:
    """The joined account has the earlier place."""
    waits = list(Wait.objects.filter(player__in=[kept, absorbed]).order_by("since"))
    if waits:
        first, ready_at = waits[0], max(wait.ready_at for wait in waits)
        Wait.objects.filter(pk__in=[wait.pk for wait in waits[1:]]).delete()
        record = min(reliability.of(kept), reliability.of(absorbed))
        Wait.objects.filter(pk=first.pk).update(
            player=kept, ready_at=ready_at, asked_at=None, unanswered=0, reliability=record
        )
