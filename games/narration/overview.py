"""STATUS for a player at several tables: a line for each, the most urgent first."""

from games.letters import Letter
from games.models import Player, Seat
from games.narration.layout import PREVIEW_LENGTH
from games.services import turn_timer
from games.services.people import stand_ins
from games.services.sitting import Sitting
from games.services.tables import several
from notifications.channels.sms.segments import LONGEST_TEXT
from notifications.sending import Draft, as_text
from notifications.wording import Phrase, paragraphs, phrase

TOPIC = "tables"
MOST_NAMES_BY_TEXT = 5

Place = tuple[Sitting, Seat]


def show(letter: Letter, player: Player, *, terse: bool) -> Draft:
    """It gives all that their turns need, so each of those counts as shown and can be answered by a reply."""
    places = [(sitting, sitting.seat_of(player)) for sitting in Sitting.lock_all_of(player)]
    places.sort(key=lambda place: several.urgency(*place))
    for _, seat in places:
        if seat.table.is_practice:
            seat.refresh_from_db(fields=["paused"])  # Showing a real turn, above, may have paused it.
        if several.is_awaited(seat):
            turn_timer.mark_shown(seat)
    awaited = [seat for _, seat in places if several.is_awaited(seat)]
    if not places:
        closing = [phrase("tables.not_seated"), phrase("guide.no_table")]
    elif awaited:
        closing = [phrase("tables.how_to_move", code=awaited[0].table.code, view=awaited[0].view)]
    else:
        closing = [phrase("tables.how_to_see_one", code=places[0][0].table.code)]
    words = _terse(letter, places, closing) if terse else _in_full(letter, places, closing, awaited)
    turns = {seat.table.topic: seat.table.state.turn for seat in awaited}
    return Draft(words, str(phrase("tables.subject")), TOPIC, other_turns=turns)


def turns_shown_elsewhere(seat: Seat) -> dict[str, int]:
    """The turns that a reply to this table's mail may answer by their codes. None, for mail that gets forwarded."""
    if seat.table.is_lobby:
        return {}
    shown = (other.table for other in seat.elsewhere if other.is_to_move and other.table.shown_at)
    return {table.topic: table.state.turn for table in shown}


def _terse(letter: Letter, places: list[Place], closing: list[Phrase]) -> list[str]:
    """If it is too long for one text, names go first and then the least urgent tables."""
    most_names, count = MOST_NAMES_BY_TEXT, len(places)
    while True:
        lines = [_line(*place, most_names, with_dice=True) for place in places[:count]]
        lines += [phrase("tables.more", number=len(places) - count)] * (count < len(places))
        words = paragraphs([*letter.opening, *lines, *closing, *letter.postscript])
        if count <= 1 or len(as_text(words)) <= LONGEST_TEXT:
            return words
        most_names, count = (most_names - 1, count) if most_names > 1 else (1, count - 1)


def _in_full(letter: Letter, places: list[Place], closing: list[Phrase], awaited: list[Seat]) -> list[str]:
    """The dice come last, where an inbox does not preview them."""
    lines = [_line(sitting, seat, len(sitting.seats), with_dice=False) for sitting, seat in places]
    public = paragraphs([*letter.opening, *lines, *closing])
    dice = [phrase("tables.dice", code=seat.table.code, view=seat.view) for seat in awaited if seat.view.dice]
    screen = [phrase("turn.preview_screen")] if dice and len(as_text(public)) < PREVIEW_LENGTH else []
    return [*public, *paragraphs([*screen, *dice, *letter.postscript])]


def _line(sitting: Sitting, seat: Seat, most_names: int, *, with_dice: bool) -> Phrase:
    table, others = sitting.table, [stand_ins.for_reader(other.name) for other in sitting.seats if other != seat]
    heading = phrase(
        "tables.heading",
        code=table.code,
        names=others[:most_names],
        more=len(others[most_names:]),
        is_practice=table.is_practice,
    )
    if table.is_lobby:
        return phrase("tables.not_begun", heading=heading, is_host=seat.is_host)
    view, due, is_paused = seat.view, several.deadline(sitting, seat), seat.paused or table.is_paused
    return phrase(
        "tables.under_way",
        heading=heading,
        is_paused=is_paused,
        mover=None if seat.is_to_move else sitting.mover.name,
        deadline=due and seat.person.local_time(due),
        claim=view.claim,
        claimant=None if view.claimant in (None, seat.position) else sitting.names[view.claimant or 0],
        dice=view.dice if with_dice and several.is_awaited(seat) else None,
    )
