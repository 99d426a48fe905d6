"""A bot in a few lines. Try it: cuttle match examples/simple_bot.py:SimpleBot easy"""

from cuttle import Game, Move, View


class SimpleBot:
    """Tries each move in one guess at the hidden cards, and plays the one that puts it furthest ahead."""

    def choose(self, view: View) -> Move:
        guess = view.sample(seed=view.turn)
        return max(view.legal_moves(), key=lambda move: lead_after(guess.copy(), move))


def lead_after(game: Game, move: Move) -> float:
    """How much nearer to its goal the mover is than its nearest opponent, if nobody counters."""
    seat = game.to_act
    assert seat is not None
    game.play(move)
    while Move("resolve") in game.legal_moves():
        game.play("resolve")
    table = game.view(seat)
    needs = [goal - score for goal, score in zip(table.goals, table.scores, strict=True)]
    lead = min(needs[other] for other in game.rules.opponents(seat)) - needs[seat]
    return 100 if needs[seat] <= 0 else lead + 2 * table.hand_sizes[seat]


if __name__ == "__main__":
    opening = Game("classic", seed=7).view(0)
    print(opening)
    print("SimpleBot plays", SimpleBot().choose(opening))
