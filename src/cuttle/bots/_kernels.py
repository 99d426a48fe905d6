"""The network's arithmetic and shape. Never compiled: `_kernels.pxd` gives compiled code the same in C."""

import math
from collections.abc import Sequence
from operator import mul
from typing import Any

WIDTH = 256  # the first hidden layer
NARROW = 32  # the second
GUESSES = 39  # thirteen ranks for each of three other hands
MAX_ACTIVE = 224  # inputs that are on at once
FIRST_SCALE = 512  # the first layer's weights are stored as multiples of 1/512
LATER_SCALE = 2048

exp = math.exp


def add_rows(hidden: list[int], weights: Sequence[int], rows: list[int], count: int) -> None:
    """Sum these rows of the weights, and keep what is positive."""
    columns = zip(*[weights[row * WIDTH : (row + 1) * WIDTH] for row in rows[:count]], strict=True)
    hidden[:] = [total if total > 0 else 0 for total in map(sum, columns)]


def dot_rows(sums: list[int], weights: Sequence[int], first: int, hidden: list[int], count: int) -> None:
    """Multiply the hidden layer by each of `count` rows of the weights, from row `first` on."""
    for row in range(first, first + count):
        sums[row - first] = sum(map(mul, weights[row * WIDTH : (row + 1) * WIDTH], hidden))


def add_row(sums: Any, row: int, added: Any, added_row: int) -> None:
    """For training: add a row of one NumPy array to a row of another."""
    sums[row] += added[added_row]


def release_gil() -> object:
    """Let other threads run, once compiled. It is for `nogil` functions that only Python calls."""
    return None


def take_gil(thread: object) -> None:
    """Undo `release_gil`, given what that returned."""
