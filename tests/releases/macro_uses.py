"""Finds the phrases that the source makes, without running it."""

import ast
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from games.commands.intents import Intent
from games.engine.moves import Refusal
from games.models import Table
from games.services.tables.invitations import Outcome
from tests.releases.macros import misfits

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Maker:
    """How a function that makes a phrase is called."""

    place: int = 0  # Of the macro's name among the positional arguments.
    prefix: str = ""
    keeps: tuple[str, ...] = ()  # Keywords that are not the macro's.
    adds: tuple[str, ...] = ()


MAKERS = {
    "phrase": Maker(),
    "say": Maker(),
    "add_postscript": Maker(),
    "Refused": Maker(keeps=("at",)),
    "notify_others": Maker(place=2),
    "raise_alert": Maker(prefix="alerts.", keeps=("detail",), adds=("detail",)),
    "enclose": Maker(place=1, adds=("by_email",)),
    "words": Maker(prefix="accounts."),
}
# What may fill an f-string's gap when the source does not spell it out, by the text before the gap.
FAMILIES = {
    "moves.": list(Refusal),
    "invitations.": [each for each in Outcome if each not in (Outcome.SENT, Outcome.PHONE)],
    "previews.": [Table.Status.LOBBY, Table.Status.PLAYING],
    "asking.": [Intent.PAUSE, Intent.FINISH, Intent.NUDGE],
    "alerts.": [],  # A stored cause, which was checked where it was raised.
    "accounts.": [],  # Inside `words`, whose callers are checked.
}


@dataclass(frozen=True)
class Use:
    where: str
    name: str
    given: list[str]
    is_whole: bool

    @property
    def problems(self):
        return [f"{self.where}: {each}" for each in misfits(self.name, self.given, is_whole=self.is_whole)]


def sources():
    paths = (path for package in ("games", "notifications", "mia_project") for path in (ROOT / package).rglob("*.py"))
    return {str(path.relative_to(ROOT)): ast.parse(path.read_text()) for path in paths}


def uses_in(file, tree):
    for call, scope in _calls(tree, tree):
        called = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        maker = MAKERS.get(called)
        is_namesake = called == "words" and isinstance(call.func, ast.Attribute)  # As in `env.words`.
        if maker and not is_namesake and len(call.args) > maker.place:
            keywords = [each.arg for each in call.keywords]
            given = [each for each in keywords if each and each not in maker.keeps] + list(maker.adds)
            for name in _strings(call.args[maker.place], scope):
                if name is not None:
                    yield Use(f"{file}:{call.lineno}", maker.prefix + name, given, None not in keywords)


def _calls(node, scope):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Call):
            yield child, scope
        yield from _calls(child, child if isinstance(child, ast.FunctionDef) else scope)


def _strings(expression, scope):
    """The values that an expression may have. None stands for those known only at run time."""
    match expression:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _strings(one, scope) + _strings(other, scope)
        case ast.Name(name):
            return [text for value in _assigned(name, scope) for text in _strings(value, None)] or [None]
        case ast.JoinedStr([ast.Constant(before), ast.FormattedValue(gap)]):
            fillings = _strings(gap, scope)
            if None in fillings:
                assert before in FAMILIES, f"Add what may follow {before!r} to FAMILIES in {__file__}"
                fillings = [*filter(None, fillings), *FAMILIES[before]]
            return [f"{before}{each}" for each in fillings]
    return [None]


def _assigned(name, scope):
    for node in ast.walk(scope) if scope else ():
        match node:
            case ast.Assign(targets, value):
                pairs = product(targets, [value])
            case ast.For(target, ast.Tuple(values) | ast.List(values)):
                pairs = product([target], values)
            case _:
                continue
        for target, value in pairs:
            are_tuples = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            for variable, part in zip(target.elts, value.elts, strict=False) if are_tuples else [(target, value)]:
                if isinstance(variable, ast.Name) and variable.id == name:
                    yield part
