"""Steps a second of Cuttle's PettingZoo environment, beside PettingZoo's own `texas_holdem`, in one run.

pip install rlcard pygame-ce
python benchmarks/environments.py
"""

import random
from functools import partial
from typing import Any

import numpy as np
from pettingzoo.classic.rlcard_envs import texas_holdem

from cuttle._arena.speed import rate
from cuttle.adapters import pettingzoo

SECONDS = 3


def random_game(env: Any, dice: random.Random, _round: int) -> int:
    """The usual loop, with an observation and a mask at each step. Only real moves are counted."""
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(dice.choice(np.flatnonzero(observation["action_mask"] == 1))))
            steps += 1
    return steps


def steps_a_second(env: Any) -> float:
    env.reset(seed=0)
    work = partial(random_game, env, random.Random(0))
    work(0)  # the first game fills caches
    return rate(work, SECONDS)


def main() -> None:
    theirs = steps_a_second(texas_holdem.env())
    print(f"texas_holdem     {theirs:>8,.0f} steps a second")
    for rules in ("classic", "cutthroat", "teams", "standard"):
        steps = steps_a_second(pettingzoo.env(rules))
        print(f"cuttle {rules:<10}{steps:>8,.0f} steps a second, {steps / theirs:.1f} times as many")


if __name__ == "__main__":
    main()
