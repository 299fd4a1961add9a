"""Sends each command to whatever carries it out, and sees that the answer leaves the player knowing what to send."""

from games.accounts import connecting, links
from games.commands import vocabulary as said
from games.commands.vocabulary import Command, Unknown, Word
from games.conversation import away, greetings, hints, moves, rematches, tables, waiting
from games.conversation.incoming import Incoming
from games.engine.moves import Call, Claim, Resign, Roll
from games.services.people import names, players, preferences, stats
from games.services.refused import NotSeated, Refused
from games.services.tables import lobby, practice, talk
from games.waitlist.admission import WELCOME_TOPIC
from notifications import limits


def answer(incoming: Incoming) -> None:
    command, letter = _as_meant(incoming), incoming.letters.answer
    if waiting.must_wait(incoming.player, command):
        letter.say("waitlist.not_yet")
    elif hints.is_needed(command):
        if not hints.give(incoming, command):
            return
    else:
        limits.renew_hints(incoming.received.contact)
        try:
            _carry_out(incoming, command)
        except Refused as refusal:
            letter.opening.append(waiting.reason_for(refusal, incoming.player))
            if refusal.seat or isinstance(refusal, NotSeated):
                incoming.guide(refusal.seat)
    waiting.add_place(incoming, command)
    if incoming.is_first and incoming.letters.sender == incoming.player:  # Unless it has just joined an older account.
        greetings.welcome(incoming)
    if letter.seat_id is None and incoming.thread_seat:
        incoming.letters.answer_about(incoming.thread_seat)


def _as_meant(incoming: Incoming) -> Command:
    command, token = incoming.reading.command, incoming.received.token
    is_welcomed = token and token.topic == WELCOME_TOPIC and players.may_open_tables(incoming.player)
    if is_welcomed and (isinstance(command, Unknown) or command is Word.YES):
        return said.Practice()
    if command is Word.YES and rematches.is_meant(incoming):
        return Word.REMATCH
    return command


def _carry_out(incoming: Incoming, command: Command) -> None:
    player, letters = incoming.player, incoming.letters
    match command:
        case Roll() | Claim() | Call():
            moves.play(incoming, command)
        case Resign():
            moves.resign(incoming)
        case said.New():
            lobby.open_table(player, command, letters)
        case said.Join():
            tables.join(incoming, command)
        case said.AddBot():
            tables.add_bot(incoming, command)
        case Word.BEGIN:
            tables.begin(incoming)
        case said.Invite():
            tables.invite(incoming, command)
        case said.Kick():
            tables.kick(incoming, command)
        case said.Practice(level):
            practice.start_or_resume(player, level, letters)
        case Word.HINT:
            tables.hint(incoming)
        case Word.STATUS:
            tables.status(incoming)
        case said.SetName(name):
            names.rename(player, name, letters)
            incoming.guide(incoming.likeliest_seat)
        case said.SetZone(zone):
            preferences.set_zone(player, zone, letters)
        case said.QuietHours() | said.QuietWeekends() | said.QuietOff():
            preferences.set_quiet(player, command, letters)
        case said.Follow(following):
            preferences.follow(player, following, letters)
        case said.AwayFor() | said.AwayUntil() | said.AwayBot():
            away.go_away(incoming, command)
        case Word.BACK:
            away.come_back(incoming)
        case said.AutoCall() | said.AutoRoll() | said.AutoOff():
            away.give_order(incoming, command)
        case Word.REMATCH:
            rematches.ask(incoming)
        case said.Say():
            tables.say(incoming, command)
        case said.Mute(name, on):
            talk.mute(player, name, letters, on=on)
        case Word.LINK:
            links.answer_with_link(incoming.received.contact, letters)
        case said.Connect(digits):
            connecting.connect(player, incoming.received.contact, digits, letters)
        case Word.STATS:
            stats.tell(player, letters)
        case Word.RULES:
            letters.answer.say("help.rules")
        case Word.COMMANDS:
            letters.answer.say("help.commands")
        case Word.START:
            greetings.welcome_back(incoming)
        case _:
            raise AssertionError(f"Nothing carries out {type(command).__name__}")
