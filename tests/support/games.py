"""Positions and games for testing whatever plays from a view."""

import random

from cuttle import Game

RULE_SETS = ["classic", "cutthroat", "teams", "standard"]


def random_views(rules, games):
    """The view of each seat to act in some random games."""
    dice = random.Random(0)
    for seed in range(games):
        game = Game(rules, seed=seed)
        while game.result is None:
            yield game.view(game.to_act)
            game.play(dice.choice(game.legal_moves()))
