import sqlite3
from contextlib import closing

import psycopg

from tests.support.operating import QUICK, Match, command, succeed
from tests.support.rig.deployments import ScaledOut
from tests.support.serving import Server, wait_for
from tests.support.stand_ins import webhooks


def test_a_game_a_queued_message_and_a_reply_token_survive_the_move(tmp_path, stand_in, postgres, redis):
    live = stand_in.environment("twilio", "postmark") | QUICK
    with Server(tmp_path, **live) as old, closing(sqlite3.connect(tmp_path / "data/mia.sqlite3")) as sqlite:
        moving = old.environment | {"DATABASE_URL": postgres.url}
        match = Match(old, stand_in)
        saved = match.table
        assert "Stop it first" in command(moving, "move_to_postgres").stderr
        stand_in.trouble = lambda: (503, {})
        webhooks.twilio_text(old.url, match.ann.address, "NAME Annika").post_to(old.url)
        waiting = "SELECT id FROM notifications_outboundmessage WHERE status = 'retrying'"
        wait_for(lambda: sqlite.execute(waiting).fetchall(), "a message that could not go out")
    stand_in.trouble = lambda: None

    with closing(sqlite3.connect(tmp_path / "data/mia.sqlite3", isolation_level=None)) as sqlite:
        # What years of use leave: deleted players, and ids that a fresh migrate would not give.
        sqlite.execute("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'games_player'")
        sqlite.execute("UPDATE auth_permission SET id = 9000 WHERE codename = 'delete_player'")
        sqlite.execute("UPDATE games_tableevent SET at = '2026-01-02 03:04:05.678901'")
        sqlite.execute("UPDATE games_seat SET name = ? WHERE name = 'Bo'", ["B" * 100])
        assert "row of games_seat" in command(moving, "move_to_postgres").stderr
        sqlite.execute("UPDATE games_seat SET name = 'Bo' WHERE length(name) = 100")
    assert "MIA_SECRET_KEY" in succeed(moving, "move_to_postgres")
    assert "Use an empty database" in command(moving, "move_to_postgres").stderr

    with psycopg.connect(postgres.url) as database:
        assert database.execute("SELECT nextval('games_player_id_seq')").fetchone() == (501,)
        assert database.execute("SELECT id FROM auth_permission WHERE codename = 'delete_player'").fetchone() == (9000,)
        assert database.execute("SELECT min(at) FROM games_tableevent").fetchone()[0].microsecond == 678901

    assert not any("Annika" in text.text for text in match.ann.inbox)
    prompt = match.bo.inbox[-1]
    with ScaledOut(tmp_path, live | {"DATABASE_URL": postgres.url, "CELERY_BROKER_URL": redis.url}, workers=1) as new:
        match.go_to(new)
        match.ann.expect("Annika")
        assert (match.table["turn"], match.table["events"]) == (saved["turn"], saved["events"])
        webhooks.postmark_mail(webhooks.Letter(match.bo.address, "CALL", to=prompt.reply_to)).post_to(new.url)
        wait_for(lambda: match.strikes == 1, "Bo's call")
        match.ann.expect(r"Strike 1|, strike\.")  # Some dice leave a text room only for the short form.
    assert "Traceback" not in new.logs
