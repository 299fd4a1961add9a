"""Commands about a league, and what a table's commands mean for one."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.commands import vocabulary as said
from games.commands.arguments import ADDRESS
from games.commands.vocabulary import Join, LeagueAction, LeagueNew, LeagueOrder, LeagueSet, Reading, Word
from games.conversation.incoming import Incoming
from games.leagues import inviting, membership, organising, standings
from games.leagues.models import Entry, League, Member
from games.services.people import names
from games.services.refused import Refused
from notifications import timeline

MORNING = time(9)
LEADERS_TOLD = 5
_FOR_MEMBERS = (LeagueAction.SKIP, LeagueAction.LEAVE, LeagueAction.BACK)
_LEAGUES_OWN = (Word.BEGIN, Word.STATUS)


def named(incoming: Incoming) -> League | None:
    """The league whose code the message gives."""
    code = incoming.reading.code
    return League.objects.filter(code=code).first() if code else None


def as_meant(incoming: Incoming) -> Incoming:
    """With their league's code, a table's command is for the league, or else for their table in it."""
    command, code = incoming.reading.command, incoming.reading.code
    if code is None:
        order = _for_a_league(command) if _suits_only_a_league(incoming) else None
        return replace(incoming, reading=Reading(order)) if order else incoming
    if any(seat.table.code == code for seat in incoming.active_seats) or not (league := _own_named(incoming)):
        return incoming
    entries = Entry.objects.filter(seat__in=incoming.active_seats, member__league=league)
    table_code = entries.values_list("seat__table__code", flat=True).first()
    is_for_table = table_code and (isinstance(command, said.Say) or command is Word.BACK)
    if not is_for_table and (order := _for_a_league(command)):
        return replace(incoming, reading=Reading(order, code))
    if table_code and not isinstance(command, Join | LeagueOrder | LeagueSet) and command not in _LEAGUES_OWN:
        return replace(incoming, reading=replace(incoming.reading, code=table_code))
    return incoming


def is_mistaken_for_a_table(incoming: Incoming, refusal: Refused) -> bool:
    """Whether they are told that they have no seat at what is their own league."""
    return refusal.reason.name == "tables.not_yours" and _own_named(incoming) is not None


def explain(incoming: Incoming) -> None:
    """What they can send about a league, as an outsider, a member or an organiser."""
    theirs = membership.leagues_of(incoming.player)
    is_member = any(membership.member_of(each, incoming.player) for each in theirs)
    incoming.letters.answer.say("leagues.commands", is_member=is_member, is_organiser=bool(_organised(incoming)))
    remind(incoming)


def is_to_begin(incoming: Incoming) -> bool:
    """Whether a BEGIN is a league's. With no code, a lobby of theirs comes first."""
    if incoming.reading.code:
        return named(incoming) is not None
    return not _is_in_a_lobby(incoming) and bool(_waiting_for(incoming))


def found(incoming: Incoming, command: LeagueNew) -> None:
    organising.found(
        incoming.player,
        command.name,
        command.options,
        incoming.letters,
        rounds=command.rounds,
        is_weekly=command.is_weekly,
    )


def join(incoming: Incoming, league: League, command: Join) -> None:
    membership.join(league, incoming.player, incoming.letters, command.name)


def begin(incoming: Incoming) -> None:
    organising.begin(named(incoming) or _only(_waiting_for(incoming)), incoming.player, incoming.letters)


def change_rules(incoming: Incoming, command: LeagueSet) -> None:
    organising.change_rules(_league_meant(incoming), incoming.player, command, incoming.letters)


def remind(incoming: Incoming) -> None:
    """End the answer with what comes next in each league of theirs, unless they are at its table now."""
    player = incoming.player
    is_told = any(each.name == "leagues.next_up" for each in incoming.letters.answer.postscript)
    if is_told or incoming.reading.code or not (theirs := membership.leagues_of(player)):
        return
    seated_in = set(Entry.objects.filter(seat__in=incoming.active_seats).values_list("member__league", flat=True))
    for league in (each for each in theirs if each.pk not in seated_in):
        own, at = membership.member_of(league, player), league.next_round_at
        incoming.letters.answer.add_postscript(
            "leagues.next_up",
            league=league.name,
            code=league.code,
            at=at and player.local_time(at),
            is_under_way=league.season.is_under_way,
            is_organiser=league.organiser_id == player.pk,
            is_resting=own is not None and own.is_resting,
        )


