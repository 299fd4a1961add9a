"""A move among harmless clauses: "No way. Call", "Sorry, was in a meeting. Roll".

An aside fills a whole clause, since "No way, I'm calling" is the opposite of "No way I'm calling".
"""

import re
from dataclasses import dataclass
from itertools import groupby

from games.commands.courtesy import EXCLAMATIONS, MANNERS
from games.commands.dice import RANK
from games.commands.plays import find_move
from games.commands.words import LONGEST_PHRASE, clauses_of, phrases
from games.engine.moves import Call, Claim, Play, Resign, Roll

# A name, or the place where someone was. It is never a word that could change the move.
_ANY = r"""((?! i | no | not | nope | never | nobody | dont | cant | wont | if | unless | but | or | maybe | wait
    | wrong | jk | kidding | joking | typo | mistake | ignore | cancel | stop | later | call | roll | resign)
    [^\W\d]+[ ])"""
_THEY_ARE = f"(youre | your | hes | shes | theyre | {_ANY} (is | are))"
_THAT = f"(that | it | this | those | them | (a | another)? {RANK})"
_WHEN = "((all | this | (for | over) the) (day | morning | afternoon | week | weekend) | today | yesterday)"
_VERY = "(so | too | very | totally | definitely | clearly | obviously | really | such | all)?"

_DISBELIEF = f"""
    (nah | theres | there is)? no (way | chance) (in hell)?
        ({_ANY} (has | have | got | rolled | did) {_THAT}? (again | twice (in a row)?)? | thats (true | real) | {_ANY})?
    | not (a chance | likely | this time | today) | impossible | unlikely | implausible | doubtful | cap
    | suspicious | sus | fishy | too good to be true
    | you wish | that (cant | cannot) be (right | true)
    | (i | im | i am)? just? (dont | do not | not) (believe | buy | buying | having | trust | (fall | falling) for)
        (a word (of {_THAT})? | {_THAT} | {_ANY})
        (for (a | one) (second | minute) | one bit | at all | this time | again)?
    | i? (dont | do not) think (so | {_ANY} (has | have | got) {_THAT}) | {_ANY} (dont | doesnt) have {_THAT}
    | i? (highly | seriously | really)? doubt (it | that) | i? smell a (bluff | rat | lie)
    | (something | that)? (smells | sounds | seems) {_VERY} (fishy | off | sus | suspicious | like a (bluff | lie))
    | (i? (think | know | reckon))? {_THEY_ARE} {_VERY}
        (lying | bluffing | fibbing | full of it | a (bad | terrible)? liar)
    | (thats | that is | its)? ((has | got) to be | gotta be | must be)? a? (bs | bullshit | bluff | lie)
    | rubbish | nonsense | bollocks | prove it | busted | caught you
    | ((thats | that is | that seems | seems) {_VERY})? (too (high | rich) (for me)? | unlikely | a stretch)
    | (show (me | us)? | (lets | let me) see) (them | em | it | (the | those | your) dice)?
    | (im | i am)? not (rolling | (gonna | going to) roll) (against | on | over) {_THAT}
    | i? (cant | cannot) (beat | top) {_THAT} anyway?
"""
_ECHO = rf"(a? {RANK} (again | eh | huh)? | {_ANY}{{1,2}} in a row | really | seriously | again) (\?[ ])+"
_BELIEF = f"""
    that? (sounds | seems) about? (right | fair | legit | good) | (that? (sounds | seems))? (plausible | believable)
    | fair enough
    | (im | i am)? not (calling | (gonna | going to) call) (that one? | it | this time | yet)
    | not brave enough (to call)? | ((hes | shes | youre | theyre) probably got | {_ANY} probably (has | have)) it
    | (tempted | tempting) (to call)? | benefit of the doubt | (better | ill be) safe than sorry
    | if you say so | too risky
    | not (worth (it | the risk | a strike) | risking (it | a call)) ((with | on) \\S+[ ] strikes)?
    | i (believe | trust) {_ANY} (this time | on (this | that) one)?
    | ill (take (it | (your | his | her | their) word for it)
        | let (it | that | this) one? (go | slide) | bite | risk it | play it safe)
"""
_APOLOGY = f"""
    ({_VERY} sorry | apologies) (all | everyone | {_ANY})?
        ((for | about) (the | my)? (delay | wait | holdup | (late | slow | delayed) (reply | response) | being slow)
        | (to keep | for keeping) (you all? | everyone) waiting | for holding (things | you | everyone) up | im late)?
    | (i | ive)? (was | been | got) (stuck | tied up | busy | away | out)? (in | at | on) (a | an | the | my)?
        (call | {_ANY}{{1,2}}) {_WHEN}?
    | (i | ive)? (was | been | got | fell) {_VERY} (asleep | busy | away | out | driving | working | sleeping | swamped
        | travelling | traveling | offline | distracted | sick | ill | cooking | eating) {_WHEN}?
    | (busy | long | crazy | hectic | mad) (day | week | weekend | morning) (at work)?
    | my? (phone | battery) (died | was (dead | off | on silent)) | my bad
    | (this | it) (went | was) (to | in) my? (spam | junk) folder?
    | i? (only? just (saw | seeing | seen) | missed | (didnt | did not) see) (this | it | (your | the) (email | text))
        now?
    | i? (totally | completely | almost | nearly)? forgot (about this | it was my (turn | go))?
    | just (woke up | got (home | back | in) | landed) | better late than never | im back | just? back from the? {_ANY}
"""
_BRAVADO = f"""
    (good luck | your (turn | move | go) | over to you | thanks | (beat | top | take) that | morning | hi)
        ((with | beating) that one? | then)? {_ANY}?
    | (merry christmas | happy (christmas | holidays | friday)) (all | everyone | {_ANY})?
    | have a (good | nice | great | lovely | blessed) (day | night | evening | weekend | one) (all | everyone)?
    | and? (pray | hope for the best) | (whatever | no matter what) (it is | comes up | i get | i roll | happens)
    | fingers crossed | wish me luck | here goes nothing | why not | what the (hell | heck) | yolo | lets (go | do this)
    | (im | i am)? feeling (lucky | brave) | (i have)? no choice really? | nothing to lose | no hard feelings
    | deal with it | i? had to | it? has to be done
    | lets see what (happens | i get) | (believe it | like it) or not | no (lie | bluff | joke) | would i lie to you
    | read (it | them) and weep | take it or leave it | easy | enjoy | sigh
"""
# Beside one of these, a rank is the other player's: "Damn, 66".
_REACTION = f"""
    (nice (try | one) | good (try | one) | well played | gotcha | come on | go on) then? {_ANY}?
    | (damn | dang | darn) it? | dammit | ouch | yikes | argh | eish | oy | yeesh | sheesh | crikey
    | blimey | gulp | alas | jeez | phew | oof | pft | pfft | meh | oh (boy | god)
    | (thats | that is)? a? (tough | tricky | bold | brave | hard) (one | claim | move)?
"""


