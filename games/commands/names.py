"""What may stand where a name would. It is never a word that could change a move."""

_NEVER = """
    i | no | not | nope | nah | never | nobody | dont | cant | wont | do | should | can
    | if | unless | but | or | else | otherwise | maybe | perhaps | probably | possibly | hopefully | ideally | usually
    | wait | wrong | jk | nvm | kidding | joking | sike | psych | typo | mistake | ignore | cancel | stop
    | later | soon | next | earlier | tomorrow | tonight | yesterday
    | said | says | claims | claimed | call | roll | claim | resign
"""
# For `phrases`. It also serves for the place where someone was.
NAME = rf"((?! {_NEVER}) [^\W\d]+[ ])"
# Before a name in a line as it was typed, where the apostrophes are still there.
NOT_A_NAME = rf"(?!(?i:{''.join(_NEVER.split()).replace('nt|', 'n.?t|')})\b)"
# After "call", one of these makes it a phone call.
WHOM_TO_PHONE = "me | us | mom | mum | dad | home | back"
