"""FINISH: the host proposes to close the game now, and it closes once most of the people still in agree."""

from datetime import timedelta

from games.commands.notation import write
from games.commands.vocabulary import Word
from games.letters import Letters
from games.models import Seat, Table
from games.services import questions
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import hosting, turns
from notifications import limits, timeline

OPEN_FOR = timedelta(days=1)
# No more than `Letters` is sure to pass on, so that nobody votes on a proposal that they were not sent.
PROPOSALS = 3, timedelta(days=1)


def finish(sitting: Sitting, asker: Seat, letters: Letters) -> None:
    """Proposes, or agrees to the proposal that is open."""
    hosting.require_game(sitting, asker)
    hosting.require_hosted(sitting, asker)
    is_new = not is_proposed(sitting.table)
    if is_new and not asker.is_host:
        raise Refused("hosting.not_proposed", at=asker)
    if is_new and voters(sitting) in ([], [asker]):
        raise Refused("hosting.nobody_to_agree", at=asker)
    if not is_new and (asker.wants_to_finish or asker.is_host):
        raise Refused("hosting.already_agreed", at=asker, more=votes_needed(sitting))
    if not is_new and asker not in voters(sitting):
        raise Refused("hosting.no_vote")
    hosting.require_no_strike_looming(sitting, asker)
    if is_new:
        _propose(sitting, asker, letters)
    else:
        _agree(sitting, asker, letters)


def is_proposed(table: Table) -> bool:
    """A proposal lapses when the score changes, so that a vote counts only for the result that its voter saw."""
    is_in_time = table.finish_by is not None and timeline.now() < table.finish_by
    return table.is_playing and is_in_time and table.finish_score == score_of(table)


def score_of(table: Table) -> str:
    """All that would decide the winner, short of the dice."""
    return " ".join("out" if score.out else f"{score.strikes}/{score.calls_won}" for score in table.state.seats)


def voters(sitting: Sitting) -> list[Seat]:
    """Someone whose seat a bot holds still counts, so that KICK cannot make a majority."""
    return [seat for seat in sitting.people if seat.position in sitting.table.state.still_in]


def votes_needed(sitting: Sitting) -> int:
    people = voters(sitting)
    return len(people) // 2 + 1 - sum(seat.wants_to_finish for seat in people)


def _propose(sitting: Sitting, host: Seat, letters: Letters) -> None:
    table, state = sitting.table, sitting.table.state
    if not limits.allow(f"finish {table.pk}", *PROPOSALS):
        raise Refused("hosting.proposed_enough", at=host)
    table.finish_by, table.finish_score = timeline.now() + OPEN_FOR, score_of(table)
    table.save(update_fields=["finish_by", "finish_score"])
    for seat in sitting.people:
        if seat.wants_to_finish != (seat == host):
            seat.wants_to_finish = seat == host
            seat.save(update_fields=["wants_to_finish"])
    fewest = min(state.seats[position].strikes for position in state.still_in)
    leaders = [sitting.seats[position] for position in state.still_in if state.seats[position].strikes == fewest]
    letters.answer_about(host).say("hosting.proposed", more=votes_needed(sitting))
    for seat in voters(sitting):
        if seat != host:
            letter = letters.to(seat)
            letter.question_id = questions.ask_unprompted(
                write(Word.FINISH), seat, seat.person.preferred_contact, renews=True
            )
            leader = leaders[0].name if len(leaders) == 1 else None
            letter.say("hosting.proposal", host=host.name, name=leader, takes_ok=letter.question_id is not None)


def _agree(sitting: Sitting, voter: Seat, letters: Letters) -> None:
    voter.wants_to_finish = True
    voter.save(update_fields=["wants_to_finish"])
    if (more := votes_needed(sitting)) > 0:
        letters.answer_about(voter).say("hosting.agreed", more=more)
        return
    for seat in sitting.people:
        if not letters.is_from_page(seat):
            letters.to(seat).say("hosting.carried")
    turns.close(sitting, letters)
