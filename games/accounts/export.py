"""Everything we hold about a player, less what would let someone act as them or see under another's cup."""

import re
from typing import Any

from django.conf import settings

from games.accounts import channels
from games.engine.events import Rolled
from games.leagues import export as leagues
from games.matchmaking import pool
from games.models import KnownAs, Player, Question, Seat, SeatRequest
from games.models.accounts import every_seat_of
from games.moderation import reporting
from games.pages.table.public import table_data
from games.ratings import leaderboard
from games.services.people import blocks
from games.services.sitting import Sitting
from games.support.threads import notes_of
from games.waitlist.models import Entry
from notifications import timeline
from notifications.models import Contact

SETTINGS = ("name", "created_at", "zone", "zone_is_guess", "quiet_from", "quiet_until", "quiet_weekends")
WITHHELD = "[withheld]"


def export(player: Player) -> dict[str, Any]:
    return {
        "exported_at": timeline.now(),
        "player": {field: getattr(player, field) for field in SETTINGS}
        | {"language": player.language, "language_is_guess": player.language_is_guess}
        | {"follow": player.following, "muted": [str(other) for other in player.muted.all()]},
        "names": sorted({*KnownAs.objects.filter(player=player).values_list("name", flat=True)}),
        "blocked": [{"name": each.name, "at": each.created_at} for each in blocks.listed_for(player)],
        "rating": leaderboard.export(player),
        "channels": [_channel(player, contact) for contact in player.contacts()],
        "tables": [_table(seat) for seat in every_seat_of(player).select_related("table")],
        "waiting_for_a_game": pool.exported(player),
        "leagues": leagues.exported(player),
        "moderation": reporting.exported(player),
        "watching": [
            {"code": each.table.code, "daily_line": each.is_watching}
            | {field: getattr(each, field) or None for field in ("request", "asked_at", "name")}
            for each in player.watched.select_related("table").order_by("pk")
        ],
    }


def _channel(player: Player, contact: Contact) -> dict[str, Any]:
    written, sent = channels.written_by(contact).order_by("id"), contact.outbox.exclude(body="").order_by("id")
    return {
        "channel": contact.channel,
        "address": contact.address,
        "aliases": list(contact.aliases.filter(confirmed=True).values_list("address", flat=True)),
        "consent": contact.consent,
        "language": contact.language or None,
        "heard_at": contact.heard_at,
        **contact.via.kept_about(contact.pk),
        "preferred": contact == player.preferred_contact,
        "waitlist": Entry.objects.filter(contact=contact).values("signed_up_at", "confirmed_at", "invited_at").first(),
        "last_asked": Question.objects.filter(contact=contact).values("asked_at", "command").first(),
        "seats_asked_for": list(SeatRequest.objects.filter(contact=contact).values("seat__table__code", "word")),
        "from_you": [
            {"at": each.received_at, "subject": _without_keys(each.subject), "text": _without_keys(each.text)}
            for each in written
        ],
        "support": [
            {"at": each.at, "from_operator": each.is_answer, "text": _without_keys(each.words)}
            for each in notes_of([contact])
        ],
        "to_you": [{"at": each.created_at, "status": each.status, "text": _without_keys(each.body)} for each in sent],
    }


def _table(seat: Seat) -> dict[str, Any]:
    table = seat.table
    history = seat.without_hidden_rolls(table.history())
    rolls = (event for event in history if isinstance(event, Rolled) and event.seat == seat.position)
    return table_data(Sitting.of(table)) | {
        "url": table.url,
        "you": {
            "seat": seat.position,
            "name": seat.name,
            "rolls": [str(roll.dice) for roll in rolls],
            "remarks": list(table.remarks.filter(speaker=seat).order_by("number").values("at", "text")),
            "auto_call": seat.auto_call or None,
            "auto_roll": seat.auto_roll or None,
            "away_until": seat.away_until,
            "leaves_at": seat.leaves_at,
            "wants_to_finish": seat.wants_to_finish,
        },
    }


def _without_keys(text: str) -> str:
    """Any link of ours but a table's may carry a token, as do reply addresses. So does a CONNECT code."""
    links = rf"{re.escape(settings.MIA_BASE_URL)}/(?!t/)\S+"
    return re.sub(rf"{links}|(?<=\+)\w{{20}}(?=@)|(?<=connect)\W*(?:\d\W?){{7}}\d", WITHHELD, text, flags=re.I)
