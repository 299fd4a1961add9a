"""A move among harmless clauses: "No way. Call", "Sorry, was in a meeting. Roll".

An aside fills a whole clause, since "No way, I'm calling" is the opposite of "No way I'm calling".
"""

import re
from dataclasses import dataclass
from itertools import groupby

from games.commands import remarks
from games.commands.courtesy import ENDEARMENTS, EXCLAMATIONS, MANNERS, OPENERS, without_courtesy
from games.commands.names import NAME
from games.commands.plays import find_move
from games.commands.words import LONGEST_PHRASE, clauses_of, phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll


@dataclass(frozen=True)
class _Aside:
    form: re.Pattern[str]
    suits: tuple[type[Play | Resign], ...] = (Roll, Claim, Call)
    may_follow: bool = True  # "Nope, call" is a call, and "Call, nope" is not.
    may_lead: bool = True  # "Your turn. Roll" is said to another player.


@dataclass(frozen=True)
class _Clause:
    words: str
    asides: list[_Aside]  # Each kind of aside that it could be.

    def allows(self, move: Play | Resign | None, *, follows: bool) -> bool:
        fitting = (
            isinstance(move, aside.suits) and (aside.may_follow if follows else aside.may_lead) for aside in self.asides
        )
        return not self.asides or any(fitting)


_ASIDES = (
    _Aside(phrases(remarks.SCOFFING), (Call,), may_follow=False),
    _Aside(phrases("nope | nah | yeah nah | but (no | nah)"), (Call, Roll), may_follow=False),
    _Aside(phrases(remarks.ECHO), (Call, Roll), may_follow=False),
    _Aside(phrases(f"oops | whoops | {OPENERS}"), may_follow=False),
    _Aside(phrases(remarks.CAUTION), (Roll,), may_follow=False),
    _Aside(phrases(remarks.SORRY_TO_SOMEONE), (Roll, Claim, Call, Resign), may_follow=False),
    _Aside(phrases(remarks.HANDING_OVER), may_lead=False),
    _Aside(phrases(remarks.DISBELIEF), (Call,)),
    _Aside(phrases(f"{remarks.BELIEF} | {remarks.HURRY}"), (Roll,)),
    _Aside(phrases(remarks.SWEARING), (Claim,)),
    _Aside(phrases(remarks.REACTION), (Call, Roll)),
    _Aside(phrases(remarks.FAREWELL), (Resign,)),
    _Aside(phrases(f"({remarks.APOLOGY}){{1,2}}"), (Roll, Claim, Call, Resign)),
    _Aside(phrases(f"{remarks.BRAVADO} | {MANNERS} | {EXCLAMATIONS}")),
)
_ENDEARED = phrases(f"(?<=[ ]) ({ENDEARMENTS}) $")
_ADDRESSEE = _Aside(phrases(NAME), (Roll, Call))
_SAID_TO_SOMEONE = r"\b(?i:you|your bluff|liar|bull(?:shit)?)"
_ADDRESSING = re.compile(rf"{_SAID_TO_SOMEONE} $")
_MISSING_COMMA = re.compile(rf"({_SAID_TO_SOMEONE}) (?=[A-Z][a-z]+(?:[.,!]|$))")
_UNFINISHED = phrases(r"^ (\S+[ ]){1,2} $ | (claim | say | is | with | to | ahead) $")  # "6, 4", "My claim is: 64"
_MOST_CLAUSES = 8
_CRIES_MIA = re.compile(r"\W*(?:(?i:mi+a+)[!.]|MIA+\b(?!,))")


def find_move_among_asides(line: str) -> Play | Resign | None:
    clauses = _classified(line)
    said = [index for index, clause in enumerate(clauses) if not clause.asides]
    if not 0 < len(said) < len(clauses):
        return None
    runs = groupby(clauses, lambda clause: bool(clause.asides))
    statements = {"".join(clause.words for clause in run) for is_aside, run in runs if not is_aside}
    if "mia " in statements and not _CRIES_MIA.match(line):
        return None  # "Nice try, Mia" is said to someone.
    move, *others = set(map(find_move, statements))
    is_allowed = all(clause.allows(move, follows=index > said[0]) for index, clause in enumerate(clauses))
    return move if is_allowed and not others else None


def is_all_asides(line: str) -> bool:
    clauses = _classified(line)
    return bool(clauses) and all(clause.asides for clause in clauses)


def _classified(line: str) -> list[_Clause]:
    """Each clause, or none once the line shows itself to be chatter.

    A name belongs to the clause before it, if that is an aside or is said to someone: "Not a chance, Ann".
    """
    if len(line) > LONGEST_PHRASE:
        return []
    line = _MISSING_COMMA.sub(r"\1, ", line)
    found: list[_Clause] = []
    for words in clauses_of(line):
        asides = _asides_in(words)
        if found and not asides and _ADDRESSEE.form.fullmatch(words) and f", {words.strip().title()}" in line:
            asides = found[-1].asides or ([_ADDRESSEE] if _ADDRESSING.search(found[-1].words) else [])
        is_after_statement = bool(found) and not found[-1].asides
        may_belong = asides or is_after_statement or _UNFINISHED.search(words) or find_move(words)
        if not may_belong or len(found) == _MOST_CLAUSES:
            return []
        found.append(_Clause(words, [] if asides and find_move(words) else asides))
    return found


def _asides_in(words: str) -> list[_Aside]:
    cores = without_courtesy(words)
    cores += [core[: endearment.start()] for core in cores if (endearment := _ENDEARED.search(core))]
    return [aside for core in cores for aside in _ASIDES if aside.form.fullmatch(core)]
