"""Workers and beat can outlive the web process, and then no reply gets in."""

from datetime import timedelta

from games.services.timing import heartbeat


def tick(club, count, *, web_is_up):
    for _ in range(count):
        club.traveller.shift(timedelta(seconds=15))
        if web_is_up:
            heartbeat.note_web_is_up()
        club.sweep()


def nearly_out_of_time(club):
    game = club.game(club.phone("Ann"), club.phone("Bo"), options="5m")
    club.sweep()
    tick(club, 14, web_is_up=True)
    return game


def test_nobody_times_out_while_the_web_is_down_and_the_time_comes_back(club, settings):
    settings.TWILIO = {"AUTH_TOKEN": "unused"}
    game = nearly_out_of_time(club)
    tick(club, 16, web_is_up=False)
    tick(club, 4, web_is_up=True)
    assert game.strikes == [0, 0]
    tick(club, 20, web_is_up=True)
    assert game.strikes == [1, 0]


def test_with_no_webhooks_the_clocks_need_no_web(club):
    game = nearly_out_of_time(club)
    tick(club, 8, web_is_up=False)
    assert game.strikes == [1, 0]
