from datetime import UTC, datetime, time, timedelta
from random import Random

from games.engine.events import TimedOut
from notifications import timeline

A_WEEK_BEFORE_AMERICAS_CLOCKS_CHANGE = datetime(2027, 3, 6, 17, tzinfo=UTC)
NUMBERS = {
    "Ann": "+12125550101",
    "Bo": "+12125550102",
    "Cy": "+14155550103",
    "Dee": "+14155550104",
    "Eve": "+447400123456",
}


def test_five_friends_in_three_zones_are_never_woken_or_timed_out_at_night(club, settings):
    settings.MIA_QUIET_HOURS = (time(21), time(8))
    club.traveller.move_to(A_WEEK_BEFORE_AMERICAS_CLOCKS_CHANGE)
    people = [club.phone(name, number) for name, number in NUMBERS.items()]
    game, choices = club.game(*people), Random(5)
    zones = [person.player.schedule().zone for person in people]

    def is_night(seat, moment):
        return not 8 <= moment.astimezone(zones[seat]).hour < 21

    while game.table.is_playing:
        turn, seat = game.state.turn, game.state.mover
        waking_hours = 13 if choices.random() < 0.06 else choices.randint(1, 4)
        while waking_hours and game.state.turn == turn and game.table.is_playing:
            club.wait(hours=1)
            waking_hours -= not is_night(seat, timeline.now())
        if game.state.turn == turn and game.table.is_playing:
            game.take_turn(choices)
    club.wait(hours=12)

    events = zip(game.table.history(), game.table.events.order_by("number"), strict=True)
    timeouts = [(event.seat, row.at) for event, row in events if isinstance(event, TimedOut)]
    texts = [(seat, message.at) for seat, person in enumerate(people) for message in person.inbox]
    assert len(set(zones)) == 3
    assert game.table.finished_at - game.table.created_at > timedelta(days=13)
    assert timeouts
    assert [each for each in timeouts + texts if is_night(*each)] == []
    assert all("win" in person.last for person in people)
