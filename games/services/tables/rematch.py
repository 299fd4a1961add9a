"""Playing again. The first to ask opens the lobby, and the others' asking joins it."""

from dataclasses import dataclass

from games.bots.levels import Level
from games.letters import Body, Letters
from games.models import Player, Seat, Table
from games.services.people import blocks, speech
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
    def is_out_of_reach(self) -> bool:
        """Whether a block keeps them from someone who has sat down."""
        return self.played.player_id in blocks.kept_from(self.sitting)

    @property
    def others_awaited(self) -> list[str]:
        return [seat.name for seat in lobby.awaited(self.sitting) if seat != self.played]


def sequel_for(played: Seat) -> Sequel | None:
    """None if there is a rematch still to be opened."""
    table = Table.objects.filter(rematch_of=played.table_id).first()
    sequel = Sequel(Sitting.of(table), played) if table and _stands(table) else None
    return None if sequel and sequel.is_out_of_reach else sequel


def waiting_for(player: Player) -> list[Sequel]:
    """The rematches in which they have yet to sit down, the newest first."""
    played = player.seats.filter(table__rematch__status=Table.Status.LOBBY, declined_rematch=False)
    played = played.select_related("table__rematch")
    sequels = (Sequel(Sitting.of(seat.table.rematch), seat) for seat in played.order_by("-table__rematch"))
    return [each for each in sequels if not (each.is_seated or each.is_barred or each.is_out_of_reach)]


def is_on_offer(old: Sitting, player: Player) -> bool:
    """False if bans and the player's own blocks leave nobody to play. A block against them must not show here."""
    if player.banned_at or old.table.is_in_league:
        return False
    others = [seat.person for seat in old.people if seat.player_id != player.pk]
    gone = {other.pk for other in others if other.banned_at}
    gone.update(player.blocks.filter(blocked__in=others).values_list("blocked", flat=True))
    return len(gone) < len(old.seats) - 1


def ask(old: Sitting, player: Player, letters: Letters) -> None:
    """The caller holds the old table's lock, so two who ask together get one lobby."""
    if not (old.table.is_finished and old.table.has_begun):
        raise Refused("rematch.not_over", at=old.seat_of(player), code=old.table.code)
    if old.table.is_in_league:
        raise Refused("leagues.fixed_table")
    if old.table.is_practice:
        practice.start_or_resume(player, next(Level(seat.bot) for seat in old.seats if seat.bot), letters)
        return
    earlier = _lock_rematch_of(old)
    if earlier and _stands(earlier):
        sequel = Sequel(Sitting.of(earlier), old.seat_of(player))
        if sequel.is_out_of_reach:
            raise Refused("blocks.no_rematch")
        lobby.join(
            sequel.sitting, player, "" if player.name or speech.is_silenced(player) else sequel.played.name, letters
        )
        return
    if not is_on_offer(old, player):
        raise Refused("blocks.no_rematch")
    setup.require_room_for_another_table(player)
    if earlier:
        earlier.rematch_of = None
        earlier.save(update_fields=["rematch_of"])
    _open(old, player, letters, invite=earlier is None)


def decline(old: Sitting, player: Player, letters: Letters) -> None:
    """The lobby stops waiting for them, and its host hears so once. The caller holds the old table's lock."""
    played, table = old.seat_of(player), _lock_rematch_of(old)
    sequel = Sequel(Sitting.of(table), played) if table else None
    if sequel and sequel.is_seated and not sequel.table.is_finished:
        raise Refused("invitations.seated_since", at=sequel.sitting.seat_of(player), code=sequel.table.code)
    letters.answer.say("rematch.declined")
    if sequel is None or not sequel.table.is_lobby or sequel.is_barred or played.declined_rematch:
        return
    if sequel.is_out_of_reach:
        return
    played.declined_rematch = True
    played.save(update_fields=["declined_rematch"])
    to_host = letters.to(lobby.host_of(sequel.sitting))
    has_started = lobby.start_if_complete(sequel.sitting, letters)
    to_host.say("rematch.player_declined", name=played.name, invited=sequel.others_awaited)
    if not (has_started or sequel.others_awaited):
        to_host.include(Body.GUIDE)


def _lock_rematch_of(old: Sitting) -> Table | None:
    return Table.objects.select_for_update(no_key=True).filter(rematch_of=old.table).first()


def _stands(rematch: Table) -> bool:
    """False of a lobby that closed with no game."""
    return rematch.is_lobby or rematch.has_begun


def _open(old: Sitting, host: Player, letters: Letters, *, invite: bool) -> None:
    sitting = setup.new_table(host, old.table.rules, old.table.turn_length)
    sitting.table.rematch_of = old.table
    sitting.table.ends_after, sitting.table.ends_on = old.table.ends_after, old.table.ends_on
    sitting.table.ends_time = old.table.ends_time
    seat = setup.seat_person(sitting, host, letters)
    for bot in (each.bot for each in old.seats if each.bot):
        setup.seat_bot(sitting, Level(bot))
    lobby.keep_open(sitting)
    if lobby.start_if_complete(sitting, letters):
        return
    others, apart = lobby.awaited(sitting), blocks.kept_from(sitting)
    code, awaited = sitting.table.code, [each.name for each in others]
    letters.answer.say("rematch.opened", code=code, invited=awaited if invite else [], names=awaited)
    # Someone who has blocked the host is named like anyone who does not answer, but does not hold up the start.
    for other in (each for each in old.people if invite and each in others and each.player_id not in apart):
        by_email = other.person.preferred_contact.is_email
        letters.to(other).say("rematch.invitation", name=seat.name, code=code, by_email=by_email)
