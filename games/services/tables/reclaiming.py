"""RECLAIM on the word of the host: one seat moves to another player, and nothing else of the old account does.

The host may be the asker too, with a second phone. So the word counts only once the seat's player has missed a turn
or had time to object, and everyone is told.
"""

from datetime import datetime, timedelta

from games.engine.state import Step
from games.letters import Letters
from games.models import Player, Question, Seat, SeatRequest, Timer
from games.models.players import LONGEST_NAME
from games.services import questions, timers, turn_timer
from games.services.people import blocks, names, players, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import presence, seat_requests, setup, turns
from games.services.tables.seat_requests import Word
from notifications import inbox, limits, timeline
from notifications.models import Contact
from notifications.wording import phrase

WAKING_TIME_TO_OBJECT = timedelta(hours=12)
OPEN_FOR = timedelta(days=3)
TIME_TO_MOVE = timedelta(hours=1)  # The least that a turn has left on the new phone.
DAY = timedelta(days=1)
FROM_ONE_ASKER_A_DAY, FOR_ONE_SEAT_A_DAY = 4, 6


def seat_wanted(sitting: Sitting, asker: Player, name: str) -> Seat:
    table = sitting.table
    if own := sitting.seat_if_any(asker):
        raise Refused("reclaiming.has_a_seat", at=own, code=table.code)
    if asker.pk in table.barred:
        raise Refused("lobby.barred", code=table.code)
    blocks.require_welcome(sitting, asker)
    seat = names.seat_named(sitting, name)
    if seat is None or seat.player is None:
        raise Refused("reclaiming.whose", code=table.code)
    return seat


def suggest_instead_of_joining(sitting: Sitting, name: str) -> None:
    """For a JOIN at a running game. Under a seated player's name, it is most likely that player on a new phone."""
    if name and (seat := names.seat_named(sitting, name)) and seat.player_id:
        raise Refused("reclaiming.name_is_seated", name=seat.name, code=sitting.table.code)


def request_of(seat: Seat, contact: Contact) -> SeatRequest:
    """The one that this contact has made, or else one that is not saved yet."""
    now = timeline.now()
    request = seat.requests.filter(contact=contact).first() or SeatRequest(contact=contact, expires_at=now)
    if request.expires_at <= now:
        request = SeatRequest(pk=request.pk, contact=contact, expires_at=now + OPEN_FOR)
    request.seat = seat
    return request


def count(request: SeatRequest, asker: Player) -> None:
    """Each request writes to people who did not ask for it."""
    may_ask = limits.allow(f"reclaim by {asker.pk}", FROM_ONE_ASKER_A_DAY, DAY)
    if not (may_ask and limits.allow(f"reclaim of {request.seat_id}", FOR_ONE_SEAT_A_DAY, DAY)):
        raise Refused("reclaiming.too_often")


def ask_the_table(sitting: Sitting, request: SeatRequest, asker: Player, letters: Letters) -> None:
    seat, code = request.seat, sitting.table.code
    if speech.is_among_strangers(sitting.table):
        raise Refused("matchmaking.nobody_to_vouch", code=code)
    vouchers = seat_requests.vouchers_for(sitting, seat)
    if not request.is_before_the_table:
        _require_askable(sitting, request, vouchers)
        setup.require_room_for_another_table(asker)
        count(request, asker)
        request.word, request.counts_from = Word.AWAITED, _counts_from(seat)
        request.expires_at = request.counts_from + OPEN_FOR
        seat_requests.keep(sitting, request)
        _announce(sitting, request, vouchers)
    letters.answer.say(
        "reclaiming.asked",
        name=seat.name,
        code=code,
        names=[each.name for each in vouchers],
        is_vouched=request.word == Word.GIVEN,
        until=wait_for(asker, request),
    )


def may_answer(sitting: Sitting, request: SeatRequest, speaker: Seat) -> bool:
    return speaker == request.seat or speaker in seat_requests.vouchers_for(sitting, request.seat)


