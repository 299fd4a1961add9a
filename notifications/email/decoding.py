"""Turns bytes into text when their encoding is undeclared, unknown or declared wrongly."""

import codecs
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Labels that mail programs put on text in a wider encoding.
_WIDER = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "ks_c_5601-1987": "cp949",
    "shift_jis": "cp932",
    "windows-874": "cp874",
}
_DEFAULTS = ("ascii", "iso8859-1", "utf-8", "cp1252")
_NOT_CHARSETS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape", "undefined")


def decode(content: bytes, charset: str = "") -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    with suppress(LookupError, ValueError):
        encoding = codecs.lookup(_WIDER.get(charset, charset)).name
        if encoding not in _DEFAULTS + _NOT_CHARSETS:
            return content.decode(encoding, "replace")
    start = content[:200]
    if len(content) % 2 == 0 and start.count(0) * 4 > len(start):
        return content.decode("utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        lenient = content.decode("utf-8", "replace")
        is_damaged_utf8 = len(lenient) < len(content) - 1
        return lenient if is_damaged_utf8 else content.decode("cp1252", "replace")
