"""What a signed-in player can do from a table's page. It goes through the same services as a message."""

import re

from django.http import QueryDict

from games.bots.levels import Level
from games.letters import Letters
from games.models import Player, Seat, Table
from games.pages.ladder import play_in
from games.pages.table import blocking, lobby_rules, onlookers, reclaims
from games.pages.table import hosting as host_buttons
from games.services.people.locks import acting_as
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import arrivals, hosting, invitations, lobby, rematch, rule_changes, turns
from games.services.timing import absence
from notifications.wording import Phrase

# Commas, semicolons and spaces part addresses, except for the spaces inside a phone number.
ONE_ADDRESS = re.compile(r"\+?[\d(][\d ().-]*\d(?![^\s,;])|[^\s,;]+")
LONGEST_LIST = 2000
ANSWERED_IN_WORDS = ("invite", "remove", "replace", "host", "nudge", "rules", "shorten")


def act(table: Table, player: Player | None, form: QueryDict) -> Phrase | None:
    """Raises `Refused`, or returns whatever the player could not tell from the page."""
    if player is None:
        raise Refused("table_page.signed_out")
    action = form.get("do")
    try:
        with acting_as(player) as letters:
            if action == "back":  # It locks all of the player's tables in order, so this one must not come first.
                absence.come_back(player, letters, table.pk)
                return letters.answer.opening[0]
            sitting = Sitting.lock(table.pk)
            if action == "join":
                is_late = sitting.table.is_playing
                arrivals.join(sitting, player, "", letters)
                return letters.answer.opening[0] if is_late else None
            if action in onlookers.ACTIONS:
                onlookers.act(sitting, player, form, letters)
                return letters.answer.opening[0]
            if action in blocking.ACTIONS:
                blocking.act(sitting, player, form, letters)
                return letters.answer.opening[0]
            if action in reclaims.ACTIONS:
                reclaims.act(sitting, player, form, letters)
                return letters.answer.opening[0]
            if seat := sitting.seat_if_any(player):
                _act_from_seat(sitting, seat, form, letters)
            else:
                raise Refused("table_page.no_seat")
    except Player.DoesNotExist:
        raise Refused("accounts.just_changed") from None
    return letters.answer.opening[0] if action in ANSWERED_IN_WORDS else None


def _act_from_seat(sitting: Sitting, seat: Seat, form: QueryDict, letters: Letters) -> None:
    match form.get("do"):
        case "roll" | "call" | "claim":
            _require_current(sitting.table, form)
            turns.move(sitting, seat, play_in(form), letters)
        case "leave":
            # Leaving a lobby must not become resigning a game that began meanwhile.
            if form.get("status") != sitting.table.status:
                raise Refused("table_page.moved_on")
            lobby.resign(sitting, seat, letters)
        case "bot" if (level := form.get("level", "")) in list(Level):
            lobby.add_bot(sitting, seat, Level(level), letters)
        case "remove":
            lobby.kick(sitting, seat, _seat_in(form, sitting).name, letters)
        case "replace" if not sitting.table.is_lobby:
            hosting.kick(sitting, seat, _seat_in(form, sitting).name, letters)
        case "host":
            hosting.hand_over(sitting, seat, _seat_in(form, sitting, "heir").name, letters)
        case "finish":
            host_buttons.finish(sitting, seat, form, letters)
        case str(action) if action in host_buttons.PLAIN:
            host_buttons.PLAIN[action](sitting, seat, letters)
        case "rules":
            rule_changes.change(sitting, seat, lobby_rules.wanted_in(form, sitting.table), letters)
        case "shorten":
            rule_changes.change(sitting, seat, lobby_rules.SHORTEN, letters)
        case "begin":
            lobby.begin(sitting, seat, letters)
        case "rematch" if not sitting.table.is_practice:
            sequel = rematch.sequel_for(seat)
            if not (sequel and sequel.is_seated):  # A page from before they sat down just leads there.
                rematch.ask(sitting, seat.person, letters)
        case "invite":
            invitations.invite_all(sitting, seat, _addresses_in(form), letters)
        case _:
            raise Refused("table_page.unreadable")


def _addresses_in(form: QueryDict) -> list[str]:
    typed = form.get("email", "")
    if len(typed) > LONGEST_LIST:
        raise Refused("invitations.too_many_at_once", most=invitations.MOST_AT_ONCE)
    return ONE_ADDRESS.findall(typed)


def _seat_in(form: QueryDict, sitting: Sitting, field: str = "seat") -> Seat:
    """By id, since a name or a position may have passed to someone else since the page was drawn."""
    for seat in sitting.seats:
        if str(seat.pk) == form.get(field):
            return seat
    raise Refused("table_page.seat_is_empty")


def _require_current(table: Table, form: QueryDict) -> None:
    if table.is_playing and (form.get("turn"), form.get("step")) != (str(table.state.turn), table.state.step):
        raise Refused("table_page.moved_on")
