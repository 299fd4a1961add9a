"""What closes a message: sign-offs, signatures and footers."""

import re

from games.commands.names import NOT_A_NAME

LONGEST_FRAME = 80
_FAREWELL = (
    r"(?i:(?:many )?thanks?(?: you)?|thx|cheers|(?:(?:best|kind|warm) )?regards|(?:all the )?best(?: wishes)?"
    r"|sincerely|yours|love|warmly|br|ta)"
)
_SIGN_OFF = re.compile(rf"{_FAREWELL}\W*")
_NAME = rf"{NOT_A_NAME}[^\W\d_a-z][^\W\d]*\.?(?: [^\W\d_a-z][^\W\d]*\.?)?"
_INLINE_SIGN_OFF = re.compile(
    rf"(?<=[\s.,!])(?:(?:{_FAREWELL}|(?i:sorry|good luck|nice try))[,!]? |(?<= )[-–—~]{{1,2}} ?)({_NAME})[.!]*(?: x+)?$"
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


def is_sign_off(line: str) -> bool:
    return len(line) < LONGEST_FRAME and bool(_SIGN_OFF.fullmatch(line))


def split_sign_off(line: str) -> tuple[str, str]:
    """Splits "65. Thanks, Bo" into what was said and the name."""
    found = _INLINE_SIGN_OFF.search(line) if len(line) < LONGEST_FRAME else None
    return (line[: found.start()].rstrip(), found[1]) if found else (line, "")


def is_signed_name(line: str) -> bool:
    return len(line) < LONGEST_FRAME and bool(_SIGNED.fullmatch(line))


def without_device(line: str) -> str:
    """Drops a closing "Sent from my phone"."""
    found = _DEVICE.search(line, max(0, len(line) - LONGEST_FRAME))
    return line[: found.start()].rstrip() if found else line


def is_legal_footer(line: str) -> bool:
    return bool(_LEGAL.search(line.lower())) and not re.search(r"\b[Ii]\b", line)
