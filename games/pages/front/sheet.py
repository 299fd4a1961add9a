"""Sets the rules on one A4 sheet. The words are those of the rules page, and lengths are in millimetres."""

from functools import lru_cache

from django.conf import settings
from django.contrib.staticfiles import finders
from fpdf import FPDF
from selectolax.lexbor import LexborHTMLParser, LexborNode

from games.engine.ranks import RANKS, Rank
from games.templatetags.dice import pips

INK, BONE, SAFFRON, TOMATO, TEAL = "#14262e", "#fffdf7", "#ffc53d", "#c9331b", "#0d6670"
MIXED_TILE, DOUBLE_TILE = "#f8f1df", "#d8eeea"
MARGIN, WIDTH, GAP = 14, 182, 8
COLUMN = (WIDTH - GAP) / 2
RANKS_IN_A_ROW, TILE_HEIGHT, TILE_GAP = 7, 17.5, 1.5
TEXT_POINTS, LINE, TERM_WIDTH = 10.5, 4.85, 21
TEXT_SCALES = (1, 0.95, 0.9, 0.85, 0.8)


@lru_cache(maxsize=len(settings.LANGUAGES))
def draw(html: str) -> bytes:
    """Languages differ in length, so the text takes the largest size that keeps it on one sheet."""
    words = LexborHTMLParser(html)
    for scale in TEXT_SCALES:
        if (sheet := _set(words, scale)).pages_count == 1:
            break
    return bytes(sheet.output())


def _set(words: LexborHTMLParser, scale: float) -> "Sheet":
    sheet = Sheet(_text(words.css("title")[0]), words.css("html")[0].attributes.get("lang") or "en", scale)
    sheet.masthead(*map(_text, words.css("header > *")))
    sheet.ladder()
    sheet.caption(_text(words.css("figcaption")[0]))
    top = sheet.y
    for index, column in enumerate(words.css(".column")):
        sheet.column(MARGIN + index * (COLUMN + GAP), top, column.css("h2, p, li, dt, dd"))
    sheet.colophon(_text(words.css("footer")[0]))
    return sheet


class Sheet(FPDF):
    def __init__(self, title: str, language: str, scale: float) -> None:
        super().__init__(format="A4")
        self.set_title(title)
        self.set_lang(language)
        self.points, self.leading = TEXT_POINTS * scale, LINE * scale
        self.add_font("display", fname=str(finders.find("fonts/caprasimo.woff2")))
        for style, weight in (("", 400.0), ("B", 700.0)):
            self.add_font("body", style, str(finders.find("fonts/figtree.woff2")), variations={"wght": weight})
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(True, MARGIN)
        self.c_margin = 0
        self.add_page()

    def masthead(self, name: str, motto: str, summary: str) -> None:
        self._pen("display", 50)
        self.text(MARGIN + 37, 28, name)
        self._die(MARGIN, 14, 15, 2, TOMATO)
        self._die(MARGIN + 17, 14, 15, 1, TOMATO)
        self._pen("display", 14, TOMATO)
        self.set_font_size(14 * min(1, COLUMN / self.get_string_width(motto)))
        self.text(MARGIN + COLUMN + GAP, 18.5, motto)
        self._pen("body", self.points)
        self.set_xy(MARGIN + COLUMN + GAP, 21)
        self.multi_cell(COLUMN, self.leading, summary, align="L")
        self.set_y(36)

    def ladder(self) -> None:
        top, pitch = self.y, (WIDTH + TILE_GAP) / RANKS_IN_A_ROW
        for index, rank in enumerate(RANKS):
            row, place = divmod(index, RANKS_IN_A_ROW)
            self._tile(MARGIN + place * pitch, top + row * (TILE_HEIGHT + TILE_GAP), pitch - TILE_GAP, rank)
        self.set_y(self.y + 8)

    def caption(self, text: str) -> None:
        self._pen("body", self.points, style="B")
        self.multi_cell(WIDTH, self.leading, text, align="C", new_x="LMARGIN", new_y="NEXT")

    def column(self, left: float, top: float, blocks: list[LexborNode]) -> None:
        self.set_y(top)
        self._pen("body", self.points, style="B")
        term_width = max([TERM_WIDTH, *(self.get_string_width(_text(each)) + 2 for each in blocks if each.tag == "dt")])
        step = 0
        for block in blocks:
            self.set_x(left)
            if block.tag == "h2":
                self.set_xy(left, self.y + 3.5)
                self._pen("display", 14, TEAL)
                self.cell(COLUMN, 7.5, _text(block), new_y="NEXT")
            elif block.tag == "li":
                step += 1
                self._label(f"{step}.", 5)
                self._paragraph(block, left + COLUMN)
            elif block.tag == "dt":
                self._label(_text(block), term_width)
            else:
                self.set_x(left + (term_width if block.tag == "dd" else 0))
                self._paragraph(block, left + COLUMN)

    def colophon(self, text: str) -> None:
        self._pen("body", self.points, TEAL, "B")
        self.text((self.w - self.get_string_width(text)) / 2, self.h - MARGIN + 3, text)

    def _label(self, text: str, width: float) -> None:
        self._pen("body", self.points, TOMATO, "B")
        self.cell(width, self.leading, text)

    def _paragraph(self, block: LexborNode, right: float) -> None:
        parts = (f"**{part.text()}**" if part.tag == "b" else part.text() for part in block.iter(include_text=True))
        self._pen("body", self.points)
        self.multi_cell(
            right - self.x, self.leading, " ".join("".join(parts).split()), align="L", markdown=True, new_y="NEXT"
        )
        self.ln(1.3)

    def _tile(self, left: float, top: float, width: float, rank: Rank) -> None:
        self.set_fill_color(SAFFRON if rank.is_mia else DOUBLE_TILE if rank.is_double else MIXED_TILE)
        self.rect(left, top, width, TILE_HEIGHT, "F", round_corners=True, corner_radius=2)
        for offset, face in ((-9, rank.high), (0.5, rank.low)):
            self._die(left + width / 2 + offset, top + 2.2, 8.5, face, TOMATO if rank.is_mia else INK)
        self._pen("body", 10, style="B")
        self.set_xy(left, top + 11.5)
        self.cell(width, 5, str(rank), align="C")

    def _die(self, left: float, top: float, side: float, face: int, paint: str) -> None:
        self.set_draw_color(INK)
        self.set_fill_color(BONE)
        self.set_line_width(side / 20)
        self.rect(left, top, side, side, "DF", round_corners=True, corner_radius=side / 5)
        self.set_fill_color(paint)
        radius = side * (0.14 if face == 1 else 0.09)
        for row, places in enumerate(pips(face), 1):
            for place, has_pip in enumerate(places, 1):
                if has_pip:
                    self.circle(left + place * side / 4, top + row * side / 4, radius, "F")

    def _pen(self, family: str, size: float, colour: str = INK, style: str = "") -> None:
        self.set_font(family, style, size)
        self.set_text_color(colour)


def _text(node: LexborNode) -> str:
    return " ".join(node.text().split())
