"""The lines around a message: greetings, sign-offs, signatures and footers."""

import re

from games.commands.words import fold

_LONGEST_FRAME = 80
_HELLO = (
    r"(?i:hi+|hey+a?|hello+|hiya|howdy|dear|greetings|yo|(?:good )?(?:morning|afternoon|evening)|good day|g.day"
    r"|hallo zusammen|hola a todos|bonjour à tous|kia ora|howzit|salaa?m|namaste|coucou|hej hej|buenos d[ií]as"
    r"|oi|oi gente|ciao a tutti|hallo|hola|bonjour|salut|ciao|ol[aá]|hej|hei|hoi|moin|guten (?:tag|morgen|abend))"
)
_NOT_A_NAME = r"(?!(?i:i|no|not|never|don.?t|do|should|can|can.?t|won.?t|if|maybe|call|roll|claim)\b)"
_ADDRESSEES = (
    rf"(?:,? {_NOT_A_NAME}[^\W\d]+[.!]?)?(?: {_NOT_A_NAME}(?:[^\W\da-z]\w*[.!]?|and|team|all|bot|again)){{0,3}}"
)
_GROUP = r"(?i:all|team|friends|folks|guys|everyone|gents|gentlemen|ladies|colleagues|dears)"
_GREETING = re.compile(rf"{_HELLO}{_ADDRESSEES}(?: ?[:;]-?[)D])?[^\w?]*|(?i:mia)!?(?: team)? ?[,:]|{_GROUP} ?[-–—,:]")
_INLINE_GREETING = re.compile(rf"{_HELLO}{_ADDRESSEES}(?:[,!:.]| [-–—]) ")
_PLEASANTRY = re.compile(
    r"(?:(?:i )?(?:hope|trust) (?:you(?:'re| are)|all is|all's|everyone(?:'s| is)) "
    r"(?:all |doing |keeping )?(?:well|good)"
    r"|(?:sorry|apologies) (?:for|about) the (?:delay|wait|(?:late|slow) (?:reply|response)))[.!,:]*"
)
_INTRODUCTION = re.compile(r"This is [A-Z][a-z]+\.")
_BANNER = re.compile(
    r"\[(?:cid:|image|external).*\]|(?:classification|sensitivity): .{1,40}|caution: .*(?:external|outside).*"
)
_FAREWELL = (
    r"(?i:(?:many )?thanks?(?: you)?|thx|cheers|(?:(?:best|kind|warm) )?regards|(?:all the )?best(?: wishes)?"
    r"|sincerely|yours|love|warmly|br|ta)"
)
_SIGN_OFF = re.compile(rf"{_FAREWELL}\W*")
_NAME = rf"{_NOT_A_NAME}[^\W\d_a-z][^\W\d]*\.?(?: [^\W\d_a-z][^\W\d]*\.?)?"
_INLINE_SIGN_OFF = re.compile(
    rf"(?<=[\s.,!])(?:(?:{_FAREWELL}|(?i:sorry|good luck|nice try))[,!]? |(?<= )[-–—~]{{1,2}} ?)({_NAME})[.!]*$"
)
_SIGNED = re.compile(r"[-–—~*]{1,2} ?[^\W\d_][^\W\d]*[.']?(?: [^\W\d]+\.?)?[ ~*-]*")
_DEVICE = re.compile(
    r"(?:^[-~(\[ ]{0,4}(?i:sent (?:from|via|with|using) )|[-~(\[]?Sent (?:from my|via|with) )"
    r"(?!.*\b(?i:no|not|wait|jk|actually|call|roll)\b)[^?]{1,70}$"
    r"|^(?:Get Outlook for \S+|Von meinem [\w ]{1,30} gesendet|iPhoneから送信"
    r"|(?:Envoyé de|Enviado d(?:esde|o)|Inviato da|Sendt fra|Skickat från|Ver(?:stuurd|zonden) vanaf) .{1,30})$"
)
_LEGAL = re.compile(
    r"confidential|intended (?:recipient|solely|only)|disclaimer|privileged"
    r"|if you (?:have )?(?:received|got) (?:this|it)"
)


def is_preamble(line: str) -> bool:
    """An empty line, a greeting, or a banner that a company's mail server added."""
    if not line or _BANNER.fullmatch(line[:300].lower()):
        return True
    if len(line) >= _LONGEST_FRAME:
        return False
    return bool(_GREETING.fullmatch(line) or _INTRODUCTION.fullmatch(line) or _PLEASANTRY.fullmatch(fold(line)))


def without_greeting(line: str) -> str:
    found = _INLINE_GREETING.match(line, 0, _LONGEST_FRAME)
    return line[found.end() :] if found else line


def is_sign_off(line: str) -> bool:
    return len(line) < _LONGEST_FRAME and bool(_SIGN_OFF.fullmatch(line))


def split_sign_off(line: str) -> tuple[str, str]:
    """Splits "65. Thanks, Bo" into what was said and the name."""
    found = _INLINE_SIGN_OFF.search(line) if len(line) < _LONGEST_FRAME else None
    return (line[: found.start()].rstrip(), found[1]) if found else (line, "")


def is_signed_name(line: str) -> bool:
    return len(line) < _LONGEST_FRAME and bool(_SIGNED.fullmatch(line))


def without_device(line: str) -> str:
    """Drops a closing "Sent from my phone"."""
    found = _DEVICE.search(line, max(0, len(line) - _LONGEST_FRAME))
    return line[: found.start()].rstrip() if found else line


def is_legal_footer(line: str) -> bool:
    return bool(_LEGAL.search(line.lower())) and not re.search(r"\b[Ii]\b", line)
