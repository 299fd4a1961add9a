"""Reads the arguments that are the player's own words: names, remarks and addresses."""

import re

from games.commands.codes import is_code
from games.commands.vocabulary import Invite, Join, Kick, Malformed, Mute, Reading, Say, SetName, Unknown

_POLITE_END = re.compile(r"(?:^|[, ]+)(?:please|pls|plz|thanks|thank you|thx)[.!]*$", re.IGNORECASE)
_INTRODUCTION = re.compile(r"^(?:as|is|to|name:?|(?:my )?name is|i['’]?m|i am|it['’]s|this is) ", re.IGNORECASE)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
_JOINING = re.compile(r"(?:(?:the )?(?:table|game|code):? )*\W?([^\W_]+)[^\w\s]*(?: [-–—])?(?: (.*))?", re.IGNORECASE)
_INVITATION = re.compile(r"https?://|\bto (?:\S+@|\+?[\d( .-]{5})")
_ADDRESS = re.compile(r"(?:[^<>@]*<)?(?:mailto:)?([^\s<>@,;]+@[^\s<>@,;]+\.[^\s<>@,;.!]+)(?: ?<mailto:\S+)?>?[.!]?")

# Sentences that only begin like a command. A keyword in capitals is always taken at its word.
_NAME_IDIOM = re.compile(r"(?:(?:the|a|an|your|one|that|this|some|any|of|me) .*|it|names|dropp.*|calling|.*\?)")
_SAY_IDIOM = re.compile(
    r"(?:wh?[au]+t(?: now| you (?:will|want).*)?|when|again|that again|no more|less|cheese|it ain.t so|something"
    r"|(?:hi|hello|hey) to .* for me)\W*",
    re.IGNORECASE,
)
_KICK_IDIOM = re.compile(r"(?:off|ass|butt|back|it|rocks|the)\b.*")


def read_join(keyword: str, text: str) -> Reading:
    if _INVITATION.search(text):
        return Reading(Unknown())
    found = _JOINING.fullmatch(text)
    if not found or not is_code(found[1]):
        return Reading(Malformed(keyword.upper()))
    name = _name_in(found[2] or "")
    return Reading(Join(name if any(map(str.isalnum, name)) else ""), found[1].upper())


def read_name(keyword: str, text: str) -> Reading:
    text, code = _split_code(text)
    name = _name_in(text)
    if not name or (not keyword.isupper() and _NAME_IDIOM.fullmatch(name)):
        return Reading(Malformed("NAME"))
    return Reading(SetName(name), code)


def read_say(keyword: str, text: str) -> Reading:
    if not keyword.isupper() and _SAY_IDIOM.fullmatch(text):
        return Reading(Unknown())
    remark, code = _split_code(text)
    if code and code not in text:  # Only capitals mark a code here: anything else is part of the remark.
        remark, code = text, None
    return Reading(Say(remark) if remark else Malformed("SAY"), code)


def read_kick(keyword: str, text: str) -> Reading:
    text, code = _split_code(text)
    name = _name_in(text)
    if not keyword.isupper() and _KICK_IDIOM.fullmatch(name):
        return Reading(Unknown())
    return Reading(Kick(name) if name else Malformed("KICK"), code)


def read_mute(keyword: str, text: str) -> Reading:
    text, code = _split_code(text)
    name = _name_in(text)
    return Reading(Mute(name, on=keyword.upper() == "MUTE") if name else Malformed(keyword.upper()), code)


def read_invite(keyword: str, text: str) -> Reading:
    text, code = _split_code(text)
    address = _ADDRESS.fullmatch(_POLITE_END.sub("", text).removesuffix(" to"))
    return Reading(Invite(address[1]) if address else Malformed(keyword.upper()), code)


def _name_in(text: str) -> str:
    name = _INTRODUCTION.sub("", _POLITE_END.sub("", text))
    name = re.sub(r"(?<=\w{2})(?<![JS]r)\.$", "", name)  # A phone adds the full stop. "J.R." keeps its own.
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(name)) else name


def _split_code(text: str) -> tuple[str, str | None]:
    """A code at either end, unless it is all there is."""
    first, _, rest = text.partition(" ")
    if rest and is_code(code := first.rstrip(":,")):
        return rest, code.upper()
    rest, _, last = text.rpartition(" ")
    if rest and is_code(last):
        return rest, last.upper()
    return text, None
