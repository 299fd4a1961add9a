"""What the two models see of a message. Training and reading share it, so a change here needs `train_reader`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.commands.reader.stopgap import find_ranks
from games.engine.ranks import MIA, Rank

LONGEST_TEXT = 600  # Characters. What follows them is not read.

# Masks are in capitals, which no folded word has.
_RANK, _MIA, _NAME = "RANK", "MIA", "NAME"
_STOPS = frozenset(".,!?;:")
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
    return Masked(tuple(_NAME if token in named else token for token in tokens), tuple(mentions))


def of_message(message: Masked) -> set[str]:
    """Words, pairs of words and runs of letters, and again the words of the last clause, where a mind is made up."""
    tokens = message.tokens
    words = [token for token in tokens if token not in _STOPS]
    found = {f"w {token}" for token in tokens}
    found |= {f"w {one} {other}" for one, other in pairwise(("^", *tokens, "$"))}
    found |= {f"last {token}" for token in _last_clause(tokens)}
    found |= {f"c {run}" for word in words if word.islower() for run in _runs(f"<{word}>")}
    found.add(f"length {len(words).bit_length()}")
    if message.mentions:
        found.add(f"ranks {min(len(message.mentions), 2)}")
    return found


def of_mention(message: Masked, mention: Mention) -> set[str]:
    """The words around one rank, and where it stands among the others."""
    tokens = [_RANK if token == _MIA else token for token in message.tokens]
    before = ["^", "^", *tokens[: mention.place]]
    after = [*tokens[mention.place + 1 :], "$", "$"]
    found = {f"-1 {before[-1]}", f"-2 {before[-2]} {before[-1]}", f"+1 {after[0]}", f"+2 {after[0]} {after[1]}"}
    found |= {f"before {token}" for token in before[-5:]} | {f"after {token}" for token in after[:3]}
    found.add(f"is last {mention == message.mentions[-1]}")
    found.add(f"is highest {mention.rank == max(other.rank for other in message.mentions)}")
    return found


def _tokens(text: str) -> list[str]:
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", text.replace("´", "")).casefold())
    tokens = _TOKEN.findall(_DRAWN_OUT.sub(r"\1\1", plain.replace("\n", " . ")))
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
