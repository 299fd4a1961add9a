"""Where a table stands for one seat, and what that seat can reply."""

from games.engine.state import Step
from games.letters import Body
from games.models import Seat
from games.narration import hosting
from games.narration.layout import Parts
from games.services.sitting import Sitting
from games.services.tables import closing_time, lobby, rematch, several
from notifications import timeline
from notifications.wording import Phrase, phrase

FIRST_ROUNDS = 3


def code_to_type(seat: Seat) -> str:
    """The table's code, if a move by text would be refused without it."""
    return seat.table.code if seat.is_to_move and several.needs_code(seat) else ""


def add_prompt(parts: Parts, sitting: Sitting, seat: Seat, body: Body, code: str = "") -> None:
    view = seat.view
    claimant = None if view.claimant is None else sitting.names[view.claimant]
    is_early = body is Body.LAST_CALL and not sitting.table.clock.is_nearly_up(seat.schedule, timeline.now())
    parts.lead = phrase("turn.lead", kind="last_reminder" if is_early else body, claimant=claimant, claim=view.claim)
    deadline = _deadline(sitting, seat)
    parts.ask = phrase("turn.ask", view=view, deadline=deadline, code=code)
    if view.step is Step.CLAIM:
        instruction = phrase("turn.ask_for_claim", lowest=view.legal_claims[0], deadline=deadline)
        parts.ask_in_two = instruction, phrase("turn.dice", view=view)
    elif body is not Body.LAST_CALL and _is_in_first_rounds(seat):
        parts.lesson = phrase("turn.lesson")
    add_strikes(parts, sitting, seat)


def add_status(parts: Parts, sitting: Sitting, seat: Seat, code: str = "") -> None:
    table = sitting.table
    parts.keep_whole, parts.code = True, table.code
    if table.is_lobby:
        parts.opening.append(phrase("lobby.status", names=sitting.names, url=table.url, **lobby.describe(sitting)))
    hosting.add_to_status(parts, sitting, seat)
    if table.is_paused:
        parts.lead = hosting.who_is_next(sitting, seat)
        add_strikes(parts, sitting, seat)
    elif seat.is_to_move:
        add_prompt(parts, sitting, seat, Body.STATUS, code)
    elif table.is_playing:
        state = table.state
        claimant = None if state.claimant in (None, seat.position) else sitting.names[state.claimant or 0]
        deadline = _deadline(sitting, seat) if table.clock_since else None
        parts.lead = phrase(
            "turn.waiting",
            mover=sitting.mover.name,
            claimant=claimant,
            claim=state.claim,
            deadline=deadline,
            away_until=_mover_back(sitting, seat),
        )
        add_strikes(parts, sitting, seat)
    else:
        parts.lead = guide(sitting, seat)
    if closes := closing_time.standing(seat):
        parts.postscript.append(closes)
    if table.has_begun and table.url:
        parts.postscript.append(phrase("turn.table_link", url=table.url))


def add_strikes(parts: Parts, sitting: Sitting, seat: Seat) -> None:
    standings, most = sitting.table.state.seats, sitting.table.strikes
    others = [(other.name, standings[other.position]) for other in sitting.seats if other != seat]
    parts.all_strikes = phrase("turn.strikes", own=standings[seat.position], others=others, most=most)
    parts.own_strikes = phrase("turn.strikes", own=standings[seat.position], others=[], most=most)


def what_next(sitting: Sitting, seat: Seat, *, is_first_news: bool = False) -> Phrase | None:
    """The last words of a piece of news."""
    table = sitting.table
    if table.is_finished:
        if table.is_in_league:
            return phrase("leagues.finale", url=table.url)
        if not (table.is_practice or rematch.is_on_offer(sitting, seat.person)):
            return phrase("news.finale_without_rematch", url=table.url, is_banned=seat.person.banned_at is not None)
        return phrase("news.finale", url=table.url, is_practice=table.is_practice, is_matched=table.is_matched)
    if table.is_paused:
        return hosting.pause(seat)
    if seat.is_to_move:
        return None
    if not seat.active and not seat.watching:
        return phrase("news.until_the_result")
    facts = {"name": sitting.mover.name, "opens": table.state.claim is None, "away_until": _mover_back(sitting, seat)}
    if not is_first_news:
        return phrase("news.over_to", **facts)
    following = sitting.seats[table.state.after(sitting.mover.position)]
    return phrase("news.first_up", then=None if following == seat else following.name, **facts)


def guide(sitting: Sitting, seat: Seat, code: str = "") -> Phrase:
    """What is legal now. It gives no dice, so it is safe anywhere in a message."""
    table = sitting.table
    if table.is_lobby:
        host = next(other.name for other in sitting.people if other.is_host)
        return phrase(
            "guide.lobby", host=None if seat.is_host else host, alone=len(sitting.seats) == 1, code=table.code
        )
    if table.is_paused and (seat.active or seat.is_host):
        return hosting.pause(seat)
    if table.is_playing and seat.is_host and not seat.active:
        return phrase("hosting.out_but_host")
    if not seat.active:
        may_repeat = table.is_finished and table.has_begun and rematch.is_on_offer(sitting, seat.person)
        return phrase("guide.finished" if may_repeat else "guide.no_table")
    if seat.held_by_bot:
        return phrase("guide.held_by_bot")
    if table.state.seats[seat.position].waiting:
        return phrase("arrivals.waiting")
    if seat.is_to_move:
        return phrase("guide.to_move", view=seat.view, code=code)
    return phrase("guide.waiting", mover=sitting.mover.name, away_until=_mover_back(sitting, seat))


def _is_in_first_rounds(seat: Seat) -> bool:
    """Of their first game. A large table has more of them, since a round may end before it reaches everyone."""
    scores = seat.table.state.seats
    if sum(score.strikes for score in scores) >= max(FIRST_ROUNDS, len(scores)):
        return False
    return not seat.person.seats.filter(table__finished_at__isnull=False, table__saved_state__isnull=False).exists()


def _deadline(sitting: Sitting, reader: Seat) -> str | None:
    if sitting.table.is_practice:
        return None
    return reader.person.local_time(sitting.table.clock.deadline(sitting.mover.schedule, timeline.now()))


def _mover_back(sitting: Sitting, reader: Seat) -> str | None:
    until = sitting.mover.away_until
    return reader.person.local_time(until) if until and until > timeline.now() else None
