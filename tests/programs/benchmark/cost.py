"""What whole games by text cost, from the first move to the result."""

from tests.programs.benchmark.stage import Stage

TABLES = ((2, False), (5, False), (5, True), (10, False), (10, True))  # The seats, and whether a turn is one message.
CASES = [("English", *each) for each in TABLES] + [(language, 5, False) for language in ("German", "Spanish")]


def measure(share):
    with Stage("embedded") as stage:
        _, crowd = stage.running_product()
        crowd.plays_again = False
        for language, seats, one_message in CASES:
            games = max(int(50 * share) // seats, 1)
            crowd.one_message, crowd.moves_left = one_message, 0
            crowd.sit_down(games, seats, options="")
            if language != "English":
                crowd.switch_language(crowd.phones[-games * seats :], language)
            before = crowd.counts.copy()
            crowd.play(moves=10**9)
            spent = {name: total / games for name, total in (crowd.counts - before).items()}
            turn = "one-message turns" if one_message else "ROLL then claim"
            yield (
                f"{language}, {seats} players, {turn}, mean of {games} games",
                f"{spent['turns']:.0f} turns, {spent['moves']:.0f} texts in, {spent['messages']:.0f} out, "
                f"{spent['segments']:.0f} segments, {spent['segments'] / spent['turns']:.2f} a turn",
            )
