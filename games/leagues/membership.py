"""Joining a league, sitting out, and going. The caller holds the player's contacts."""

from django.conf import settings
from django.db.models import Q

from games.leagues.models import MOST_MEMBERS, League, Member
from games.letters import Letters
from games.models import Player
from games.services.people import blocks, names, stand_ins
from games.services.refused import Refused
from notifications import timeline


def lock(league: League) -> League:
    """The last lock in the order: its holder waits for no contact and no table."""
    return League.objects.select_for_update(no_key=True).get(pk=league.pk)


def member_of(league: League, player: Player) -> Member | None:
    return league.members.filter(player=player, status__in=Member.PRESENT).first()


def leagues_of(player: Player) -> list[League]:
    joined = Member.objects.filter(player=player, status__in=Member.PRESENT).values("league")
    return list(League.objects.filter(Q(organiser=player) | Q(pk__in=joined), closed_at=None).order_by("pk"))


def join(league: League, player: Player, letters: Letters, name: str = "") -> Member:
    league = lock(league)
    member = league.members.filter(player=player).first() or Member(league=league, player=player)
    is_shut_out = league.organiser and blocks.are_apart(league.organiser, player)
    if league.closed_at or player.banned_at or is_shut_out or member.status == Member.Status.REMOVED:
        raise Refused("leagues.closed", code=league.code)
    others = league.members.exclude(player=player)
    if others.filter(status__in=Member.PRESENT).count() >= MOST_MEMBERS:
        raise Refused("leagues.full", most=MOST_MEMBERS)
    # A round seats a member however many tables they have, so the limit on tables is kept here.
    elsewhere = Member.objects.filter(player=player, status__in=Member.PRESENT, league__closed_at=None)
    if elsewhere.exclude(league=league).count() >= settings.MIA_TABLES_PER_PLAYER:
        raise Refused("leagues.too_many", most=settings.MIA_TABLES_PER_PLAYER)
    name = names.checked_for(player, name, []) if name else ""
    wanted = name or member.name or player.name or stand_ins.numbered(others.count() + 1, player)
    member.name = names.unique(wanted, others.values_list("name", flat=True))
    member.status, member.skips_next = Member.Status.PLAYING, False
    if member.pk is None:
        member.joined_at = timeline.now()
    member.save()
    letters.answer.say("leagues.joined", league=league.name, name=member.name, url=league.url)
    is_first_name = name and not player.name
    player.name, player.admitted = player.name or name, True  # Like a seat, it takes them past the waitlist.
    player.save(update_fields=["name", "admitted"])
    if is_first_name:
        names.replace_stand_ins(player, letters)
    elif not player.name:
        letters.answer.add_postscript("names.ask", stand_in=member.name)
    return member


def rename(player: Player, letters: Letters, *, skip_busy: bool = False, **_: object) -> None:
    """Also in leagues that they have left, whose standings still name them."""
    for league in _lock_all_of(player, skip_busy=skip_busy):
        name = names.unique(player.name, league.members.exclude(player=player).values_list("name", flat=True))
        if league.members.filter(player=player).exclude(name=name).update(name=name) and name != player.name:
            letters.answer.add_postscript("leagues.numbered", league=league.name, name=name)


def skip(league: League, player: Player, letters: Letters) -> None:
    _change(league, player, skips_next=True)
    letters.answer.say("leagues.skipping", league=league.name)


def leave(league: League, player: Player, letters: Letters) -> None:
    _change(league, player, status=Member.Status.LEFT)
    letters.answer.say("leagues.left", league=league.name, code=league.code)


def come_back(league: League, player: Player, letters: Letters) -> None:
    _change(league, player, status=Member.Status.PLAYING, skips_next=False)
    letters.answer.say("leagues.back", league=league.name)


def forget(player: Player, stand_in_name: str) -> None:
    """Before an account is deleted. Its results stay, under the stand-in name."""
    step_down(player)
    Member.objects.filter(player=player).update(player=None, name=stand_in_name, status=Member.Status.LEFT)


def step_down(player: Player, **_: object) -> None:
    """Each league that they run passes to its longest-standing member, one who still answers if there is any."""
    for league in _lock_all_of(player):
        if league.organiser_id == player.pk:
            heirs = league.members.filter(status__in=Member.PRESENT, player__isnull=False, player__banned_at=None)
            heir = heirs.exclude(player=player).select_related("player").order_by("status", "pk").first()
            league.organiser = heir.player if heir else None
            league.save()
            if league.organiser:
                tell_organiser(league, league.organiser, letters := Letters())
                letters.send()


def tell(member: Member, letters: Letters, name: str, /, **facts: object) -> None:
    if member.player and not member.player.banned_at:
        letters.to_contact(member.player.preferred_contact).say(name, **facts)


def tell_organiser(league: League, organiser: Player, letters: Letters) -> None:
    letters.to_contact(organiser.preferred_contact).say("leagues.told_organiser", league=league.name, url=league.url)


def merge(kept: Player, absorbed: Player, **_: object) -> None:
    """Where both were members, the kept account's line goes on and the other's ends. A removal holds for both."""
    for league in _lock_all_of(absorbed):
        theirs, ours = league.members.filter(player=absorbed), league.members.filter(player=kept)
        if not ours.exists():
            theirs.update(player=kept)
        elif other := theirs.first():
            outlived = ours if other.status == Member.Status.REMOVED else ours.filter(status=Member.Status.LEFT)
            outlived.update(status=other.status)
            theirs.update(player=None, status=Member.Status.LEFT)
    League.objects.filter(organiser=absorbed).update(organiser=kept)


def _lock_all_of(player: Player, *, skip_busy: bool = False) -> list[League]:
    theirs = Q(organiser=player) | Q(pk__in=Member.objects.filter(player=player).values("league"))
    return list(League.objects.filter(theirs).order_by("pk").select_for_update(no_key=True, skip_locked=skip_busy))


def _change(league: League, player: Player, **fields: object) -> None:
    if not lock(league).members.filter(player=player, status__in=Member.PRESENT).update(**fields):
        raise Refused("leagues.not_member", code=league.code)
