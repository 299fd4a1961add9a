"""What players are called. Names are unique at a table, in any letter case."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import timedelta
from itertools import count

from games.letters import Letters
from games.models import Block, KnownAs, Player, Seat, Table
from games.models.players import LONGEST_NAME
from games.services.hooks import player_renamed
from games.services.people import contact_details, departures, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import limits
from notifications.wording import phrase

RENAMES_IN_PLAY_A_DAY = 5
# Our fixed phrases, "you" as our messages use it, and what would be a link, an address or a phone number.
MISLEADING = re.compile(r"your turn|you rolled|^your?$|://|www\.|\w@\w|\w\.(?:com|net|org)\b|(?:\d\W*){7}", re.I)


def checked(typed: str) -> str:
    printable = (char for char in unicodedata.normalize("NFC", typed) if char.isspace() or _is_shown(char))
    name = " ".join("".join(printable).split())
    if not any(unicodedata.category(char)[0] in "LNS" for char in name) or len(name) > LONGEST_NAME:
        raise Refused("names.wrong_length", longest=LONGEST_NAME)
    if MISLEADING.search(name) or holds_our_phrase(name):
        raise Refused("names.misleading")
    return name


def fit_for_strangers(name: str) -> bool:
    return not contact_details.kind_in(name)


def fits(name: str, table: Table) -> bool:
    return fit_for_strangers(name) or not speech.is_among_strangers(table)


def checked_for(player: Player, typed: str, tables: Iterable[Table]) -> str:
    """A name that the player asks to go by at these tables."""
    name = checked(typed)
    if name != player.name:
        speech.require_voice(player)
    if any(same(name, each) for each in player.forbidden_names):
        raise Refused("names.forbidden")
    if not all(fits(name, table) for table in tables):
        raise Refused("names.not_for_strangers")
    return name


def reserved(table: Table, player: Player | None) -> list[str]:
    """Among strangers a name stays with whoever had it, or a report of it could fall on someone else."""
    if not speech.is_among_strangers(table):
        return []
    series = speech.series_of(table)
    others = KnownAs.objects.filter(table__in=series).exclude(player=player).values_list("name", flat=True)
    return [*others, *departures.names_at(series)]


def same(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def unique(name: str, taken: Iterable[str]) -> str:
    folded = set(map(_folded, taken))
    candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in candidates if _folded(candidate) not in folded)


def seat_named(sitting: Sitting, name: str) -> Seat | None:
    return next((seat for seat in sitting.seats if same(seat.name, name)), None)


def rename(player: Player, typed: str, letters: Letters) -> None:
    places = [(sitting, sitting.seat_of(player)) for sitting in Sitting.lock_unfinished_of(player)]
    name = checked_for(player, typed, (sitting.table for sitting, _ in places))
    for sitting, seat in places:
        if seat_named(sitting, name) not in (None, seat):
            raise Refused("names.taken", name=name, code=sitting.table.code)
        if not same(name, seat.name) and any(same(name, each) for each in reserved(sitting.table, player)):
            raise Refused("names.reserved", code=sitting.table.code)
    changes = [(sitting, seat) for sitting, seat in places if seat.name != name and _may_show(sitting, seat, name)]
    announced = any(sitting.table.is_playing and sitting.listeners(seat) for sitting, seat in changes)
    if announced and not limits.allow(f"rename {player.pk}", RENAMES_IN_PLAY_A_DAY, timedelta(days=1)):
        raise Refused("names.too_often")
    for sitting, seat in changes:
        _rename_seat(sitting, seat, name, letters)
    player.name = name
    player.save(update_fields=["name"])
    letters.answer.say("names.set", name=name)
    player_renamed.send(Player, player=player, letters=letters)


def replace_stand_ins(player: Player, letters: Letters) -> None:
    """Put a player's first name, given by JOIN or CONNECT, on seats that still have one like "Player 2"."""
    for sitting in Sitting.lock_unfinished_of(player, skip_busy=True):
        seat = sitting.seat_of(player)
        name = _free_at(sitting, seat, player.name)
        if name != seat.name and not speech.is_silenced(player) and _may_show(sitting, seat, name):
            _rename_seat(sitting, seat, name, letters)
    if not speech.is_silenced(player):
        player_renamed.send(Player, player=player, letters=letters, skip_busy=True)


def impose(player: Player, name: str, letters: Letters) -> None:
    """The operator's choice, which neither a silence nor a block keeps off a seat."""
    player.name = name
    player.save(update_fields=["name"])
    for sitting in Sitting.lock_unfinished_of(player):
        seat = sitting.seat_of(player)
        if (free := _free_at(sitting, seat, name)) != seat.name:
            _rename_seat(sitting, seat, free, letters)
    player_renamed.send(Player, player=player, letters=letters)


def _free_at(sitting: Sitting, seat: Seat, name: str) -> str:
    others = [other.name for other in sitting.seats if other != seat]
    return unique(name, [*others, *reserved(sitting.table, seat.player)])


def _may_show(sitting: Sitting, seat: Seat, name: str) -> bool:
    """A new name is words too, so a seat keeps its old one in front of anyone who has blocked its player."""
    blocked_here = Block.objects.filter(blocked=seat.person, blocker__in=[each.person for each in sitting.people])
    return fits(name, sitting.table) and not blocked_here.exists()


def _rename_seat(sitting: Sitting, seat: Seat, name: str, letters: Letters) -> None:
    if sitting.table.is_playing:
        sitting.notify_others(letters, seat, "names.changed", old=seat.name, new=name)
    seat.name = name
    seat.save(update_fields=["name"])


def holds_our_phrase(name: str) -> bool:
    ours = phrase("languages.prompt_phrase").every_wording() | phrase("languages.dice_phrase").every_wording()
    return any(re.search(rf"\b{re.escape(each)}\b", name, re.IGNORECASE) for each in ours)


def _is_shown(char: str) -> bool:
    # Zero-width joiners hold emoji and some scripts together. Other invisible characters only disguise a name.
    return char in "\u200c\u200d" or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def _folded(name: str) -> str:
    return re.sub("[\u200c\u200d\ufe0f]", "", unicodedata.normalize("NFKC", name)).casefold()
