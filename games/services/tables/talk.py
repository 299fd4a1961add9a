"""Table talk."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from games.engine.events import Resigned
from games.engine.rules import TIMEOUTS_TO_GO_OUT
from games.letters import Body, Letters
from games.models import Block, Player, Remark, Seat
from games.services.people import blocks, contact_details, names, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.terms import Following
from notifications import limits, timeline
from notifications.wording import Phrase, phrase

LONGEST_REMARK = 140
REMARKS_AN_HOUR = 6
REMARKS_READ_TOGETHER = 4  # Among strangers, for a number that is sent in pieces.
TALK_AFTER_THE_END = timedelta(days=1)
LONGEST_WAIT = timedelta(hours=2)  # Of its reader's waking time.
MOST_IN_A_TEXT, MOST_IN_AN_EMAIL = 5, 50


def say(sitting: Sitting, speaker: Seat, text: str, letters: Letters) -> None:
    table = sitting.table
    speech.require_voice(speaker.person)
    if len(text) > LONGEST_REMARK:
        raise Refused("talk.too_long", longest=LONGEST_REMARK, length=len(text))
    if table.finished_at and timeline.now() - table.finished_at > TALK_AFTER_THE_END:
        raise Refused("talk.too_late")
    listeners = _still_there(sitting, speaker) if table.is_finished else sitting.listeners(speaker)
    if not listeners:
        raise Refused("talk.nobody_listens")
    if speech.is_among_strangers(table) and (kind := contact_details.kind_completed_by(text, _last_said(speaker))):
        raise Refused("talk.not_for_strangers", kind=kind)
    if not limits.allow(f"say {speaker.pk}", REMARKS_AN_HOUR, timedelta(hours=1)):
        raise Refused("talk.too_often", most=REMARKS_AN_HOUR)
    table.remark_count += 1
    table.save(update_fields=["remark_count"])
    Remark.objects.create(table=table, number=table.remark_count, speaker=speaker, text=text, at=timeline.now())
    apart = blocks.avoided_by([speaker.person.pk])[speaker.person.pk]
    for seat in listeners:
        if seat.player_id not in apart:
            letters.to(seat).include(Body.REMARKS)  # See `held_until` for when it goes.
    letters.answer_about(speaker).say("talk.said")


def mute(player: Player, name: str, letters: Letters, *, on: bool) -> None:
    company = Seat.objects.filter(table__seats__player=player, player__isnull=False).exclude(player=player)
    recent = company.order_by("-active", "-table_id")[:200]
    seat = next((seat for seat in recent if names.same(seat.name, name)), None)
    if seat is None:
        raise Refused("talk.nobody_named", keyword="MUTE" if on else "UNMUTE")
    if on:
        player.muted.add(seat.person)
    else:
        player.muted.remove(seat.person)
    letters.answer.say("talk.muted" if on else "talk.unmuted", name=seat.name)


def mute_only(player: Player, player_ids: list[int]) -> None:
    player.muted.set(player_ids)


def unheard(seat: Seat, *, terse: bool) -> list[Phrase]:
    if seat.heard_through >= seat.table.remark_count:
        return []
    most = MOST_IN_A_TEXT if terse else MOST_IN_AN_EMAIL
    latest_first = _unheard_by(seat).select_related("speaker").order_by("-number")[:most]
    return [phrase("talk.remark", name=each.speaker.name, text=each.text) for each in reversed(latest_first)]


def held_until(seat: Seat) -> datetime | None:
    """For a reader who follows only their turns, remarks wait a while for a message to ride on.

    After the game there is no such message, so they go at once.
    """
    if seat.table.is_finished or seat.person.following is not Following.TURNS:
        return None
    oldest = _unheard_by(seat).order_by("number").first()
    due = seat.schedule.after(oldest.at, LONGEST_WAIT) if oldest else None
    return due if due and due > timeline.now() else None


def _last_said(speaker: Seat) -> list[str]:
    latest_first = speaker.table.remarks.filter(speaker=speaker).order_by("-number").values_list("text", flat=True)
    return list(latest_first[: REMARKS_READ_TOGETHER - 1])[::-1]


def _unheard_by(seat: Seat) -> QuerySet[Remark]:
    later = seat.table.remarks.filter(number__gt=seat.heard_through)
    reader = seat.person
    unwanted = (
        Q(speaker__player__in=reader.muted.all())
        | Q(speaker__player__in=reader.blocks.exclude(blocked=None).values("blocked"))
        | Q(speaker__player__in=Block.objects.filter(blocked=reader).values("blocker"))
    )
    return later.exclude(speaker=seat).exclude(unwanted)


def _still_there(sitting: Sitting, speaker: Seat) -> list[Seat]:
    """The others at a finished table, less those who resigned or stopped answering."""
    table = sitting.table
    if not table.has_begun:
        return []
    left = {event.seat for event in table.history() if isinstance(event, Resigned)}
    left |= {position for position, score in enumerate(table.state.seats) if score.timeouts >= TIMEOUTS_TO_GO_OUT}
    return [seat for seat in sitting.people if seat != speaker and (seat.watching or seat.position not in left)]
