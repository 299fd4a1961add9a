"""What someone may send before they are let in. Most answers suggest NEW or PRACTICE, which they would be refused."""

from games.commands.intents import YES_OR_NO
from games.commands.notation import keyword_of
from games.commands.vocabulary import Command, Connect, Malformed, Unknown, Word
from games.conversation.incoming import Incoming
from games.models import Player
from games.services.people import players
from games.services.refused import Refused
from notifications.wording import Phrase, phrase

OPEN_TO_ALL = {
    "JOIN",
    "WATCH",
    "RECLAIM",
    "BLOCK",
    "UNBLOCK",
    "REPORT",
    "VIA",
    "NAME",
    "LANGUAGE",
    "ZONE",
    "QUIET",
    "FOLLOW",
    "LEADERBOARD",
    "CONNECT",
    "LINK",
    "STATUS",
    "RULES",
    "COMMANDS",
    "START",
    "SUPPORT",
}
REFUSALS_THAT_SUGGEST_NEW = {"lobby.no_such_table", "lobby.too_late", "lobby.barred"}


def must_wait(player: Player | None, command: Command) -> bool:
    if players.may_open_tables(player) or isinstance(command, Unknown) or command in YES_OR_NO:
        return False
    keyword = command.keyword if isinstance(command, Malformed) else keyword_of(command)
    return keyword not in OPEN_TO_ALL


def reason_for(refusal: Refused, player: Player) -> Phrase:
    if refusal.reason.name in REFUSALS_THAT_SUGGEST_NEW and not players.may_open_tables(player):
        return phrase("waitlist.no_seat", code=refusal.reason.facts["code"])
    return refusal.reason


def add_place(incoming: Incoming, command: Command) -> None:
    """An answer ends with where they stand, unless it hands them a link or a code to use first."""
    if command is not Word.LINK and command != Connect("") and not players.may_open_tables(incoming.letters.sender):
        incoming.guide(None)
