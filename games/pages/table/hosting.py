"""The host's buttons and the nudge: which of them a viewer is offered, and what each does."""

from dataclasses import dataclass

from django.http import QueryDict

from games.letters import Letters
from games.models import Player, Seat
from games.pages.table.shown import Moment
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import finishing, hosting, pausing
from notifications import timeline


@dataclass(frozen=True)
class Proposal:
    """To finish the game. Only those seated are shown it."""

    more: int
    can_agree: bool


@dataclass(frozen=True)
class Controls:
    """It costs no query, since a page's version is made from it."""

    paused_until: Moment | None = None
    score: str = ""
    proposal: Proposal | None = None
    can_pause: bool = False
    can_propose: bool = False
    can_nudge: bool = False
    heirs: tuple[int, ...] = ()  # Seats, by id.
    missing: tuple[int, ...] = ()

    @classmethod
    def of(cls, sitting: Sitting, own: Seat | None, viewer: Player | None) -> "Controls":
        table = sitting.table
        paused_until = Moment.of(table.paused_until, viewer) if table.is_paused else None
        if own is None or table.is_practice or table.is_finished:
            return cls(paused_until)
        others = [seat for seat in sitting.people if seat != own and own.is_host]
        heirs = tuple(seat.pk for seat in others if hosting.can_host(seat))
        if table.is_lobby:
            return cls(heirs=heirs)
        voters, mover, is_running = finishing.voters(sitting), sitting.mover, not table.is_paused
        proposal = Proposal(finishing.votes_needed(sitting), own in voters and not own.wants_to_finish)
        is_proposed = finishing.is_proposed(table)
        is_waited_for = table.clock_since is not None and not mover.schedule.is_quiet(timeline.now())
        return cls(
            paused_until=paused_until,
            score=finishing.score_of(table),
            proposal=proposal if is_proposed else None,
            can_pause=own.is_host and is_running and not table.state.closing,
            can_propose=not is_proposed and any(seat in voters for seat in others),
            can_nudge=is_waited_for and mover != own and table.nudged_turn != table.state.turn,
            heirs=heirs,
            missing=tuple(seat.pk for seat in others if is_running and hosting.is_missing(seat)),
        )


def finish(sitting: Sitting, seat: Seat, form: QueryDict, letters: Letters) -> None:
    """The form carries the score that its page showed, so that an old page cannot vote at a new score."""
    if sitting.table.is_playing and form.get("score") != finishing.score_of(sitting.table):
        raise Refused("hosting.score_changed")
    finishing.finish(sitting, seat, letters)


# Those that need nothing from the form.
PLAIN = {"pause": pausing.pause, "resume": pausing.resume, "nudge": hosting.nudge}
