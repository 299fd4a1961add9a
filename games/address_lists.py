"""People's names and addresses, from a pasted list or from a CSV as a spreadsheet or an address book saves it.

This finds the addresses and leaves them as they were written. Whether one can be written to is for its channel to say.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from io import StringIO
from itertools import islice

MOST_BYTES = 20_000_000
LINES_SAMPLED = 50
"""The delimiter, and the heading or a first address, are looked for among this many lines."""
LONGEST_CELL = 320
"""No name or address is longer, so the rest of a named column's cell is not searched."""

DELIMITERS = "\t;,"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)

# Each pattern starts only at the start of a word, so that a long word is not searched again from each letter.
EMAIL = re.compile(r"(?<![^\s<>(),;:\"])[^\s<>(),;:\"@]*@[^\s<>(),;:\"]*")
SPELLED_OUT_EMAIL = re.compile(r"\w[ (\[]+at[ )\]]+[\w-]+\.\w", re.IGNORECASE)
PHONE = re.compile(r"(?<![\w.+-])\+?\(?\d(?:[ ()./\u2010-\u2013-]{0,3}\d){6,17}(?![\w@])")
DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?\b|\d\d?[-/.]\d\d?[-/.](19|20)\d\d\b")
ROUNDED = re.compile(r"\+?\d([.,]\d+)?E\+\d\d?", re.IGNORECASE)
BULLET = re.compile(r"^(\d+[.)]|[*•]) ")
AROUND_A_NAME = "-\u2013<>(),;:\"' "
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u202d\u2060\ufeff"))

EMAIL_HEADING = re.compile(r"\b(e ?)?mail(s|adresse|address)?\b|\bcorreo\b|^(address|adresse)$")
MOBILE_HEADING = re.compile(r"\b(mobil\w*|cell\w*|handy\w*|m[oó]vil|celular|sms)\b")
PHONE_HEADING = re.compile(r"\b(phone\w*|tel|tel[eé](ph|f)on\w*)\b|^number$")
ABOUT_AN_ADDRESS = re.compile(r"\b(type|typ|label|display|name|status|opt|consent|verified|fax|assistant)\b")
NAME_HEADINGS = (
    re.compile(r"(full |display |your |player |member |contact )?name|player|member|nombre( completo)?"),
    re.compile(r"(first|given|fore) ?name|first|vorname"),
    re.compile(r"(last|family|sur) ?name|last|nachname|apellidos?"),
)

# Columns that say who wants no mail: by a tick or a date, by a "no", or by a word such as "unsubscribed".
LEFT_HEADING = re.compile(
    r"\b(unsub\w*|opt(ed)? ?out|do ?not ?(e ?)?(mail|contact)|bounced?|suppressed|clean time|abgemeldet|baja)\b"
)
AGREED_HEADING = re.compile(r"\b(subscri\w+|opt(ed)? ?in|consent|marketing|newsletter|einwilligung|suscrito)\b")
STATUS_HEADING = re.compile(r"\b(status|state|stage|estado)\b")
OTHER_CHANNEL = re.compile(r"\b(sms|text|phone|call|whatsapp)\b")
HAS_LEFT = re.compile(
    r"un-?sub(scribed?|bed)?|(non|not)[ _-]?subscribed|opt(ed)?[ _-]?out|do not (e-?mail|contact)"
    r"|(hard )?bounced|cleaned|complained|suppressed|abgemeldet|ausgetragen|dad[oa] de baja"
)
HAS_LEFT_BY_STATUS = re.compile(r"cancell?ed|inactive|blocked|block?listed|blacklisted|junk|spam|removed|(de )?baja")
NO = {"no", "n", "false", "f", "0", "nein", "falsch", "falso"}
BLANK = {"", "-", "n/a", "null", "none"}


class Cause(StrEnum):
    TOO_LARGE = "too_large"
    WORKBOOK = "workbook"
    NOT_UTF8 = "not_utf8"
    BROKEN_QUOTES = "broken_quotes"
    NO_ADDRESSES = "no_addresses"


class Flaw(StrEnum):
    NO_ADDRESS = "no_address"
    ROUNDED_PHONE = "rounded_phone"


EXPLANATIONS: dict[Cause | Flaw, str] = {
    Cause.TOO_LARGE: "The list is larger than {limit:,} bytes. Split it.",
    Cause.WORKBOOK: "This is a workbook (.xlsx, .xls or .numbers), not a CSV. Save or export it as CSV UTF-8.",
    Cause.NOT_UTF8: "Line {line} is not UTF-8 text. Save the file as CSV UTF-8.",
    Cause.BROKEN_QUOTES: "A quotation mark on line {line} is never closed. Close it or remove it.",
    Cause.NO_ADDRESSES: "The list is empty, or no column in it holds email addresses or phone numbers.",
    Flaw.NO_ADDRESS: "The line has no email address or phone number.",
    Flaw.ROUNDED_PHONE: "A spreadsheet rounded the phone number. Format the column as text and type it again.",
}


