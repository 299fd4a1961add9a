"""Mends drawn-out words and single slips in long keywords."""

import re
from functools import lru_cache

_SPELLINGS = {
    "you": "u ya",
    "your": "ur",
    "please": "pls plz plse plez",
    "thanks": "thx thnx thanx thks thnks thnkx tks tnx ty tysm",
    "ok": "okay okey oki okie kk kay",
    "claim": "cliam calim claime clam clai clain clame",
    "calling": "callin",
    "rolling": "rollin",
    "dice": "dices",
    "double": "dbl dubble duble",
    "practice": "practise",
    "texting": "txting",
    "texts": "txts",
    "text": "txt",
    "messages": "msgs",
}
_MEANT = {variant: word for word, variants in _SPELLINGS.items() for variant in variants.split()}

# RESIGN is missing on purpose: it is one slip from "design", "reign" and "resin".
_LONG_KEYWORDS = ("challenge", "believe", "double", "status", "commands", "practice", "rematch", "unsubscribe")
_OTHER_WORDS = frozenset(
    {"challenged", "challenger", "challenges", "believed", "believer", "believes", "doubled", "doubles", "doubly"}
    | {"statue", "states", "stats", "commando", "unsubscribed"}
)
_DRAWN_OUT = (
    "call calling roll rolling mia liar lying lies bluff challenge believe claim double stop please thanks ok yes "
    "yeah no nope so hm um uh oh ah hi hey hello lol well fine one two three four five six begin help status boom "
    "ugh wow yay eyes sorry"
)
_RUN = re.compile(r"(.)\1+")
_STRETCH = re.compile(r"(.)\1\1|(.)\2$|^ooh")
_BY_SKELETON = {_RUN.sub(r"\1", word): word for word in _DRAWN_OUT.split()}
_GROAN = re.compile("n+o{2,}")
_LAUGH = re.compile(r"(?:mu|mw|bw|b)?a?(?:h+[ae]+){2,}h*|l(?:ol)+|lmf?ao+|heh|hah?|(?:ja){2,}|k{3,}")


@lru_cache(maxsize=4096)
def respell(word: str) -> str:
    if word in _MEANT:
        return _MEANT[word]
    if _LAUGH.fullmatch(word):
        return "lol"
    if _GROAN.fullmatch(word):
        return "oh no"
    if _STRETCH.search(word) and (known := _BY_SKELETON.get(_RUN.sub(r"\1", word))):
        return known
    if word in _OTHER_WORDS:
        return word
    return next((keyword for keyword in _LONG_KEYWORDS if is_one_slip_from(keyword, word)), word)


def is_one_slip_from(keyword: str, word: str) -> bool:
    """One letter after the first is added, dropped, changed, or swapped with its neighbour."""
    if word[:1] != keyword[0] or abs(len(word) - len(keyword)) > 1:
        return False
    while word and word[:1] == keyword[:1]:
        word, keyword = word[1:], keyword[1:]
    swapped = word[1:2] + word[:1] + word[2:]
    return keyword in (word[1:], swapped) or keyword[1:] in (word, word[1:])
