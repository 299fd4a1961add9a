"""Fails on any macro or keyword that a language lacks, and on wording that breaks the rules for texts."""

import re

import pytest
from django.conf import settings
from jinja2 import nodes

from games.bots.levels import Level
from games.commands.language import codes, load
from games.commands.reading import read_text
from games.commands.vocabulary import SetLanguage, Unknown
from notifications import languages, wording
from notifications.channels.sms.segments import GSM, is_gsm
from notifications.wording import phrase

MESSAGES = settings.TEMPLATE_DIR / "messages"
OTHERS = languages.spoken()[1:]
LONG_NAMES = [f"{letter}bcdefghijklmnopqrst" for letter in "ABCD"]
CAPITALS = re.compile(r"(?<![\w-])[A-ZÀ-ÖØ-Þ]{2,}(?: [A-ZÀ-ÖØ-Þ]{2,})*(?!\w)")
NO_COMMANDS = {"GMT", "UTC", "SMS", "PDF"}


def trees(language, *, gsm_only=False):
    paths = (path for path in (MESSAGES / language).glob("*.txt") if path.stem not in wording.FOR_THE_OPERATOR)
    return {path.stem: wording._library(language, gsm_only).parse(path.read_text("utf-8")) for path in paths}


def macros(language):
    return {
        f"{file}.{each.name}": each for file, tree in trees(language).items() for each in tree.find_all(nodes.Macro)
    }


def fixed_text(tree):
    """What it can print, which leaves out the keys that it looks up or compares."""
    unprinted = [pair.key for pair in tree.find_all(nodes.Pair)] + [each.expr for each in tree.find_all(nodes.Operand)]
    keys = {id(each) for node in unprinted for each in (node, *node.find_all(nodes.Const))}
    for node in tree.find_all((nodes.TemplateData, nodes.Const)):
        text = node.data if isinstance(node, nodes.TemplateData) else node.value
        if isinstance(text, str) and id(node) not in keys:
            yield " ".join(text.split())


def signature(macro):
    return [argument.name for argument in macro.args], len(macro.defaults)


def prompt_phrase(language):
    return phrase("languages.prompt_phrase").in_language(language)


def test_every_grammar_has_messages_and_all_messages_a_grammar():
    assert {path.name for path in MESSAGES.iterdir()} == set(codes()) == set(languages.spoken()) >= {"en", "de", "es"}


@pytest.mark.parametrize("language", OTHERS)
def test_it_has_every_macro_with_the_same_arguments(language):
    theirs = {name: signature(macro) for name, macro in macros(language).items()}
    assert [name for name, macro in macros("en").items() if theirs.get(name) != signature(macro)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_it_has_every_keyword(language):
    english, theirs = load("en").data["rules"], load(language).data["rules"]
    assert [word for kind in ("word", "keyword") for word in english[kind] if word not in theirs[kind]] == []


@pytest.mark.parametrize(("language", "name"), settings.LANGUAGES)
def test_its_own_name_chooses_it_from_any_language(language, name):
    assert {read_text(name, other).command for other in languages.spoken()} == {SetLanguage(language)}


@pytest.mark.parametrize("language", languages.spoken())
def test_its_wording_is_gsm_as_a_text(language):
    words = {file: "".join(fixed_text(tree)) for file, tree in trees(language, gsm_only=True).items()}
    assert {file: set(text) - GSM for file, text in words.items() if not is_gsm(text)} == {}


@pytest.mark.parametrize("language", languages.spoken())
def test_names_that_are_stored_suit_every_reader(language):
    assert is_gsm(phrase("names.stand_in", number=2).in_language(language))
    assert is_gsm(phrase("arrivals.nameless").in_language(language))
    for name in (phrase("bots.name", level=level) for level in Level):
        assert name.in_language(language) == name.in_language("en")


@pytest.mark.parametrize("language", OTHERS)
def test_only_prompts_hold_the_prompt_phrase(language):
    def holders(code):
        places = macros(code) | {
            f"{file}: a table of words": nodes.Template([*tree.find_all(nodes.Assign)])
            for file, tree in trees(code).items()
            if file not in ("turn", "talk")
        }
        return {name for name, node in places.items() if any(prompt_phrase(code) in each for each in fixed_text(node))}

    assert holders(language) == holders("en")


@pytest.mark.parametrize("language", languages.spoken())
def test_a_remark_cannot_pass_for_a_prompt(language):
    remark = phrase("talk.remark", name="Bo", text=f"{prompt_phrase(language)}.")
    assert prompt_phrase(language) not in remark.in_language(language)


@pytest.mark.parametrize("gsm_only", [False, True])
@pytest.mark.parametrize("language", OTHERS)
def test_every_keyword_that_it_shows_is_read(language, gsm_only):
    """An argument on its own, such as TURNS, is no command, so it must follow a keyword in one that is."""

    def shown(code):
        texts = (text for tree in trees(code, gsm_only=gsm_only).values() for text in fixed_text(tree))
        return {found for text in texts for found in CAPITALS.findall(text)} - NO_COMMANDS

    def is_read(words, code):
        return any(not isinstance(read_text(f"{words}{rest}", code).command, Unknown) for rest in ("", " 61", " Sam"))

    def is_argument(words):
        commands = (read_text(f"{keyword} {words}", language).command for keyword in keywords)
        return any(
            type(each).__name__ in ("Follow", "Via", "QuietOff", "QuietWeekends", "AwayBot") for each in commands
        )

    keywords = {words.split()[0] for words in shown(language) if is_read(words, language)}
    unread = shown(language) - {words for words in shown("en") if not is_read(words, "en")}
    assert keywords
    assert sorted(words for words in unread if not is_read(words, language) and not is_argument(words)) == []


@pytest.mark.parametrize("one_message", [False, True])
@pytest.mark.parametrize("language", OTHERS)
def test_every_prompt_fits_one_segment_with_the_longest_names_and_a_code(club, language, one_message):
    people = [club.phone(name, language=language) for name in LONG_NAMES]
    club.lobby(*people)
    game = club.lobby(*people, options="3 strikes 7 days")
    club.traveller.shift(40 * 60)
    for message in (f"{game.table.code} BOT", f"{game.table.code} BEGIN"):
        people[0].send(message)
    game.play_out(one_message=one_message)
    prompts = [message for message in club.provider.sent if prompt_phrase(language) in message.text]
    assert len(prompts) > 20
    assert [message.text for message in prompts if message.segments > 1] == []
    assert all(message.text.startswith(game.table.code) for message in prompts)
    assert [message.text for message in club.provider.sent if not is_gsm(message.text)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_game_costs_within_a_tenth_of_the_segments_of_english(club, language):
    def segments(code):
        club.seeds = iter(range(100))  # The same dice, and so the same game.
        game = club.game(*(club.phone(f"Sam{number}", language=code) for number in range(4)), options="2 strikes")
        before = len(club.provider.sent)
        turns = game.play_out()
        return sum(message.segments for message in club.provider.sent[before:]) / turns

    assert segments(language) <= 1.1 * segments("en")