class Unreadable(ValueError):
    """The list as a whole cannot be read. Its text is English, and a translated page words `cause` itself."""

    def __init__(self, cause: Cause, *, line: int = 0, limit: int = 0) -> None:
        super().__init__(EXPLANATIONS[cause].format(line=line, limit=limit))
        self.cause, self.line, self.limit = cause, line, limit


@dataclass(frozen=True, slots=True)
class Row:
    """One person. A line that lists several gives a row for each."""

    line: int
    name: str
    email: str
    phone: str
    has_opted_out: bool = False  # The list itself says that they unsubscribed, or that their mail bounced.

    @property
    def flaw(self) -> Flaw | None:
        """Why the row holds nothing to write to."""
        if self.email:
            return None
        if ROUNDED.fullmatch(self.phone):
            return Flaw.ROUNDED_PHONE
        return None if self.phone else Flaw.NO_ADDRESS


def read(source: str | bytes, most_bytes: int = MOST_BYTES) -> Iterator[Row]:
    """The rows, one at a time, without blank lines, the heading and any title above it.

    Raises `Unreadable` at once, or for an unclosed quotation mark when its line is reached.
    """
    if len(source) > most_bytes:
        raise Unreadable(Cause.TOO_LARGE, limit=most_bytes)
    text = source if isinstance(source, str) else _decoded(source)
    delimiter = _delimiter(text)
    for line, cells in islice(_records(text, delimiter), LINES_SAMPLED):
        if any(row.email or row.phone for row in _by_shape(line, cells)):
            break
        # A title such as "Email list" also reads as a heading, so the last one above the addresses counts.
        if (columns := _Columns.under(cells)) and _heads_the_list(text, delimiter, line, columns):
            return (columns.row(*record) for record in _records(text, delimiter) if record[0] > line)
    else:
        raise Unreadable(Cause.NO_ADDRESSES)
    return (row for record in _records(text, delimiter) for row in _without_heading(*record))


def _decoded(content: bytes) -> str:
    if content.startswith(WORKBOOKS):
        raise Unreadable(Cause.WORKBOOK)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(Cause.NOT_UTF8, line=content.count(b"\n", 0, error.start) + 1) from None