@dataclass(frozen=True)
class _Aside:
    form: re.Pattern[str]
    suits: tuple[type[Play], ...] = (Roll, Claim, Call)
    may_follow: bool = True  # "Nope, call" is a call, and "Call, nope" is not.


def _clause(form: str) -> re.Pattern[str]:
    courtesy = f"({MANNERS} | {EXCLAMATIONS})"
    return phrases(f"{courtesy}{{0,3}} ({form}) {courtesy}{{0,2}}")


_ASIDES = (
    _Aside(_clause("yeah right | as if | no | oh please | pull the other one"), (Call,), may_follow=False),
    _Aside(_clause("nope | nah | yeah nah | but (no | nah)"), (Call, Roll), may_follow=False),
    _Aside(_clause(_ECHO), (Call, Roll), may_follow=False),
    _Aside(_clause("oops | whoops | right"), may_follow=False),
    _Aside(_clause(_DISBELIEF), (Call,)),
    _Aside(_clause(_BELIEF), (Roll,)),
    _Aside(_clause(_REACTION), (Call, Roll)),
    _Aside(_clause(f"({_APOLOGY}){{1,2}} | {_BRAVADO} | {MANNERS} | {EXCLAMATIONS}")),
)
_NAME = phrases(_ANY)
_MOST_CLAUSES = 8
_CRIES_MIA = re.compile(r"\W*(?:(?i:mi+a+)[!.]|MIA+\b(?!,))")


def find_move_among_asides(line: str) -> Play | None:
    clauses = _sorted_clauses(line)
    if not any(aside for _, aside in clauses):
        return None
    moves: set[Play | Resign | None] = set()
    asides = []
    for aside, run in groupby(clauses, lambda clause: clause[1]):
        if aside:
            if moves and not aside.may_follow:
                return None
            asides.append(aside)
            continue
        words = "".join(clause for clause, _ in run)
        if words == "mia " and not _CRIES_MIA.match(line):
            return None  # "Nice try, Mia" is said to someone.
        moves.add(find_move(words))
    move = moves.pop() if len(moves) == 1 else None
    return move if isinstance(move, Play) and all(isinstance(move, aside.suits) for aside in asides) else None


def is_all_asides(line: str) -> bool:
    clauses = _sorted_clauses(line)
    return bool(clauses) and all(aside for _, aside in clauses)


def _sorted_clauses(line: str) -> list[tuple[str, _Aside | None]]:
    """Each clause, with the aside that it is. A name after an aside belongs to it: "Not a chance, Ann"."""
    clauses = clauses_of(line) if len(line) <= LONGEST_PHRASE else []
    found: list[tuple[str, _Aside | None]] = []
    for clause in clauses if len(clauses) <= _MOST_CLAUSES else []:
        is_name = _NAME.fullmatch(clause) and f", {clause.strip().title()}" in line and not find_move(clause)
        found.append((clause, _aside_in(clause) or (found[-1][1] if found and is_name else None)))
    return found


def _aside_in(clause: str) -> _Aside | None:
    aside = next((aside for aside in _ASIDES if aside.form.fullmatch(clause)), None)
    return aside if aside and not find_move(clause) else None
