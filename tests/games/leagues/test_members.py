from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.accounts.deleting import delete_account
from games.leagues import membership, standings
from games.leagues.models import League, Member
from games.models import Block, Player
from games.moderation import bans, decisions
from games.moderation.models import Ban, Report
from notifications.models import OutboundMessage
from tests.support.leagues import begun, found, live_games, play_round, seated

FAST = "1 strike back to back"


def page():
    return Client().get(f"/l/{League.objects.get().slug}/").text


def report_of(person):
    return Report.objects.create(reported=person.player, filed_at=timezone.now(), name=person.player.name)


def test_a_skip_is_for_one_round_and_a_leaver_keeps_their_points(club):
    _, code, members = begun(club, 4, FAST)
    members[0].send("LEAGUE SKIP")
    members[1].send("LEAGUE LEAVE")
    play_round(club)
    assert seated() == [["P2", "P3"]]
    assert sum(line.points for line in standings.of(League.objects.get().season).lines) == 24
    members[1].send(f"JOIN {code}")
    members[2].send("LEAGUE SKIP")
    members[2].send("LEAGUE BACK")
    play_round(club)
    assert seated() == [["P0", "P1", "P2", "P3"]]


def test_a_silent_member_is_told_once_and_left_out_until_they_return(club):
    _, code, members = begun(club, 3)
    club.wait(hours=13)
    play_round(club)
    club.wait(days=6, hours=12)
    assert seated() == [["P1", "P2"]]
    assert sum("You went quiet" in each.text for each in members[0].inbox) == 1
    assert f"{code} LEAGUE BACK" in members[0].send("STATUS")
    members[0].send("LEAGUE BACK")
    play_round(club)
    club.wait(days=7)
    assert seated() == [["P0", "P1", "P2"]]


def test_blocks_hold_in_rounds_and_the_final_and_whoever_is_left_gets_a_bye(club):
    organiser, _, members = found(club, 3, f"{FAST} 1 round")
    Block.objects.create(blocker=members[0].player, blocked=members[1].player, name="P1", created_at=timezone.now())
    organiser.send("BEGIN")
    club.sweep()
    assert seated() == [["P0", "P2"]]
    assert "6 points" in members[1].last
    play_round(club)
    ((*finalists,),) = seated()
    assert not {"P0", "P1"} <= set(finalists)


def test_the_four_leaders_meet_and_the_finals_winner_is_champion(club):
    organiser, _, members = begun(club, 6, f"{FAST} 1 round")
    play_round(club)
    leaders = [line.name for line in standings.of(League.objects.get().season).lines[:4]]
    assert seated() == [sorted(leaders)]
    (final,) = live_games(club)
    play_round(club)
    winner = final.table.seats.get(position=final.state.winner).name
    assert all(f"{winner} is champion" in each.last for each in (organiser, *members))
    organiser.send("LEAGUE NEXT")
    club.sweep()
    assert [line.points for line in standings.of(League.objects.get().season).lines] == [0] * 6
    assert f"<bdi>{winner}</bdi>" in page().partition("Earlier champions")[2]


def test_a_round_costs_a_member_no_message_beyond_their_game_and_one_for_the_final(club):
    organiser, _, members = found(club, 5, f"{FAST} 2 rounds")
    before = OutboundMessage.objects.latest("pk").pk
    organiser.send("BEGIN")
    club.sweep()
    for _ in range(3):
        play_round(club)
    for member in members:
        letters = OutboundMessage.objects.filter(pk__gt=before, contact__address=member.address)
        assert [each.intent["opening"][0]["name"] for each in letters if not each.intent["table_id"]] == [
            "leagues.champion"
        ]
        assert sum("The Office" in each.text for each in member.inbox[1:]) <= 4


def test_a_lost_member_is_told_of_their_league(club):
    organiser, code, (member,) = found(club, 1)
    for words in ("STATUS", "wibble wobble", "wobble wibble", "ROLL"):
        assert member.send(words).count("The Office waits for its organiser") == 1
    assert f"reply {code} BEGIN" in organiser.send("STATUS")
    assert "0 of 4 played" in member.send(f"{code} STATUS")


def test_a_member_of_two_leagues_names_one_by_its_code_or_their_tables(club):
    _, code, (member, _) = begun(club, 2)
    member.send("LEAGUE NEW Family")
    assert "Which league?" in member.send("STANDINGS")
    assert "The Office" in member.send(f"{code} STANDINGS")
    assert "The Office" in member.send(f"{live_games(club)[0].table.code} STANDINGS")
    assert "next round of The Office" in member.send("LEAGUE SKIP")


def test_a_finished_game_points_to_the_standings(club):
    _, _, members = begun(club, 2)
    play_round(club)
    assert all("STANDINGS" in each.last for each in members)


def test_joining_takes_someone_past_the_waitlist(club, settings):
    _, code, _ = found(club, 0)
    settings.MIA_SIGNUP = "waitlist"
    guest = club.phone("Bo")
    guest.send("LEAGUE NEW Mine")
    assert League.objects.count() == 1
    guest.send(f"JOIN {code} Bo")
    assert "You have left" in guest.send("LEAGUE LEAVE")


