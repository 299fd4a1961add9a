"""A phrase is worded when it is sent, long after its move has committed, so a mistake must be found here."""

import ast
import re

import pytest
from jinja2 import nodes

from notifications.wording import _library, phrase
from tests.releases.macro_uses import MAKERS, sources, uses_in
from tests.releases.macros import macros, misfits, names_of, templates


@pytest.fixture(scope="module")
def trees():
    return sources()


def test_every_phrase_in_the_source_fits_its_macro(trees):
    uses = [use for file, tree in trees.items() for use in uses_in(file, tree)]
    assert [problem for use in uses for problem in use.problems] == []
    assert {"moves.claim_too_low", "previews.said", "alerts.budget", "accounts.signed_out"} <= {u.name for u in uses}


def test_the_functions_that_make_phrases_are_still_so_named(trees):
    defined = {getattr(node, "name", None) for tree in trees.values() for node in ast.walk(tree)}
    assert not MAKERS.keys() - defined, "Rename it in MAKERS too, or its calls go unchecked."


def test_a_macros_name_is_spelt_right_wherever_it_stands(trees):
    """This finds those that reach a phrase through a table or another function."""
    like_a_name = re.compile(rf"({'|'.join(templates())})\.(?!(txt|html|css|js|json|csv|py)$)[a-z_]+")
    texts = {
        (file, node.value)
        for file, tree in trees.items()
        for node in ast.walk(tree)
        if "migrations" not in file and isinstance(node, ast.Constant) and like_a_name.fullmatch(str(node.value))
    }
    assert [(file, text) for file, text in texts if text not in macros()] == []


@pytest.mark.parametrize("file", templates())
def test_every_call_from_one_macro_to_another_fits(file):
    tree = templates()[file]
    known = {macro.name: f"{file}.{macro.name}" for macro in tree.find_all(nodes.Macro)}
    for line in tree.find_all(nodes.FromImport):
        for imported in line.names:
            name, alias = imported if isinstance(imported, tuple) else (imported, imported)
            known[alias] = f"{line.template.value.removesuffix('.txt')}.{name}"
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name not in _library().globals:
            name = known.get(call.node.name, call.node.name)
            by_position = names_of(macros().get(name, []))[: len(call.args)]
            given = by_position + [keyword.key for keyword in call.kwargs]
            assert not misfits(name, given, is_whole=not (call.dyn_args or call.dyn_kwargs)), f"line {call.lineno}"
            assert len(by_position) == len(call.args), f"line {call.lineno}: too many arguments for {name}"


@pytest.mark.parametrize(
    ("planted", "problem"),
    [
        ('phrase("names.wrong_lenght", longest=20)', "no macro names.wrong_lenght"),
        ('letter.say("names.wrong_length")', "needs `longest`"),
        ('letter.add_postscript("names.wrong_length", longest=20, shortest=1)', "takes no `shortest`"),
        ('raise Refused("moves.too_early" if early else "moves.to_late", at=seat)', "no macro moves.to_late"),
        ('news = "names.changed"; sitting.notify_others(letters, seat, news, old=old)', "needs `new`"),
        ('alerts.raise_alert("bugdet")', "no macro alerts.bugdet"),
        ('words("singed_out")', "no macro accounts.singed_out"),
        ('Refused(f"moves.{refusal}", dice=dice)', "moves.claim_too_low takes no `dice`"),
    ],
)
def test_a_mistake_planted_in_the_source_is_found(planted, problem):
    assert problem in str([use.problems for use in uses_in("planted.py", ast.parse(planted))])


def test_a_mistake_made_at_run_time_is_found(misfit_phrases):
    phrase("names.wrong_length", shortest=1)
    assert misfit_phrases == ["names.wrong_length takes no `shortest`", "names.wrong_length needs `longest`"]
    misfit_phrases.clear()
