"""Matches sentence templates against tokens. docs/reading.md describes the notation.

A pattern answers with every place at which it could end, so nothing backtracks and no input is slow.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

Rule = str | list[str] | dict[str, str | list[str]]
Slots = tuple[tuple[str, str], ...]
Ends = dict[int, Slots]

_PIECE = re.compile(r"<\w+>|\{\w+\}|[()\[\]|*]|[^\s()\[\]|*]+")
_CLOSERS = {"(": ")", "[": "]"}


class Token(NamedTuple):
    word: str
    tags: frozenset[str]  # The word itself and its classes, such as NUMBER.
    start: int
    end: int


@dataclass
class Pattern:
    """Matches one token. Its subclasses combine patterns."""

    first: frozenset[str]  # A match that is not empty opens with one of these tags.
    may_be_empty: bool = False

    def ends(self, tokens: Sequence[Token], at: int) -> Ends:
        if at < len(tokens) and not self.first.isdisjoint(tokens[at].tags):
            return self._ends(tokens, at)
        return {at: ()} if self.may_be_empty else {}

    def whole(self, tokens: Sequence[Token]) -> Slots | None:
        return self.ends(tokens, 0).get(len(tokens))

    def covers(self, tokens: Sequence[Token]) -> bool:
        return self.whole(tokens) is not None

    def reach(self, tokens: Sequence[Token]) -> int:
        """How many tokens the longest match takes from the front."""
        return max(self.ends(tokens, 0), default=0)

    def search(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, Slots]]:
        """Each longest match, from left to right."""
        end = 0
        for start in range(len(tokens)):
            if start >= end and (ends := self.ends(tokens, start)):
                end = max(ends)
                yield start, end, ends[end]

    def _ends(self, tokens: Sequence[Token], at: int) -> Ends:
        return {at + 1: ()}


class _Choice(Pattern):
    def __init__(self, options: list[Pattern], *, is_optional: bool = False) -> None:
        first = frozenset[str]().union(*(option.first for option in options))
        super().__init__(first, is_optional or any(option.may_be_empty for option in options))
        self.options = options

    def _ends(self, tokens: Sequence[Token], at: int) -> Ends:
        found: Ends = {at: ()} if self.may_be_empty else {}
        tags = tokens[at].tags
        for option in self.options:
            if not option.first.isdisjoint(tags):
                found = option._ends(tokens, at) | found  # The earlier option wins.
        return found


class _Row(Pattern):
    def __init__(self, parts: list[Pattern]) -> None:
        super().__init__(frozenset(), may_be_empty=True)
        self.parts = parts
        for part in parts:
            if self.may_be_empty:
                self.first, self.may_be_empty = self.first | part.first, part.may_be_empty

    def _ends(self, tokens: Sequence[Token], at: int) -> Ends:
        found: Ends = {at: ()}
        for part in self.parts:
            if not (found := _advance(part, tokens, found)):
                break
        return found


class _Repeat(Pattern):
    def __init__(self, part: Pattern) -> None:
        super().__init__(part.first, may_be_empty=True)
        self.part = part

    def _ends(self, tokens: Sequence[Token], at: int) -> Ends:
        found: Ends = {}
        fresh: Ends = {at: ()}
        while fresh:
            found |= fresh
            fresh = {end: slots for end, slots in _advance(self.part, tokens, fresh).items() if end not in found}
        return found


class _Slot(Pattern):
    """Its value is the one given, or else the values of the slots inside it, or else its words."""

    def __init__(self, name: str, part: Pattern, value: str = "") -> None:
        super().__init__(part.first, part.may_be_empty)
        self.name, self.part, self.value = name, part, value

    def _ends(self, tokens: Sequence[Token], at: int) -> Ends:
        found = self.part.ends(tokens, at)
        if self.value:
            return {end: ((self.name, self.value), *inner) for end, inner in found.items()}
        return {
            end: ((self.name, " ".join([value for _, value in inner] or [token.word for token in tokens[at:end]])),)
            for end, inner in found.items()
        }


def _advance(part: Pattern, tokens: Sequence[Token], starts: Ends) -> Ends:
    found: Ends = {}
    for at, before in starts.items():
        for end, slots in part.ends(tokens, at).items():
            found.setdefault(end, before + slots)
    return found


class Rules(dict[str, Pattern]):
    """Each rule's pattern, compiled when it is first needed."""

    def __init__(self, sources: Mapping[str, Rule]) -> None:
        self.sources = sources

    def __missing__(self, name: str) -> Pattern:
        source = name if name.isupper() else self.sources[name]
        if isinstance(source, dict):
            self[name] = _Choice([_Slot(name, self._compile(each), key) for key, each in source.items()])
        else:
            self[name] = self._compile(source)
        return self[name]

    def _compile(self, source: str | list[str]) -> Pattern:
        text = source if isinstance(source, str) else " | ".join(source)
        try:
            return self._group(iter(_PIECE.findall(text)), closer="")
        except ValueError as error:
            raise ValueError(f"{error} In: {text}") from None

    def _group(self, pieces: Iterator[str], closer: str) -> Pattern:
        rows: list[list[Pattern]] = [[]]
        while (piece := next(pieces, "")) != closer:
            if piece in ("", ")", "]"):
                raise ValueError("A bracket has no partner.")
            if piece == "|":
                rows.append([])
            elif piece == "*":
                rows[-1].append(_Repeat(rows[-1].pop()))
            else:
                rows[-1].append(self._group(pieces, _CLOSERS[piece]) if piece in _CLOSERS else self._single(piece))
        options = [row[0] if len(row) == 1 else _Row(row) for row in rows]
        return options[0] if len(options) == 1 and closer != "]" else _Choice(options, is_optional=closer == "]")

    def _single(self, piece: str) -> Pattern:
        name = piece[1:-1]
        if piece[0] + piece[-1] == "{}":
            return _Slot(name, self[name])
        return self[name] if piece[0] + piece[-1] == "<>" else Pattern(frozenset([piece]))