def test_the_limit_on_tables_bounds_leagues_and_costs_nobody_a_round(club, settings):
    settings.MIA_TABLES_PER_PLAYER = 1
    organiser, code, members = found(club, 2)
    organiser.send("LEAGUE NEW Family")
    assert "which is the most" in members[0].send(f"JOIN {League.objects.get(name='Family').code}")
    members[0].send("NEW")
    organiser.send(f"{code} BEGIN")
    club.sweep()
    assert seated() == [["P0", "P1"]]


def test_a_full_league_has_room_once_someone_leaves(club, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    _, code, members = found(club, 3)
    assert "full" in members[2].last
    members[0].send("LEAGUE LEAVE")
    assert "You are in" in members[2].send(f"JOIN {code}")


def test_a_new_name_reaches_the_page_and_stays_unique(club):
    _, _, members = found(club, 2)
    members[0].send("NAME Zelda")
    assert "there you are zelda 2" in members[1].send("NAME zelda")
    assert "<bdi>Zelda</bdi>" in page()


@pytest.mark.parametrize("answer", ["Zelda", "NAME Zelda", "JOIN KRTZM Zelda"])
def test_a_first_name_replaces_the_stand_in(club, answer):
    _, code, _ = found(club, 0)
    club.lobby(club.phone("Host"))
    guest = club.phone("Zelda")
    assert "Player 1" in guest.send(f"JOIN {code}")
    guest.send(answer)
    assert Member.objects.get().name == "Zelda"


@pytest.mark.parametrize("decide", [decisions.rename, decisions.ban])
def test_the_operator_takes_a_name_off_the_page(club, decide):
    _, _, members = found(club, 2)
    members[0].send("NAME Rudeword")
    club.people[0].send("BEGIN")
    club.load_dice("3-1")
    club.sweep()
    members[0].send("66")
    members[1].send("CALL")
    club.sweep()
    assert "Told by Rudeword" in page()
    decide(report_of(members[0]))
    assert "Rudeword" not in page() + Client().get(f"/l/{League.objects.get().slug}/standings.csv").text


def test_a_ban_passes_the_league_on_and_lifting_it_restores_the_name(club):
    organiser, code, (member,) = found(club, 1)
    organiser.send(f"JOIN {code} Olga")
    decisions.ban(report_of(organiser))
    club.work()
    assert "yours to run" in member.last
    assert "Olga" not in page()
    bans.lift(Ban.objects.get())
    assert "Olga" in page()


def test_a_silenced_member_takes_no_new_name(club):
    _, code, (member,) = found(club, 1)
    Player.objects.update(silenced_until=timezone.now() + timedelta(days=3))
    member.send("NAME Rudeword")
    member.send(f"JOIN {code} Rudeword")
    assert Member.objects.get().name == "P0"


@pytest.mark.parametrize("is_removed", [False, True])
def test_two_accounts_become_one_member_and_a_removal_holds(club, is_removed):
    organiser, code, (phone,) = found(club, 1)
    mailbox = club.mailbox("Mail").arrive()
    mailbox.send(f"JOIN {code}")
    if is_removed:
        organiser.send("LEAGUE REMOVE Mail")
    digits = next(word for word in phone.send("CONNECT").replace(".", " ").split() if word.isdigit() and word[7:])
    mailbox.connect(f"CONNECT {digits}")
    assert mailbox.player == phone.player
    assert Member.objects.filter(status__in=Member.PRESENT).count() == (not is_removed)
    assert ("not open to you" in phone.send(f"JOIN {code}")) == is_removed


def test_an_organiser_who_deletes_their_account_in_mid_round_leaves_a_working_league(club):
    organiser, code, members = found(club, 2, FAST)
    organiser.send(f"JOIN {code} Olga")
    organiser.send("BEGIN")
    club.sweep()
    members[1].send("STANDINGS")
    organiser.send("LEAGUE SAY Ring me at the Old Mill")
    delete_account(organiser.player)
    club.work()
    assert League.objects.get().organiser == members[0].player
    play_round(club)
    assert seated() == [["P0", "P1"]]
    stored = "".join(f"{each.intent}{each.body}" for each in OutboundMessage.objects.all())
    assert "Olga" not in page() + stored
    assert "Old Mill" not in stored


def test_a_banned_members_name_is_off_their_tables_page_until_the_ban_is_lifted(club):
    _, _, members = begun(club, 3)
    members[0].send("NAME Rudeword")
    (game,) = live_games(club)
    paths = [f"/t/{game.table.slug}/", f"/t/{game.table.slug}.json"]
    decisions.ban(report_of(members[0]))
    club.work()
    assert not any("Rudeword" in Client().get(path).text for path in paths)
    play_round(club)
    assert not any("Rudeword" in Client().get(path).text for path in paths)
    bans.lift(Ban.objects.get())
    assert all("Rudeword" in Client().get(path).text for path in paths)
