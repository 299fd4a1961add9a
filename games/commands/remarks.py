"""What people say beside a move, as patterns for `phrases`. Each fills a clause."""

from games.commands.dice import RANK
from games.commands.names import NAME

_SOMEONE_IS = f"(youre | your | hes | shes | theyre | {NAME} (is | are))"
_THAT = f"(that one? | it | this one? | those | them | (a | another | the)? {RANK})"
_THAT_IS = f"(thats | its | (that | this | it | {RANK})? (is | seems | sounds | smells | feels | looks))"
_VERY = """((so | too | very | way | a bit | pretty | rather | most | all | such | really | totally | definitely
    | clearly | obviously | highly | wildly | statistically | awfully | terribly | seriously){0,2})"""
_WHEN = """(
    (all | this | (for | over) the) (day | morning | afternoon | evening | night | week | weekend | month)
    | today | yesterday
)"""
_ERRAND = """(
    (a | an | the | my)? (meeting | meetings | call | calls | work | shift | break | lunch | dinner | class | school
    | court | surgery | theatre | patients | gym | train | bus | plane | flight | airport | road | holiday | vacation
    | conference | bed | sleep)
)"""
_I_THINK = "(i? (think | know | reckon | say) | (im | i am) (afraid | sure))"

DISBELIEF = f"""
    (nah | theres | there is)? no (way | chance | shot) (in hell)?
        ({NAME} (has | have | got | rolled | did) {_THAT}? (again | twice (in a row | running)?)?
        | thats (true | real) | {NAME})?
    | not (a chance | likely) | you wish | that (cant | cannot) be (right | true)
    | {_I_THINK}? {_THAT_IS}? {_VERY}
        ( impossible | unlikely | improbable | implausible | doubtful | suspicious | sus | fishy | not credible
        | too good to be true | too (high | rich) (for me)? | a stretch | cap | rubbish | nonsense | bollocks | baloney
        | ((has | got) to be | gotta be | must be | like)? a? (bs | bullshit | bluff | lie | fib) ) (to me)?
    | {_I_THINK}? (i | im | i am)? just? (dont | do not | not) (believe | buy | buying | having | trust
        | (fall | falling) for) (a word (of {_THAT})? | {_THAT} | {NAME})?
        (for (a | one) (second | minute) | one bit | at all | this time | again)?
    | i? (dont | do not) think {NAME} (has | have | got) {_THAT} | {NAME} (dont | doesnt) have {_THAT}
    | i? {_VERY} doubt (it | that) | i? smell a (bluff | rat | lie) | something? (smells | seems) off
    | {_I_THINK}? {_SOMEONE_IS} {_VERY} (lying | bluffing | fibbing | dreaming | full of it | a (bad | terrible)? liar)
    | (you | what a) (fibber | liar) | prove it | busted | caught you | objection | i wasnt born yesterday
    | the? (odds | numbers | maths | math) (are against {NAME} | (dont | doesnt) add up)
    | (show (me | us)? | (lets | let me | i want to) see) (them | em | it | (the | those | your) dice)?
    | (open | lift) (it up? | up | the cup) | (gotta | got to) keep {NAME} honest
    | (im | i am)? not (rolling | (gonna | going to) roll) (against | on | over) {_THAT}
    | i? (cant | cannot) (beat | top) {_THAT} anyway?
"""
# Before a move, these answer the claim. After it, they take the move back.
SCOFFING = """
    yeah right | as if | no{1,3} | oh please | pull the other one | not (this time | today) | i think not
    | i? (dont | do not) think so | (tempted to | i? was (going to | gonna)) roll but no
"""
CAUTION = r"""
    too risky | not (worth (it | the risk | a strike | calling | a call) | risking (it | a call))
    ((with | on) \S+[ ] strikes)?
"""
ECHO = (
    rf"(a? {RANK} (again | eh | huh)? | {NAME}{{1,2}} in a row | another double | really | seriously | again) (\?[ ])+"
)
BELIEF = f"""
    that? (sounds | seems) about? (right | fair | legit | good) | {_THAT_IS}? (plausible | believable | easy to beat)
    | fair enough | (im | i am)? (not (calling | challenging) | (not (gonna | going to) | too (chicken | scared) to)
        (call | challenge)) (on? {_THAT} | this time | yet)?
    | not brave enough (to call)? | ((hes | shes | youre | theyre) probably got | {NAME} probably (has | have)) it
    | benefit of the doubt | (better | ill be) safe than sorry | if you say so | playing it safe
    | (tempted | tempting) (to call)? (but no)? | i? was (going to | gonna) call but no
    | i (believe | trust) ({NAME} | your {RANK}) (this (time | once) | on (this | that) one | for now)?
    | (ill | i will) (take (it | (your | his | her | their) word for it | {NAME} at (your | his | her | their) word)
        | let (it | that | this) one? (go | slide) | bite | risk it | play it safe)
"""
# Why they take a whole turn at once. Beside one of these, "call" is about the phone, and a number is a time.
HURRY = rf"""
    (im | i am | ill be)? ((in | at | on | between | off to | (going | heading) (to | into | in to)) {_ERRAND}
        | boarding | flying | driving | travelling | traveling | busy | offline | afk)
        (now | {_WHEN} | for a (bit | while))?
    | quick one ((before | between | from) {_ERRAND})? | (bad | no | poor) signal | goodnight | good night
"""
_SORRY = f"((im | i am)? {_VERY} sorry | apologies | forgive me)"
SORRY_TO_SOMEONE = f"{_SORRY} {NAME} (for the (delay | wait))?"
APOLOGY = f"""
    {_SORRY} (all | everyone)?
        ((for | about) (the | my)?
            (delay | wait | holdup | (late | slow | delayed) (reply | response | answer) | being slow)
        | (to keep | for keeping) (you all? | everyone) waiting | for holding (things | you | everyone) up | im late)?
    | (i | ive | we)? (was | were | been | got) (stuck | tied up | busy | away | out)? (in | at | on)
        (a | an | the | my)? (call | {NAME}{{1,2}}) {_WHEN}?
    | (i | ive | we)? (was | were | been | got | fell) {_VERY} (asleep | busy | away | out | driving | working
        | sleeping | swamped | travelling | traveling | offline | distracted | sick | ill | cooking | eating
        | putting the? kids (down | to bed)) {_WHEN}?
    | (busy | long | crazy | hectic | mad) (day | week | weekend | morning) (at work)?
    | (my | the)? (phone | battery | network | internet | wifi | power | signal)
        (died | was (dead | off | down | out | bad | on silent)) {_WHEN}?
    | the? kids (are | were) (sick | ill | finally asleep) | my bad
    | (this | it) (went | was) (to | in) my? (spam | junk) folder?
    | i? (only? just (saw | seeing | seen) | missed | (didnt | did not) see) (this | it | (your | the) (email | text))
        now?
    | i? (totally | completely | almost | nearly)? forgot (about this | it was my (turn | go))?
    | just (woke up | got (home | back | in) (from work)? | landed) | better late than never | im back
    | just? back from the? {NAME} | (thanks | thank you) for (waiting | your patience | the (reminder | nudge))
"""
HANDING_OVER = f"(your (turn | move | go) | over to you) then? {NAME}?"
BRAVADO = f"""
    and? (good luck | thanks | (beat | top | take) that | morning | hi)
        ((with | beating) that one? | then | to (whoevers | whoever is) next)? {NAME}?
    | (merry christmas | happy (christmas | holidays | monday | friday)) (all | everyone | {NAME})?
    | have a (good | nice | great | lovely | blessed) (day | night | evening | weekend | one) (all | everyone)?
    | and? (pray | hope for the best) | (whatever | no matter what) (it is | comes up | i get | i roll | happens)
    | fingers crossed | wish me luck | here goes nothing | because? why not | what the (hell | heck) | yolo
    | lets (go | do this) | go big or go home | (im | i am)? feeling (lucky | brave) | (i have)? no choice really?
    | nothing to lose | no hard feelings | sorry not sorry | and? (im (going to | gonna) | ill) regret (it | this)
    | deal with it | i? had to | it? has to be done | on reflection | in that case
    | with regret | understood | i understand | noted
    | lets see what (happens | i get) | (believe it | like it) or not | take it or leave it | easy | enjoy | sigh
"""
SWEARING = f"""
    and? (no (lie | bluff | joke | cap) | (no | not a) word of a lie | i never lie | thats the (gods? honest)? truth)
    | would i lie to you | believe me | i promise | hand on heart | {_VERY} legit | read (it | them) and weep
    | (ill tell | telling)? the truth (for once)? | for once | (start | starting) (low | small | easy)
"""
# Beside one of these, a rank is the other player's: "Damn, 66".
REACTION = f"""
    (nice (try | one) | good (try | one) | well played | gotcha) then? {NAME}? | (come on | go on) then?
    | (damn | dang | darn) it? | dammit | ouch | yikes | argh | eish | oy | yeesh | sheesh | crikey
    | blimey | gulp | alas | jeez | phew | oof | pft | pfft | meh | shoot
    | oh (boy | dear | my? (god | gosh | goodness))
    | (thats | that is)? a? (tough | tricky | bold | brave | hard) (one | claim | move)?
"""
FAREWELL = f"""
    it (was | has been) (great | good)? fun | i? enjoyed it | (good | great | fun) game | well played
    | (thanks | thank you) for (the | a) (fun | good | great)? game | i (give up | quit) | (im | i am) (out | done)
    | too (busy | much (on | going on)) {_WHEN}?
"""
