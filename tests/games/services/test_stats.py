from games.services.stats import Record, Rival, record_of


def test_a_record_counts_finished_games_and_keeps_practice_apart(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.load_dice("3-1", "6-1", "4-1")
    club.game(ann, bo, options="1 strike")
    for person, move in ((ann, "53"), (bo, "ROLL 54"), (ann, "ROLL 62")):
        person.send(move)
    assert record_of(ann.player) == Record()
    bo.send("CALL")
    for message in ("PRACTICE", "RESIGN"):
        ann.send(message)

    assert record_of(ann.player) == Record(
        games=1, bluffs_through=1, bluffs_caught=1, rivals=[Rival("Bo", lost=1)], practice_games=1
    )
    assert bo.send("STATS") == (
        "1 game, 1 win. Bluffs: 0 got through, 0 caught. Calls: 1 right of 1.\nHead to head: Ann (won 1, lost 0)."
    )


def test_head_to_head_goes_to_whoever_lasted_longer(club):
    people = ann, bo, _ = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    club.game(*people)
    for leaver in (ann, bo):
        leaver.send("RESIGN")
    assert record_of(bo.player).rivals == [Rival("Ann", won=1), Rival("Cy", lost=1)]
