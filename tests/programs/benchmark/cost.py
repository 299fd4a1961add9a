"""What whole games by text cost, from the first move to the result."""

from tests.programs.benchmark.stage import Stage


def measure(share):
    with Stage("embedded") as stage:
        _, crowd = stage.running_product()
        crowd.plays_again = False
        for seats, one_message in ((2, False), (5, False), (5, True), (10, False), (10, True)):
            games = max(int(50 * share) // seats, 1)
            crowd.one_message, crowd.moves_left = one_message, 0
            crowd.sit_down(games, seats, options="")
            before = crowd.counts.copy()
            crowd.play(moves=10**9)
            spent = {name: total / games for name, total in (crowd.counts - before).items()}
            yield (
                f"{seats} players, {'one-message turns' if one_message else 'ROLL then claim'}, mean of {games} games",
                f"{spent['turns']:.0f} turns, {spent['moves']:.0f} texts in, {spent['messages']:.0f} out, "
                f"{spent['segments']:.0f} segments, {spent['segments'] / spent['turns']:.2f} a turn",
            )
