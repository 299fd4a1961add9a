"""Recognises texts that a phone or a mail server wrote: reactions, and driving and out-of-office replies."""

import re

_OPEN, _CLOSE = '“"„«「‘”', '”"“»」’'
_REACTED = (
    r"liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted\b.{0,40}?|removed\b.{1,40}? from"
    r"|gefällt(?: nicht| mir)?:?|le (?:encant|gust)\w+|no le gust\w+|le hizo gracia|(?:se )?ha re\w+.{0,30}?"
    r"|reaccion\w+.{0,30}?|a (?:aimé|adoré|ri de|réagi|ajouté|supprimé).{0,40}?|aime|adore|n.aime pas"
    r"|curtiu|amou|riu de|ha (?:aggiunto|rimosso).{0,40}?|[^\w\s\"“]{1,12} (?:to|from)"
)
_REACTION = re.compile(
    rf"(?:{_REACTED}) ?(?:[{_OPEN}]|(?:an? |your )(?:image|photo|movie|video|attachment|message|link|sticker)\W*$)",
    re.IGNORECASE,
)
_GOOGLE_REACTION = re.compile(f"\u200a.{{0,40}}[\u200b\u200c].*[{_OPEN}]", re.DOTALL)
_FRAMED_QUOTE = re.compile(rf"([^{_OPEN}?]{{0,40}})[{_OPEN}].{{25,}}[{_CLOSE}]([^{_CLOSE}?]{{0,40}})")
_ENGLISH = re.compile(r"\b(?:i|you|what|why|how|mean|said|says|is|this|the)\b", re.IGNORECASE)
_AUTOMATIC = re.compile(
    r"\bi(?:.?m| am) (?:currently )?driving\b|^driving\b.{0,20}can.?t|\bdo not disturb\b|not receiving notifications"
    r"|^(?:sorry, )?(?:i )?can.?t talk (?:right )?now\b|^(?:i.ll|can i) call you (?:right back|back|later)[.?]$"
    r"|\bauto(?:mat(?:ic|ed))?[- ]?(?:reply|response|message|text)\b|\bout of (?:the )?office\b"
    r"|\bi(?:.?m| am| will be) (?:currently )?(?:away from (?:the|my) (?:office|desk)|on \w+ leave)"
    r"|limited access to (?:my )?e-?mail|^free ?msg\b|message blocking is active|\bis a landline|\bto landline"
    r"|(?:number|mailbox|inbox) is (?:not|no longer) (?:monitored|in service)"
    r"|message (?:could not be|was not) delivered"
    r"|\breacted (?:via gmail|to your message)|ich fahre gerade|estoy conduciendo|je suis au volant|je conduis",
    re.IGNORECASE,
)


def is_reaction(raw: str, tidied: str) -> bool:
    """Google's reactions are marked only by invisible characters, so the raw text is needed too."""
    return bool(_GOOGLE_REACTION.match(raw) or _REACTION.match(tidied))


def looks_automatic(text: str) -> bool:
    """For a text that holds no command. A long quote in a few foreign words is a reaction in that language."""
    if quote := _FRAMED_QUOTE.fullmatch(text):
        frame = f"{quote[1]} {quote[2]}"
        if frame.strip() and not _ENGLISH.search(frame):
            return True
    return bool(_AUTOMATIC.search(text, 0, 300))
