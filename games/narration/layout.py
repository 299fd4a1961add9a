"""Sets a message's parts out for its channel: a text shrinks to fit, and an email keeps dice out of previews."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from games.narration.news import Line, Weight
from notifications import languages
from notifications.channels.sms.segments import LONGEST_TEXT, count_segments
from notifications.sending import as_text
from notifications.wording import Phrase, paragraphs, phrase

MOST_CATCH_UP_BY_TEXT = 8
MOST_ESSENTIALS_BY_TEXT = 12
MOST_LINES = 120
PREVIEW_LENGTH = 200


@dataclass
class Parts:
    opening: list[Phrase]
    postscript: list[Phrase]
    code: str = ""  # Named in front, for a player with more than one table.
    news: list[Line] = field(default_factory=list)
    lead: Phrase | None = None  # Where things stand.
    ask: Phrase | None = None  # What to reply.
    ask_in_two: tuple[Phrase, Phrase] | None = None  # For an email, if `ask` holds dice: what to do, then the dice.
    lesson: Phrase | None = None  # For a newcomer. A text gives it up sooner than a headline.
    all_strikes: Phrase | None = None
    own_strikes: Phrase | None = None
    remarks: list[Phrase] = field(default_factory=list)
    keep_whole: bool = False

    @property
    def is_empty(self) -> bool:
        """Remarks aside."""
        return not (self.opening or self.news or self.lead or self.postscript)


def terse(parts: Parts) -> list[str]:
    """The fullest wording that costs the fewest segments. Remarks ride on top of that."""
    remarks = paragraphs(parts.remarks)
    versions = []
    for version in _text_versions(parts):
        if parts.keep_whole:
            if len(as_text([*version, *remarks])) <= LONGEST_TEXT:
                return [*version, *remarks]
        elif _segments(version) == 1:
            return [*version, *remarks]
        versions.append(version)
    return [*min(versions, key=_segments), *remarks]


def in_full(parts: Parts, *, screened: bool = True) -> list[str]:
    news = parts.news[-MOST_LINES:]
    rounds = [""]
    for line in news:
        if not line.is_secret:
            rounds[-1] += f" {line.words}"
            rounds += [""] * line.ends_round
    secret = paragraphs([line.words for line in news if line.is_secret])
    standing = [parts.lead]
    if parts.ask_in_two:
        instruction, dice = parts.ask_in_two
        standing.append(instruction)
        secret.append(str(dice))
    else:
        standing += [parts.ask, parts.lesson]
    if not parts.ask and len(rounds) > 1 and not rounds[-1]:
        rounds.pop()
    rounds[-1] += f" {_sentences(*standing)}"
    public = [*paragraphs(parts.opening), *rounds, _sentences(parts.all_strikes)]
    public = _with_code(parts.code, [paragraph.strip() for paragraph in public if paragraph.strip()])
    if screened and secret and len(as_text(public)) < PREVIEW_LENGTH:
        public += paragraphs([phrase("turn.preview_screen")])
    return [*public, *secret, *paragraphs([*parts.remarks, *parts.postscript])]


def _segments(version: list[str]) -> int:
    """On a terse channel that carries accents for nothing, they must not make a message shrink."""
    text = as_text(version)
    return count_segments(text if languages.is_gsm_only() else languages.to_gsm(text))


def _text_versions(parts: Parts) -> Iterator[list[str]]:
    """From the fullest to the barest."""
    opening, postscript = paragraphs(parts.opening), paragraphs(parts.postscript)
    for sentences in _shorter_and_shorter(parts):
        middle = " ".join(filter(None, sentences))
        yield _with_code(parts.code, [each for each in (*opening, middle, *postscript) if each])


def _shorter_and_shorter(parts: Parts) -> Iterator[list[str]]:
    standing = _sentences(parts.lead, parts.ask, parts.lesson)
    if parts.keep_whole:
        whole = [str(line.words) for line in parts.news[-MOST_LINES:]]
        yield from ([*whole[first:], standing, _sentences(parts.all_strikes)] for first in range(len(whole) + 1))
        return
    news = _worth_a_text(parts.news)
    worded = dict(enumerate(str(line.words) for line in news))
    minor = sorted((index for index in worded if news[index].weight < Weight.HEADLINE), key=lambda at: news[at].weight)
    for strikes in map(_sentences, (parts.all_strikes, parts.own_strikes)):
        for dropped in range(len(minor) + 1):
            yield [*(words for index, words in worded.items() if index not in minor[:dropped]), standing, strikes]
    essentials = [line.words for line in news if line.weight is Weight.ESSENTIAL]
    headlines = [line.words for line in news if line.weight >= Weight.HEADLINE]
    yield [_sentences(*(each if each in essentials else _brief(each) for each in headlines)), standing, strikes]
    if parts.lesson:
        yield from _shorter_and_shorter(replace(parts, lesson=None))
        return
    for strikes in map(_sentences, (parts.all_strikes, parts.own_strikes)):
        yield [_sentences(*essentials), standing, strikes]
    if parts.ask:
        yield [_sentences(*map(_brief, (*essentials, parts.lead, parts.ask, parts.own_strikes)))]


def _worth_a_text(news: list[Line]) -> list[Line]:
    essential = [index for index, line in enumerate(news) if line.weight is Weight.ESSENTIAL]
    lesser = sorted(set(range(len(news))) - set(essential), key=lambda index: (news[index].weight, index))
    return [news[index] for index in sorted(essential[-MOST_ESSENTIALS_BY_TEXT:] + lesser[-MOST_CATCH_UP_BY_TEXT:])]


def _brief(words: Phrase | None) -> Phrase | None:
    return words and Phrase(words.name, words.facts | {"brief": True})


def _sentences(*phrases: Phrase | None) -> str:
    return " ".join(paragraphs(each for each in phrases if each))


def _with_code(code: str, text: list[str]) -> list[str]:
    if not code or not text or code in text[0]:
        return text
    return [f"{code}: {text[0]}", *text[1:]]
