"""Every pair of dice in a message must be the reader's own, or public by the time it was sent."""

import re

from games.engine.events import Called, Claimed, Rolled

RANK = r"\b([1-6]-[1-6])\b"
OWN = re.compile(rf"You (?:rolled|had) {RANK}")
REVEALED = re.compile(rf"(?:found|was) {RANK}")
CLAIMED = re.compile(rf"claim(?:s|ed) {RANK}")
IN_THE_RULES = {"3-1", "6-5", "2-1"}
ROUNDING = 0.001


def dice_kept_secret(evidence):
    rows = {row.provider_id: row for row in evidence.outbox}
    for accepted in evidence.accepted:
        sent = accepted.sent
        if re.search(RANK, sent.subject):
            yield f"{sent.to} got dice in a subject: {sent.subject}"
        if sent.to in evidence.seat_of:
            evidence.figures["own dice checked"] += len(OWN.findall(sent.text))
            if stray := _stray_dice(accepted, rows.get(sent.id), *evidence.seat_of[sent.to]):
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
    for pattern, ranks in allowed.items():
        stray |= set(pattern.findall(text)) - set(map(str, ranks))
        text = pattern.sub("", text)
    lowest_legal = [game.rules.legal_claims(claim)[0] for claim in claims]
    return stray | (set(re.findall(RANK, text)) - IN_THE_RULES - set(map(str, claims + lowest_legal)))
