import pytest
from django.core import serializers

from games.accounts.deleting import delete_account
from games.models import FormerAddress, FormerPlayer, FormerSeat, Remark, Table
from games.moderation import decisions, tasks
from games.moderation.models import Report
from games.services.people import blocks


def matched(club, *names):
    people = [club.phone(name).arrive() for name in names]
    for person in people:
        person.send("PLAY")
    club.wait(minutes=11)
    return people


@pytest.mark.parametrize("words", ["BLOCK Bo", "REPORT Bo rude", "REPORT Former player", "block him"])
@pytest.mark.parametrize("is_back_first", [False, True])
def test_deleting_first_escapes_no_block(club, words, is_back_first):
    ann, bo = matched(club, "Ann", "Bo")
    delete_account(bo.player)
    if is_back_first:
        bo.send("NAME Zed")
    assert "Former player is blocked" in ann.send(words)
    bo.send("PLAY")
    ann.send("PLAY")
    club.wait(minutes=11)
    assert blocks.are_apart(ann.player, bo.player)
    assert Table.objects.count() == 1


def test_a_report_after_deletion_has_the_talk_and_can_ban(club):
    ann, bo = matched(club, "Ann", "Bo")
    bo.send("SAY you fool")
    ann.send("SAY steady")
    delete_account(bo.player)
    assert Remark.objects.get().text == "steady"
    ann.send("REPORT Bo rude")
    report = Report.objects.get()
    assert [(each["text"], each["by_reporter"]) for each in report.remarks] == [("you fool", False), ("steady", True)]
    decisions.ban(report)
    assert "banned you" in bo.send("PLAY")


def test_what_was_kept_goes_after_a_week(club):
    ann, bo = matched(club, "Ann", "Bo")
    delete_account(bo.player)
    for days, left in [(6, 1), (2, 0)]:
        club.go_down(days=days)
        tasks.tidy()
        assert [model.objects.count() for model in (FormerPlayer, FormerAddress, FormerSeat)] == [left] * 3
    assert "Nobody you have played" in ann.send("BLOCK Bo")


def test_nothing_is_kept_among_friends(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    bo.send("SAY hello")
    delete_account(bo.player)
    assert not FormerPlayer.objects.exists()
    assert not Remark.objects.exists()


def test_a_dropped_name_stays_its_owners(club):
    ann, bo, cy = matched(club, "Ann", "Bo", "Cy")
    bo.send("NAME Zed")
    assert "has gone by that name" in cy.send("NAME bo")
    ann.send("REPORT Bo rude")
    assert Report.objects.get().reported == bo.player
    bo.send("NAME Bo")
    assert bo.player.name == "Bo"


def test_the_operators_rename_is_not_undone(club):
    ann, bo = matched(club, "Ann", "Bo")
    ann.send("REPORT Bo name")
    decisions.rename(Report.objects.get())
    assert "took that name away" in bo.send("NAME BO")
    bo.send("NAME Sam")
    assert bo.player.name == "Sam"


def test_deletion_takes_addresses_out_of_a_report(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    bo.send(f"SAY ring {bo.address}")
    ann.send(f"REPORT Bo he is {bo.address}")
    delete_account(bo.player)
    stored = serializers.serialize("json", Report.objects.all())
    assert bo.address[2:] not in stored
    assert stored.count("[erased]") == 2


@pytest.mark.parametrize(("days", "is_silenced"), [(10, True), (31, False)])
def test_a_silence_outlasts_deletion(club, days, is_silenced):
    ann, bo = matched(club, "Ann", "Bo")
    ann.send("REPORT Bo rude")
    decisions.silence(Report.objects.get(), 30)
    delete_account(bo.player)
    club.go_down(days=days)
    tasks.tidy()
    assert not FormerSeat.objects.exists()
    bo.send("NAME Zed")
    assert (bo.player.name != "Zed") == FormerAddress.objects.exists() == is_silenced


@pytest.mark.parametrize(
    ("pieces", "passed"),
    [
        (["212 555", "0199"], 1),
        (["3 strikes", "212", "555", "0199"], 3),
        (["example", ".com"], 1),
        (["65 65", "66 43", "21 31", "5", "54 53 21"], 5),
    ],
)
def test_remarks_are_read_together(club, pieces, passed):
    _, bo = matched(club, "Ann", "Bo")
    for piece in pieces:
        bo.send(f"SAY {piece}")
    assert list(Remark.objects.order_by("pk").values_list("text", flat=True)) == pieces[:passed]


def test_a_pronoun_means_the_only_opponent(club):
    ann, bo = matched(club, "Ann", "Bo")
    assert "Bo is blocked" in ann.send("report her for being rude")
    assert Report.objects.values_list("reported", "reason").get() == (bo.player.pk, "for being rude")


def test_a_pronoun_among_several_lists_them(club):
    ann, *_ = matched(club, "Ann", "Bo", "Cy")
    answer = ann.send("block him")
    assert all(word in answer for word in ("Which one?", "Bo", "Cy"))
    assert not ann.player.blocks.exists()
