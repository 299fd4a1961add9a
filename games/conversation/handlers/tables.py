"""Commands that need one of the player's tables found for them."""

from games.commands.vocabulary import AddBot, Invite, Join, Say, SetRules
from games.conversation.incoming import Incoming
from games.letters import Body
from games.models import Seat
from games.services.refused import NotSeated, Refused
from games.services.sitting import Sitting
from games.services.tables import arrivals, coaching, invitations, lobby, rule_changes, talk


def join(incoming: Incoming, command: Join) -> None:
    if incoming.reading.code is None:
        raise Refused("hints.malformed", keyword="JOIN")
    arrivals.join(lobby.lock_by_code(incoming.reading.code), incoming.player, command.name, incoming.letters)


def add_bot(incoming: Incoming, command: AddBot) -> None:
    lobby.add_bot(*_hosted_lobby(incoming, "BOT"), command.level, incoming.letters)


def set_rules(incoming: Incoming, command: SetRules) -> None:
    rule_changes.change(*_hosted_lobby(incoming, "SET 3 strikes"), command, incoming.letters)


def begin(incoming: Incoming) -> None:
    lobby.begin(*_hosted_lobby(incoming, "BEGIN"), incoming.letters)


def invite(incoming: Incoming, command: Invite) -> None:
    seat = incoming.choose("INVITE sam@example.org", lambda seat: seat.table.is_lobby)
    if seat is None:
        raise Refused("invitations.no_lobby")
    invitations.invite_all(*incoming.lock(seat), [command.address, *command.more], incoming.letters)


def say(incoming: Incoming, command: Say) -> None:
    seat = (
        incoming.named_seat
        or incoming.thread_seat
        or incoming.choose("SAY hello", lambda seat: not seat.table.is_practice)
        or incoming.last_real_seat
    )
    talk.say(*incoming.lock(seat), command.text, incoming.letters)


def status(incoming: Incoming) -> None:
    if len(incoming.active_seats) > 1 and not incoming.named_seat:
        incoming.letters.answer.include(Body.OVERVIEW)
    elif seat := incoming.named_seat or incoming.likeliest_seat or incoming.last_real_seat:
        incoming.letters.answer_about(seat).include(Body.STATUS)
    else:
        raise NotSeated


def hint(incoming: Incoming) -> None:
    seat = incoming.named_seat or incoming.thread_seat or _practice_seat(incoming)
    if seat is None:
        raise Refused("coach.only_in_practice", at=incoming.likeliest_seat)
    coaching.coach(*incoming.lock(seat), incoming.letters)
    if not seat.active and any(not each.table.is_practice for each in incoming.active_seats):
        incoming.letters.answer.add_postscript("coach.not_your_table")


def _practice_seat(incoming: Incoming) -> Seat | None:
    """In the game under way, or in a finished one if they have sat down nowhere since."""
    running = next((seat for seat in incoming.active_seats if seat.table.is_practice), None)
    latest = running or incoming.player.seats.select_related("table").order_by("-pk").first()
    return latest if latest and latest.table.is_practice else None


def _hosted_lobby(incoming: Incoming, example: str) -> tuple[Sitting, Seat]:
    hosted = incoming.choose(example, lambda seat: seat.table.is_lobby and seat.is_host)
    lobbies = (seat for seat in incoming.active_seats if seat.table.is_lobby)
    return incoming.lock(hosted or next(lobbies, incoming.likeliest_seat))
