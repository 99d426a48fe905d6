"""The network in floating point, and how it learns from a batch of examples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from cuttle._lab.training import sparse
from cuttle.bots._kernels import FIRST_SCALE, GUESSES, LATER_SCALE, MAX_ACTIVE, NARROW, WIDTH

Floats = NDArray[np.float32]

_GUESS_WEIGHT = 0.03  # how much the guess at the hidden hands counts beside the chance of winning
_DECAY = 0.01
_LATER_ROWS = NARROW + GUESSES + 1


@dataclass
class Examples:
    inputs: NDArray[np.int16]  # the inputs that are on
    counts: NDArray[np.int16]  # how many those are
    targets: Floats
    hidden: Floats  # by other seat and rank, the cards that it holds unseen
    unseen: Floats  # by rank, all the unseen cards

    @classmethod
    def room_for(cls, size: int) -> Examples:
        floats = (np.zeros(shape, np.float32) for shape in (size, (size, GUESSES), (size, 13)))
        return cls(np.zeros((size, MAX_ACTIVE), np.int16), np.zeros(size, np.int16), *floats)

    def pick(self, rows: NDArray[np.intp]) -> Examples:
        return Examples(*(getattr(self, field.name).take(rows, axis=0) for field in fields(self)))


class Learner:
    """The weights, laid out as `bots._network` reads them, with Adam's two running means.

    Several threads may call `learn` at once. They overwrite a few of each other's steps, which does no harm.
    """

    def __init__(self, weights: Floats, mean: Floats | None = None, square: Floats | None = None) -> None:
        self.weights = weights
        self.mean = np.zeros_like(weights) if mean is None else mean
        self.square = np.full_like(weights, 1e-6) if square is None else square

    @classmethod
    def fresh(cls, inputs: int, random: np.random.Generator, parent: Floats | None = None) -> Learner:
        """A random network, or one that starts as its parent. The inputs for further seats start at zero."""
        weights = np.zeros((inputs + _LATER_ROWS, WIDTH), np.float32)
        first, second, _, _, output, _ = _layers(weights)
        if parent is None:
            first[:] = random.normal(0, 0.04, first.shape)
            second[:] = random.normal(0, (2 / WIDTH) ** 0.5, second.shape)
            output[:] = random.normal(0, 0.1, output.shape)
        else:
            first[: len(parent) - _LATER_ROWS] = parent[:-_LATER_ROWS]
            weights[-_LATER_ROWS:] = parent[-_LATER_ROWS:]
        return cls(weights)

    def rounded(self) -> bytes:
        """The weights as the whole numbers that play uses."""
        scaled = self.weights * LATER_SCALE
        scaled[:-_LATER_ROWS] *= FIRST_SCALE / LATER_SCALE
        return np.rint(scaled).clip(-32767, 32767).astype(np.int16).tobytes()

    def learn(self, batch: Examples, rate: float) -> float:
        """Take one step of AdamW, and give the batch's mean squared error before it."""
        gradient, error = self.gradient(batch)
        self.mean *= 0.9
        self.mean += 0.1 * gradient
        gradient *= gradient
        gradient *= 0.002
        self.square *= 0.998
        self.square += gradient
        step = np.sqrt(self.square, out=gradient)
        step += 1e-7
        np.divide(self.mean, step, out=step)
        step *= rate
        self.weights *= 1 - rate * _DECAY
        self.weights -= step
        return error

    def gradient(self, batch: Examples) -> tuple[Floats, float]:
        """The gradient of the two cross-entropies, and the mean squared error of the chances."""
        first, _, _, biases, output, output_bias = _layers(self.weights)
        size = len(batch.counts)
        wide = np.zeros((size, WIDTH), np.float32)
        sparse.gather(wide, first, batch.inputs, batch.counts)
        np.maximum(wide, 0, out=wide)
        later = self.weights[-_LATER_ROWS:-1]
        sums = wide @ later.T
        narrow = np.maximum(sums[:, :NARROW] + biases, 0)
        miss = 0.5 + 0.5 * np.tanh((narrow @ output + output_bias) / 2) - batch.targets

        # A hidden card is each unseen card with odds that depend on its rank.
        odds = np.exp(sums[:, NARROW:].clip(-8, 8)).reshape(size, -1, 13) * (batch.unseen[:, None, :] + 1e-9)
        held = batch.hidden.reshape(size, -1, 13)
        expected = odds * (held.sum(2, keepdims=True) / odds.sum(2, keepdims=True))
        errors = np.hstack([np.outer(miss, output) * (narrow > 0), _GUESS_WEIGHT * (expected - held).reshape(size, -1)])

        gradient = np.full_like(self.weights, 1e-10)  # not zero, or the means of rare inputs decay into slow denormals
        by_first, _, _, by_biases, by_output, by_output_bias = _layers(gradient)
        gradient[-_LATER_ROWS:-1] += errors.T @ wide
        by_biases[:], by_output[:], by_output_bias[:] = errors[:, :NARROW].sum(0), miss @ narrow, miss.sum()
        wide_errors = errors @ later
        wide_errors *= wide > 0
        sparse.scatter(by_first, wide_errors, batch.inputs, batch.counts)
        gradient /= size
        return gradient, float(miss @ miss) / size


def unrounded(whole: Sequence[int]) -> Floats:
    """Weights to learn on, from the whole numbers that play uses."""
    weights = np.array(whole, np.float32).reshape(-1, WIDTH) / np.float32(LATER_SCALE)
    weights[:-_LATER_ROWS] *= LATER_SCALE / FIRST_SCALE
    return weights


def _layers(weights: Floats) -> list[Floats]:
    """Views of the first layer, the second, the guesses, the second's biases, the output, and the output's bias."""
    last = weights[-1]
    rows = np.split(weights[:-1], [1 - _LATER_ROWS, -GUESSES])
    return [*rows, last[:NARROW], last[NARROW : 2 * NARROW], last[2 * NARROW : 2 * NARROW + 1]]
