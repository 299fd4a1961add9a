"""Playing again. The first to ask opens the lobby, and the others' asking joins it."""

from games.bots.levels import Level
from games.letters import Post
from games.models import Player, Table
from games.services import lobby, practice, seating
from games.services.refused import Refused
from games.services.sitting import Sitting


def ask(old: Sitting, player: Player, post: Post) -> None:
    """The caller holds the old table's lock, so two who ask together get one lobby."""
    if not (old.table.is_finished and old.table.has_begun):
        raise Refused("rematch.not_over", at=old.seat_of(player), code=old.table.code)
    if old.table.is_practice:
        practice.start_or_resume(player, next(Level(seat.bot) for seat in old.seats if seat.bot), post)
        return
    earlier = Table.objects.select_for_update(no_key=True).filter(rematch_of=old.table).first()
    if earlier and (earlier.is_lobby or earlier.has_begun):
        lobby.join(Sitting.of(earlier), player, "" if player.name else old.seat_of(player).name, post)
        return
    seating.require_room_for_another_table(player)
    if earlier:
        earlier.rematch_of = None
        earlier.save(update_fields=["rematch_of"])
    _open(old, player, post, invite=earlier is None)


def _open(old: Sitting, host: Player, post: Post, *, invite: bool) -> None:
    sitting = seating.new_table(host, old.table.rules, old.table.turn_length)
    sitting.table.rematch_of = old.table
    seat = seating.seat_person(sitting, host, post)
    for bot in (each.bot for each in old.seats if each.bot):
        seating.seat_bot(sitting, Level(bot))
    lobby.keep_open(sitting)
    if lobby.start_if_complete(sitting, post):
        return
    others = [each for each in old.people if each.player != host]
    code = sitting.table.code
    post.answer.say("rematch.opened", code=code, invited=[each.name for each in others] if invite else [])
    for other in others if invite else []:
        post.to(other).say("rematch.invitation", name=seat.name, code=code)
