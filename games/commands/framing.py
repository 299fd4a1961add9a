"""Tells a message from what surrounds it: banners, greetings, signatures, and the words of machines."""

import re
from dataclasses import dataclass
from functools import cached_property

from games.commands.language import Language
from games.commands.templates import Token
from games.commands.words import tidy

_DASHES = tuple("-–—~/*")
_LONGEST_FRAME = 80
_GOOGLE_REACTION = re.compile('\u200a.{0,40}[\u200b\u200c].*[“"„«「‘”]', re.DOTALL)
_QUOTE = re.compile('([^“"„«「‘”]{0,80})[“"„«「‘”](?:(.{25,})[”"“»」’]([^”"“»」’]{0,40})$)?')


@dataclass(frozen=True)
class Line:
    text: str
    tokens: list[Token]
    language: Language
    is_below_gap: bool = False

    @classmethod
    def of(cls, text: str, language: Language) -> "Line":
        return cls(text, language.tokens(text), language)

    @property
    def in_each_language(self) -> list["Line"]:
        """Anyone's phone may sign in English, and anyone may take a move back in it."""
        return [self, *self._in_english]

    @cached_property
    def _in_english(self) -> list["Line"]:
        return [Line.of(self.text, english)] if (english := self.language.fallback) else []

    def is_a(self, rule: str) -> bool:
        return any(line.language.rules[rule].covers(line.tokens) for line in self.in_each_language)

    def holds(self, rule: str) -> bool:
        return any(any(line.language.rules[rule].search(line.tokens)) for line in self.in_each_language)

    @property
    def holds_rank(self) -> bool:
        mentions = (line.language.rules["mentioned_rank"].search(line.tokens) for line in self.in_each_language)
        return any(slots for found in mentions for _, _, slots in found)

    def opens_with(self, rule: str) -> bool:
        return any(line.language.rules[rule].reach(line.tokens) for line in self.in_each_language)

    @property
    def is_name(self) -> bool:
        """As a name is signed: "Bo Larsen" or "- bo", but not "MIA" or "Mia!"."""
        is_signed = self.is_a("dashed_name") if self.text.startswith(_DASHES) else self.is_a("signed_name")
        is_cried = "!" in self.text or (self.is_a("namesake") and not self.text.istitle())
        return is_signed and not (is_cried or self.holds("doubt") or self.is_a("sign_off") or self.is_a("CODE"))


def lines_of(text: str, language: Language, most: int) -> list[Line]:
    """The lines that hold something, less any "Sent from my phone". Those past the `most` are one line."""
    written = text.splitlines()
    lines, is_below_gap = [], False
    for each in [*written[:most], " ".join(written[most:])]:
        line = _without_device(Line.of(tidy(each), language))
        if line.text:
            lines.append(Line(line.text, line.tokens, language, is_below_gap))
        is_below_gap = not line.text
    return lines


def is_preamble(line: Line, below: Line | None) -> bool:
    """A greeting, or a banner that a company's mail server added."""
    if line.is_a("banner"):
        return True
    # In any language, a letter opens with a few capitalised words, a comma and an empty line.
    is_salutation = line.text.endswith((",", "،", "，")) and line.is_a("signed_name") and not line.is_a("sign_off")
    is_greeting = line.is_a("greeting") or (line.is_a("namesake") and line.text.endswith((",", ":")))
    return line.is_a("pleasantry") or (
        (is_greeting or (is_salutation and below is not None and below.is_below_gap)) and not line.holds("doubt")
    )


def split_signature(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The message, and the signature from the sender's name down. A legal footer is in neither."""
    own = next((lines[:at] for at, line in enumerate(lines) if at and line.is_a("footer")), lines)
    start = next((at for at, line in enumerate(own) if at and line.is_name), len(own))
    end = start - 1 if start > 1 and (own[start - 1].is_a("sign_off") or not own[start - 1].tokens) else start
    return own[:end], own[start:]


def is_reaction(raw: str, language: Language) -> bool:
    """Google's reactions are marked only by invisible characters, so this takes the text as it came."""
    text = tidy(raw)
    quote = _QUOTE.match(text)
    frame = Line.of(quote[1] if quote else text[:_LONGEST_FRAME], language)
    return bool(_GOOGLE_REACTION.match(raw)) or frame.is_a("reacted" if quote else "reaction_to_picture")


def looks_automatic(text: str, language: Language) -> bool:
    """For a message that holds no command. A long quote in a few foreign words is a reaction in that language."""
    if (quote := _QUOTE.match(text)) and quote[2]:
        frame = Line.of(f"{quote[1]} {quote[3]}", language)
        if frame.tokens and not frame.holds("own_word"):
            return True
    opening = Line.of(text[:300], language)
    return (opening.holds("automatic") or opening.is_a("canned_reply")) and not opening.is_a("in_person")


def _without_device(line: Line) -> Line:
    for each in line.in_each_language:
        for start, end, _ in each.language.rules["device"].search(each.tokens):
            first, rest = each.tokens[start], Line.of(line.text[each.tokens[end - 1].end :], line.language)
            is_signature = (start == 0 or "CAPITAL" in first.tags) and len(line.text) - first.start < _LONGEST_FRAME
            if is_signature and not rest.holds("retraction") and not rest.holds("move_word"):
                return Line.of(line.text[: first.start].rstrip("-~([ "), line.language)
    return line
