"""How fast the engine is, in random `classic` moves a second of one core's time."""

import random
import time
from collections.abc import Callable

from cuttle._engine import playout
from cuttle._engine.game import Game
from cuttle._engine.rules import Rules


def rate(work: Callable[[int], int], seconds: float) -> float:
    """What `work` gets done in a CPU second. It is given the round's number, and says how much it did."""
    done, rounds, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work(rounds)
        rounds += 1
    return done / spent


def in_core(seed: int) -> int:
    return playout.random_games(Rules.parse("classic"), 2000 if playout.is_compiled() else 20, seed)


def through_api(seed: int) -> int:
    choose, played = random.Random(seed).choice, 0
    for deal in range(50 * seed, 50 * seed + 50):
        game = Game("classic", seed=deal)
        while moves := game.legal_moves():
            game.play(choose(moves))
        played += game.ply
    return played
