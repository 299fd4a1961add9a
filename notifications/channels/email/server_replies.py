"""What a mail server means by refusing a mail: at once, in a bounce, or as quoted by a provider."""

import re

from notifications.channels.email.verdict_matching import find_row
from notifications.sending import Verdict

_STATUS = re.compile(r"(?<![\d.])[45]\.[1-7]\.\d{1,3}(?!\.?\d)")  # RFC 3463, less the codes that say nothing.

# The status, or "none", and then the server's words.
REPLIES = {
    "4.2.2": Verdict.UNAVAILABLE,  # A full mailbox
    "5.1.1": Verdict.GONE,  # No such mailbox
    "5.1.2": Verdict.GONE,  # No such domain
    "5.1.3": Verdict.GONE,  # Not an address
    "5.1.6": Verdict.GONE,  # Moved away
    "5.1.10": Verdict.GONE,  # The domain takes no mail
    "5.2.1 > *disabled*": Verdict.GONE,
    "5.2.1 > *inactive*": Verdict.GONE,
    "5.2.1": Verdict.UNAVAILABLE,  # Gmail also says this of a mailbox that is getting mail too fast
    "5.2.2": Verdict.UNAVAILABLE,  # A full mailbox
    "5.4.4": Verdict.GONE,  # No route to the domain
    "5.4.5": Verdict.LOCKED_OUT,  # Our own daily quota
    "5.5.0 > *mailbox unavailable*": Verdict.GONE,  # How Outlook.com says 5.1.1
    "5.7.*": Verdict.REFUSED,  # Policy: spam, a block list or DMARC
    "none > *no such user*": Verdict.GONE,
    "none > *no such mailbox*": Verdict.GONE,
    "none > *user unknown*": Verdict.GONE,
    "none > *unknown user*": Verdict.GONE,
    "none > *unrouteable address*": Verdict.GONE,
}


def status_in(words: str) -> str:
    found = _STATUS.search(words)
    return found[0] if found else ""


def judge_refusal(words: str, otherwise: Verdict) -> Verdict:
    """A 550 may as well mean that we are blocked, so only a final refusal of the recipient closes a channel."""
    status = status_in(words)
    row = find_row(REPLIES, [status or "none", words])
    verdict = REPLIES[row] if row else otherwise
    if verdict is not Verdict.GONE:
        return verdict
    if otherwise not in (Verdict.REFUSED, Verdict.GONE):  # The refusal is not final.
        return otherwise
    if status.startswith("4"):  # A provider that tires of retrying may call that a hard bounce.
        return Verdict.UNAVAILABLE
    return Verdict.REFUSED if "sender" in words.lower().split() else verdict
