"""An organiser's list of people, sorted into the addresses to invite and the lines that cannot be."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import islice

from games import address_lists
from games.address_lists import Flaw, Row
from games.addresses import fingerprint, read_address

MOST_BYTES = 500_000
MOST_ROWS = 500


class Skip(StrEnum):
    NO_ADDRESS = auto()
    ROUNDED_PHONE = auto()
    PHONE = auto()  # We never text a number that has not texted us.
    UNREADABLE = auto()
    REPEATED = auto()
    LIMIT = auto()
    OPTED_OUT = auto()


class TooManyRows(ValueError):
    pass


@dataclass
class Roster:
    wanted: dict[str, Row] = field(default_factory=dict)  # By address, as we would write to it.
    skipped: list[tuple[Row, Skip]] = field(default_factory=list)


def read(*sources: str | bytes) -> Roster:
    """Raises `Unreadable` or `TooManyRows`, so that half a list is never invited."""
    rows = [row for source in sources for row in islice(address_lists.read(source, MOST_BYTES), MOST_ROWS + 1)]
    if len(rows) > MOST_ROWS:
        raise TooManyRows
    # An opt-out holds for every line that reaches the same mailbox, above it or below.
    opted_out = {fingerprint(address) for row in rows if row.has_opted_out and (address := read_address(row.email))}
    roster = Roster()
    for row in rows:
        if row.flaw:
            roster.skipped.append((row, Skip.ROUNDED_PHONE if row.flaw is Flaw.ROUNDED_PHONE else Skip.NO_ADDRESS))
        elif (address := read_address(row.email)) is None:
            roster.skipped.append((row, Skip.UNREADABLE if row.email else Skip.PHONE))
        elif fingerprint(address) in opted_out:
            roster.skipped.append((row, Skip.OPTED_OUT))
        elif address in roster.wanted:
            roster.skipped.append((row, Skip.REPEATED))
        else:
            roster.wanted[address] = row
    return roster
