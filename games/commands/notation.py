"""Writes a command in its plain form, as `parse` prints it."""

from datetime import timedelta

from games.commands import vocabulary as said
from games.engine.moves import Call, Claim, Resign, Roll
from games.engine.rules import SWITCHES

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def write(command: said.Command) -> str:
    return " ".join(str(part) for part in _parts(command) if part)


def keyword_of(command: said.Command) -> str:
    return write(command).partition(" ")[0]


def _parts(command: said.Command) -> tuple[object, ...]:
    match command:
        case Roll(at_least):
            return "ROLL", at_least
        case Claim(rank):
            return "CLAIM", rank
        case Call():
            return ("CALL",)
        case Resign():
            return ("RESIGN",)
        case said.Moves(each):
            return "MOVES", ", ".join(f"{move.code} {write(move.command)}" for move in each)
        case said.Word():
            return (command.name,)
        case said.New():
            return "NEW", *_options(command)
        case said.SetRules(options, off):
            return "SET", *_options(options), *(f"{rule} off" for rule in off)
        case said.MakeHost(name):
            return "HOST", name
        case said.Admit(name, on):
            return "ADMIT" if on else "REFUSE", name
        case said.Watch(on):
            return "WATCH", not on and "OFF"
        case said.Reclaim(name):
            return "RECLAIM", name
        case said.Via(channel):
            return "VIA", channel
        case said.Join(name):
            return "JOIN", name
        case said.AddBot(level):
            return "BOT", level
        case said.Practice(level):
            return "PRACTICE", level
        case said.Kick(name):
            return "KICK", name
        case said.Invite(address, more):
            return "INVITE", ", ".join((address, *more))
        case said.Connect(digits):
            return "CONNECT", digits
        case said.SetName(name):
            return "NAME", name
        case said.SetZone(zone):
            return "ZONE", zone
        case said.SetLanguage(code):
            return "LANGUAGE", code
        case said.QuietHours(start, end):
            return "QUIET", f"{start:%H:%M}-{end:%H:%M}"
        case said.QuietWeekends(on):
            return "QUIET WEEKENDS", not on and "OFF"
        case said.QuietOff():
            return ("QUIET OFF",)
        case said.AwayFor(span):
            return "AWAY", _span(span)
        case said.AwayUntil(weekday):
            return "AWAY until", WEEKDAYS[weekday].title()
        case said.AwayBot():
            return ("AWAY BOT",)
        case said.Follow(level):
            return "FOLLOW", level
        case said.AutoCall(lowest):
            return "AUTO CALL", lowest
        case said.AutoRoll(highest):
            return "AUTO ROLL", highest
        case said.AutoOff():
            return ("AUTO OFF",)
        case said.Say(text):
            return "SAY", text
        case said.Mute(name, on):
            return "MUTE" if on else "UNMUTE", name
        case said.Seek(on):
            return "PLAY", not on and "OFF"
        case said.Block(name, on):
            return "BLOCK" if on else "UNBLOCK", name
        case said.Report(words):
            return "REPORT", words
        case said.Support(words):
            return "SUPPORT", words
        case said.Leaderboard(on):
            return "LEADERBOARD", on is not None and ("ON" if on else "OFF")
        case said.LeagueNew(name, options, rounds, is_weekly):
            length = rounds is not None and f"{rounds} rounds"
            return "LEAGUE NEW", name, *_options(options), length, not is_weekly and "back to back"
        case said.LeagueSet(rules, rounds, is_weekly):
            pace = is_weekly is not None and ("weekly" if is_weekly else "back to back")
            return "LEAGUE", *_parts(rules), rounds is not None and f"{rounds} rounds", pace
        case said.LeagueOrder(action, words, weekday, is_tomorrow, at):
            day = "tomorrow" if is_tomorrow else weekday is not None and WEEKDAYS[weekday].title()
            return action is not said.LeagueAction.STANDINGS and "LEAGUE", action.name, words, day, at and f"{at:%H:%M}"
        case said.Ignored():
            return ("IGNORED",)
        case said.Malformed() | said.Unknown():
            return ("UNKNOWN",)


def _options(new: said.New) -> tuple[object, ...]:
    return (
        new.strikes is not None and f"{new.strikes} strikes",
        new.turn is not None and _span(new.turn),
        *(rule for rule in ("quick", *SWITCHES) if getattr(new, rule)),
        new.ends_after is not None and f"ends {_span(new.ends_after)}",
        new.ends_on is not None and f"ends {WEEKDAYS[new.ends_on].title()}",
        new.ends_time is not None and f"{new.ends_time:%H:%M}",
    )


def _span(span: timedelta) -> str:
    minutes = span // timedelta(minutes=1)
    if minutes % 60:
        return f"{minutes}m"
    return f"{minutes // 60}h" if minutes % 1440 else f"{span.days}d"
