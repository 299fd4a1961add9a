import re
from importlib.resources import files

import pytest

from games.commands.language import load
from games.commands.templates import Rules

LANGUAGES = [folder.name for folder in files("games.commands").joinpath("languages").iterdir() if folder.is_dir()]
RULES = Rules({"order": "[please] {size} (tea | coffee) <extra>*", "size": {"S": "small | wee"}, "extra": "and WORD"})


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("wee tea", (("size", "S"),)),
        ("Please small coffee and milk and sugar", (("size", "S"),)),
        ("wee tea and", None),
    ],
)
def test_a_template_accounts_for_every_token(text, slots):
    assert RULES["order"].whole(load("en").tokens(text)) == slots


@pytest.mark.parametrize("template", ["(a | b", "a ]", "[a )"])
def test_a_stray_bracket_is_reported(template):
    with pytest.raises(ValueError, match="no partner"):
        Rules({"rule": template})["rule"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_rule_compiles_and_its_words_can_be_typed(code):
    language = load(code)
    for name, source in language.rules.sources.items():
        assert language.rules[name].first
        templates = str(list(source.values()) if isinstance(source, dict) else source).replace("\\n", " ")
        words = {word for word in re.findall(r"(?<![<{\w])[^\W\d]+", templates) if not word.isupper()}
        assert {word for word in words if [token.word for token in language.tokens(word)] != [word]} == set(), name


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_move_takes_a_wildcard(code):
    sources, reached, waiting = load(code).rules.sources, set(), {"move"}
    while waiting:
        reached.add(name := waiting.pop())
        source = sources.get(name, "")
        assert not re.search(r"\b(ANY|WORD|CAPITAL|SIGN|NUMBER)\b", str(source)), name
        waiting |= set(re.findall(r"[<{](\w+)[>}]", str(source))) - reached
    assert "errand" in reached
