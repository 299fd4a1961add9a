"""What a lobby's timer tells its host: who has sat down lately, and that the table is about to lapse."""

from datetime import timedelta

from games.letters import Body, Letters
from games.models import Timer
from games.services import timers
from games.services.sitting import Sitting
from games.services.tables import lobby
from notifications import timeline

LEAST_NOTICE = timedelta(hours=4)


def ring(sitting: Sitting, letters: Letters) -> None:
    table, now = sitting.table, timeline.now()
    if not table.is_lobby or table.due_at is None:
        return
    host = lobby.host_of(sitting)
    morning = host.schedule.next_waking(now)
    if table.due_at < morning + LEAST_NOTICE:
        # A quiet weekend or an outage must not close the table before its host has had the reminder.
        table.due_at = morning + LEAST_NOTICE
        table.save(update_fields=["due_at"])
    if morning > now:
        timers.set_for(table, Timer.Kind.LOBBY_NEWS, morning)
        return
    if arrivals := [seat.name for seat in sitting.people if seat.is_unannounced and seat != host]:
        letters.to(host).say("lobby.arrivals", names=arrivals, seats=len(sitting.seats), **lobby.describe(sitting))
    table.seats.update(is_unannounced=False)
    if now < (remind_at := table.due_at - lobby.REMINDS_BEFORE):
        timers.set_for(table, Timer.Kind.LOBBY_NEWS, remind_at)
        return
    letter = letters.to(host).say("lobby.lapsing", code=table.code, at=host.person.local_time(table.due_at))
    if not arrivals:
        letter.include(Body.GUIDE)
