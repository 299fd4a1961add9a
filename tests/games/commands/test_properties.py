import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.commands.arguments import WITH_FREE_TEXT, WITH_OPTIONS
from games.commands.codes import draw_code, is_code
from games.commands.notation import write
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import AutoCall, Ignored, Reading, Say, Word
from games.engine.moves import Claim, Play, Resign, Roll
from games.engine.ranks import RANKS

seeded = settings(derandomize=True, deadline=None, max_examples=200, database=None)

NAMES = dict(enumerate(["one", "two", "three", "four", "five", "six"], 1))
TENS = dict(enumerate(["twenty", "thirty", "forty", "fifty", "sixty"], 2))
SEPARATORS = [
    "",
    " ",
    "-",
    "–",
    "—",
    " - ",
    ",",
    ", ",
    ".",
    "/",
    ":",
    "+",
    " & ",
    " and ",
    " and a ",
    "\u00a0",
    "\u200b",
]


def spellings(rank):
    for one, other in ((rank.high, rank.low), (rank.low, rank.high)):
        yield from (f"{one}{separator}{other}" for separator in SEPARATORS)
        yield from (f"{NAMES[one]}{separator}{NAMES[other]}" for separator in (" ", "-", ", ", " and "))
        yield from (chr(zero + one) + chr(zero + other) for zero in (ord("⚀") - 1, ord("０"), ord("٠")))
        yield f"{one}\ufe0f\u20e3{other}\ufe0f\u20e3"
        if one in TENS:
            yield f"{TENS[one]}-{NAMES[other]}"
    if rank.is_double:
        plural = "sixes" if rank.high == 6 else f"{NAMES[rank.high]}s"
        yield from (f"double {rank.high}", f"pair of {rank.high}'s", f"double {plural}", f"two {plural}", plural)


spelled_ranks = st.sampled_from([(rank, spelling) for rank in RANKS for spelling in spellings(rank)])
moves = st.sampled_from(["roll", "call", "resign", "roll 54", *(rank.digits for rank in RANKS)])
codes = st.integers().map(lambda seed: draw_code(Random(seed)))
fragments = st.sampled_from([*WITH_OPTIONS, *WITH_FREE_TEXT, *Word, "KRTZM", "call", "65", "9999", "h", "-", ":", "\n"])
anything = st.lists(fragments | st.text(st.characters(), max_size=8), max_size=8).map(" ".join)


def plays(reading):
    return isinstance(reading.command, Play | Resign)


@pytest.mark.parametrize("rank", RANKS, ids=str)
def test_a_rank_reads_as_itself_in_every_spelling(rank):
    for spelling in spellings(rank):
        assert read_text(spelling).command == read_email(spelling).command == Claim(rank), spelling
        assert read_text(f"roll {spelling}").command == Roll(rank), spelling
        assert read_text(f"{spelling} to start us off").command == Claim(rank), spelling
        assert read_text(f"roll and claim {spelling} whatever it is").command == Roll(rank), spelling
        assert read_text(f"auto call {spelling}").command == AutoCall(rank), spelling


@seeded
@given(
    spelled_ranks,
    st.sampled_from(["", "claim ", "I have ", "Ok, I’ll say ", "hmmm… ", "\ufeff"]),
    st.sampled_from(["", "!", " please", " 😎", " :)", "\nSent from my iPhone"]),
    st.sampled_from([str, str.upper, str.title]),
)
def test_decoration_leaves_a_claim_alone(spelled, before, after, case):
    rank, spelling = spelled
    assert read_text(case(before + spelling + after)) == Reading(Claim(rank))


@seeded
@given(moves, codes, st.sampled_from(["{code} {move}", "{move} {code}", "{code}: {move}", "{move} on {code}."]))
def test_a_code_stands_on_either_side(move, code, form):
    assert is_code(code)
    assert read_text(form.format(move=move, code=code.lower())) == Reading(read_text(move).command, code)


@seeded
@given(
    moves, st.sampled_from(["{}?", "not {}", "don't {}", "maybe {}", "{} or not", "if I {}", "❌ {}", "Ann said {}"])
)
def test_doubt_plays_nothing(move, form):
    assert not plays(read_text(form.format(move)))
    assert not plays(read_email(form.format(move)))


@seeded
@given(moves, moves, st.sampled_from(["\n", "\n\nActually ", "\n\nThanks,\nBo\n\nPS: ", "\nor "]))
def test_an_email_with_two_moves_plays_neither(one, other, between):
    assert one == other or not plays(read_email(one + between + other))


@seeded
@given(moves | anything, st.sampled_from(["Liked “{}”", 'Reacted 🎲 to "{}"', "\u200a\u200b👍\u200b to “{}”\u200a"]))
def test_a_reaction_to_anything_is_ignored(quoted, form):
    assert read_text(form.format(quoted)) == Reading(Ignored())


@seeded
@given(anything, anything)
def test_anything_reads_as_one_printable_line(text, subject):
    for reading in (read_text(text), read_email(text, subject)):
        assert len(write(reading.command).encode().decode().splitlines()) == 1


@seeded
@given(st.text(st.characters(), max_size=30))
def test_a_remark_is_composed_and_cannot_steer_a_display(remark):
    command = read_text(f"SAY x{remark}x").command
    assert isinstance(command, Say)
    assert unicodedata.is_normalized("NFC", command.text)
    assert not any(unicodedata.category(character) in ("Cc", "Cs") for character in command.text)
    assert not any(unicodedata.bidirectional(character) in ("RLO", "LRO", "RLE", "RLI") for character in command.text)
