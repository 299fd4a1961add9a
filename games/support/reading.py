"""Which messages are for the operator. The grammar reads only a message's opening, and a person needs all of it."""

import re

from games.commands.intents import YES_OR_NO
from games.commands.notation import keyword_of, write
from games.commands.reading import read_email
from games.commands.vocabulary import Ignored, Malformed, Reading, Support, Unknown, Word
from games.support.threads import TOPIC
from notifications import languages
from notifications.correspondent import Received

KEYWORD = write(Support()).strip()
_OPENING = re.compile(rf"\A\s*{KEYWORD}\b[\s:,=.!?–—-]*", re.IGNORECASE)


def in_full(received: Received, reading: Reading) -> Reading:
    """The reading as it was, unless the message is for the operator."""
    message, command = received.message, reading.command
    if not isinstance(command, Support):
        is_reply = received.token is not None and received.token.topic == TOPIC
        return Reading(Support(message.text.strip())) if is_reply and not _is_for_the_game(reading) else reading
    subject = "" if received.token else _without_keyword(message.subject)
    # `words` is without a greeting or a signature, which are not worth a person's time alone.
    is_in_body = not message.subject or isinstance(
        read_email(message.text, language=languages.active()).command, Support
    )
    is_bare = is_in_body and not command.words and _is_keyword_alone(reading.words)
    return Reading(Support("" if is_bare else f"{subject}\n{_without_keyword(message.text)}".strip()))


def opens_in_capitals(reading: Reading) -> bool:
    """As a keyword does, in any language."""
    first = re.match(r"[^\W\d_]{2,}", reading.words)
    return first is not None and first[0].isupper()


def _without_keyword(text: str) -> str:
    return _OPENING.sub("", text).strip()


def _is_keyword_alone(words: str) -> bool:
    return not _without_keyword(words) or len(words.split()) == 1  # In another language, it is another word.


def _is_for_the_game(reading: Reading) -> bool:
    """A person's question may be answered "yes", "65" or "I resigned", so only a keyword in capitals is a command."""
    command = reading.command
    if isinstance(command, Ignored) or command in (Word.STOP, Word.START):
        return True
    if isinstance(command, Unknown | Malformed) or command in YES_OR_NO:
        return False
    keyword = keyword_of(command)
    return keyword.isalpha() and opens_in_capitals(reading)
