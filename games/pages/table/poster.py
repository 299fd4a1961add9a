"""Draws a link's preview as a PNG. Only the view that serves it loads this, and with it Pillow."""

import math
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from django.contrib.staticfiles import finders
from PIL import Image, ImageDraw, ImageFont

from games.engine.ranks import Rank
from games.pages.table.preview import HEIGHT, WIDTH, Preview, preview_of
from games.services.sitting import Sitting
from games.templatetags.dice import pips
from notifications.wording import phrase

INK, BONE, SAFFRON, TOMATO, TEAL, WASH = "#14262e", "#fffdf7", "#ffc53d", "#c9331b", "#0d6670", "#ffe3da"
MARGIN, TEXT_WIDTH, PANEL_LEFT, DIE = 64, 610, 730, 150
OVERSAMPLING = 4  # Pillow does not smooth the edges of shapes.
NO_SUCH_LETTER = "\U0010ffff"


def poster_of(sitting: Sitting) -> bytes:
    return poster_from(preview_of(sitting), preview_of(sitting, named=False))


def poster_from(preview: Preview, nameless: Preview) -> bytes:
    shown = preview if _can_set(preview.title + preview.description) else nameless
    return _draw(shown, str(phrase("previews.motto")), str(phrase("previews.said")), str(phrase("previews.had")))


@lru_cache(maxsize=32)
def _draw(preview: Preview, motto: str, said: str, had: str) -> bytes:
    """Every word is an argument, so that the cache keeps the languages apart."""
    poster = Image.new("RGB", (WIDTH, HEIGHT), SAFFRON)
    pen = ImageDraw.Draw(poster)
    pen.rectangle((PANEL_LEFT, 0, WIDTH, HEIGHT), TEAL)
    pen.line((PANEL_LEFT, 0, PANEL_LEFT, HEIGHT), INK, 6)
    pen.text((MARGIN, 104), "MiA!", INK, _display(64), "ls")
    pen.text((MARGIN + 176, 98), motto, INK, _shrunk(motto, 27, PANEL_LEFT - MARGIN - 176 - 24, 1), "ls")
    title, font = _fitted(preview.title)
    pen.multiline_text((MARGIN, 285), "\n".join(title), INK, font, "lm", spacing=10)
    body = _shrunk(preview.description, 32, TEXT_WIDTH, 3)
    description = "\n".join(_wrapped(preview.description, body))
    pen.multiline_text((MARGIN, HEIGHT - MARGIN + 8), description, INK, body, "ld", spacing=12)
    centre = (PANEL_LEFT + WIDTH) // 2
    if preview.claim:
        for top, label, rank in ((64, said, preview.claim), (350, had, preview.dice)):
            pen.text((centre, top + 14), label, BONE, _display(40), "mm")
            _place_dice(poster, rank, (centre, top + 135), claimed=label == said)
    else:
        _place_dice(poster, preview.dice, (centre, HEIGHT // 2), claimed=False)
    png = BytesIO()
    poster.save(png, "PNG")
    return png.getvalue()


def _place_dice(poster: Image.Image, rank: Rank, centre: tuple[int, int], *, claimed: bool) -> None:
    for face, side in ((rank.high, -1), (rank.low, 1)):
        die = _die(face, claimed, TOMATO if claimed or rank.is_mia else INK)
        die = die.rotate(0 if claimed else -6 * side, Image.Resampling.BICUBIC, expand=True).reduce(OVERSAMPLING)
        poster.paste(die, (centre[0] + side * (DIE // 2 + 14) - die.width // 2, centre[1] - die.height // 2), die)


def _die(face: int, claimed: bool, pip_colour: str) -> Image.Image:
    size = DIE * OVERSAMPLING
    stroke, radius = size // 18, size * 0.22
    die = Image.new("RGBA", (size, size + stroke))
    pen = ImageDraw.Draw(die)
    if claimed:
        pen.rounded_rectangle((0, 0, size - 1, size - 1), radius, WASH, TOMATO, stroke)
        _cut_dashes(die, size)
    else:
        pen.rounded_rectangle((0, stroke, size - 1, size + stroke - 1), radius, INK)
        pen.rounded_rectangle((0, 0, size - 1, size - 1), radius, BONE, INK, stroke)
    for row, places in enumerate(pips(face), 1):
        for column in (column for column, has_pip in enumerate(places, 1) if has_pip):
            centre = (size * (0.04 + 0.23 * column), size * (0.04 + 0.23 * row))
            pen.circle(centre, size * (0.13 if face == 1 else 0.085), pip_colour)
    return die


def _cut_dashes(die: Image.Image, size: int) -> None:
    """Paints over the outline along spokes, and keeps the die's shape."""
    shape, pen, middle = die.getchannel("A"), ImageDraw.Draw(die), size / 2
    for angle in (math.tau * (spoke + 0.5) / 16 for spoke in range(16)):
        pen.line((middle, middle, middle + size * math.cos(angle), middle + size * math.sin(angle)), WASH, size // 13)
    die.putalpha(shape)


def _fitted(title: str) -> tuple[list[str], ImageFont.FreeTypeFont]:
    """The largest type in which the title fits."""
    for size in range(108, 20, -8):
        font = _display(size)
        lines = list(_wrapped(title, font))
        if len(lines) * size <= 250 and max(map(font.getlength, lines)) <= TEXT_WIDTH:
            break
    return lines, font


def _shrunk(text: str, size: int, width: int, lines: int) -> ImageFont.FreeTypeFont:
    """The body type at this size, or as much smaller as a wordier language needs."""
    for font in map(_body, range(size, 16, -1)):
        if len(list(_wrapped(text, font, width))) <= lines:
            break
    return font


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int = TEXT_WIDTH) -> Iterator[str]:
    line, *words = text.split()
    for word in words:
        if font.getlength(f"{line} {word}") > width:
            yield line
            line = word
        else:
            line += f" {word}"
    yield line


def _can_set(text: str) -> bool:
    """Our type covers Latin letters. A name in others would come out as boxes."""
    font = _display(20)
    missing = bytes(font.getmask(NO_SUCH_LETTER))
    return all(bytes(font.getmask(letter)) != missing for letter in set(text) - {" "})


def _display(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(finders.find("fonts/caprasimo.woff2")), size)


def _body(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(str(finders.find("fonts/figtree.woff2")), size)
    font.set_variation_by_axes([650])
    return font
