"""Picks one thing out of words that are no command."""

from games.commands.arguments import away_in, name_in
from games.commands.framing import Line
from games.commands.grammar import LONGEST_PHRASE
from games.commands.language import ENGLISH, load
from games.commands.vocabulary import Away
from games.commands.zones import find_zone


def find_away(words: str, language: str = "en") -> Away | None:
    """The one absence that the words name, as in "off to Rome till Monday"."""
    loaded = load(language)
    found = {away_in(slots) for _, _, slots in loaded.rules["absence"].search(loaded.tokens(words))}
    return found.pop() if len(found) == 1 else None


def find_name(words: str, language: str = "en") -> str:
    """The name in an answer to "what shall we call you?", or nothing if unsure."""
    loaded = load(language)
    rules, tokens = loaded.rules, loaded.tokens(words[:LONGEST_PHRASE])
    start = rules["before_name"].reach(tokens)
    name = name_in(words[tokens[start].start :], loaded).rstrip("!") if start < len(tokens) else ""
    tokens = loaded.tokens(name[:LONGEST_PHRASE])
    return name if rules["sure_name"].covers(tokens) and not any(rules["common_word"].search(tokens)) else ""


def find_table_to_join(words: str, language: str = "en") -> str | None:
    """The one code that follows JOIN, as in a pasted invitation."""
    loaded = load(language)
    codes = {dict(slots)["CODE"].upper() for _, _, slots in loaded.rules["joining"].search(loaded.tokens(words))}
    return codes.pop() if len(codes) == 1 else None


def find_code(words: str, language: str = "en") -> str | None:
    """The one code that is written in capitals, wherever it stands."""
    typed = (words[token.start : token.end] for token in load(language).tokens(words) if "CODE" in token.tags)
    codes = set(filter(str.isupper, typed))
    return codes.pop() if len(codes) == 1 else None


def find_home(words: str, language: str = "en") -> str | None:
    """The time zone of the place in "I live in Denver"."""
    loaded = load(language)
    tokens = loaded.tokens(words[:LONGEST_PHRASE])
    ends = (end for _, end, _ in loaded.rules["living_in"].search(tokens))
    return next(filter(None, (find_zone(words[tokens[end - 1].end :], language) for end in ends)), None)


def may_be_a_report(words: str, language: str = "en") -> bool:
    """Whether the words of a claim could also tell of someone else's."""
    loaded = load(language)
    verbs = loaded.data["overlap"]["reporting"].split()
    return bool(verbs) and any(token.word in verbs for token in loaded.tokens(words))


def is_plain_yes(words: str, language: str = "en") -> bool:
    """Whether the words agree in so many words, with no reservation."""
    loaded = load(language)
    rules, tokens = loaded.rules, loaded.tokens(f"{words}. ✓")  # So that the last clause ends like any other.
    harmless = {at for start, end, _ in rules["no_reservation"].search(tokens) for at in range(start, end)}
    has_doubt = any(start not in harmless for start, _, _ in rules["reservation"].search(tokens))
    return any(rules["assent"].search(tokens)) and not has_doubt


def names_a_league(words: str, language: str = "en") -> bool:
    return _holds("league_topic", words, language)


def names_sitting_out(words: str, language: str = "en") -> bool:
    return _holds("sitting_out", words, language)


def _holds(rule: str, words: str, language: str) -> bool:
    """A language need not have leagues' words of its own."""
    loaded = load(language if rule in load(language).rules.sources else ENGLISH)
    return any(loaded.rules[rule].search(loaded.tokens(words[:LONGEST_PHRASE])))


def holds_rank(words: str, language: str = "en") -> bool:
    return Line.of(words, load(language)).holds_rank


def names_practice(words: str, language: str = "en") -> bool:
    return Line.of(words, load(language)).holds("practice_table")


def is_pronoun(word: str, language: str = "en") -> bool:
    """Accents count here, since Spanish "él" is a pronoun and "el" is an article."""
    return any(word.casefold() in load(code).data["people"]["pronouns"].split() for code in (language, ENGLISH))
