"""A run that met no faults proves nothing."""

from tests.programs.faults.players import WHATSAPP
from tests.programs.faults.provider import HUNG, MISHAPS

CHANCE_FAULTS = (
    HUNG,
    *MISHAPS,
    "messages repeated",
    "messages reordered",
    "callbacks repeated",
    "callbacks reordered",
    "moves aimed at their own deadline",
    "buttons tapped",
)
AT_LEAST_ONE = (
    "timeouts",
    "moves by WhatsApp",
    "matched games",
    "games that met their closing time",
    "games whose last hand was void",
)


def as_planned(evidence):
    figures, plan = evidence.figures, evidence.plan
    spans = [(game.history[0].at, game.history[-1].at) for game in evidence.games if game.history]
    figures["games at once"] = max((sum(start <= at <= end for start, end in spans) for at, _ in spans), default=0)
    figures["moves played"] = sum(bool(each.move) for game in evidence.games for each in game.history)
    figures["moves by WhatsApp"] = sum(
        game.addresses[each.event.seat].startswith(WHATSAPP)
        for game in evidence.games
        for each in game.history
        if each.move
    )
    wanted = {"games at once": plan.games, "moves played": plan.moves, "league rounds": plan.league_rounds + 1}
    for figure, least in (wanted | dict.fromkeys(AT_LEAST_ONE, 1)).items():
        if figures[figure] < least:
            yield f"{figure}: {figures[figure]}, not {least}"
    for fault in (*evidence.faults, *CHANCE_FAULTS):
        if not evidence.injected[fault]:
            yield f"never happened: {fault}"
