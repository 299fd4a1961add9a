"""The names that we give people. A stored name is the same for all its readers, so it never follows one's language."""

from games.models import Player
from notifications.languages import ENGLISH
from notifications.wording import phrase


def numbered(number: int, player: Player) -> str:
    """Such as "Player 2", in its owner's language."""
    return phrase("names.stand_in", number=number).in_language(player.language)


def nameless(player: Player) -> str:
    """For someone who asks for a seat, and so has no number yet."""
    return phrase("arrivals.nameless").in_language(player.language)


def former() -> str:
    """For a deleted account. Its own language would hint at whose it was."""
    return phrase("accounts.former_player").in_language(ENGLISH)
