"""The league worked out again from its games' events, by the rules in docs/leagues.md."""

from collections import Counter

from games.engine.events import Called, TimedOut, WentOut, Won

MOST_POINTS, BYE, FINALISTS = 12, 6, 4


def seated_once_a_round(evidence):
    evidence.figures["league rounds"] = len(evidence.rounds)
    if len(evidence.members) != evidence.plan.members:
        yield f"the league has {len(evidence.members)} members"
    left_out, timed_out = set(), set()
    for this, games, byes in _rounds(evidence):
        turnout = Counter([address for game in games for address in game.addresses] + byes)
        for member in evidence.members:
            address = evidence.players[member.player_id]
            count = turnout.pop(address, 0)
            if not count and member.status == "silent" and address in timed_out:
                left_out.add(address)
            if count != (address not in left_out) and (count or not this.is_final):
                yield f"{address} is in round {this.number} {count} times"
        if turnout:
            yield f"round {this.number} seats {', '.join(turnout)}, who never joined"
        timed_out |= {game.addresses[event.seat] for game in games for event in game.events(TimedOut)}
    in_rounds = {fixture.table_id for fixture in evidence.fixtures}
    for game in evidence.games:
        if game.table.last_moment and game.table.id not in in_rounds:
            yield f"table {game.table.id} is in no round"


def match_a_recount(evidence):
    points, wins, final = Counter(), Counter(), None
    for this, games, byes in _rounds(evidence):
        if this.is_final:
            final = next(iter(games), None)
            continue
        points.update(dict.fromkeys(byes, BYE))
        for game in games:
            points.update(dict(zip(game.addresses, _points(game), strict=True)))
            wins.update(game.addresses[event.seat] for event in game.events(Won))
    members = {evidence.players[member.player_id]: member for member in evidence.members}
    merit = {address: (points[address], wins[address]) for address in members}
    published = {
        row["name"]: tuple(int(row[column]) for column in ("rank", "points", "wins")) for row in evidence.standings
    }
    for address, member in members.items():
        line = (1 + sum(other > merit[address] for other in merit.values()), *merit[address])
        if published.get(member.name) != line:
            yield f"{member.name}'s rank, points and wins are {published.get(member.name)}, not {line}"
    if final:
        ready = [
            address for address, member in members.items() if member.status == "playing" or address in final.addresses
        ]
        if set(final.addresses) != set(leaders := sorted(ready, key=merit.get, reverse=True)[:FINALISTS]):
            yield f"the final seats {final.addresses}, not {leaders}"
        for event in final.events(Won):
            if evidence.seasons[0].champion_id != members[final.addresses[event.seat]].id:
                yield "the final's winner is not the champion"


def _rounds(evidence):
    """Each, with its games and the addresses of those who had a bye."""
    games = {game.table.id: game for game in evidence.games}
    addresses = {member.id: evidence.players[member.player_id] for member in evidence.members}
    for this in evidence.rounds:
        entries = (entry for entry in evidence.entries if entry.round_id == this.id)
        byes = [addresses[entry.member_id] for entry in entries if entry.fixture_id is None]
        yield this, [games[each.table_id] for each in evidence.fixtures if each.round_id == this.id], byes


def _points(game):
    """For each seat. The winner is best, then those still in by strikes and calls won, then the last to go out."""
    seats = range(len(game.addresses))
    winners, gone = ([event.seat for event in game.events(kind)] for kind in (Won, WentOut))
    if not winners:
        return [BYE for _ in seats]
    calls = game.events(Called)
    strikes = Counter([call.loser for call in calls] + [event.seat for event in game.events(TimedOut)])
    calls_won = Counter(call.claimant if call.loser == call.seat else call.seat for call in calls)
    merits = [
        (0, gone.index(seat)) if seat in gone else (1, seat in winners, -strikes[seat], calls_won[seat])
        for seat in seats
    ]
    beaten = (sum(own > other for other in merits) + (merits.count(own) - 1) / 2 for own in merits)
    return [round(MOST_POINTS * count / (len(seats) - 1)) for count in beaten]
