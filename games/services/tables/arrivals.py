"""Late arrivals: a request for a seat at a game that has begun, and the host's answer to it."""

from datetime import timedelta

from django.db import transaction

from games.engine.rules import MAX_SEATS
from games.letters import Letter, Letters
from games.models import KnownAs, Player, Seat, Watcher
from games.services import questions
from games.services.people import blocks, names, stand_ins
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import hosting, lobby, reclaiming, setup, turns, watching
from notifications import limits, timeline
from notifications.models import OutboundMessage
from notifications.wording import phrase

OPEN_FOR = timedelta(days=2)  # Any later, and the seat would surprise whoever asked for it.
FROM_ONE_PLAYER_AT_A_TABLE = 2, timedelta(days=365)
FROM_ONE_PLAYER = 10, timedelta(days=1)
AT_A_TABLE = 10, timedelta(days=1)
QUESTION = "ADMIT"  # With no name: the request knows its question, which so holds nothing for a deletion to find.


def join(sitting: Sitting, player: Player, typed_name: str, letters: Letters) -> None:
    """A lobby seats them. At a game they watch, and the host is asked if a seat is still to be had."""
    table = sitting.table
    if table.is_in_league:
        raise Refused("leagues.fixed_table")
    if not table.is_playing:
        lobby.join(sitting, player, typed_name, letters)
        return
    blocks.require_welcome(sitting, player)
    if sitting.seat_if_any(player) is None:
        reclaiming.suggest_instead_of_joining(sitting, typed_name or player.name)
    name = names.checked_for(player, typed_name, [table]) if typed_name else ""
    obstacle = obstacle_for(sitting, player)
    if not obstacle:
        setup.require_room_for_another_table(player)
    watcher = watching.enrol(sitting, player)
    answer, facts = watching.answer_about(table, letters), {"code": table.code, "url": table.url}
    if not obstacle and not is_open(watcher):
        obstacle = _ask_host(sitting, watcher, name, letters)
    if obstacle:
        answer.say("arrivals.only_watching", why=obstacle, **facts)
    else:
        answer.say("arrivals.asked", host=lobby.host_of(sitting).name, days=OPEN_FOR.days, **facts)


def obstacle_for(sitting: Sitting, player: Player | None = None) -> str:
    """Why the table can seat no latecomer, or not this one, as a key of `arrivals.reason`. Empty if it can."""
    if sitting.seat_if_any(player):
        return "played"
    if len(sitting.seats) >= MAX_SEATS:
        return "full"
    table, has_host = sitting.table, sitting.host is not None
    return "" if table.is_playing and table.state.takes_arrivals and has_host else "too_late"


def is_open(watcher: Watcher) -> bool:
    return watcher.request == Watcher.Request.OPEN and _is_fresh(watcher)


def open_requests(sitting: Sitting) -> list[Watcher]:
    """Those that the host could grant, the oldest first."""
    return [] if obstacle_for(sitting) else [each for each in _requests(sitting) if is_open(each)]


def request_named(sitting: Sitting, asker: Seat, name: str) -> Watcher:
    """With no name, the only one that is open. A refused one can be named, so that a host may think again."""
    hosting.require_host(sitting, asker)
    requests = _requests(sitting)
    asking = [each for each in requests if is_open(each)]
    found = [each for each in requests if names.same(each.name, name)] if name else asking
    if len(found) == 1:
        return found[0]
    if asking:
        raise Refused("arrivals.who", names=[each.name for each in asking], code=sitting.table.code)
    raise Refused("arrivals.nobody_asking", at=asker)


def request_with(sitting: Sitting, asker: Seat, **where: object) -> Watcher:
    """For a button or an OK, which must not pass to someone who has asked under the same name since."""
    hosting.require_host(sitting, asker)
    for request in _requests(sitting):
        if all(str(getattr(request, field)) == str(value) for field, value in where.items()):
            return request
    raise Refused("arrivals.no_longer_asking", at=asker)


def admit(sitting: Sitting, host: Seat, request: Watcher, letters: Letters) -> None:
    table, player = sitting.table, request.player
    if obstacle := obstacle_for(sitting, player):
        raise Refused("arrivals.cannot_admit", at=host, name=request.name, why=obstacle, code=table.code)
    if player.pk in table.barred or not setup.has_room_for_another_table(player) or not player.other_contact([]):
        raise Refused("arrivals.unavailable", at=host, name=request.name)
    questions.withdraw(request.question_id)
    seat = setup.seat_latecomer(sitting, player, letters, request.typed_name)
    lobby.start_in_hosts_zone(sitting, seat, letters)
    letters.to(seat).say("arrivals.admitted", host=host.name, **_terms(seat))
    letters.answer_about(host).say("arrivals.you_admitted", name=seat.name)
    turns.admit(sitting, letters)


