"""A timeout is fair if its player was prompted, then warned, had their time while we were up, and did not answer."""

from games.engine.events import TimedOut
from tests.programs.faults.audit.once import answered, move_in

ROUNDING = 0.01


def timeouts_were_fair(evidence):
    exchanges = {address: list(zip(posts, answers, strict=False)) for address, posts, answers in answered(evidence)}
    for game in evidence.games:
        for timeout in (each for each in game.history if isinstance(each.event, TimedOut)):
            address = game.addresses[timeout.event.seat]
            evidence.figures["timeouts"] += 1
            evidence.figures["timeouts in a turn that met an outage"] += bool(
                _outages(evidence, timeout.turn_began_at, timeout.at)
            )
            if unfairness := _unfairness(evidence, address, game, timeout, exchanges.get(address, [])):
                yield f"table {game.table.id}, turn {timeout.turn}: {address} {unfairness}"


def _unfairness(evidence, address, game, timeout, exchanges):
    plan, prompts = evidence.plan, _prompts(evidence, address, timeout)
    last_calls = [
        row.created_at
        for row in evidence.outbox_for[address]
        if row.intent.get("body") == "last_call"
        and (row.intent["table_id"], row.intent["turn"]) == (game.table.id, timeout.turn)
    ]
    # Any prompt that goes out once the last reminder is due gives the true deadline, and so is a warning.
    warnings = [at for at in prompts if last_calls and at >= last_calls[0] - plan.tick]
    if not warnings:
        return "was not warned"
    for what, since, owed in (("prompt", prompts[0], plan.turn), ("warning", warnings[0], plan.last_call)):
        if (had := _time_up(evidence, since, timeout.at)) < owed - ROUNDING:
            return f"had {had:.1f} s of {owed:g} after their {what}"
    # A restart can outlast a last call, so the sums above would miss a clock that ran on through the outage.
    for down, back in evidence.weather.outages:
        if prompts[-1] < down and back < timeout.at and back - down > plan.unnoticed + plan.tick:
            return "was not prompted again after an outage in their last call"
    for post, answer in exchanges:
        if (
            move_in(post.text)
            and post.acknowledged_at < warnings[0] + plan.last_call
            and answer.created_at > timeout.at
        ):
            return f"had {post.text} stored in time, and it was read only after the timeout"
    return None


def _prompts(evidence, address, timeout):
    """When the provider accepted each of this turn's prompts, less those that we knew had not arrived."""
    known_by = timeout.at - evidence.plan.unnoticed
    return [
        accepted.at
        for accepted in evidence.accepted_for[address]
        if "Your turn" in accepted.sent.text and timeout.turn_began_at <= accepted.at <= timeout.at
        if not (report := evidence.callbacks.get((accepted.sent.id, "undelivered")))
        or report.acknowledged_at > known_by
    ]


def _time_up(evidence, start, end):
    lost = (max(length - evidence.plan.unnoticed, 0) for length in _outages(evidence, start, end))
    return end - start - sum(lost)


def _outages(evidence, start, end):
    overlaps = (min(end, back) - max(start, down) for down, back in evidence.weather.outages)
    return [overlap for overlap in overlaps if overlap > 0]
