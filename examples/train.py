"""Learn to beat `random` in a few seconds, by REINFORCE in the Gymnasium environment. Needs the extra `pettingzoo`.

The policy is linear. Each kind of move, such as "a Nine for points", has weights for the scores, the goals and the
sizes of the hands.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from cuttle import View
from cuttle.adapters import encoding
from cuttle.adapters.gymnasium import CuttleEnv

ROUNDS, GAMES_A_ROUND, LEARNING_RATE = 6, 250, 0.1
PARTS = encoding.layout("classic")
FEATURES = np.r_[PARTS["scores"], PARTS["goals"], PARTS["hand_sizes"]]

Kind = tuple[str, str]
Weights = defaultdict[Kind, NDArray[np.float64]]


def kind_of(action: int, view: View) -> Kind:
    move = encoding.move_of(action, view)
    return move.verb, move.card[0] if move.card else ""


def play(env: CuttleEnv, weights: Weights, dice: np.random.Generator) -> tuple[float, Weights]:
    """One game's reward, and the gradient of the log-probability of its moves."""
    gradient: Weights = defaultdict(lambda: np.zeros(len(FEATURES)))
    observation, _ = env.reset(seed=int(dice.integers(2**32)))
    reward, over = 0.0, False
    while not over:
        view, actions = env.view, np.flatnonzero(env.action_masks()).tolist()
        kinds, features = [kind_of(action, view) for action in actions], observation[FEATURES]
        logits = np.array([weights[kind] for kind in kinds]) @ features
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        chosen = dice.choice(len(actions), p=chances)
        for index, kind in enumerate(kinds):
            gradient[kind] += ((index == chosen) - chances[index]) * features
        observation, reward, over, _, _ = env.step(actions[chosen])
    return reward, gradient


def main() -> None:
    env, dice = CuttleEnv("classic", opponent="random"), np.random.default_rng(0)
    weights: Weights = defaultdict(lambda: np.zeros(len(FEATURES)))
    print(f"untrained: {np.mean([play(env, weights, dice)[0] for _ in range(GAMES_A_ROUND)]) / 2 + 0.5:.0%}")
    expected = 0.0
    for done in range(1, ROUNDS + 1):
        rewards = []
        for _ in range(GAMES_A_ROUND):
            reward, gradient = play(env, weights, dice)
            for kind, slope in gradient.items():
                weights[kind] += LEARNING_RATE * (reward - expected) * slope
            expected += (reward - expected) / 100
            rewards.append(reward)
        print(f"{done * GAMES_A_ROUND:>5} games: {np.mean(rewards) / 2 + 0.5:.0%} against random")


if __name__ == "__main__":
    main()
