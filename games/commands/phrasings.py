"""The ways to say each move, as patterns for `phrases`."""

from games.commands.dice import RANK
from games.commands.names import NAME, WHOM_TO_PHONE

_I = "(i | ill | i will | i shall | im | i am | id | i had)"
_MUSING = f"(i? (guess | think | reckon) | i suppose | suppose (?= ill) | looks like | (im | i am) afraid) (?= {_I})"
_FIRMLY = "(just | hereby | definitely | absolutely | totally | simply | gladly | reluctantly | go ahead and)"
_OBLIGED = "((have | need | want | wish | choose | decide | opt | elect) to | must | gotta | wanna | choose)"
_I_WILL = f"""(
    (but | and (?= {_I}))? ({_MUSING})?
    (i | ill | i will | i shall | im | i am | imma | ima | lets | let me | lemme)
    {_FIRMLY}? (gonna | going to)? {_OBLIGED}? {_FIRMLY}?
    | but? ({_MUSING})? (id | i had | i) better | (ive | i have) (decided | got) to | happy to | (might | may) as well
    | (id | i would) like to | (gonna | going to) (have to)? | gotta | have to | go ahead and | just
)"""
_THIS_TIME = "(on? (this | that) one | this (round | turn))"
_I_THREW = "((i | ive | i have | i just)? (got | rolled | threw) | i? have | ive)"
_CHOOSING = f"""(
    {_I_WILL}? (go | stick) (with | for) | (im | i am)? (going | sticking) (with | for)
    | my (move | answer | choice | reply) is? | i (pick | said) (?= call | roll)
)"""
_IT_IS = "(it is | from me | for me | from my side)"
_RESIGNEDLY = "(i (guess | suppose) | ig)"
CLAIMING = "(claim | claiming | bid | declare | announce)"
_ROLLING = f"""
    ({_I_WILL} | will | proceed (to | with))? (roll | rolling | reroll | throw the dice)
    ((the | them | those | my)? dice | it | em | them | me | away)?
    (again | {_THIS_TIME})?
"""

_AT_LEAST = "(at least | min | minimum | no less than | (with a)? (minimum | min) claim? of)"
ROLL_AND_CLAIM = rf"""
    {_CHOOSING}? {_ROLLING} (for me)?
    (and | n | [&+][ ])? then? {_I_WILL}? ({CLAIMING} | say | go with | make it | tell (them | em))? {_AT_LEAST}?
    a? (?P<RANK> {RANK}) (minimum | min | at least | or (better | higher | more))?
    (regardless | either way | (whatever | no matter what) (it is | comes up | i get | i roll | happens)?)?
    {_RESIGNEDLY}?
"""

_ARTICLE = """(
    (a | an | another)
    (big | fat | nice | solid | lovely | honest | little | wee | humble | modest | measly | lousy | cheeky)*
)"""
_SAYING = f"""(
    {_I_WILL}? {CLAIMING} | {_I_WILL} (say | go | bluff with? | raise (it | you)? to?) | {_CHOOSING} my?
    | (im | i am)? saying
)"""
_OPENING = f"""(
    {_I_WILL}? (open | start | begin) ((us | things) off)? (with | at | on)
    | (im | i am)? (opening | starting) ((us | things) off)? with
)"""
# These verbs also arrange times and amounts, so they take only what reads as dice: high die first, and over 30.
_SETTLING = f"""(
    {_I_WILL}? (make it | (raise | (bump | take) it up?) to) | {_I_WILL} (do | try | play | pick | choose | go up to)
    | {_OPENING} | just the | my (number | dice | opening bid) (is | are)
) (?= 3[ ]?[1-3] | 4[ ]?[1-4] | 5[ ]?[1-5] | 6[ ]?[1-6])"""
_AS_PROMPTED = "reply? (?P<HIGH>[1-6])(?P<LOW>[1-6])[ ] for (?= (?P=HIGH)[ ](?P=LOW)[ ])"  # "63 for 6-3"
CLAIM = f"""
    ( ({_I_THREW} {_ARTICLE}? {RANK} (but | so)? will? (?! my))? {_SAYING} | {_SETTLING} | {_AS_PROMPTED}
    | {_I_THREW} | (its | it is) (?! mia) | my (claim | roll | move | bid) is? | (mine | claim) is
    | ({_I_WILL} open | (im | i am)? opening) (with | on)
    | (put | mark) (me down for | my claim (as | at | down as)) | tell (them | em | him | her) (i have | ive got)? )?
    (=[ ] | just | only)? {_ARTICLE}? (?P<RANK> {RANK})
    (is my claim | {_IT_IS} | to (start | open) (us | things)? off? | this round | right back at you | {_RESIGNEDLY})?
"""

ROLL = f"""
    ( {_CHOOSING} a? roll {_THIS_TIME}? | ((thats | its)? a)? roll {_IT_IS} | (another | quick) roll (for me)?
    | ({_I_WILL} (have | take) | give (me | us) | gimme) (a | my | the) roll | (time to | and)? {_ROLLING} )
    (now | {_RESIGNEDLY})?
    | (give me | gimme | pass me | hand me) the (dice | cup)
    | {_I_WILL}? (believe | accept) (you | it | that | him | her | them | (the | your | that) claim)?
    | {_I_WILL} trust you | (i | ill | i will) buy (it | that)
"""

_THEY_ARE = "(youre | your | you are | you re | you r | hes | shes | he is | she is | theyre | they are)"
_WHOSE = r"(the | your | his | her | their | (?! us | bus | is | as) [^\W\d]+ s)"
CALL = rf"""
    ({_CHOOSING} | it? (has got? to | gotta) be) a? call {_THIS_TIME}?
    | ((thats | its | that is | it is)? a)? call {_IT_IS} | snap call
    | bluff (?= i call) | {_I_WILL}? challenge (you | him | her | them) (?! out | bluff)
    | i? call (him | her | them) (?! out | on | bluff | claim)
    | ({_I_WILL}? (call | calling | challenge) | {_I_WILL} challenging | challenging (?= \S))
        ( ({_WHOSE} | that | this)? bluff | (the | your | that | this) claim | {_WHOSE} (?! mia) {RANK}
        | (you | him | her | it | that) out | (bs | bullshit | bull | shenanigans) (on (that one? | you))?
        | (you a)? liar | (?! {WHOM_TO_PHONE} | time | in) {NAME} on (it | (that | this) one?) | {_THIS_TIME}
        | (it | that) (a (bluff | lie))? | em )?
        {_RESIGNEDLY}?
    | bullshit | bs | (no way | nah | nope) call $ | ({_I_WILL} | time to)? lift the cup
    | (you | {_THEY_ARE} a)? liar (liar (pants on fire)?)?
    | {_THEY_ARE} (lying | bluffing) | thats a (lie | bluff) | lies
"""

# Nothing undoes it, so "I think I'll resign" is not enough.
RESIGN = """
    ( but? (i | ill | i will) (hereby | want to | wish to | have to | must)? | (id | i would) like to
    | (im | i am)? (going to | gonna) have to | have to )?
    resign me? (from? (the | this)? game)?
    | (im | i am) resigning from? (the | this) game
"""
