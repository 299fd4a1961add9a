"""What people put around a command without changing it: manners, greetings and signatures."""

import re

from games.commands.words import fold, phrases

# Said to someone. Beside one of these, "Mia" may be that someone.
_MANNERS = """
    please | thanks (a lot | so much)? | thank you (very much | so much)? | many thanks | cheers | sorry
    | (hi | hey | hello) (there | all | everyone | guys)? | good? (morning | afternoon | evening) | yo
    | ok | yes | yeah | yep | yup | sure | dude | mate | man | bro | buddy | folks | guys | x | xx | xxx | xo | xoxo
"""
_INTERJECTIONS = """
    lol | xd | hm | um | uh | oh | ah | ugh | eh | welp | well | so | then | alright | all right | fine | boom | bam
    | ta da | tada | aha | obviously | definitely | of course | here goes | here we go | this time | for sure
"""
MANNERS = phrases(_MANNERS)
INTERJECTIONS = phrases(_INTERJECTIONS)
_COURTESY = phrases(f"{_MANNERS} | {_INTERJECTIONS}")

_GREETING = re.compile(
    r"(?:hi+|hey+a?|hello+|hiya|howdy|dear|greetings|yo|(?:good )?(?:morning|afternoon|evening)|good day|g'day"
    r"|hallo|hola|bonjour|salut|ciao|ola|hej|hei|hoi|moin|guten (?:tag|morgen|abend))"
    r"(?:,? [^\W\d]+[.!]?){0,3}[^\w?]*|mia!?(?: team)? ?[,:]"
)
_SIGN_OFF = re.compile(
    r"(?:(?:many )?thanks?(?: you)?|thx|cheers|(?:(?:best|kind|warm) )?regards|(?:all the )?best(?: wishes)?"
    r"|sincerely|yours|love|warmly|br|ta)\W*"
)
_DEVICE = re.compile(
    r"(?:^|(?<=[\s.!]))[-~(\[ ]{0,4}(?:sent (?:from|via|with|using) (?:my |an? |the )?"
    r"(?:\S+ ){0,3}?(?:i?phone|ipad|android|samsung|galaxy|pixel|blackberry|mobile|smartphone|device|watch|outlook"
    r"|g?mail|siri|textnow|textfree|google voice)\b[^?\n]{0,50}|get outlook for \w+\S*"
    r"|von meinem [\w ]{1,30} gesendet|(?:envoy[eé] de mon|enviado desde mi|inviato da|sendt fra min) [\w ]{1,30})\W*$",
    re.IGNORECASE,
)
_SIGNED = re.compile(r"[-–—~*]{1,2} ?[^\W\d_][\w.']*(?: [^\W\d_][\w.']*)?[ ~*]*")


def without_courtesy(words: str) -> list[str]:
    """The words, then each shorter run left by dropping manners and interjections from the ends."""
    starts = [0]
    while lead := _COURTESY.match(words, starts[-1]):
        starts.append(lead.end())
    ends = [len(words)]
    for found in reversed(list(re.finditer(rf"(?<!\S)(?:{_COURTESY.pattern})", words, re.VERBOSE))):
        if found.end() == ends[-1]:
            ends.append(found.start())
    return [words[start:end] for start in starts[:4] for end in ends[:4] if start < end]


def is_greeting(line: str) -> bool:
    return len(line) < 60 and bool(_GREETING.fullmatch(re.sub(r" ?[:;]-?[)d]$", "", fold(line))))


def is_sign_off(line: str) -> bool:
    return len(line) < 60 and bool(_SIGN_OFF.fullmatch(fold(line)))


def is_signed_name(line: str) -> bool:
    return bool(_SIGNED.fullmatch(line))


def without_device(line: str) -> str:
    """Drops a closing "Sent from my phone"."""
    found = _DEVICE.search(line, max(0, len(line) - 100))
    return line[: found.start()].rstrip() if found else line
