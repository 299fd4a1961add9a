"""Every change to a practice game. Each is called with the game's row locked."""

from datetime import timedelta

from games.bots.choice import choose
from games.bots.levels import Level
from games.engine.events import Called
from games.engine.moves import Play, Refusal
from games.engine.play import Outcome, begin, play
from games.engine.records import dump_event
from games.engine.view import View
from games.practice.models import BOT, RULES, YOU, PracticeGame
from games.services import randomness
from games.services.refused import Refused
from notifications import limits, timeline

STARTS_PER_HOUR = 60


def start(level: Level, client: str, replacing: PracticeGame | None) -> PracticeGame:
    if not limits.allow(f"practice {client}", STARTS_PER_HOUR, timedelta(hours=1)):
        raise Refused("practice_page.too_many")
    game = PracticeGame(level=level, seed=randomness.new_seed(), coached=bool(replacing and replacing.coached))
    opener = game.dice.opener(2)
    _record(game, begin(RULES, 2, opener, game.dice))
    game.between_rounds = opener == YOU  # They shake the cup themselves.
    _answer_and_save(game)
    if replacing:
        replacing.delete()
    return game


def move(game: PracticeGame, chosen: Play) -> None:
    if game.between_rounds:
        raise Refused("practice_page.not_now")
    outcome = play(game.state, YOU, chosen, game.dice)
    if outcome in (Refusal.CLAIM_TOO_LOW, Refusal.CLAIM_TIES):
        raise Refused("practice_page.too_low")
    if isinstance(outcome, Refusal):
        raise Refused("practice_page.not_now")
    _record(game, outcome)
    _answer_and_save(game)


def go_on(game: PracticeGame) -> None:
    """To the next round, or after the last to the review."""
    game.between_rounds = False
    _answer_and_save(game)


def switch_coach(game: PracticeGame, *, on: bool) -> None:
    game.coached = on
    game.save(update_fields=["coached"])


def _answer_and_save(game: PracticeGame) -> None:
    while not game.between_rounds and (state := game.state).mover == BOT:
        outcome = play(state, BOT, choose(Level(game.level), View.of(state, BOT), randomness.source), game.dice)
        assert isinstance(outcome, Outcome)
        _record(game, outcome)
    game.played_at = timeline.now()
    game.save()


def _record(game: PracticeGame, outcome: Outcome) -> None:
    game.events += map(dump_event, outcome.events)
    game.between_rounds = any(isinstance(event, Called) for event in outcome.events)