def answer(sitting: Sitting, request: SeatRequest, speaker: Seat, letters: Letters, *, admits: bool) -> None:
    seat, code = request.seat, sitting.table.code
    if not may_answer(sitting, request, speaker):
        raise Refused("reclaiming.not_your_word", at=speaker, name=seat.name)
    if not admits:
        word, why = (Word.OBJECTED, "objected") if speaker == seat else (Word.REFUSED, "refused")
        seat_requests.end(sitting, request, word, f"reclaiming.{why}", letters)
        letters.answer_about(speaker).opening.append(
            phrase("reclaiming.kept") if speaker == seat else phrase("reclaiming.stays", name=seat.name)
        )
        sitting.notify_others(letters, speaker, "reclaiming.stays", name=seat.name)
    elif speaker == seat:
        raise Refused("reclaiming.own_seat", at=speaker)
    elif _is_due(request):
        if not _hand_over(sitting, request, letters):
            letters.answer_about(speaker).say("reclaiming.stays", name=seat.name)
        elif letters.is_from_page(speaker):
            letters.answer.say("reclaiming.moved", name=seat.name, newcomer=str(request.contact))
    else:
        if request.word != Word.GIVEN:
            until = wait_for(players.owner_of(request.contact) or seat.person, request)
            letters.to_contact(request.contact).say("reclaiming.vouched", name=speaker.name, code=code, until=until)
        request.word = Word.GIVEN
        seat_requests.keep(sitting, request)
        until = wait_for(speaker.person, request)
        letters.answer_about(speaker).say("reclaiming.noted", name=seat.name, until=until)


def settle(sitting: Sitting, letters: Letters) -> None:
    """The table's timer has rung. Moving a seat can play bots on, so any other request waits for the next ring."""
    for request in seat_requests.asking_for([seat for seat in sitting.seats if not seat.active]):
        seat_requests.end(sitting, request, Word.UNASKED, "reclaiming.is_out", letters)
    for request in seat_requests.before_the_table(sitting):
        if request.word == Word.GIVEN and _is_due(request):
            if inbox.has_waiting(request.seat.person.contacts(), timeline.now()):  # It may be their objection.
                timers.set_for(sitting.table, Timer.Kind.RECLAIM, timeline.now() + timeline.ticks(0.5))
                return
            _hand_over(sitting, request, letters)
            break
        if request.expires_at <= timeline.now():
            seat_requests.end(sitting, request, Word.UNASKED, "reclaiming.lapsed", letters)
    seat_requests.set_timer(sitting)


def wait_for(reader: Player, request: SeatRequest) -> str:
    """When the word begins to count, in the reader's zone. Empty if it counts already."""
    return reader.local_time(request.counts_from) if request.counts_from and not _is_due(request) else ""


