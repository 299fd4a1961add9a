"""A season's standings as a spreadsheet, and what an account's export holds of leagues."""

from typing import Any

from games.leagues import standings
from games.leagues.models import Entry, League, Member, Season
from games.models import Player
from games.spreadsheets import csv_lines

COLUMNS = ("rank", "name", "points", "wins", "games")


def standings_csv(season: Season) -> str:
    """It starts with a byte order mark, without which Excel misreads accents."""
    lines = standings.of(season).lines
    rounds = [f"round_{number}" for number, _ in enumerate(lines[0].by_round if lines else (), 1)]
    rows = [(line.rank, line.name, line.points, line.wins, line.played, *line.by_round) for line in lines]
    return "\ufeff" + csv_lines([(*COLUMNS, *rounds), *rows])


def exported(player: Player) -> dict[str, Any]:
    members = Member.objects.filter(player=player).order_by("pk")
    entries = Entry.objects.filter(member__player=player).order_by("pk")
    invited = League.objects.filter(invitations__contact__owner__player=player).order_by("pk")
    return {
        "organises": list(League.objects.filter(organiser=player).order_by("pk").values("name", "created_at")),
        "member_of": list(members.values("league__name", "name", "status", "skips_next", "joined_at")),
        "results": list(
            entries.values("member__league__name", "round__season__number", "round__number", "place", "points")
        ),
        "invited_to": list(invited.values("name", "invitations__at")),
    }
