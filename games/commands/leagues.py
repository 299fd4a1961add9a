"""Reads a league's commands, by the sentences in a language's leagues.toml."""

from games.commands import arguments
from games.commands.codes import is_code
from games.commands.language import Language
from games.commands.templates import Token
from games.commands.vocabulary import LeagueAction, LeagueNew, LeagueOrder, LeagueSet, New, Reading
from games.commands.words import tidy

_WITH_WORDS = (LeagueAction.REMOVE, LeagueAction.HOST, LeagueAction.SAY, LeagueAction.INVITE)
_LONGEST_NAME_AND_OPTIONS = 160


def read(line: str, tokens: list[Token], code: str | None, language: Language) -> Reading | None:
    """None unless it is one. A BEGIN with no time may be a table's, so it is left to the rest of the grammar."""
    if "league_opening" not in language.rules.sources:  # Its speakers send these in English, which is read beside it.
        return None
    if not (ends := language.rules["league_opening"].ends(tokens, 0)):
        return None
    after = max(ends)
    name, rest = dict(ends[after])["league_action"], tokens[after:]
    text = tidy(line[tokens[after - 1].end :])
    if name == "NEW":
        return Reading(min((_new(text, each) for each in _with_fallback(language)), key=lambda new: len(new.name)))
    action = None if name == "SET" else LeagueAction[name]
    if not code and is_code(first := text.partition(" ")[0]) and (first.isupper() or action not in _WITH_WORDS):
        code, text, rest = first.upper(), text[len(first) :].strip(), rest[1:]
    if action is None:
        changes = (_set(each.tokens(text), each) for each in _with_fallback(language))
        return Reading(next((each for each in changes if each != LeagueSet()), LeagueSet()), code)
    if action in _WITH_WORDS:
        return Reading(LeagueOrder(action, text), code)
    if action is not LeagueAction.BEGIN:
        return Reading(LeagueOrder(action), code) if language.rules["asked"].covers(rest) or not rest else None
    order = _begin(rest, language)
    is_a_tables = order == LeagueOrder(action) and language.rules["word"].covers(tokens[:after])
    return Reading(order, code) if order and not is_a_tables else None


def _with_fallback(language: Language) -> list[Language]:
    """These commands are understood whatever follows them, so their options would never be tried in English."""
    return [language, language.fallback] if language.fallback else [language]


def _new(text: str, language: Language) -> LeagueNew:
    """The name runs up to where all the rest is options."""
    tokens = language.tokens(text[:_LONGEST_NAME_AND_OPTIONS])
    for at in range(1, len(tokens)):
        slots = language.rules["league_options"].whole(tokens[at:])
        if slots is not None and (options := arguments.table_options(slots)):
            found = dict(slots)
            rounds = int(found["league_rounds"]) if "league_rounds" in found else None
            return LeagueNew(text[: tokens[at].start].strip(' "'), options, rounds, "back_to_back" not in found)
    return LeagueNew(text.strip(' "'), New())


def _set(tokens: list[Token], language: Language) -> LeagueSet:
    """Unless all of it can be read, it changes nothing."""
    slots = language.rules["league_changes"].whole(tokens)
    if slots is None or (rules := arguments.rule_changes(slots)) is None:
        return LeagueSet()
    found = dict(slots)
    rounds = int(found["league_rounds"]) if "league_rounds" in found else None
    return LeagueSet(rules, rounds, "weekly" in found if found.keys() & {"weekly", "back_to_back"} else None)


def _begin(tokens: list[Token], language: Language) -> LeagueOrder | None:
    if (slots := language.rules["league_time"].whole(tokens)) is None:
        return None
    found, at = dict(slots), None
    if "clock" in found and (at := arguments.time_of(found["clock"])) is None:
        return None
    weekday = int(found["weekday"]) if "weekday" in found else None
    return LeagueOrder(LeagueAction.BEGIN, weekday=weekday, is_tomorrow="tomorrow" in found, at=at)
