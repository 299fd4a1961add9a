"""What a mail server means by refusing a recipient, whether it says so at once or in a bounce."""

import re

from notifications.sending import Verdict

_STATUS = re.compile(r"(?<![\d.])[45]\.[1-7]\.\d{1,3}(?!\.?\d)")  # RFC 3463, less the codes that say nothing.
_DEAD = ("5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1", "5.4.4")
_FULL = ("4.2.2", "5.2.2")
_OVER_OUR_QUOTA = "5.4.5"
_NO_SUCH_USER = re.compile(r"no such (?:user|mailbox)|user unknown|unknown user|unrouteable address", re.IGNORECASE)


def status_in(words: str) -> str:
    found = _STATUS.search(words)
    return found[0] if found else ""


def judge_refusal(words: str, otherwise: Verdict) -> Verdict:
    """A 550 may as well mean that we are blocked, so only a plain "no such mailbox" closes a player's channel."""
    status = status_in(words)
    if status in _FULL:
        return Verdict.UNAVAILABLE
    if status == _OVER_OUR_QUOTA:
        return Verdict.LOCKED_OUT
    is_dead = status in _DEAD if status else bool(_NO_SUCH_USER.search(words))
    is_about_us = "sender" in words.lower().split()
    return Verdict.GONE if is_dead and otherwise is Verdict.REFUSED and not is_about_us else otherwise
