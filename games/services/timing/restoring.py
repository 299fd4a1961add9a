"""Makes the games in a restored database fit to go on."""

from django.db import transaction

from games.letters import Letters
from games.models import Table
from games.services import randomness
from games.services.sitting import Sitting
from games.services.timing import heartbeat


def resume_games() -> int:
    """Returns the number of unfinished tables. If it is cut short, it can be run again."""
    unfinished = list(Table.objects.filter(finished_at=None).order_by("pk").values_list("pk", flat=True))
    for table_id in unfinished:
        _reseed(table_id)
    # The heartbeat treats the time since the backup as an outage. Even a short one may have lost a move, so
    # every mover is prompted again.
    heartbeat.prompt_again(heartbeat.running_clocks())
    return len(unfinished)


@transaction.atomic
def _reseed(table_id: int) -> None:
    """The game may have ended after the backup, and its story would then have published the seed."""
    sitting, letters = Sitting.lock(table_id), Letters()
    table = sitting.table
    if table.is_finished:
        return  # A server was left running, and the game ended after we listed it.
    table.reseed(randomness.new_seed())
    table.save(update_fields=["later_seeds"])
    for seat in sitting.people:
        if seat.active or seat.watching:
            letters.to(seat).say("restoring.new_seed", url=table.url)
    letters.send()
