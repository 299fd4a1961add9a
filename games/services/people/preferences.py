"""A player's language, time zone, quiet hours, channel and how much news they are sent."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import assert_never

from django.conf import settings

from games.clock.local_time import wall_time
from games.clock.schedule import LONGEST_NIGHT, night_length
from games.commands.vocabulary import Quiet, QuietHours, QuietOff, QuietWeekends
from games.letters import Letter, Letters
from games.models import Player, Table
from games.services import turn_timer
from games.services.people import players
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.terms import Following
from notifications import languages, outbox, timeline
from notifications.channels import registry
from notifications.models import Consent, Contact


def set_language(player: Player, language: str, letters: Letters) -> None:
    if language not in languages.spoken():
        raise Refused("languages.which", names=language_names())
    _settle_language(player, language)
    letters.answer.say("languages.chosen")


def guess_language(player: Player, browser_language: str) -> None:
    """A browser knows better than a phone's country, though not better than the player's own words."""
    if browser_language and player.language_is_guess:
        _settle_language(player, browser_language)


def language_names() -> list[str]:
    return [name for _, name in settings.LANGUAGES]


def _settle_language(player: Player, language: str) -> None:
    player.language, player.language_is_guess = language, False
    player.save(update_fields=["language", "language_is_guess"])


def set_zone(player: Player, zone: str, letters: Letters) -> None:
    """`zone` is an IANA name."""
    with _rescheduling(player, letters):
        player.zone, player.zone_is_guess = zone, False
        letters.answer.say("preferences.zone", zone=zone, now=player.local_time(timeline.now()), **_quiet_facts(player))


def guess_zone(player: Player, zone: str, letters: Letters) -> None:
    """Take a better guess at the zone, such as a browser's. It is still a guess, so times go on naming it."""
    with _rescheduling(player, letters):
        player.zone, player.zone_is_guess = zone, True


def set_quiet(player: Player, wanted: Quiet, letters: Letters) -> None:
    if isinstance(wanted, QuietHours) and not timedelta() < night_length(wanted.start, wanted.end) <= LONGEST_NIGHT:
        raise Refused("preferences.wrong_hours", most=LONGEST_NIGHT // timedelta(hours=1))
    with _rescheduling(player, letters):
        match wanted:
            case QuietHours(start, end):
                player.quiet_from, player.quiet_until = start, end
            case QuietWeekends(on):
                player.quiet_weekends = on
            case QuietOff():
                player.quiet_from, player.quiet_until, player.quiet_weekends = None, None, False
            case _:
                assert_never(wanted)
        letters.answer.say("preferences.quiet", zone=player.zone, is_guess=player.zone_is_guess, **_quiet_facts(player))


def follow(player: Player, level: Following, letters: Letters) -> None:
    """From someone who is out of a game, this is also how they ask to go on hearing of it."""
    player.follow = level
    player.save(update_fields=["follow"])
    for seat in player.seats.filter(active=False, table__status=Table.Status.PLAYING).select_related("table"):
        seat.watching, seat.told_through = level is not Following.TURNS, seat.table.event_count
        seat.save(update_fields=["watching", "told_through"])
    letters.answer.say("preferences.follow", level=level)


def choose_channel(player: Player, channel: str, letters: Letters) -> None:
    """Of several contacts on that channel, the one that is writing is chosen, or else the one already preferred."""
    label = registry.get(channel).label
    theirs = [contact for contact in player.contacts() if contact.channel == channel]
    if not theirs:
        raise Refused("preferences.no_channel", label=label)
    contact = max(theirs, key=lambda one: (one.is_reachable, one == letters.contact, one == player.preferred_contact))
    if contact.consent != Consent.GIVEN:
        raise Refused("preferences.channel_stopped", label=label, opted_out=contact.consent == Consent.WITHDRAWN)
    if not contact.is_reachable:
        raise Refused("preferences.channel_off", label=label)
    letters.answer.say("preferences.channel", label=label, is_new=contact != player.preferred_contact)
    if contact != player.preferred_contact:
        players.prefer(player, contact)
        send_open_prompts(player, contact, letters)


def send_open_prompts(player: Player, contact: Contact, letters: Letters) -> None:
    """To the contact that they have just chosen. Their deadlines stay as they are."""
    for sitting in Sitting.lock_all_of(player):
        seat = sitting.seat_of(player)
        if not seat.is_to_move or seat.paused or sitting.table.is_paused:
            continue
        if contact == letters.contact:
            letters.to(seat).prompt(seat)
        else:
            letters.to_contact(contact, Letter(table_id=seat.table_id, seat_id=seat.pk)).prompt(seat)


@contextmanager
def _rescheduling(player: Player, letters: Letters) -> Iterator[None]:
    """Wraps a change of zone or quiet hours. Time already used stays used, and no turn gains more than a night."""
    outbox.release(player.contacts())  # A prompt held for the old quiet hours would keep its clock stopped.
    now = timeline.now()
    awaiting = [each for each in Sitting.lock_all_of(player) if each.is_timing(player)]
    clocks = [each.table.clock.settle(each.mover.schedule, now).limited(each.mover.schedule, now) for each in awaiting]
    yield
    player.awake_until = None
    player.save(update_fields=["zone", "zone_is_guess", "quiet_from", "quiet_until", "quiet_weekends", "awake_until"])
    for sitting, clock in zip(awaiting, clocks, strict=True):
        sitting.mover.player = player
        turn_timer.reschedule(sitting, clock, letters)


def _quiet_facts(player: Player) -> dict[str, object]:
    night = player.schedule().night
    return {"night": night and [wall_time(each) for each in night], "weekends": player.quiet_weekends}