def start_afresh(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    """The seat has a new phone. Hide every roll so far from it, and let a bot claim on dice that the old one got."""
    table = sitting.table
    seat.requests.all().delete()
    Question.objects.filter(seat=seat).delete()
    seat.is_asked_for, seat.missed_at, seat.hidden_rolls = False, None, table.state.rolls if table.has_begun else 0
    seat.save(update_fields=["is_asked_for", "missed_at", "hidden_rolls"])
    if not seat.is_to_move:
        letters.bring_up_to_date(seat)
    elif table.state.step is Step.CLAIM:
        letters.to(seat).say("reclaiming.bot_claimed")
        turns.claim_by_bot(sitting, letters)
    else:
        letters.to(seat).prompt(seat)
        turn_timer.suspend(sitting, at_least=min(TIME_TO_MOVE, table.turn_length))


def _require_askable(sitting: Sitting, request: SeatRequest, vouchers: list[Seat]) -> None:
    seat, code = request.seat, sitting.table.code
    if sitting.table.is_lobby:
        raise Refused("reclaiming.in_lobby", name=seat.name, code=code)
    if not seat.active:
        raise Refused("reclaiming.is_out", name=seat.name, code=code)
    if not vouchers:
        raise Refused("reclaiming.nobody_to_vouch", code=code)
    if request.word != Word.UNASKED:
        raise Refused("reclaiming.was_refused", name=seat.name, code=code)
    if seat_requests.asking_for([seat]):
        raise Refused("reclaiming.one_at_a_time", name=seat.name, code=code)


def _counts_from(seat: Seat) -> datetime:
    """A missed turn is no sign of a lost phone if the seat has since been heard from, gone away or changed hands."""
    now = timeline.now()
    is_away = seat.away_until is not None and seat.away_until > now
    is_new_here = seat.hidden_rolls is not None and seat.missed_at is None
    has_objected = seat_requests.current().filter(seat=seat, word=Word.OBJECTED).exists()
    if presence.is_silent(seat) and not (is_away or is_new_here or has_objected):
        return now
    return seat.schedule.after(now, WAKING_TIME_TO_OBJECT)


def _is_due(request: SeatRequest) -> bool:
    return request.counts_from is not None and request.counts_from <= timeline.now()


def _announce(sitting: Sitting, request: SeatRequest, vouchers: list[Seat]) -> None:
    # These letters have no sender, or an asker could silence them by first using up their own allowance.
    letters, seat = Letters(), request.seat
    facts = {"name": seat.name, "code": sitting.table.code, "newcomer": str(request.contact)}
    for contact in _reachable(seat.person):
        letters.to_contact(contact).say("reclaiming.warning", until=wait_for(seat.person, request), **facts)
    for other in sitting.people:
        if other in vouchers:
            letters.to(other).say("reclaiming.your_word", **facts)
        elif other in sitting.listeners(seat):
            letters.to(other).say("reclaiming.table_told", **facts)
    letters.send()


def _hand_over(sitting: Sitting, request: SeatRequest, letters: Letters) -> bool:
    """False if the asker has since sat down at this table, or at too many others."""
    seat, table, heir = request.seat, sitting.table, players.owner_of(request.contact)
    is_seated = sitting.seat_if_any(heir) is not None
    if heir is None or heir.banned_at or is_seated or not setup.has_room_for_another_table(heir):
        seat_requests.end(sitting, request, Word.UNASKED, "reclaiming.no_room", letters)
        return False

    farewells = Letters()
    for contact in _reachable(seat.person):
        farewells.to_contact(contact).say("reclaiming.taken", code=table.code, newcomer=str(request.contact))
    farewells.send()
    if seat.is_to_move:  # The time used so far is counted in the old player's waking hours.
        table.set_clock(table.clock.settle(seat.schedule, timeline.now()))
    if seat.is_host:
        table.host = heir
    table.save()
    heir.name, heir.has_played, heir.admitted = heir.name or seat.name[:LONGEST_NAME], True, True
    heir.save(update_fields=["name", "has_played", "admitted"])
    # Standing orders are the old player's secret. Saving the name records it as one that the heir has had.
    seat.player, seat.auto_call, seat.auto_roll, seat.away_until, seat.held_by_bot = heir, "", "", None, False
    seat.save(update_fields=["player", "name", "auto_call", "auto_roll", "away_until", "held_by_bot"])

    for watcher in table.watchers.filter(player=heir):
        questions.withdraw(watcher.question_id)
        watcher.delete()
    letters.to(seat).say("reclaiming.yours", code=table.code)
    for other in sitting.people:
        is_concerned = other in sitting.listeners(seat) or other in seat_requests.vouchers_for(sitting, seat)
        if is_concerned and not letters.is_from_page(other):
            letters.to(other).say("reclaiming.moved", name=seat.name, newcomer=str(request.contact))
    start_afresh(sitting, seat, letters)
    return True


def _reachable(player: Player) -> list[Contact]:
    return [contact for contact in player.contacts() if contact.is_reachable]
