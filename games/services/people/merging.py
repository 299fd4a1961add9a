"""Makes one account of two."""

from django.conf import settings

from games.letters import Letters
from games.models import KnownAs, Player, PlayerContact, Seat, SecondSeat, Table, Watcher
from games.services import hooks, turn_timer
from games.services.people import blocks, names
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import timeline


def merge(kept: Player, absorbed: Player, letters: Letters) -> None:
    """Move everything of `absorbed` to `kept`. Where both have chosen a setting, that of `kept` wins."""
    if kept.banned_at or absorbed.banned_at:
        raise Refused("moderation.cannot_connect")
    sittings = _lock_tables(kept, absorbed)
    for sitting in sittings:
        if {kept, absorbed} <= {seat.player for seat in sitting.people}:
            raise Refused("accounts.same_table", code=sitting.table.code, in_lobby=sitting.table.is_lobby)
    now = timeline.now()
    clocks = {
        each.table.pk: each.table.clock.settle(each.mover.schedule, now).limited(each.mover.schedule, now)
        for each in sittings
        if each.is_timing(kept) or each.is_timing(absorbed)
    }

    _keep_one_practice_game(kept, sittings)
    _merge_seats(kept, absorbed)
    _merge_company(kept, absorbed, sittings)
    _merge_watching(kept, absorbed)
    blocks.merge(kept, absorbed)
    has_stand_ins = bool(kept.name) != bool(absorbed.name)
    _merge_settings(kept, absorbed)
    PlayerContact.objects.filter(player=absorbed).update(player=kept)
    hooks.players_merging.send(Player, kept=kept, absorbed=absorbed)
    Player.objects.filter(pk=absorbed.pk).delete()

    if has_stand_ins:
        names.replace_stand_ins(kept, letters)
    # What is left of a running turn is now counted in the joined account's waking hours.
    for table_id, clock in clocks.items():
        turn_timer.reschedule(Sitting.lock(table_id), clock, letters)


def _lock_tables(kept: Player, absorbed: Player) -> list[Sitting]:
    """Lock every table that the merge may change in one pass, because tables must be locked in order of id."""
    unfinished = Seat.objects.filter(player__in=[kept, absorbed], table__finished_at=None)
    bans = Table.objects.filter(finished_at=None).exclude(barred=[]).values_list("pk", "barred")
    ids = {*unfinished.values_list("table_id", flat=True), *(pk for pk, barred in bans if absorbed.pk in barred)}
    return [Sitting.lock(table_id) for table_id in sorted(ids)]


def _keep_one_practice_game(kept: Player, sittings: list[Sitting]) -> None:
    games = [each for each in sittings if each.table.is_practice and each.table.is_playing]
    for spare in sorted(games, key=lambda each: each.table.host_id != kept.pk)[1:]:
        spare.finish()
        spare.table.save()


def _merge_seats(kept: Player, absorbed: Player) -> None:
    for theirs in absorbed.seats.filter(table__seats__player=kept).select_related("table"):
        they_won = theirs.table.has_begun and theirs.table.state.winner == theirs.position
        second = kept.seats.get(table=theirs.table) if they_won else theirs
        Seat.objects.filter(pk=second.pk).update(player=None)
        SecondSeat.objects.create(seat=second, player=kept)
    absorbed.seats.update(player=kept)
    SecondSeat.objects.filter(player=absorbed).update(player=kept)
    Table.objects.filter(host=absorbed).update(host=kept)
    known = KnownAs.objects.filter(player=absorbed).values("table_id", "name")
    KnownAs.objects.bulk_create([KnownAs(player=kept, **each) for each in known], ignore_conflicts=True)


def _merge_company(kept: Player, absorbed: Player, sittings: list[Sitting]) -> None:
    """Carry over mutes and hosts' bans, so that joining accounts does not escape them."""
    kept.muted.add(*absorbed.muted.exclude(pk=kept.pk))
    kept.muted_by.add(*absorbed.muted_by.exclude(pk=kept.pk))
    for table in (each.table for each in sittings if absorbed.pk in each.table.barred):
        table.barred.append(kept.pk)
        table.save(update_fields=["barred"])


def _merge_watching(kept: Player, absorbed: Player) -> None:
    """Where both watch a table, a host's refusal of either stands. Nobody watches a game that they are still in."""
    refused = absorbed.watched.filter(request=Watcher.Request.REFUSED).values("table")
    kept.watched.filter(table__in=refused).update(request=Watcher.Request.REFUSED)
    absorbed.watched.exclude(table__in=kept.watched.values("table")).update(player=kept)
    kept.watched.filter(table__in=kept.seats.filter(active=True).values("table")).delete()


def _merge_settings(kept: Player, absorbed: Player) -> None:
    for field in ("name", "follow", "admitted", "has_played", "quiet_weekends"):
        setattr(kept, field, getattr(kept, field) or getattr(absorbed, field))
    kept.created_at = min(kept.created_at, absorbed.created_at)
    kept.awake_until = max(filter(None, (kept.awake_until, absorbed.awake_until)), default=None)
    kept.silenced_until = max(filter(None, (kept.silenced_until, absorbed.silenced_until)), default=None)
    if kept.language_is_guess and not absorbed.language_is_guess:
        kept.language, kept.language_is_guess = absorbed.language, False
    if kept.zone_is_guess and not absorbed.zone_is_guess:
        kept.zone, kept.zone_is_guess = absorbed.zone, False
    if (kept.quiet_from, kept.quiet_until) == (settings.MIA_QUIET_HOURS or (None, None)):
        kept.quiet_from, kept.quiet_until = absorbed.quiet_from, absorbed.quiet_until
    if not kept.preferred_contact.is_reachable:
        kept.preferred_contact = absorbed.preferred_contact
    kept.save()
