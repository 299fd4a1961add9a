"""Picks one thing out of words that are no command."""

from games.commands.arguments import away_in, name_in
from games.commands.grammar import LONGEST_PHRASE
from games.commands.language import load
from games.commands.vocabulary import Away


def find_away(words: str, language: str = "en") -> Away | None:
    """The one absence that the words name, as in "off to Rome till Monday"."""
    tongue = load(language)
    found = {away_in(slots) for _, _, slots in tongue.rules["absence"].search(tongue.tokens(words))}
    return found.pop() if len(found) == 1 else None


def find_name(words: str, language: str = "en") -> str:
    """The name in an answer to "what shall we call you?", or nothing if unsure."""
    tongue = load(language)
    rules, tokens = tongue.rules, tongue.tokens(words[:LONGEST_PHRASE])
    start = rules["before_name"].reach(tokens)
    name = name_in(words[tokens[start].start :], tongue).rstrip("!") if start < len(tokens) else ""
    tokens = tongue.tokens(name[:LONGEST_PHRASE])
    return name if rules["sure_name"].covers(tokens) and not any(rules["common_word"].search(tokens)) else ""


def find_code(words: str, language: str = "en") -> str | None:
    """The one table's code among the words."""
    codes = {token.word.upper() for token in load(language).tokens(words) if "CODE" in token.tags}
    return codes.pop() if len(codes) == 1 else None
