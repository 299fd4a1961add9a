"""Safeguards that can be cut out, to show that the audit of each notices. The product has no such switch."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from unittest.mock import patch

from games.models import Table
from games.services import randomness
from notifications.limits import Pace
from notifications.wording import phrase
from tests.programs.world import errands
from tests.programs.world.audit import games, messages, turns


@dataclass(frozen=True)
class Cut:
    audit: type  # The one that must fail.
    target: str
    instead: Callable  # Called with the real function and its arguments.
    occasion: object = None  # The errand or spell that needs the safeguard. It then comes up more often.

    def apply(self):
        real = resolve_name(self.target)
        return patch(self.target, lambda *given, **named: self.instead(real, *given, **named))


def _wait_for_ever(real, sitting, letters):
    Table.objects.filter(pk=sitting.table.pk).update(due_at=None)


def _forget_the_seed(real, sitting):
    Table.objects.filter(pk=sitting.table.pk).update(seed=randomness.new_seed())
    sitting.table.seed = randomness.new_seed()
    real(sitting)


def _show_the_cup(real, parts, sitting, seat, *rest):
    real(parts, sitting, seat, *rest)
    if sitting.table.state.claim:
        parts.lead = phrase("turn.lead", kind="prompt", claimant="Ann", claim=sitting.table.state.cup)


def _pass_over_in_silence(real, incoming):
    return False


def _let_it_escape(real, refusal, player):
    raise refusal


CUTS = {
    "timeouts": Cut(games.Endings, "games.services.timing.alarms._time_out", _wait_for_ever, errands.go_silent),
    "seed": Cut(games.Replays, "games.services.sitting.Sitting.finish", _forget_the_seed),
    "secrecy": Cut(turns.Secrecy, "games.narration.situation.add_prompt", _show_the_cup),
    "heartbeat": Cut(turns.Strikes, "games.services.timing.heartbeat._give_back", lambda real, gap: None, "our outage"),
    "hints": Cut(messages.Answers, "games.conversation.hints.may_answer", _pass_over_in_silence),
    "flood-limit": Cut(
        messages.Bounds, "notifications.limits.count_message", lambda real, *_: Pace.WITHIN_LIMIT, errands.pester
    ),
    "notice-limit": Cut(
        messages.Bounds, "games.letters.Letters._is_within_bounds", lambda real, *_: True, errands.pester
    ),
    "places": Cut(
        games.Recount,
        "games.ratings.scale.after_game",
        lambda real, each, places: real(each, places[::-1]),
        errands.seek_strangers,
    ),
    "points": Cut(
        games.Recount,
        "games.leagues.standings.points_for",
        lambda real, place, places: 12 * (place == 1) + 1,
        errands.found_a_league,
    ),
    "refusals": Cut(messages.Soundness, "games.conversation.waitlisted.reason_for", _let_it_escape),
}
