"""Commands about a league, and the JOIN or BEGIN whose code is a league's."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.commands.arguments import ADDRESS
from games.commands.vocabulary import Join, LeagueAction, LeagueNew, LeagueOrder, Word
from games.conversation.incoming import Incoming
from games.leagues import inviting, membership, organising, standings
from games.leagues.models import League, Member
from games.services.people import names
from games.services.refused import Refused
from notifications import timeline

MORNING = time(9)
LEADERS_TOLD = 5


def answer(incoming: Incoming) -> bool:
    """False if the message is not about a league."""
    command, code, player, letters = incoming.reading.command, incoming.reading.code, incoming.player, incoming.letters
    if isinstance(command, LeagueNew):
        name, options = command.name, command.options
        organising.found(player, name, options, letters, rounds=command.rounds, is_weekly=command.is_weekly)
    elif isinstance(command, LeagueOrder):
        _carry_out(incoming, _league_meant(incoming), command)
    elif code and isinstance(command, Join) and (league := League.objects.filter(code=code).first()):
        membership.join(league, player, letters, command.name)
    elif code and command is Word.BEGIN and (league := League.objects.filter(code=code).first()):
        organising.begin(league, player, letters)
    else:
        return False
    return True


def _carry_out(incoming: Incoming, league: League, order: LeagueOrder) -> None:
    player, letters = incoming.player, incoming.letters
    match order.action:
        case LeagueAction.STANDINGS:
            _tell_standings(incoming, league)
        case LeagueAction.BEGIN:
            organising.begin(league, player, letters, _moment(order, ZoneInfo(player.zone)))
        case LeagueAction.SKIP:
            membership.skip(league, player, letters)
        case LeagueAction.LEAVE:
            membership.leave(league, player, letters)
        case LeagueAction.BACK:
            membership.come_back(league, player, letters)
        case LeagueAction.REMOVE:
            organising.remove(league, player, _member_named(league, order.words), letters)
        case LeagueAction.HOST:
            organising.hand_over(league, player, _member_named(league, order.words), letters)
        case LeagueAction.SAY:
            organising.write_to_all(league, player, order.words, letters)
        case LeagueAction.INVITE:
            addresses = [found["email"] or found["phone"] for found in ADDRESS.finditer(order.words)]
            inviting.invite(league, player, addresses, letters)


def _league_meant(incoming: Incoming) -> League:
    theirs = [each for each in membership.leagues_of(incoming.player) if incoming.reading.code in (None, each.code)]
    if len(theirs) != 1:
        raise Refused("leagues.which", codes=[each.code for each in theirs])
    return theirs[0]


def _member_named(league: League, name: str) -> Member:
    for member in league.members.filter(status__in=Member.PRESENT):
        if names.same(member.name, name):
            return member
    raise Refused("leagues.nobody_named")


def _moment(order: LeagueOrder, zone: ZoneInfo) -> datetime | None:
    """The next that fits."""
    if order.weekday is None and order.at is None and not order.is_tomorrow:
        return None
    now = timeline.now().astimezone(zone)
    days = (now.date() + timedelta(days=ahead) for ahead in range(order.is_tomorrow, 8))
    moments = (datetime.combine(day, order.at or MORNING, zone) for day in days)
    return next(each for each in moments if each > now and order.weekday in (None, each.weekday())).astimezone(UTC)


def _tell_standings(incoming: Incoming, league: League) -> None:
    table, own = standings.of(league.season), membership.member_of(league, incoming.player)
    shown = [line for at, line in enumerate(table.lines) if at < LEADERS_TOLD or (own and line.member_id == own.pk)]
    lines = [{"rank": line.rank, "name": line.name, "points": line.points} for line in shown]
    facts = {"league": league.name, "played": table.rounds_played, "rounds": league.rounds, "url": league.url}
    incoming.letters.answer.say("leagues.standings", lines=lines, name=table.champion, **facts)