def carry_out(incoming: Incoming, order: LeagueOrder) -> None:
    if order.action is LeagueAction.STANDINGS and not membership.leagues_of(incoming.player):
        raise Refused("leagues.commands", is_member=False, is_organiser=False)
    league, player, letters = _league_meant(incoming, order.action), incoming.player, incoming.letters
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
        case LeagueAction.CLOSE:
            organising.close(league, player, letters, is_sure=incoming.reading.code is not None)
        case LeagueAction.INVITE:
            addresses = [found["email"] or found["phone"] for found in ADDRESS.finditer(order.words)]
            if not addresses:
                raise Refused("leagues.invite_whom")
            inviting.invite(league, player, addresses, letters)


def _suits_only_a_league(incoming: Incoming) -> bool:
    """Whether a table's command, with no code, finds no table to act on and a league that it fits."""
    match incoming.reading.command:
        case said.Invite():
            return not _is_in_a_lobby(incoming) and bool(_organised(incoming))
        case Word.BACK if all(seat.table.is_practice for seat in incoming.active_seats):
            own = (membership.member_of(each, incoming.player) for each in membership.leagues_of(incoming.player))
            return any(member and member.is_resting for member in own)
    return False


def _for_a_league(command: said.Command) -> LeagueOrder | LeagueSet | None:
    match command:
        case said.Invite(address, more):
            return LeagueOrder(LeagueAction.INVITE, ", ".join((address, *more)))
        case said.Kick(name):
            return LeagueOrder(LeagueAction.REMOVE, name)
        case said.MakeHost(name):
            return LeagueOrder(LeagueAction.HOST, name)
        case said.Say(text):
            return LeagueOrder(LeagueAction.SAY, text)
        case Word.BACK:
            return LeagueOrder(LeagueAction.BACK)
        case said.SetRules():
            return LeagueSet(command)
        case said.Malformed("SET"):
            return LeagueSet()
    return None


def _own_named(incoming: Incoming) -> League | None:
    return next((each for each in membership.leagues_of(incoming.player) if each.code == incoming.reading.code), None)


def _is_in_a_lobby(incoming: Incoming) -> bool:
    return any(seat.table.is_lobby for seat in incoming.active_seats)


def _organised(incoming: Incoming) -> list[League]:
    return list(League.objects.filter(organiser=incoming.player).order_by("pk"))


def _league_meant(incoming: Incoming, action: LeagueAction | None = None) -> League:
    """The one named, by its own code or its table's, or the only one of theirs that the action suits."""
    player, code = incoming.player, incoming.reading.code
    theirs = membership.leagues_of(player)
    if code:
        at_table = Entry.objects.filter(seat__player=player, seat__table__code=code).values_list("member__league")
        by_code = [each for each in theirs if each.code == code]
        return _only(by_code or [each for each in theirs if (each.pk,) in at_table])
    if action in _FOR_MEMBERS:
        return _only([each for each in theirs if membership.member_of(each, player)] or theirs)
    if action is LeagueAction.STANDINGS:
        return _only(theirs)
    return _only([each for each in theirs if each.organiser_id == player.pk] or theirs)


def _waiting_for(incoming: Incoming) -> list[League]:
    return [each for each in _organised(incoming) if not each.season.is_under_way]


def _only(leagues: list[League]) -> League:
    if len(leagues) != 1:
        raise Refused("leagues.which", codes=[each.code for each in leagues])
    return leagues[0]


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
    rounds = table.rounds_played if league.season.ended_at else league.rounds  # The next season's may differ.
    facts = {"league": league.name, "played": table.rounds_played, "rounds": rounds, "url": league.url}
    incoming.letters.answer.say("leagues.standings", lines=lines, name=table.champion, **facts)
