"""Sends each command to whatever carries it out, and sees that the answer leaves the player knowing what to send."""

from games.accounts import connecting, links
from games.commands import vocabulary as said
from games.commands.vocabulary import Word
from games.conversation import greetings, waitlisted
from games.conversation.handlers import away, hosting, leagues, moves, onlookers, reclaims, rematches, tables
from games.conversation.incoming import Incoming
from games.conversation.own_words import interpreting, language_offers
from games.engine.moves import Call, Claim, Resign, Roll
from games.matchmaking import pool
from games.moderation import reporting
from games.ratings import leaderboard
from games.services import questions
from games.services.people import blocks, names, preferences, stats
from games.services.refused import NotSeated, Refused
from games.services.tables import lobby, practice, talk
from games.support import threads
from notifications import limits
from notifications.models import Outcome

ONLY_ASKING = (Word.STATUS, Word.RULES, Word.COMMANDS, Word.HINT, Word.STATS, said.Leaderboard())


def answer(incoming: Incoming) -> None:
    command, letter = incoming.reading.command, incoming.letters.answer
    incoming.received.note(Outcome.ANSWERED)
    try:
        if waitlisted.must_wait(incoming.player, command):
            incoming.received.note(Outcome.REFUSED)
            letter.say("waitlist.not_yet")
        elif meant := interpreting.as_command(leagues.as_meant(incoming)):
            limits.reset_misses(incoming.received.contact)
            if meant.reading.command not in ONLY_ASKING:
                questions.drop_guess(incoming.received.contact)
            incoming.received.note(Outcome.PLAYED)
            _carry_out(meant)
    except interpreting.NoAnswer:
        incoming.received.note(Outcome.OTHER)
        return
    except Refused as refusal:
        incoming.received.note(Outcome.REFUSED)
        if leagues.is_mistaken_for_a_table(incoming, refusal):
            leagues.explain(incoming)
        else:
            letter.opening.append(waitlisted.reason_for(refusal, incoming.player))
        if refusal.seat or isinstance(refusal, NotSeated):
            incoming.guide(refusal.seat)
        if isinstance(refusal, NotSeated):
            leagues.remind(incoming)
    waitlisted.add_place(incoming, command)
    if incoming.is_first and incoming.letters.sender == incoming.player:  # Unless it has just joined an older account.
        greetings.welcome(incoming)
    if letter.seat_id is None and incoming.thread_seat:
        incoming.letters.answer_about(incoming.thread_seat)


def _carry_out(incoming: Incoming) -> None:
    command, player, letters = incoming.reading.command, incoming.player, incoming.letters
    match command:
        case Roll() | Claim() | Call() | Word.TRUTH | Word.LOWEST:
            moves.play(incoming, command)
        case said.Moves():
            moves.play_each(incoming, command)
        case Resign():
            moves.resign(incoming)
        case said.New():
            lobby.open_table(player, command, letters)
        case said.Seek(on):
            (pool.enter if on else pool.leave)(player, letters)
        case said.LeagueNew():
            leagues.found(incoming, command)
        case said.LeagueSet():
            leagues.change_rules(incoming, command)
        case said.LeagueOrder():
            leagues.carry_out(incoming, command)
        case said.Join() if league := leagues.named(incoming):
            leagues.join(incoming, league, command)
        case Word.BEGIN if leagues.is_to_begin(incoming):
            leagues.begin(incoming)
        case Word.STATUS if leagues.named(incoming):
            leagues.carry_out(incoming, said.LeagueOrder(said.LeagueAction.STANDINGS))
        case said.Join():
            tables.join(incoming, command)
        case said.Watch():
            onlookers.watch(incoming, command)
        case said.Reclaim():
            reclaims.reclaim(incoming, command)
        case said.Admit():
            if not reclaims.answer(incoming, command):
                onlookers.admit(incoming, command)
        case said.AddBot():
            tables.add_bot(incoming, command)
        case said.SetRules():
            tables.set_rules(incoming, command)
        case Word.BEGIN:
            tables.begin(incoming)
        case said.Invite():
            tables.invite(incoming, command)
        case said.Kick(name):
            hosting.kick(incoming, name)
        case said.MakeHost(name):
            hosting.hand_over(incoming, name)
        case Word.PAUSE:
            hosting.pause(incoming)
        case Word.RESUME:
            hosting.resume(incoming)
        case Word.FINISH:
            hosting.finish(incoming)
        case Word.NUDGE:
            hosting.nudge(incoming)
        case said.Practice(level):
            practice.start_or_resume(player, level, letters)
        case Word.HINT:
            tables.hint(incoming)
        case Word.STATUS:
            if not moves.answer_knock(incoming):
                leagues.remind(incoming)
                onlookers.status(incoming)
        case said.SetName(name):
            names.rename(player, name, letters)
            incoming.guide(incoming.likeliest_seat)
        case said.SetLanguage(code):
            language_offers.switch(incoming, code)
        case said.SetZone(zone):
            preferences.set_zone(player, zone, letters)
        case said.QuietHours() | said.QuietWeekends() | said.QuietOff():
            preferences.set_quiet(player, command, letters)
        case said.Via(channel):
            preferences.choose_channel(player, channel, letters)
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
        case said.Block(name, on=True):
            about = incoming.named_seat
            blocks.block_named(player, name, letters, about.table if about else None)
        case said.Block(name, on=False):
            blocks.unblock_named(player, name, letters)
        case said.Report(words):
            reporting.report_named(player, words, incoming.named_seat.table if incoming.named_seat else None, letters)
        case Word.LINK:
            links.answer_with_link(incoming.received.contact, letters)
        case said.Connect(digits):
            connecting.connect(player, incoming.received.contact, digits, letters)
        case said.Support(words):
            letters.answer.opening.append(threads.write(player, incoming.received.contact, words))
        case Word.STATS:
            stats.tell(player, letters)
            leaderboard.tell_rating(player, letters)
        case said.Leaderboard(on):
            leaderboard.answer(player, on, letters)
        case Word.RULES:
            letters.answer.say("help.rules")
        case Word.COMMANDS:
            letters.answer.say("help.commands")
        case Word.START:
            greetings.welcome_back(incoming)
        case _:
            raise AssertionError(f"Nothing carries out {type(command).__name__}")
