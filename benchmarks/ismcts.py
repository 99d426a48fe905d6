"""OpenSpiel's own Python ISMCTSBot against `expert`, at equal CPU time a move, each deal from both seats.

python benchmarks/ismcts.py --games 60 --think 0.1
"""

import argparse
import random
import time
from contextlib import suppress
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import cuttle.adapters.openspiel  # noqa: F401
from cuttle import bots
from cuttle._arena import speed
from cuttle._arena.deals import Outcome
from cuttle._arena.standing import Standing
from cuttle.adapters import encoding

EXPLORATION = 1.4


class TimedSearch:
    """ISMCTSBot counts simulations, not seconds, so the count follows what its last moves cost."""

    def __init__(self, game: Any, seconds: float, seed: int) -> None:
        self._game, self._seconds, self._dice = game, seconds, np.random.RandomState(seed)
        self._cost = 0.005  # seconds a simulation
        self.simulations: list[int] = []

    def step(self, state: Any) -> int:
        simulations = max(2, round(self._seconds / self._cost))
        rollouts = mcts.RandomRolloutEvaluator(random_state=self._dice)
        bot = ismcts.ISMCTSBot(self._game, rollouts, EXPLORATION, simulations, random_state=self._dice)
        start = time.process_time()
        action = int(bot.step(state))
        self._cost = (self._cost + (time.process_time() - start) / simulations) / 2
        self.simulations.append(simulations)
        return action


def play(game: Any, search: TimedSearch, bot: bots.Bot, seat: int, deck: list[int]) -> Outcome:
    state, cards, outcome = game.new_initial_state(), iter(deck), Outcome()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(next(cards))
        elif len(actions := state.legal_actions()) == 1:
            state.apply_action(actions[0])
        else:
            view, start = state.view(state.current_player()), time.process_time()
            owner = int(view.seat != seat)
            action = encoding.action_of(bot.choose(view), view) if owner else search.step(state)
            outcome.seconds[owner] += time.process_time() - start
            outcome.decisions[owner] += 1
            state.apply_action(action)
    reward = state.returns()[seat]
    outcome.share, outcome.tied = (reward + 1) / 2, reward == 0
    return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", choices=bots.NAMES, default="expert")
    parser.add_argument("--rules", choices=["classic", "standard"], default="classic")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--think", type=float, default=0.1, help="CPU seconds a move, for both")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    game, dice = pyspiel.load_game("python_cuttle", {"rules": args.rules}), random.Random(args.seed)
    # A bot's own `think` goes by the wall clock, so on a busy machine it would get less than its share.
    nodes = max(1, round(args.think * speed.rate(speed.in_search, 1)))
    search, bot = TimedSearch(game, args.think, args.seed), bots.create(args.against, args.seed, nodes=nodes)
    decks = [dice.sample(range(52), 52) for _ in range(args.games // 2)]
    standing = Standing()
    with suppress(KeyboardInterrupt):  # Ctrl-C gives the score so far.
        for deck in decks:
            standing.add([play(game, search, bot, seat, deck) for seat in (0, 1)])
    if not standing.games:
        parser.exit(1, "No deal was played from both seats.\n")
    own, other = standing.ms_a_move
    print(f"ISMCTSBot scores {standing.score:.1f}% ± {standing.margin:.1f} in {standing.games} games of {args.rules}")
    print(f"CPU time a move: ISMCTSBot {own:.0f} ms ({np.mean(search.simulations):.0f} simulations)")
    print(f"CPU time a move: {args.against} {other:.0f} ms (at most {nodes:,} nodes)")


if __name__ == "__main__":
    main()
