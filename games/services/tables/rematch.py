"""Playing again. The first to ask opens the lobby, and the others' asking joins it."""

from dataclasses import dataclass

from games.bots.levels import Level
from games.letters import Letters
from games.models import Player, Seat, Table
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import lobby, practice, setup


@dataclass(frozen=True)
class Sequel:
    """A game's rematch, as one who played that game sees it."""

    sitting: Sitting
    played: Seat

    @property
    def table(self) -> Table:
        return self.sitting.table

    @property
    def is_seated(self) -> bool:
        return any(seat.player_id == self.played.player_id for seat in self.sitting.people)

    @property
    def is_barred(self) -> bool:
        return self.played.player_id in self.table.barred

    @property
    def others_awaited(self) -> list[str]:
        return [seat.name for seat in lobby.awaited(self.sitting) if seat != self.played]


def sequel_for(played: Seat) -> Sequel | None:
    """None if there is a rematch still to be opened."""
    table = Table.objects.filter(rematch_of=played.table_id).first()
    return Sequel(Sitting.of(table), played) if table and _stands(table) else None


def waiting_for(player: Player) -> list[Sequel]:
    """The rematches in which they have yet to sit down, the newest first."""
    played = player.seats.filter(table__rematch__status=Table.Status.LOBBY).select_related("table__rematch")
    sequels = (Sequel(Sitting.of(seat.table.rematch), seat) for seat in played.order_by("-table__rematch"))
    return [each for each in sequels if not (each.is_seated or each.is_barred)]


def ask(old: Sitting, player: Player, letters: Letters) -> None:
    """The caller holds the old table's lock, so two who ask together get one lobby."""
    if not (old.table.is_finished and old.table.has_begun):
        raise Refused("rematch.not_over", at=old.seat_of(player), code=old.table.code)
    if old.table.is_practice:
        practice.start_or_resume(player, next(Level(seat.bot) for seat in old.seats if seat.bot), letters)
        return
    earlier = Table.objects.select_for_update(no_key=True).filter(rematch_of=old.table).first()
    if earlier and _stands(earlier):
        lobby.join(Sitting.of(earlier), player, "" if player.name else old.seat_of(player).name, letters)
        return
    setup.require_room_for_another_table(player)
    if earlier:
        earlier.rematch_of = None
        earlier.save(update_fields=["rematch_of"])
    _open(old, player, letters, invite=earlier is None)


def _stands(rematch: Table) -> bool:
    """False of a lobby that closed with no game."""
    return rematch.is_lobby or rematch.has_begun


def _open(old: Sitting, host: Player, letters: Letters, *, invite: bool) -> None:
    sitting = setup.new_table(host, old.table.rules, old.table.turn_length)
    sitting.table.rematch_of = old.table
    seat = setup.seat_person(sitting, host, letters)
    for bot in (each.bot for each in old.seats if each.bot):
        setup.seat_bot(sitting, Level(bot))
    lobby.keep_open(sitting)
    if lobby.start_if_complete(sitting, letters):
        return
    others = [each for each in old.people if each.player != host]
    code, awaited = sitting.table.code, [each.name for each in others]
    letters.answer.say("rematch.opened", code=code, invited=awaited if invite else [], names=awaited)
    for other in others if invite else []:
        letters.to(other).say("rematch.invitation", name=seat.name, code=code)
