"""Commands that take no argument, and the ways to ask for them."""

from games.commands.courtesy import without_courtesy
from games.commands.vocabulary import Word
from games.commands.words import phrases

_SHOW = (
    "((show | send | give | tell) me? | (can | could) i (have | get | see) | whats | what (is | are))? (the | my | a)?"
)
_ASKED = r"(\?[ ])*"
_FORMS = {
    Word.BEGIN: "((everyones | everyone is | were all) here)? lets? begin (the? game | now)? | start the? game",
    Word.STATUS: f"""(
        {_SHOW} (game | current | standing | last)? (status | score | scores)
        | (whose | whos) (turn | go | move) (is it)?
        | is it my (turn | go | move) | (whos | who is) (winning | up | next) | where (are we | do things stand)
        | (whats | what (is | are | was | were)) (the | my) (current | standing | last)? (claim | roll | dice) again?
        | what (did i (roll | get | claim) | do i have | did \\S+[ ] claim) again? | how many strikes (do i have)?
        | (did i roll | have i rolled) (yet | already)
    ) now? {_ASKED}""",
    Word.RULES: f"({_SHOW} (rules | instructions) | how (to | do (i | you | we)) play) {_ASKED}",
    Word.COMMANDS: f"({_SHOW} (commands | command | menu) | (i need)? help me? | info) {_ASKED}",
    Word.HINT: f"({_SHOW} | i need a) (hint | hints) {_ASKED}",
    Word.REMATCH: f"((i want a | lets)? (rematch | re match) | lets? play again) {_ASKED}",
    Word.STATS: f"{_SHOW} (stats | statistics) {_ASKED}",
    Word.LINK: f"{_SHOW} (link | login | log in | sign in) {_ASKED}",
    Word.BACK: "(im | i am)? back now?",
    Word.START: "start | unstop | resubscribe",
    Word.YES: "(yes | yep | yeah | yup) ((its | thats | it is | that is | it was | that was) me)? | confirm",
    Word.NO: "(no | nope) (not me)? | not me",
}
_GROAN = phrases("(oh | ah | ugh | lol)+ no (?! not me | thanks)")
_PATTERNS = {word: phrases(form) for word, form in _FORMS.items()}


def find_word(words: str) -> Word | None:
    if _GROAN.match(words):
        return None
    cores = without_courtesy(words)
    return next((word for word, form in _PATTERNS.items() if any(map(form.fullmatch, cores))), None)
