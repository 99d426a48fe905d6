"""The first layer's two passes over a batch of examples: NumPy has no quick way with inputs so sparse. Compiled."""

from typing import Any

from cuttle.bots import _kernels


def gather(sums: Any, weights: Any, inputs: Any, counts: Any) -> None:
    """Add to each example's sums the weights of its inputs."""
    thread = _kernels.release_gil()
    for example in range(counts.shape[0]):
        for place in range(counts[example]):
            _kernels.add_row(sums, example, weights, inputs[example, place])
    _kernels.take_gil(thread)


def scatter(gradient: Any, errors: Any, inputs: Any, counts: Any) -> None:
    """Add each example's errors to the gradient of its inputs."""
    thread = _kernels.release_gil()
    for example in range(counts.shape[0]):
        for place in range(counts[example]):
            _kernels.add_row(gradient, inputs[example, place], errors, example)
    _kernels.take_gil(thread)
