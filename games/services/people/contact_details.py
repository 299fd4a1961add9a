"""Finds, in a name or a remark, a way to reach someone outside the game. It knows the ordinary disguises only."""

import re
import unicodedata

import phonenumbers

SHORTEST_NUMBER = 7
DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
DIGIT_OF = {word: str(digit) for digit, word in enumerate(DIGIT_WORDS)} | {"oh": "0", "o": "0"}
SPELLED_DIGITS = re.compile(rf"(?<![a-z])(?:(?:{'|'.join(DIGIT_WORDS)})+|oh?)(?![a-z])")
ONE_SPELLED_DIGIT = re.compile("|".join(DIGIT_OF))
TIME_OF_DAY = re.compile(r"(?<![\d:])[012]?\d:[0-5]\d(?![\d:])")
RUN_OF_DIGITS = re.compile(r"\d(?:(?:[\W_]|dash|dot){0,4}\d)*")
ROLLS = re.compile(r"(?:[1-6]\D{0,3}[1-6](?:\D+|$))+")
SPACED_LETTERS = re.compile(r"\b(?:[a-z] ){2,}[a-z]\b")

# After a full stop and a space, only endings that are no English word count: "Nice call. Me next" is no link.
PLAIN_ENDINGS = "com|org|io|gg|ly|tv|xyz|edu|gov|ru|uk|biz"
ENDINGS = f"{PLAIN_ENDINGS}|net|co|me|app|dev|info|link|site|online|club|chat|shop|page|top|cc|ca|de|fr|nl|au|eu|ai"
DOT = r"(?:[(\[{] ?(?:dot|\.) ?[)\]}]|\bd[o0]t\b)"
MAILBOXES = "g ?mail|hotmail|yahoo|icloud|proton ?mail|aol"
NETWORKS = "insta(?:gram)?|snapchat|whats ?app|telegram|discord|tik ?tok|facebook|twitter|kik|wechat|onlyfans|skype"
ALSO_WORDS = "snap|ig|fb|tg|signal|handle|username|outlook"
STREETS = "street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|terrace|crescent|court|highway|hwy"
NOT_IN_A_STREET = "the|a|an|my|your|his|her|our|that|this|is|was|on|in|to|of|and|or|i|you|will|would|easy"

PATTERNS = {
    "address": re.compile(
        rf"\w ?@ ?\w+ ?\. ?\w|\w@\w|[(\[]at[)\]]|\b(?:{MAILBOXES})\b|\bp\.? ?o\.? box \d"
        rf"|(?<![\d-])\b\d{{1,5}}[a-z]?,? (?:(?!(?:{NOT_IN_A_STREET})\b)\w*[a-z][\w.']* ){{1,3}}(?:{STREETS})\b"
        r"|\b[a-z]{1,2}\d[a-z\d]? \d(?!st|nd|rd|th|am|pm)[a-z]{2}\b"  # A British postcode.
    ),
    "link": re.compile(
        rf"://|\bh[tx]{{2}}ps?\b|\bwww\b|\w\.(?:{ENDINGS})\b|\w\.[a-z]{{2,}}/\w|\w ?\. ?(?:{PLAIN_ENDINGS})\b"
        rf"|\w \. ?(?:{ENDINGS})\b|\w ?{DOT} ?(?:{ENDINGS})\b|dot ?com\b"
    ),
    "handle": re.compile(
        rf"@[a-z_]\w|\w#\d{{4}}|\b(?:{NETWORKS})\b|\b(?:{ALSO_WORDS}) ?[:=]|\bmy (?:{ALSO_WORDS}) is\b"
        rf"|\bme (?:on|at) (?:{ALSO_WORDS})\b"
    ),
}


def kind_in(text: str) -> str:
    """One of "address", "link", "handle" and "number", or empty if the text holds none."""
    plain = _plain(text)
    closed_up = SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), plain)
    for kind, pattern in PATTERNS.items():
        if pattern.search(plain) or pattern.search(closed_up):
            return kind
    return "number" if _has_number(plain) else ""


def kind_completed_by(text: str, earlier: list[str]) -> str:
    """As `kind_in`, but also for a number or a link whose first pieces are in the earlier texts, the oldest first."""
    if kind := kind_in(text):
        return kind
    # With a word between them, pieces count only if they make a real number, so rolls and scores do not add up to one.
    if any(_has_number(_plain(" and ".join([*earlier[start:], text]))) for start in range(len(earlier))):
        return "number"
    return "link" if earlier and PATTERNS["link"].search(_plain(f"{earlier[-1]} {text}")) else ""


def _plain(text: str) -> str:
    """In lower case, with ordinary digits, and without accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("\u3002", ".")
    shown = (char for char in letters if unicodedata.category(char) not in ("Cf", "Mn", "Me"))
    return " ".join("".join(str(unicodedata.digit(char, char)) for char in shown).split())


def _has_number(plain: str) -> bool:
    figures = SPELLED_DIGITS.sub(lambda words: ONE_SPELLED_DIGIT.sub(lambda one: DIGIT_OF[one[0]], words[0]), plain)
    runs = [run for run in RUN_OF_DIGITS.findall(TIME_OF_DAY.sub("time", figures)) if not _is_dice(run)]
    parts = [_digits(run) for run in runs]
    # A number may also come in pieces, with words between them.
    return any(len(part) >= SHORTEST_NUMBER for part in parts) or _can_be_dialled("".join(parts))


def _is_dice(run: str) -> bool:
    """Players name the higher die first. Rolls the other way round pass too, unless they make a real number."""
    if not ROLLS.fullmatch(run):
        return False
    digits = _digits(run)
    return all(high >= low for high, low in zip(digits[::2], digits[1::2], strict=True)) or not _can_be_dialled(digits)


def _can_be_dialled(digits: str) -> bool:
    """In North America, or from anywhere if it begins with its country's code."""
    spellings = (f"+1{digits}", f"+{digits}") if len(digits) >= 10 else ()
    return any(any(phonenumbers.PhoneNumberMatcher(each, None)) for each in spellings)


def _digits(run: str) -> str:
    return re.sub(r"\D", "", run)
