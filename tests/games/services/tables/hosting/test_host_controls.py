"""The host's controls on the table's page."""

from django.urls import reverse

from tests.support.table_visits import Visitor


def test_a_pause_is_shown_to_all_and_takes_the_moves_away(people, game):
    host, mover, onlooker = Visitor(game, people[0]), Visitor(game, people[1]), Visitor(game)
    poll, old_form = onlooker.poller(), mover.form()
    assert host.find("#pause")
    assert not mover.find("#hosting")
    host.do("pause")
    assert "paused until" in poll().text
    assert Visitor(game).client.get(f"/t/{game.table.slug}.json").json()["paused_until"]
    assert not mover.find("#call, #resume")
    assert "Paused until Thu 10am" in mover.client.get(reverse("account")).text
    assert "Not during a pause" in mover.do("call", old_form).text
    assert host.find("#resume")
    host.do("resume")
    assert mover.find("#call")


def test_an_old_page_cannot_vote_at_a_new_score(people, game):
    host, voter = Visitor(game, people[0]), Visitor(game, people[2])
    host.do("finish")
    old_form = voter.form()
    people[1].send("CALL")
    host.do("finish")
    assert "score changed" in voter.do("finish", old_form).text
    assert voter.find("#agree")
    voter.do("finish")
    assert game.table.is_finished


def test_nudging_replacing_and_handing_over(club, people, game):
    host = Visitor(game, people[0])
    bo, cy = (game.table.seats.get(name=name).pk for name in ("Bo", "Cy"))
    assert host.read("#nudge") == "Nudge Bo"
    host.do("nudge")
    assert not host.find(f"#nudge, #replace-{bo}")
    club.wait(hours=12, minutes=1)
    assert host.find(f"#replace-{bo}")
    host.do("replace", seat=bo)
    assert "Held by a bot" in Visitor(game).read()
    assert host.read("#heir") == "Cy"
    host.do("host", heir=cy)
    assert game.table.host == people[2].player
    assert "Only the host" in host.do("pause").text
