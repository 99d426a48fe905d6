"""Saying what to install when an adapter's library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs {error.name}, which comes with Cuttle's extra '{extra}' (cuttle-game[{extra}]). "
            f'In Cuttle\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from error
