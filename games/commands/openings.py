"""What comes before a message: greetings, pleasantries and a mail server's banners."""

import re

from games.commands.asides import is_all_asides
from games.commands.closings import LONGEST_FRAME, is_sign_off
from games.commands.names import NOT_A_NAME
from games.commands.near_misses import moves_mentioned_apart_from_mia
from games.commands.words import fold, words_of

_HELLO = (
    r"(?i:hi+|hey+a?|hello+|hiya|howdy|dear|greetings|yo|(?:good )?(?:morning|afternoon|evening)|good day|g.day"
    r"|kia ora|howzit|salaa?m|namaste|shalom|aloha|merhaba|hej hej|hej|hei|moi|hoi|beste|goede(?:morgen|middag)"
    r"|hallo|moin|servus|grüezi|liebe[rs]?|guten (?:tag|morgen|abend)|sehr geehrte(?:r| damen und herren)?"
    r"|bonjour|bonsoir|salut|coucou|ch[eè]re?s?|hola|buenas(?: tardes| noches)?|buenos d[ií]as|estimad[oa]s?"
    r"|ciao|salve|buon(?:giorno|asera)|ol[aá]|oi|bom dia|boa (?:tarde|noite)|ahoj|dobrý den|cześć|dzień dobry|szia"
    r"|привет|здравствуйте|добрый день|γεια(?: σας| σου)?|مرحبا|שלום|你好|您好|こんにちは|안녕하세요)"
    r"(?i: (?:zusammen|a todos|à tous|a tutti|tout le monde))?"
)
_ADDRESSEES = rf"(?:,? {NOT_A_NAME}[^\W\d]+[.!]?)?(?: {NOT_A_NAME}(?:[^\W\da-z]\w*[.!]?|and|team|all|bot|again)){{0,3}}"
_GROUP = r"(?i:all|team|friends|folks|guys|everyone|gents|gentlemen|ladies|colleagues|dears)"
_GREETING = re.compile(
    rf"{_HELLO}{_ADDRESSEES}(?: ?[:;]-?[)D])?[^\w?]*|(?i:mia)!?(?: team)? ?[,:]|{_GROUP} ?[-–—,:]"
    r"|This is [A-Z][a-z]+\.|\D{1,12}(?:様|さん)"
    r"|(?:お疲れ様です|(?:いつも)?お世話になっております)。?(?:\D{1,12}です。)?"
)
_QUOTED_NAME = re.compile(r"""(?<= )["“„«‘'] ?([^\W\d]+!?) ?["”“»’']""")
_INLINE_GREETING = re.compile(rf"{_HELLO}{_ADDRESSEES}(?:[,!:.] ?| [-–—] )|{_HELLO} (?=\d)")
# In any language, a letter opens with a few capitalised words and a comma.
_PROPER_WORD = rf"{NOT_A_NAME}(?!\w+day\b)[^\W\d_]+\.?"
_SALUTATION = re.compile(rf"{_PROPER_WORD}(?: {_PROPER_WORD}){{0,2}}[,،，、：]")
_PLEASANTRY = re.compile(
    r"(?:(?:i )?(?:hope|trust) (?:you(?:'re| are)|all is|all's|everyone(?:'s| is)|this (?:e-?mail )?finds you) "
    r"(?:all |doing |keeping )?(?:well|good)"
    r"|(?:sorry|apologies) (?:for|about) the (?:delay|wait|(?:late|slow) (?:reply|response)))[.!,:]*"
    r"|how(?: are you(?: all| doing)?|'s it going| are things) ?\?"
)
_BANNER = re.compile(
    r"\[(?:cid:|image|external).*\]|(?:classification|sensitivity): .{1,40}"
    r"|\W*(?:caution|warning|external(?: e-?mail| sender)?) ?[:!-].*(?:external|outside|links|attachments).*"
    r"|\W*(?:(?:un)?official(?:[-: ]+sensitive)?|unclassified|(?:internal|external)(?: use(?: only)?| e-?mail)?"
    r"|public|restricted|confidential)\W*"
)


def is_preamble(line: str) -> bool:
    """An empty line, a greeting, or a banner that a company's mail server added."""
    if not line or _BANNER.fullmatch(line[:300].lower()):
        return True
    if len(line) >= LONGEST_FRAME:
        return False
    line = _QUOTED_NAME.sub(r"\1", line)
    return bool(_GREETING.fullmatch(line) or _PLEASANTRY.fullmatch(fold(line))) or _is_salutation(line)


def without_greeting(line: str) -> str:
    found = _INLINE_GREETING.match(line, 0, LONGEST_FRAME)
    return line[found.end() :] if found else line


def _is_salutation(line: str) -> bool:
    if not _SALUTATION.fullmatch(line) or any(word[0].islower() for word in line.split()):
        return False
    return not (is_sign_off(line) or is_all_asides(line) or moves_mentioned_apart_from_mia(words_of(line)))
