"""The page's rules, held against the engine's."""

import json
import random

from games.engine import rules
from games.engine.events import Called, Opened
from games.engine.moves import Call, Claim, Resign, Roll
from games.engine.play import begin, play
from games.engine.ranks import RANKS
from games.engine.state import Step

STANDINGS = """async games => {
    const { standing } = await import("/static/scorekeeper/rules.js");
    return JSON.stringify(JSON.parse(games).map(game => game.moves.map((_, at) => {
        const { seats, opener, winner } = standing({ ...game, moves: game.moves.slice(0, at + 1) });
        const opens = game.moves[at].voidsRound === false ? null : opener;
        return [seats.map(seat => [seat.strikes, seat.out]), opens, winner];
    })));
}"""


def played_by_the_engine(chance, seats, endings):
    """A random game as the scorekeeper would be told it, and how it stood after each strike or leaving."""

    def dice(_):
        return chance.choice(RANKS)

    to_lose, opener = chance.randint(rules.MIN_STRIKES, rules.MAX_STRIKES), chance.randrange(seats)
    state = begin(rules.HouseRules(strikes=to_lose), seats, opener, dice).state
    moves, standings = [], []
    while state.winner is None:
        seat = state.mover
        if chance.random() < 0.02:
            seat, move = chance.choice(state.still_in), Resign()
            voids = seat in (state.mover, state.claimant)
            moves.append({"kind": "leave", "seat": seat, "voidsRound": voids})
            endings.add("void" if voids else "play on")
        elif state.step is Step.CLAIM:
            move = Claim(chance.choice(state.legal_claims))
        else:
            move = chance.choice([Roll(), Call()])
        outcome = play(state, seat, move, dice)
        state = outcome.state
        if isinstance(call := outcome.events[0], Called):
            moves.append({"kind": "strike", "seat": call.loser})
            endings.add("caller" if call.loser == seat else "claimant")
        if len(moves) > len(standings):
            opens = next((event.seat for event in outcome.events if isinstance(event, Opened)), None)
            standings.append([[[each.strikes, each.out] for each in state.seats], opens, state.winner])
    return {"names": list(range(seats)), "toLose": to_lose, "opener": opener, "moves": moves}, standings


def test_strikes_openers_and_winners_match_the_engine(keeper, page):
    chance, endings = random.Random(21), set()
    sizes = [*range(rules.MIN_SEATS, rules.MAX_SEATS + 1)] * 5
    games, expected = zip(*(played_by_the_engine(chance, seats, endings) for seats in sizes), strict=True)
    assert endings == {"caller", "claimant", "void", "play on"}
    assert json.loads(page.evaluate(STANDINGS, json.dumps(games))) == list(expected)


def test_the_limits_match_the_engine(keeper, page):
    assert page.evaluate("import('/static/scorekeeper/rules.js').then(it => [it.SEATS, it.STRIKES])") == [
        {"min": rules.MIN_SEATS, "max": rules.MAX_SEATS},
        {"min": rules.MIN_STRIKES, "max": rules.MAX_STRIKES, "usual": rules.HouseRules().strikes},
    ]


def test_luck_picks_the_first_opener(keeper, page):
    keeper.add("Ann", "Bo", "Cleo")
    for luck, name in [(0, "Ann"), (0.5, "Bo"), (0.999, "Cleo")]:
        page.evaluate("luck => { Math.random = () => luck }", luck)
        keeper.press("Start")
        assert keeper.headline.inner_text() == f"{name} opens"
        keeper.press("Undo")
