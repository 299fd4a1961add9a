"""Sends each command to whatever carries it out, and sees that the answer leaves the player knowing what to send."""

from games.accounts import connecting, links
from games.commands import vocabulary as said
from games.commands.vocabulary import Command, Malformed, Unknown, Word
from games.conversation import habits, moves, tables
from games.conversation.request import Request
from games.engine.moves import Call, Claim, Resign, Roll
from games.letters import Body
from games.models import Seat
from games.services import lobby, names, practice, preferences, stats, talk
from games.services.refused import Refused
from notifications import limits
from notifications.wording import phrase

WELCOME_TOPIC = "welcome"


def answer(request: Request) -> None:
    command, letter = _as_meant(request), request.post.answer
    if _needs_hint(command):
        if not limits.allow_hint(request.received.contact):
            return
        _hint(request, command)
    else:
        limits.renew_hints(request.received.contact)
        try:
            _carry_out(request, command)
        except Refused as refusal:
            letter.opening.append(refusal.reason)
            if refusal.seat or refusal.reason.name == "tables.not_seated":
                _guide(request, refusal.seat)
    if request.is_first and request.post.sender == request.player:  # Unless it has just joined an older account.
        _greet(request)
    if letter.seat_id is None and request.thread_seat:
        request.post.answer_about(request.thread_seat)


def _as_meant(request: Request) -> Command:
    command, token = request.reading.command, request.received.token
    if token and token.topic == WELCOME_TOPIC and (isinstance(command, Unknown) or command in (Word.YES, Word.NO)):
        return said.Practice()
    return command


def _needs_hint(command: Command) -> bool:
    return isinstance(command, Unknown | Malformed) or command in (Word.YES, Word.NO)


def _carry_out(request: Request, command: Command) -> None:
    player, post = request.player, request.post
    match command:
        case Roll() | Claim() | Call():
            moves.play(request, command)
        case Resign():
            moves.resign(request)
        case said.New():
            lobby.open_table(player, command, post)
        case said.Join():
            tables.join(request, command)
        case said.AddBot():
            tables.add_bot(request, command)
        case Word.BEGIN:
            tables.begin(request)
        case said.Invite():
            tables.invite(request, command)
        case said.Kick():
            tables.kick(request, command)
        case said.Practice(level):
            practice.start_or_resume(player, level, post)
        case Word.STATUS:
            tables.status(request)
        case said.SetName(name):
            names.rename(player, name, post)
            _guide(request, request.likeliest_seat)
        case said.SetZone(zone):
            preferences.set_zone(player, zone, post)
        case said.QuietHours() | said.QuietWeekends() | said.QuietOff():
            preferences.set_quiet(player, command, post)
        case said.Follow(following):
            preferences.follow(player, following, post)
        case said.AwayFor() | said.AwayUntil() | said.AwayBot():
            habits.go_away(request, command)
        case Word.BACK:
            habits.come_back(request)
        case said.AutoCall() | said.AutoRoll() | said.AutoOff():
            habits.give_order(request, command)
        case Word.REMATCH:
            habits.ask_for_rematch(request)
        case said.Say():
            tables.say(request, command)
        case said.Mute(name, on):
            talk.mute(player, name, post, on=on)
        case Word.LINK:
            links.answer_with_link(request.received.contact, post)
        case said.Connect(digits):
            connecting.connect(player, request.received.contact, digits, post)
        case Word.STATS:
            stats.tell(player, post)
        case Word.RULES:
            post.answer.say("help.rules")
        case Word.COMMANDS:
            post.answer.say("help.commands")
        case Word.START:
            _welcome_back(request)
        case _:
            _hint(request, command)


def _hint(request: Request, command: Command) -> None:
    letter = request.post.answer
    if isinstance(command, Malformed):
        letter.say("hints.malformed", keyword=command.keyword)
        return
    seat = request.likeliest_seat
    if isinstance(command, Unknown) and command.near and seat:
        rank = command.near.rank if isinstance(command.near, Claim) else None
        letter.say("hints.near_miss", typed=moves.as_typed(command.near), claim=rank and str(rank))
    elif not request.is_first:
        letter.say("hints.unreadable")
    _guide(request, seat)
    if seat and not request.player.name and not seat.table.is_practice:
        letter.add_postscript("names.ask", stand_in=seat.name)


def _welcome_back(request: Request) -> None:
    _guide(request, request.likeliest_seat)
    if request.is_first:
        return
    letter = request.post.answer.say("consent.back")
    for seat in request.active_seats:
        if seat.is_to_move and not seat.paused:
            request.post.to(seat).prompt(seat)
    if request.received.contact.by_text:
        letter.add_postscript("welcome.carrier_notice")


def _guide(request: Request, seat: Seat | None) -> None:
    (request.post.answer_about(seat) if seat else request.post.answer).include(Body.GUIDE)


def _greet(request: Request) -> None:
    player, letter, by_text = request.player, request.post.answer, request.received.contact.by_text
    if letter.seat_id is None:
        letter.opening.insert(0, phrase("welcome.stranger"))
    if player.zone_is_guess:
        letter.add_postscript("welcome.zone", zone=player.zone, by_text=by_text)
    if by_text:
        letter.add_postscript("welcome.carrier_notice")
