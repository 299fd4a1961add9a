from functools import partial

import pytest

from games.commands.language import load
from games.commands.mentions import find_name, is_plain_yes
from games.commands.reading import read_email, read_text
from tests.support.samples import misread, samples


@samples("texts_es.toml")
def test_texts(expected, messages):
    assert misread(partial(read_text, language="es"), messages, expected) == {}


@samples("mails_es.toml")
def test_mails(expected, messages):
    assert misread(partial(read_email, language="es"), messages, expected) == {}


def test_every_rule_of_english_is_there_and_compiles():
    spanish = load("es")
    assert set(load("en").data["rules"]) <= set(spanish.data["rules"])
    assert all(spanish.rules[name].first for name in spanish.data["rules"])


@pytest.mark.parametrize(
    ("words", "agrees"),
    [
        ("¡Sí, me apunto!", True),
        ("claro que sí", True),
        ("¿por qué no?", True),
        ("me apunto si puedo", False),
        ("si juega Ana", False),
        ("me encantaría pero trabajo", False),
        ("claro que no", False),
    ],
)
def test_si_is_a_yes_only_where_it_cannot_be_if(words, agrees):
    assert is_plain_yes(words, "es") is agrees


@pytest.mark.parametrize(("words", "name"), [("Hola, me llamo Inés", "Inés"), ("soy Paco", "Paco"), ("gracias", "")])
def test_a_name_is_found_in_an_answer(words, name):
    assert find_name(words, "es") == name
