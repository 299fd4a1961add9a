"""Recognises a request to be left alone, as a carrier's keyword or as a sentence."""

import re

from games.commands.courtesy import without_courtesy
from games.commands.words import LONGEST_PHRASE, phrases, words_of

_KEYWORD = phrases(
    """(¬[ ])* (i said)? (stop | stopall | unsubscribe | unsub | optout | opt out)+ (all | now | it | this)? (¬[ ])*
    | cancel | end | quit | revoke | arret"""
)
_MESSAGES = """(all of?)? (the | these | those | your | this | any | any more | more | further)?
    (texts | text messages | messages | emails | e mails | mail | mails | notifications | sms | spam)"""
_ME = "(me | us | this (number | address | phone) | my (number | phone | email | address))"
_WRITING = "(texting | messaging | emailing | e mailing | mailing | contacting | spamming | bothering | writing to?)"
_WRITE = "(text | message | email | e mail | mail | contact | write to)"
_SENTENCE = phrases(
    rf"""((can | could | would | will) you | (i (want | need) | (id | i would) like) you? to | how do i)? please? just?
    ( (stop | quit) (fucking)? ({_WRITING} {_ME}? | sending {_ME}? ({_MESSAGES} | this | these | stuff) (to {_ME})?)
    | (stop | cancel | end) with? {_MESSAGES} (to {_ME})?
    | (dont | do not | never) ever? ({_WRITE} {_ME} | send {_ME}? ({_MESSAGES} | anything else?))
    | no more {_MESSAGES}
    | i (dont | do not | no longer) (want | wish) (to (get | receive))? ({_MESSAGES} | these) (from you)?
    | (unsubscribe | opt {_ME}? out) {_ME}? ((from | of) (this list? | everything | {_MESSAGES}))?
    | (remove | take | delete) {_ME} (from | off of?) (the | this | your) (mailing | texting | contact)? list
    | (remove | delete | lose) my (number | email | address) | remove me | take me off
    | i want (out | off) of? {_MESSAGES}
    | leave me alone | make it stop | cancel my subscription | i? (revoke | withdraw) my? consent
    | (you have the | you got the | this is the)? wrong number
    ) (again | anymore | any more | ever again | now | immediately)? (\?[ ])*"""
)
_CLAUSE_END = re.compile(r"[.,;!?]+| - | and ")
_OPENS_WITH_STOP = re.compile(r"STOP[,!]|[Ss](?:top|TOP)\. ")
_MOST_CLAUSES = 8


def is_opt_out_keyword(words: str) -> bool:
    return any(map(_KEYWORD.fullmatch, without_courtesy(words)))


def holds_opt_out_sentence(text: str) -> bool:
    """Unlike a move, it may stand among other sentences: to miss one is the greater harm."""
    clauses = _CLAUSE_END.split(text[:LONGEST_PHRASE])[:_MOST_CLAUSES]
    return bool(_OPENS_WITH_STOP.match(text)) or any(
        _SENTENCE.fullmatch(core) for clause in clauses for core in without_courtesy(words_of(clause))
    )
