"""Takes one person out of a message: a letter's facts, its words as they were sent, or what someone typed."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import jinja2
import phonenumbers
from django.conf import settings

from games.addresses import read_address
from games.commands.grammar import is_understood
from games.commands.notation import write
from games.commands.reading import read_email
from games.commands.vocabulary import Admit, Invite, Kick, MakeHost, Mute, Reclaim
from games.services.people import stand_ins
from games.services.people.names import same
from notifications import languages
from notifications.wording import phrase

# A macro takes a player's name under one of these arguments. Under any other, "53" or "easy" is the game's own word.
NAMING_FACTS = frozenset({"name", "names", "host", "inviter", "invited", "old", "new", "wanted"})
SAMPLE_NAME = "Sam"  # In our examples, where replacing it does no harm.
# As a notice quotes it back, with the name in whatever letter case it was typed.
QUOTED_COMMAND = re.compile(r"(?<=: )(?:HOST|KICK|ADMIT|REFUSE|RECLAIM|MUTE|UNMUTE) .+")
ERASED = "[erased]"


@dataclass(frozen=True)
class Redaction:
    addresses: Collection[str]
    names: Collection[str] = ()
    other_names: Collection[str] = ()  # Other people's, which may hold one of theirs as "Bo 2" holds "Bo".
    remarks: Collection[str] = ()  # Each as its line in a message.

    def of_intent(self, intent: Any) -> Any:
        """Only the facts of its phrases change, so a letter still goes out and a prompt still asks for its move."""
        match intent:
            case {"name": name, "facts": facts}:
                return {"name": name, "facts": self._of_fact("", facts)}
            case dict():
                return {key: self.of_intent(value) for key, value in intent.items()}
            case list():
                return [self.of_intent(each) for each in intent]
        return intent

    def of_sent(self, text: str) -> str:
        """Empty if it holds a name like "ROLL" or "53", because we cannot tell that from our own words."""
        said = (phrase("talk.remark", name=name, text="") for name in self.names)
        openings = tuple(words[:-1] for remark in said for words in remark.every_wording())
        lines = (line for line in text.split("\n") if line not in self.remarks and not line.startswith(openings))
        text = self.of_addresses("\n".join(lines))
        if not self.names:
            return text
        text = QUOTED_COMMAND.sub(lambda found: self.of_typed(found[0]), text)
        anyone = whole_words([*self.names, *self.other_names])
        if any(found in self.names and _is_our_word(found) for found in anyone.findall(text)):
            return ""
        return anyone.sub(lambda found: stand_ins.former() if found[0] in self.names else found[0], text)

    def of_typed(self, text: str) -> str:
        """A command that names them is written afresh. Any other use of the name is the writer's own."""
        if not text:
            return text
        readings = [read_email(text, language=language) for language in languages.spoken()]
        reading = next(filter(is_understood, readings), readings[0])
        match command := reading.command:
            case Kick(name) | Admit(name) | Reclaim(name) | Mute(name) | MakeHost(name) if self._is_their_name(name):
                command = replace(command, name=stand_ins.former())
            case Invite(address, more) if any(read_address(each) in self.addresses for each in (address, *more)):
                first, *rest = (ERASED if read_address(each) in self.addresses else each for each in (address, *more))
                command = Invite(first, tuple(rest))
            case _:
                return self.of_addresses(text)
        return self.of_addresses(" ".join(filter(None, (reading.code, write(command)))))

    def _is_their_name(self, name: str) -> bool:
        return any(same(name, theirs) for theirs in self.names)

    def of_addresses(self, text: str) -> str:
        for address in self.addresses:
            text = _as_typed(address).sub(ERASED, text)
        return text

    def _of_fact(self, key: str, value: Any) -> Any:
        match value:
            case dict():
                return {inner: self._of_fact(inner, each) for inner, each in value.items()}
            case list():
                return [self._of_fact(key, each) for each in value]
            case str() if key in NAMING_FACTS and value in self.names:
                return stand_ins.former()
            case str():
                return self.of_typed(value) if key == "summary" else self.of_addresses(value)
        return value


def whole_words(names: Collection[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, names), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")


def _as_typed(address: str) -> re.Pattern[str]:
    """A mailbox in any letter case, or a number with any spacing, with or without its country code."""
    if "@" in address:
        return re.compile(rf"(?<![\w.+-]){re.escape(address)}(?![.-]?\w)", re.IGNORECASE)
    try:
        national = phonenumbers.national_significant_number(phonenumbers.parse(address))
    except phonenumbers.NumberParseException:
        return re.compile(rf"(?<!\w){re.escape(address)}(?!\w)")
    gap, country = r"[ ().-]{0,3}", re.escape(address.removeprefix("+").removesuffix(national))
    return re.compile(rf"(?<![\w+])(?:(?:\+|00)?{country}{gap})?\(?0?{gap.join(national)}(?!\d)")


def _is_our_word(name: str) -> bool:
    return not any(map(str.isalpha, name)) or bool(whole_words([name]).search(_our_wording()))


@cache
def _our_wording() -> str:
    """The macros' fixed text, without their code and comments."""
    sources = (path.read_text(encoding="utf-8") for path in (settings.TEMPLATE_DIR / "messages").glob("*/*.txt"))
    tokens = (token for source in sources for token in jinja2.Environment().lex(source))
    return " ".join(text for _, kind, text in tokens if kind in ("data", "string")).replace(SAMPLE_NAME, "")
