import hmac
from collections import Counter

from games.engine.dice import SeededDice, seating_of
from games.engine.ranks import RANKS, Rank

CHI_SQUARED_20_DEGREES_AT_ONE_IN_A_THOUSAND = 45.3


def test_ranks_fall_as_two_fair_dice_do():
    rolls = 18_000
    seen = Counter(map(SeededDice("seed", "seating"), range(rolls)))
    expected = {rank: rolls * rank.ways / 36 for rank in RANKS}
    distance = sum((seen[rank] - count) ** 2 / count for rank, count in expected.items())
    assert distance < CHI_SQUARED_20_DEGREES_AT_ONE_IN_A_THOUSAND


def test_bytes_that_would_favour_low_faces_are_skipped(monkeypatch):
    blocks = iter([bytes([252, 255] * 16), bytes([251, 253, 1])])
    monkeypatch.setattr(hmac, "digest", lambda *_: next(blocks))
    assert SeededDice("seed", "seating")(0) == Rank(6, 2)


def test_the_seating_changes_the_rolls():
    one, other = (SeededDice("seed", seating_of(names)) for names in (["Ann", "Bo"], ["Bo", "Ann"]))
    assert list(map(one, range(10))) != list(map(other, range(10)))


def test_any_seat_may_open():
    assert {SeededDice(str(seed), "seating").opener(7) for seed in range(100)} == set(range(7))
