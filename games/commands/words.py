"""Makes typed characters plain."""

import re
import unicodedata
from functools import lru_cache

_CONTROLS = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffc]"
)
_STRUCK_OUT = "\u0336\u20e0"
_SIGNS = dict.fromkeys("’‘ʼ`´′", "'") | dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys(_STRUCK_OUT, "¬")


def tidy(text: str) -> str:
    """One line of the player's own characters, without those that control or reorder a display."""
    return " ".join(unicodedata.normalize("NFC", _CONTROLS.sub("", text)).split())


def fold(text: str) -> str:
    """Lower case, with plain digits, dashes and apostrophes, and no accents or invisible marks."""
    return (text if text.isascii() else "".join(map(_plain, text))).lower()


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if character in _SIGNS:
        return _SIGNS[character]
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category in ("No", "So", "Sk"):  # ½ is not 1-2, and 6² is not 6-2.
        return "%" if category == "No" else character
    if category in ("Mn", "Me", "Cf"):
        return ""
    return "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
