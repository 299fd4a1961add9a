"""Sends each command to whatever carries it out, and sees that the answer leaves the player knowing what to send."""

from games.accounts import connecting, links
from games.commands import vocabulary as said
from games.commands.vocabulary import Command, Unknown, Word
from games.conversation import coach, greetings, habits, hints, moves, tables, waiting
from games.conversation.request import Request
from games.engine.moves import Call, Claim, Resign, Roll
from games.services import lobby, names, players, practice, preferences, stats, talk
from games.services.refused import NotSeated, Refused
from games.waitlist.admission import WELCOME_TOPIC
from notifications import limits


def answer(request: Request) -> None:
    command, letter = _as_meant(request), request.post.answer
    if waiting.must_wait(request.player, command):
        letter.say("waitlist.not_yet")
    elif hints.is_needed(command):
        if not hints.give(request, command):
            return
    else:
        limits.renew_hints(request.received.contact)
        try:
            _carry_out(request, command)
        except Refused as refusal:
            letter.opening.append(waiting.reason_for(refusal, request.player))
            if refusal.seat or isinstance(refusal, NotSeated):
                request.guide(refusal.seat)
    waiting.add_standing(request, command)
    if request.is_first and request.post.sender == request.player:  # Unless it has just joined an older account.
        greetings.welcome(request)
    if letter.seat_id is None and request.thread_seat:
        request.post.answer_about(request.thread_seat)


def _as_meant(request: Request) -> Command:
    command, token = request.reading.command, request.received.token
    is_welcomed = token and token.topic == WELCOME_TOPIC and players.may_open_tables(request.player)
    if is_welcomed and (isinstance(command, Unknown) or command is Word.YES):
        return said.Practice()
    if command is Word.YES and habits.is_about_a_rematch(request):
        return Word.REMATCH
    return command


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
        case Word.HINT:
            coach.hint(request)
        case Word.STATUS:
            tables.status(request)
        case said.SetName(name):
            names.rename(player, name, post)
            request.guide(request.likeliest_seat)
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
            greetings.welcome_back(request)
        case _:
            raise AssertionError(f"Nothing carries out {type(command).__name__}")
