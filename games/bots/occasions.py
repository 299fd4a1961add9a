from games.engine.events import Called, Won


def occasion_of(event: Called | Won | None, bot: int) -> str:
    """Which of its lines the bot in this seat has for an event. With none, the game has just begun."""
    match event:
        case Won(seat):
            return "wins" if seat == bot else "loses"
        case Called(seat=caller) if caller == bot:
            return "miscalls" if event.loser == bot else "catches"
        case Called():
            return "is_caught" if event.loser == bot else "is_doubted"
    return "begins"
