"""Every pair of dice in a message must be the reader's own, or public by the time it was sent."""

import re

from games.engine.events import Called, Claimed, Rolled, RolledOff

RANK = r"\b([1-6]-[1-6])\b"
OWN = re.compile(rf"You (?:rolled|had) {RANK}")
REVEALED = re.compile(rf"(?:found|was) {RANK}")
CLAIMED = re.compile(rf"claim(?:s|ed) {RANK}")
ROLL_OFF = re.compile(r"the dice decide:[^.]*")
IN_THE_RULES = {"3-1", "6-5", "2-1"}
ROUNDING = 0.001


def dice_kept_secret(evidence):
    rows = {row.provider_id: row for row in evidence.outbox}
    for accepted in evidence.accepted:
        sent = accepted.sent
        if re.search(RANK, sent.subject):
            yield f"{sent.to} got dice in a subject: {sent.subject}"
        if seats := evidence.seats_of.get(sent.to):
            evidence.figures["own dice checked"] += len(OWN.findall(sent.text))
            # An extra send has no row to name its table, and must be right for one of the reader's.
            row = rows.get(sent.id)
            named = [(game, seat) for game, seat in seats if row and row.intent.get("table_id") == game.table.id]
            if stray := min((_stray_dice(accepted, row, *each) for each in named or seats), key=len):
                yield f"{sent.to} should not have seen {', '.join(sorted(stray))}: {sent.text[:160]!r}"
        elif re.search(RANK, sent.text):
            yield f"{sent.to} is at no table, and got dice"


def _stray_dice(accepted, row, game, seat):
    text, until = accepted.sent.text, accepted.at + ROUNDING
    rolls = [each for each in game.history if isinstance(each.event, Rolled) and each.event.seat == seat]
    if row and "Your turn" in text and len(OWN.findall(text)) == 1 and "Reply ROLL" not in text:
        rolls = [each for each in rolls if each.turn == row.intent["turn"]]
    claims = [event.claim for event in game.events(Claimed, until)]
    allowed = {
        OWN: {each.event.dice for each in rolls if each.at <= until},
        REVEALED: {event.dice for event in game.events(Called, until)},
        CLAIMED: claims,
    }
    stray = set()
    for told in ROLL_OFF.findall(text):
        stray |= set(re.findall(RANK, told)) - {str(event.dice) for event in game.events(RolledOff, until)}
        text = text.replace(told, "")
    for pattern, ranks in allowed.items():
        stray |= set(pattern.findall(text)) - set(map(str, ranks))
        text = pattern.sub("", text)
    lowest_legal = [game.rules.legal_claims(claim)[0] for claim in claims]
    return stray | (set(re.findall(RANK, text)) - IN_THE_RULES - set(map(str, claims + lowest_legal)))
