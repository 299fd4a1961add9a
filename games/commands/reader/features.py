"""What the two models see of a message. Training and reading share it, so a change here needs `train_reader`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from games.commands.ranks import find_ranks
from games.commands.reader.model import LANGUAGES, Features
from games.engine.ranks import MIA, Rank

LONGEST_TEXT = 600  # Characters. What follows them is not read.

# Masks are in capitals, which no folded word has.
_RANK, _MIA, _NAME = "RANK", "MIA", "NAME"
_NOT, _NOT_AROUND, _BUT, _DENIED = "NOT", "NOT_AROUND", "BUT", "~"
_REACH, _REACH_OF_NOT = 4, 3  # Words.
_STOPS = frozenset(".,?")
_SIGNS = str.maketrans({"!": ".", "\n": ".", ";": ",", ":": ","})
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\w\s]")
_UNSEEN = re.compile("['’‘`´\u0300-\u036f\u200b-\u200f\ufe0f]")  # Apostrophes, accents and invisible marks.
_DRAWN_OUT = re.compile(r"(.)\1{2,}")
_LETTER_RUNS = (3, 4)


@dataclass(frozen=True)
class Mention:
    rank: Rank
    start: int  # In the text.
    place: int  # Among the tokens.


@dataclass(frozen=True)
class Masked:
    """A message's words and signs, with a mask for each rank and each player's name."""

    tokens: tuple[str, ...]
    kinds: tuple[str, ...]  # For each token, its kind, or itself if it has none.
    mentions: tuple[Mention, ...]


def mask(text: str, names: Sequence[str], language: str) -> Masked:
    text = text[:LONGEST_TEXT]
    named = {word for name in names for token in _tokens(name) if token.isalpha() for word in (token, f"{token}s")}
    tokens: list[str] = []
    mentions = []
    done = 0
    for start, end, rank in find_ranks(text, language):
        tokens += _tokens(text[done:start])
        mentions.append(Mention(rank, start, len(tokens)))
        tokens.append(_MIA if rank == MIA else _RANK)
        done = end
    tokens += _tokens(text[done:])
    while tokens and tokens[-1] == ".":
        tokens.pop()
    kinds = word_kinds(language)
    # A word that has a kind keeps it, or a player called "Liar" would take that word from the whole table.
    tokens = [_NAME if token in named and token not in kinds else token for token in tokens]
    return Masked(tuple(tokens), tuple(kinds.get(token, token) for token in tokens), tuple(mentions))


@cache
def word_kinds(language: str) -> dict[str, str]:
    lines = (LANGUAGES / language / "word_kinds.txt").read_text("utf-8-sig").splitlines()
    rows = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return {word: kind for kind, *words in rows for word in words}


def of_message(message: Masked) -> Features:
    """Words, pairs of words and runs of letters, and the kinds of word in their order."""
    tokens, kinds = message.tokens, list(_negated(message.kinds))
    affirmed = [token for token, kind in zip(tokens, kinds, strict=True) if not kind.startswith(_DENIED)]
    outline = [kind for kind in kinds if kind.isupper() or kind in _STOPS]
    telling = [kind for kind in outline if kind not in (".", ",")]
    length = sum(token not in _STOPS for token in tokens).bit_length()
    groups = (  # A name, how much it counts, and its members.
        ("word", 1.0, affirmed),
        ("words", 1.0, _pairs(tokens)),
        ("letters", 0.5, [run for word in affirmed if word.islower() for run in _runs(f"<{word}>")]),
        ("kind", 2.0, [kind for kind in kinds if kind.isupper()]),
        ("kinds", 1.0, [pair for pair in _pairs(kinds) if not pair.islower()]),
        ("outline", 0.7, _pairs(outline)),
        ("order", 0.7, [f"{one} {other}" for at, one in enumerate(telling, 1) for other in telling[at : at + _REACH]]),
        ("last", 0.7, _last_clause(kinds)),  # Where a mind is made up.
        ("shape", 1.0, [f"length {length}", f"ranks {min(len(message.mentions), 2)}"]),
    )
    return {f"{name} {member}": size for name, size, members in groups for member in members}


def of_mention(message: Masked, mention: Mention) -> Features:
    """The words around one rank, and where it stands among the others."""
    kinds = [_RANK if kind == _MIA else kind for kind in _negated(message.kinds)]
    before = ["^", "^", *kinds[: mention.place]]
    after = [*kinds[mention.place + 1 :], "$", "$"]
    found = [f"-1 {before[-1]}", f"-2 {before[-2]} {before[-1]}", f"+1 {after[0]}", f"+2 {after[0]} {after[1]}"]
    found += [f"before {kind}" for kind in before[-_REACH:]] + [f"after {kind}" for kind in after[:_REACH]]
    found.append(f"is last {mention == message.mentions[-1]}")
    found.append(f"is highest {mention.rank == max(other.rank for other in message.mentions)}")
    return dict.fromkeys(found, 1.0)


def _negated(kinds: Sequence[str]) -> Iterator[str]:
    """Marks the kinds that closely follow a NOT in its clause, so that "won't call" shares nothing with "call".

    A NOT_AROUND also marks those before it, for a language that denies after the verb: "glaub ich nicht".
    """
    forwards = _in_reach(kinds, (_NOT, _NOT_AROUND))
    backwards = reversed(list(_in_reach(kinds[::-1], (_NOT_AROUND,))))
    for kind, follows, precedes in zip(kinds, forwards, backwards, strict=True):
        is_denied = (follows or precedes) and kind.isupper() and kind not in (_NOT, _NOT_AROUND, _RANK, _NAME)
        yield _DENIED + kind if is_denied else kind


def _in_reach(kinds: Sequence[str], negations: tuple[str, ...]) -> Iterator[bool]:
    reach = 0
    for kind in kinds:
        if kind in _STOPS or kind == _BUT:
            reach = 0
        yield reach > 0
        reach = _REACH_OF_NOT if kind in negations else max(reach - 1, 0)


def _pairs(tokens: Sequence[str]) -> list[str]:
    return [f"{one} {other}" for one, other in pairwise(("^", *tokens, "$"))]


def _tokens(text: str) -> list[str]:
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", text.replace("´", "")).casefold())
    tokens = _TOKEN.findall(_DRAWN_OUT.sub(r"\1\1", plain.translate(_SIGNS)))
    return ["0" if token.isdigit() else token for token in tokens]


def _last_clause(tokens: Sequence[str]) -> list[str]:
    clause: list[str] = []
    for token in reversed(tokens):
        if token not in _STOPS:
            clause.append(token)
        elif clause:
            break
    return clause


def _runs(word: str) -> Iterator[str]:
    return (word[start : start + size] for size in _LETTER_RUNS for start in range(len(word) - size + 1))
