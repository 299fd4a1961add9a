"""Turns an HTML body into the plain text that its sender would have sent, with quotes marked."""

import re
from collections.abc import Iterator
from itertools import islice

from selectolax.lexbor import LexborHTMLParser, LexborNode

# Parsing HTML is quadratic in its depth and in one tag's attributes, so both are bounded first.
_MOST_TAGS = 1000
_LONGEST_HTML = 32_000
_MOST_PIECES = 5000

_BLOCKS = frozenset(
    {"address", "article", "center", "dd", "div", "dt", "footer", "header", "li", "p", "pre", "section", "table", "tr"}
    | {f"h{level}" for level in range(1, 7)}
)
_UNSEEN = frozenset({"head", "title", "script", "style", "template", "s", "strike", "del"})
_HIDDEN = re.compile(r"display: ?none|line-through")
_BARRED = re.compile(r"border-left: ?(?!none|0)")
_QUOTE_FOLLOWS = re.compile(
    r"divrplyfwdmsg|appendonsend|olk_src_body_section|yahoo_quoted|reference-message|zmail_extra"
    r"|messagereplysection|isreplycontent|original_?(?:message|html)"
)
_HOLDS_QUOTE = re.compile(r"mail\w*[-_]quote|(?<!\S)quoted?(?!\S)")
_SIGNATURE = re.compile(r"gmail_signature|moz-signature|protonmail_signature_block")
_BODY = re.compile("<body", re.IGNORECASE)
_CONTENT = re.compile(r"^\s*[^\s<]|<(?:p|div|br|hr|span|table|blockquote)\b", re.IGNORECASE)
_QUOTE_TAG = re.compile("<(/?)blockquote", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r";base64,[\w+/=\s]+")
# The parser copies an unclosed one of these, attributes and all, into every later paragraph.
_FORMATTING_TAG = re.compile(r"<(a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)[\s/][^>]*", re.IGNORECASE)
_RULE = "\n-----\n"


def html_to_text(html: str) -> str:
    body = LexborHTMLParser(_shortened(html)).body
    text = "" if body is None else "".join(islice(_pieces(body), _MOST_PIECES))
    return "\n".join(block.strip(" ").removesuffix("\n") for block in text.split("\f") if block.strip(" "))


def _shortened(html: str) -> str:
    # Some programs send no body tag of their own, and quote a whole document.
    if (body := _BODY.search(html)) and not _CONTENT.search(html, 0, body.start()):
        html = html[body.start() :]
    html = _FORMATTING_TAG.sub(r"<\1", _INLINE_PICTURE.sub("", html))
    if len(html) > _LONGEST_HTML or html.count("<") > _MOST_TAGS:
        html = _with_quotes_emptied(html)
    return "<".join(html[:_LONGEST_HTML].split("<", _MOST_TAGS)[:_MOST_TAGS])


def _with_quotes_emptied(html: str) -> str:
    """Brings a reply below a long quote within reach."""
    kept, depth, start = [], 0, 0
    for tag in _QUOTE_TAG.finditer(html):
        if not tag[1]:
            depth += 1
            if depth == 1:
                kept.append(f"{html[start : tag.start()]}<blockquote>")
        elif depth:
            depth, start = depth - 1, tag.start()
    return "".join(kept) + ("" if depth else html[start:])


def _pieces(body: LexborNode) -> Iterator[str]:
    """Text in reading order. A form feed stands at the edge of each block."""
    waiting: list[tuple[LexborNode | str, bool]] = [(body, False)]
    while waiting:
        node, keeps_lines = waiting.pop()
        if isinstance(node, str):
            yield node
        elif node.is_text_node:
            text = (node.text_content or "").replace("\f", " ")
            yield "\n".join(re.sub(r"\s+", " ", line) for line in (text.split("\n") if keeps_lines else [text]))
        elif node.is_element_node:
            style = (node.attributes.get("style") or "").lower()
            if (stand_in := _stand_in(node, style)) is not None:
                yield stand_in
                continue
            edge = "\f" if node.tag in _BLOCKS else " " if node.tag == "td" else ""
            keeps_lines = keeps_lines or node.tag == "pre" or "pre-wrap" in style
            yield edge
            waiting.append((edge, False))
            waiting += [(child, keeps_lines) for child in reversed(list(node.iter(include_text=True)))]


def _stand_in(node: LexborNode, style: str) -> str | None:
    """What replaces an element whose own text is not the sender's message."""
    names = " ".join(node.attributes.get(label) or "" for label in ("id", "class", "name")).lower()
    if node.tag == "br":
        return "\n"
    if node.tag in _UNSEEN or _HIDDEN.search(style) or _SIGNATURE.search(names):
        return ""
    if node.tag == "hr" and node.next is not None and node.next.tag == "blockquote":
        return ""
    if node.tag == "hr" or _QUOTE_FOLLOWS.search(names):
        return _RULE
    if node.tag == "blockquote" or (node.tag == "div" and _BARRED.search(style)):
        return "\n>\n"
    return _RULE if _HOLDS_QUOTE.search(names) and node.tag != "body" and node.css_first("blockquote") is None else None
