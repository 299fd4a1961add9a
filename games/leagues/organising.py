"""What a league's organiser does."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any

from games.commands.codes import draw_code
from games.commands.vocabulary import LeagueSet, New
from games.engine.rules import MIN_SEATS, switches_of
from games.leagues import membership, seating
from games.leagues.models import LONGEST_NAME, MOST_ROUNDS, USUAL_ROUNDS, WEEK, League, Member
from games.letters import DAY, Letter, Letters
from games.models import Player, Table
from games.services import randomness
from games.services.people import blocks, names, players, speech
from games.services.refused import Refused
from games.services.tables import closing_time
from games.services.tables import options as table_options
from notifications import limits, timeline

LONGEST_NOTE = 300
NOTES_A_DAY, FOUNDED_A_DAY = 2, 3
LONGEST_WAIT = timedelta(days=60)
_ENDING = ("ends_after", "ends_on", "ends_time")


def found(
    organiser: Player, name: str, options: New, letters: Letters, *, rounds: int | None = None, is_weekly: bool = True
) -> League:
    players.require_admitted(organiser)
    speech.require_voice(organiser)
    name, rounds = " ".join(name.split()), USUAL_ROUNDS if rounds is None else rounds
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or _could_mislead(name):
        raise Refused("leagues.wrong_name", longest=LONGEST_NAME)
    if twin := next((each for each in League.objects.filter(organiser=organiser) if names.same(each.name, name)), None):
        raise Refused("leagues.exists", league=twin.name, code=twin.code)
    terms = _terms(options, rounds, is_weekly=is_weekly)
    if not limits.allow(f"leagues from {organiser.pk}", FOUNDED_A_DAY, DAY):
        raise Refused("leagues.enough_today")
    league = League.objects.create(
        code=_free_code(),
        name=name,
        organiser=organiser,
        created_at=timeline.now(),
        **terms,
        zone=organiser.zone,
    )
    league.seasons.create(number=1)
    facts = {"league": name, "code": league.code, "url": league.url}
    letters.answer.say("leagues.founded", rounds=rounds, is_weekly=is_weekly, **facts)
    return league


def begin(league: League, asker: Player, letters: Letters, at: datetime | None = None) -> None:
    """Once a season has ended, this begins the next. Until its first round, the time may be changed."""
    league, now = lock_as_organiser(league, asker), timeline.now()
    season = league.season
    if season.is_under_way:
        raise Refused("leagues.under_way", league=league.name)
    if at and not now <= at <= now + LONGEST_WAIT:
        raise Refused("leagues.wrong_time", days=LONGEST_WAIT.days)
    if at is None and len(seating.ready(league)) < MIN_SEATS:
        raise Refused("leagues.too_few", code=league.code)
    if season.ended_at:
        league.seasons.create(number=season.number + 1)
    league.next_round_at, league.zone = at or now, asker.zone
    league.save()
    letters.answer.say("leagues.begun", league=league.name, at=at and asker.local_time(at), url=league.url)


def change_rules(league: League, asker: Player, wanted: LeagueSet, letters: Letters) -> None:
    """They hold from the next round. A season that is under way keeps its length and its pace."""
    league, asked, off = lock_as_organiser(league, asker), wanted.rules.options, wanted.rules.off
    rounds = league.rounds if wanted.rounds is None else wanted.rounds
    is_weekly = league.is_weekly if wanted.is_weekly is None else wanted.is_weekly
    if (rounds, is_weekly) != (league.rounds, league.is_weekly) and league.season.is_under_way:
        raise Refused("leagues.between_seasons")
    table_options.check_not_on_and_off(wanted.rules)
    kept: dict[str, Any] = {name: True for name, is_on in switches_of(league).items() if is_on and name not in off}
    if not table_options.has_ending(asked) and "ends" not in off:
        kept |= {name: getattr(league, name) for name in _ENDING}
    with table_options.with_examples_of("LEAGUE SET"):
        terms = _terms(replace(asked, **kept), rounds, is_weekly=is_weekly)
    for name, given in (("strikes", asked.strikes), ("turn_length", asked.turn)):
        if given is None and not asked.quick:
            del terms[name]
    has_changed = any(getattr(league, name) != value for name, value in terms.items())
    League.objects.filter(pk=league.pk).update(**terms)
    league.refresh_from_db()
    letters.answer.say("leagues.rules_set", league=league.name, has_changed=has_changed, **describe(league))


def describe(league: League) -> dict[str, object]:
    """The facts that the `leagues.terms` wording needs."""
    ending = league if league.ends_after or league.ends_on is not None else New(ends_after=seating.USUAL_LENGTH)
    table = {
        "strikes": league.strikes,
        "turn_seconds": league.turn_length.total_seconds(),
        "house_rules": league.rules.switched_on,
        **closing_time.as_asked(ending),
    }
    return {"rounds": league.rounds, "is_weekly": league.is_weekly, "table": table}


def close(league: League, asker: Player, letters: Letters, *, is_sure: bool = True) -> None:
    """For good, between seasons. Its page and its results stay."""
    league = lock_as_organiser(league, asker)
    if league.season.is_under_way:
        raise Refused("leagues.between_seasons")
    others = league.members.filter(status__in=Member.PRESENT).exclude(player=asker)
    if not is_sure and others.exists():
        raise Refused("leagues.close_for_good", league=league.name, code=league.code)
    league.closed_at, league.organiser, league.next_round_at = timeline.now(), None, None
    league.save()
    letters.answer.say("leagues.wound_up", league=league.name)
    notices = Letters()  # Sent once, so they do not use up what the organiser may send at a table.
    for member in others.filter(status=Member.Status.PLAYING).select_related("player__preferred_contact"):
        membership.tell(member, notices, "leagues.wound_up", league=league.name)
    notices.send()


def remove(league: League, asker: Player, member: Member, letters: Letters) -> None:
    league = lock_as_organiser(league, asker)
    player = _player_of(league, member)
    if player == asker:
        raise Refused("leagues.yourself")
    league.members.filter(pk=member.pk).update(status=Member.Status.REMOVED)
    letters.answer.say("leagues.removed", name=member.name)
    if not player.banned_at:
        letters.to_contact(player.preferred_contact).say("leagues.told_removed", league=league.name)


def hand_over(league: League, asker: Player, member: Member, letters: Letters) -> None:
    league = lock_as_organiser(league, asker)
    player = _player_of(league, member)
    if player == asker or player.banned_at:
        raise Refused("leagues.yourself" if player == asker else "leagues.nobody_named")
    league.organiser = player
    league.save()
    letters.answer.say("leagues.handed_over", name=member.name)
    membership.tell_organiser(league, player, letters)


def write_to_all(league: League, asker: Player, text: str, letters: Letters) -> None:
    league, text = lock_as_organiser(league, asker), " ".join(text.split())
    speech.require_voice(asker)
    if not 0 < len(text) <= LONGEST_NOTE or names.holds_our_phrase(text):
        raise Refused("leagues.wrong_note", longest=LONGEST_NOTE)
    if not limits.allow(f"league notes {league.pk}", NOTES_A_DAY, DAY):
        raise Refused("leagues.enough_today")
    readers = league.members.filter(status__in=Member.PRESENT, player__isnull=False, player__banned_at=None)
    readers = readers.exclude(player__in=[asker.pk, *blocks.avoided_by([asker.pk])[asker.pk]])
    notes = Letters()  # Bounded above, so they do not use up what the organiser may send at a table.
    for player in Player.objects.filter(pk__in=readers.values("player")).exclude(muted=asker).order_by("pk"):
        note = notes.to_contact(player.preferred_contact, Letter(author_id=asker.pk))
        note.say("leagues.note", league=league.name, text=text)
    notes.send()
    letters.answer.say("leagues.note_sent")


def lock_as_organiser(league: League, asker: Player) -> League:
    league = membership.lock(league)
    if league.organiser_id != asker.pk:
        raise Refused("leagues.organiser_only", league=league.name)
    return league


def _terms(options: New, rounds: int, *, is_weekly: bool) -> dict[str, object]:
    """A league's fields, for rules that can be."""
    if not 1 <= rounds <= MOST_ROUNDS:
        raise Refused("leagues.wrong_rounds", most=MOST_ROUNDS)
    table_options.check_ending(options)
    if is_weekly and options.ends_after and options.ends_after > WEEK - DAY:
        raise Refused("leagues.too_long_for_a_week")
    return {
        **asdict(table_options.house_rules(options)),
        "turn_length": table_options.turn_length(options),
        **{name: getattr(options, name) for name in _ENDING},
        "rounds": rounds,
        "is_weekly": is_weekly,
    }


def _could_mislead(name: str) -> bool:
    return bool(names.MISLEADING.search(name)) or names.holds_our_phrase(name)


def _player_of(league: League, member: Member) -> Player:
    present = league.members.filter(pk=member.pk, status__in=Member.PRESENT).first()
    if present is None or present.player is None:
        raise Refused("leagues.nobody_named")
    return present.player


def _free_code() -> str:
    code = draw_code(randomness.source)
    is_taken = League.objects.filter(code=code).exists() or Table.objects.filter(code=code, finished_at=None).exists()
    return _free_code() if is_taken else code