def _delimiter(text: str) -> str:
    """The one that Excel's `sep=` line names, or else the one that splits the most of the first lines."""
    sample = list(islice(StringIO(text[:100_000], newline=None), LINES_SAMPLED))
    if sample and (hint := EXCEL_HINT.fullmatch(sample[0])) and hint[1] in DELIMITERS + "|":
        return hint[1]
    lines = re.sub(r'"[^"]*"', "", "".join(sample)).splitlines()
    return max(DELIMITERS, key=lambda delimiter: sum(delimiter in line for line in lines))


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not blank, with the line on which it starts."""
    ran_out = False

    def lines() -> Iterator[str]:
        nonlocal ran_out
        yield from (found[0] for found in re.finditer(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text))
        ran_out = True

    # Not `strict`, which would also refuse `"Lee, Ann" <ann@example.com>`.
    reader, line = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for record in reader:
            if ran_out:
                raise Unreadable(Cause.BROKEN_QUOTES, line=line)
            cells = [" ".join(cell.translate(INVISIBLE).split()) for cell in record]
            if any(cells) and not (line == 1 and cells[0].lower().startswith("sep=")):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:  # A cell has run on past the module's limit of 131,072 characters.
        raise Unreadable(Cause.BROKEN_QUOTES, line=line) from None


@dataclass(frozen=True)
class _Columns:
    """Where a heading says things are. Of several columns for one thing, the first that is filled counts."""

    emails: list[int]
    phones: list[int]
    names: list[list[int]]
    left: list[int]
    agreed: list[int]
    statuses: list[int]

    @classmethod
    def under(cls, heading: list[str]) -> "_Columns | None":
        titles = [" ".join(re.findall(r"[^\W\d_]+", cell[:LONGEST_CELL].lower())) for cell in heading]

        def holding(kind: re.Pattern[str]) -> list[int]:
            return [at for at, title in enumerate(titles) if kind.search(title) and not ABOUT_AN_ADDRESS.search(title)]

        emails, phones = holding(EMAIL_HEADING), holding(MOBILE_HEADING) + holding(PHONE_HEADING)
        names = [[at for at, title in enumerate(titles) if kind.fullmatch(title)] for kind in NAME_HEADINGS]
        # "Address" alone is a street wherever a column says "Email".
        emails = [at for at in emails if titles[at] not in ("address", "adresse")] or emails
        of_email = [(at, title) for at, title in enumerate(titles) if not OTHER_CHANNEL.search(title)]
        left, agreed, statuses = (
            [at for at, title in of_email if kind.search(title)]
            for kind in (LEFT_HEADING, AGREED_HEADING, STATUS_HEADING)
        )
        agreed = [at for at in agreed if at not in left]
        return cls(emails, phones, names, left, agreed, statuses) if emails or phones else None

    def says_opted_out(self, cells: list[str]) -> bool:
        def values(columns: list[int]) -> list[str]:
            return [cells[at].lower() for at in columns if at < len(cells)]

        words = values(self.statuses + self.agreed)
        return (
            any(value not in NO | BLANK | {"subscribed", "active"} for value in values(self.left))
            or any(value in NO for value in values(self.agreed))
            or any(HAS_LEFT.fullmatch(word) or HAS_LEFT_BY_STATUS.fullmatch(word) for word in words)
        )

    def row(self, line: int, cells: list[str]) -> Row:
        def filled(columns: list[int]) -> list[str]:
            # Google Contacts puts several values into one cell, with " ::: " between them.
            return [cells[at][:LONGEST_CELL].split(" ::: ")[0] for at in columns if at < len(cells) and cells[at]]

        whole, first, last = (next(iter(filled(columns)), "") for columns in self.names)
        # "Name" beside "Vorname" is the last name, and "Nombre" beside "Apellido" the first.
        parts = [first, last] if first and last else [first, whole, last]
        name = whole if whole and first in whole and last in whole else " ".join(filter(None, parts))
        written = filled(self.emails)
        found = next((row for cell in written for row in _by_shape(line, [cell]) if row.email), None)
        phone = next(iter(filled(self.phones)), "").lstrip("'=").strip('"')
        if found is None:
            return Row(line, name, written[0] if written and not phone else "", phone)
        return Row(line, name or found.name, found.email, phone, self.says_opted_out(cells))


def _heads_the_list(text: str, delimiter: str, line: int, columns: _Columns) -> bool:
    """Whether addresses follow in these columns, with no other heading before them."""
    for number, cells in islice(_records(text, delimiter), 2 * LINES_SAMPLED):
        if number > line:
            row = columns.row(number, cells)
            if "@" in row.email or PHONE.search(row.phone) or ROUNDED.fullmatch(row.phone):
                return True
            if _Columns.under(cells) and not any("@" in cell for cell in cells):
                return False
    return False


def _without_heading(line: int, cells: list[str]) -> Iterator[Row]:
    rest = [cell for cell in cells if not HAS_LEFT.fullmatch(cell.lower())]
    return (row if rest == cells else replace(row, has_opted_out=True) for row in _by_shape(line, rest))


def _by_shape(line: int, cells: list[str]) -> Iterator[Row]:
    """The people on a line that has no heading. A second address of one kind starts the next person."""
    person: dict[str, str] = {}
    next_name = ""
    for kind, value in (piece for cell in cells for piece in _pieces(cell)):
        if kind == "name":
            if person.keys() & {"email", "phone"}:
                next_name = next_name or value
            else:
                person["name"] = f"{person.get('name', '')} {value}".strip()
            continue
        if kind in person or (next_name and "name" in person):
            yield Row(line, person.get("name", ""), person.get("email", ""), person.get("phone", ""))
            person, next_name = {"name": next_name} if next_name else {}, ""
        person[kind] = value
    yield Row(line, person.get("name", next_name), person.get("email", ""), person.get("phone", ""))


def _pieces(cell: str) -> Iterator[tuple[str, str]]:
    """The names, emails and phones in a cell, in order."""
    if ROUNDED.fullmatch(cell):
        yield "phone", cell
        return
    start = 0
    for email in EMAIL.finditer(cell):
        yield from _names_and_phones(cell[start : email.start()].removesuffix("mailto:"))
        yield "email", email[0].strip("'").rstrip(".")
        start = email.end()
    yield from _names_and_phones(cell[start:])


def _names_and_phones(text: str) -> Iterator[tuple[str, str]]:
    start = 0
    for phone in PHONE.finditer(text):
        if not DATE.match(phone[0]):
            yield from _name(text[start : phone.start()])
            yield "phone", phone[0]
            start = phone.end()
    yield from _name(text[start:])


def _name(text: str) -> Iterator[tuple[str, str]]:
    """Without the bullet, number or brackets around it."""
    name = BULLET.sub("", text.strip(AROUND_A_NAME)).strip(AROUND_A_NAME)[:LONGEST_CELL]
    if any(map(str.isalpha, name)):
        # As an email it is reported to be wrong. As a name after someone's address, it would be passed over.
        yield "email" if SPELLED_OUT_EMAIL.search(name) else "name", name
