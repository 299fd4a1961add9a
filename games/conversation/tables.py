"""Commands that need one of the player's tables found for them."""

from games.commands.vocabulary import AddBot, Invite, Join, Kick, Say
from games.conversation.request import Request
from games.letters import Body
from games.models import Seat
from games.services import invitations, lobby, talk
from games.services.refused import NotSeated, Refused
from games.services.sitting import Sitting


def join(request: Request, command: Join) -> None:
    if request.reading.code is None:
        raise Refused("hints.malformed", keyword="JOIN")
    lobby.join(lobby.lock_by_code(request.reading.code), request.player, command.name, request.post)


def add_bot(request: Request, command: AddBot) -> None:
    lobby.add_bot(*_hosted_lobby(request, "BOT"), command.level, request.post)


def begin(request: Request) -> None:
    lobby.begin(*_hosted_lobby(request, "BEGIN"), request.post)


def kick(request: Request, command: Kick) -> None:
    lobby.kick(*_hosted_lobby(request, "KICK Bo"), command.name, request.post)


def invite(request: Request, command: Invite) -> None:
    seat = request.choose("INVITE sam@example.org", lambda seat: seat.table.is_lobby)
    if seat is None:
        raise Refused("invitations.no_lobby")
    invitations.invite(*request.lock(seat), command.address, request.post)


def say(request: Request, command: Say) -> None:
    seat = (
        request.named_seat
        or request.thread_seat
        or request.choose("SAY hello", lambda seat: not seat.table.is_practice)
        or request.last_real_seat
    )
    talk.say(*request.lock(seat), command.text, request.post)


def status(request: Request) -> None:
    seats = request.active_seats
    thread = request.thread_seat if request.thread_seat in seats else None
    if len(seats) > 1 and not (request.named_seat or thread):
        request.post.answer.say("tables.overview", tables=[_at_a_glance(seat) for seat in seats])
    elif seat := request.named_seat or thread or request.likeliest_seat or request.last_real_seat:
        request.post.answer_about(seat).include(Body.STATUS)
    else:
        raise NotSeated


def _hosted_lobby(request: Request, example: str) -> tuple[Sitting, Seat]:
    hosted = request.choose(example, lambda seat: seat.table.is_lobby and seat.is_host)
    lobbies = (seat for seat in request.active_seats if seat.table.is_lobby)
    return request.lock(hosted or next(lobbies, request.likeliest_seat))


def _at_a_glance(seat: Seat) -> dict[str, object]:
    table = seat.table
    state = "lobby" if table.is_lobby else "paused" if seat.paused else "to_move" if seat.is_to_move else "waiting"
    return {"code": table.code, "state": state, "is_practice": table.is_practice}