def refuse(sitting: Sitting, host: Seat, request: Watcher, letters: Letters) -> None:
    questions.withdraw(request.question_id)
    if is_open(request):
        request.request = Watcher.Request.REFUSED
        request.save(update_fields=["request"])
        watching.letter_to(request, letters).say("arrivals.refused", code=sitting.table.code)
    letters.answer_about(host).say("arrivals.you_refused", name=request.name)


def ask_again(host: Seat, request: Watcher, letters: Letters) -> None:
    """In answer to an OK or a NO that may have been meant for some other message."""
    letters.answer_about(host).say("arrivals.asks_again", name=request.name, code=host.table.code)
    questions.ask(QUESTION, host, letters)
    Watcher.objects.filter(pk=request.pk).update(question_id=letters.answer.question_id)


def prepare(letter: Letter, sitting: Sitting, reader: Seat, message: OutboundMessage) -> bool:
    """Readies a request as it is sent to the host, and passes any other letter. False if it has gone stale.

    It may have waited out a night, so only now do we know whether the host has another question open. If so, that
    one keeps its OK, and this letter asks for ADMIT or REFUSE alone.
    """
    if not letter.opening or (words := letter.opening[0]).name != "arrivals.asks":
        return True
    request = next((each for each in open_requests(sitting) if each.pk == words.facts["request"]), None)
    if request is None or not reader.is_host:
        return False
    questions.withdraw(request.question_id)  # From an earlier try at sending it.
    letter.question_id = questions.ask_unprompted(QUESTION, reader, message.contact)
    Watcher.objects.filter(pk=request.pk).update(question_id=letter.question_id)
    letter.opening[0] = phrase(words.name, **words.facts, takes_ok=letter.question_id is not None)
    return True


def _ask_host(sitting: Sitting, watcher: Watcher, typed_name: str, letters: Letters) -> str:
    """Returns the reason, if the host was not asked."""
    table, player, host = sitting.table, watcher.player, lobby.host_of(sitting)
    if watcher.request == Watcher.Request.REFUSED:
        return "refused"
    if not _may_ask(watcher):
        return "asked_enough"
    if typed_name and not player.name:
        player.name = typed_name
        player.save(update_fields=["name"])
        names.replace_stand_ins(player, letters)
    own = typed_name or player.name
    taken = [*sitting.names, *table.watchers.exclude(pk=watcher.pk).values_list("name", flat=True)]
    watcher.name = names.unique(own if own and names.fits(own, table) else stand_ins.nameless(player), taken)
    watcher.request, watcher.asked_at, watcher.typed_name = Watcher.Request.OPEN, timeline.now(), typed_name
    watcher.save()
    if typed_name or player.name:
        KnownAs.objects.get_or_create(player=player, table=table, name=watcher.name)
    letter = letters.to_contact(host.person.preferred_contact, Letter(table_id=table.pk, seat_id=host.pk))
    letter.say("arrivals.asks", name=watcher.name, code=table.code, request=watcher.pk)
    return ""


@transaction.atomic
def _may_ask(watcher: Watcher) -> bool:
    """A no gives back whatever allowance it had used."""
    may = (
        limits.allow(f"requests from {watcher.player_id} at {watcher.table_id}", *FROM_ONE_PLAYER_AT_A_TABLE)
        and limits.allow(f"requests from {watcher.player_id}", *FROM_ONE_PLAYER)
        and limits.allow(f"requests at {watcher.table_id}", *AT_A_TABLE)
    )
    transaction.set_rollback(not may)
    return may


def _requests(sitting: Sitting) -> list[Watcher]:
    asked = sitting.table.watchers.exclude(request="").select_related("player__preferred_contact")
    fresh = [each for each in asked.order_by("asked_at", "pk") if each.is_watching and _is_fresh(each)]
    apart = blocks.kept_from(sitting) if fresh else set()
    return [each for each in fresh if each.player_id not in apart]


def _is_fresh(watcher: Watcher) -> bool:
    return watcher.asked_at is not None and timeline.now() - watcher.asked_at < OPEN_FOR


def _terms(seat: Seat) -> dict[str, object]:
    table = seat.table
    return {
        "code": table.code,
        "url": table.url,
        "strikes": max(score.strikes for score in table.state.seats),
        "most": table.strikes,
        "turn_seconds": table.turn_length.total_seconds(),
        "house_rules": table.rules.switched_on,
        "ends": seat.person.local_time(table.ends_at) if table.ends_at else "",
    }
