"""The public address may be somebody's own, and then most of what it gets is not for the game."""

from games.commands.reading import read_email
from games.commands.vocabulary import Connect, Join, New, Practice, Support, Word
from games.support.reading import opens_in_capitals
from notifications import languages
from notifications.models import Channel, Contact

_FROM_A_CONTACT = (Word.STATUS, Word.RULES, Word.COMMANDS, Word.STATS, Word.LINK, Word.START, Word.STOP)


def is_meant_for_us(sender: str, text: str, subject: str) -> bool:
    return any(_is_for_us_in(language, sender, text, subject) for language in languages.spoken())


def _is_for_us_in(language: str, sender: str, text: str, subject: str) -> bool:
    """Friends write "Call", "Yes" and "Away next week" to each other too, so few commands count."""
    reading = read_email(text, subject, language)
    command = reading.command
    if isinstance(command, Join):
        return bool(reading.code)
    if isinstance(command, Connect):
        return bool(command.digits)
    if isinstance(command, Support):
        return opens_in_capitals(reading)
    if (body := read_email(text, language=language)).words and body != reading:
        return False  # "Practice", above a message about something else, is a title.
    if command in _FROM_A_CONTACT:
        return Contact.objects.filter(channel=Channel.EMAIL, address=sender).exists()
    return isinstance(command, New | Practice)
