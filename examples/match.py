"""A match through the library. `cuttle match` does the same on every core, with an interval and forfeits."""

from collections.abc import Sequence

from simple_bot import SimpleBot

from cuttle import Game, bots

DEALS = 50


def play(seats: Sequence[bots.Bot], seed: int) -> tuple[int, ...]:
    """The seats that win one game: none for a tie."""
    game = Game("classic", seed=seed)
    while game.to_act is not None:
        game.play(seats[game.to_act].choose(game.view(game.to_act)))
    assert game.result is not None
    return game.result.winners


def score(bot: bots.Bot, opponent: bots.Bot) -> float:
    """Each deal is played from both seats, which cancels much of its luck."""
    points = 0.0
    for seed in range(DEALS):
        for seat, seats in enumerate([(bot, opponent), (opponent, bot)]):
            winners = play(seats, seed)
            points += seat in winners if winners else 0.5
    return points / (2 * DEALS)


if __name__ == "__main__":
    for level in ("random", "easy", "medium"):
        print(f"SimpleBot scores {score(SimpleBot(), bots.create(level, seed=1)):.0%} against {level}")
