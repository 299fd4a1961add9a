"""Words that people put around a command without changing it."""

from games.commands.words import phrases

# Said to someone. Beside one of these, "Mia" may be that someone.
MANNERS = """
    please | thanks (a lot | a million | so much)? | thank you (very much | so much)? | many thanks | cheers | sorry
    | (hi | hey | hello) (there | all | everyone | guys)? | good? (morning | afternoon | evening) | yo
    | ok | righto | aye | yes | yeah | yep | yup | sure | dude | mate | man | bro | buddy | folks | guys
    | x | xx | xxx | xo | xoxo
    | por favor | per favore | pfv | gracias | obrigado | merci | svp | bitte | danke | grazie | lah | la | lor | po
    | abeg | ta | lads | chaps | hon | pal
    | lol | xd | oh | ah | ugh | well | so | then | alright | all right | fine | cool
"""
EXCLAMATIONS = """
    hm | um | uh | er | erm | eh | welp | (oh | well) look | boom | bam | ta da | tada | aha | omg | wow | yay | woo
    | woohoo | eek | whatever | obviously | definitely | of course | here goes | here we go | this time | for sure
"""
# These are courtesies only before a move: "65 grand" is a price.
OPENERS = "right | righty | alrighty | aight | go on then? | grand | ja | oui | si | bon | allora | vamos | yalla | oya"
# These are courtesies anywhere but straight after "call", where they are whom to phone.
ENDEARMENTS = """
    my? (dear | love | darling | friend) | babe | hun | honey | sugar | boss | chief | bud | bruh | bru | brother
    | yall | everyone | team | gents | fellas | my (friends | people) | amigo | amiga | habibi | yaar
"""
_COURTESY = phrases(rf"(?<!\S) ({MANNERS} | {EXCLAMATIONS})")
_MOST_DROPPED = 3


def without_courtesy(words: str) -> list[str]:
    """The words, then each shorter run left by dropping courtesies from the ends."""
    spans = [found.span() for found in _COURTESY.finditer(words)]
    if not spans:
        return [words]
    starts, ends = [0], [len(words)]
    for start, end in spans[:_MOST_DROPPED]:
        if start == starts[-1]:
            starts.append(end)
    for start, end in reversed(spans[-_MOST_DROPPED:]):
        if end == ends[-1]:
            ends.append(start)
    return [words[start:end] for start in starts for end in ends if start < end]
