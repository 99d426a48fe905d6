"""Ending a command with a sentence instead of a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


@contextmanager
def explained() -> Iterator[None]:
    """Bad input raises ValueError throughout Cuttle, with a message that is meant for people."""
    try:
        yield
    except BrokenPipeError:
        raise  # the reader has all that it wants, and Typer ends quietly
    except OSError as error:
        fail(f"Error: {error.filename}: {error.strerror}" if error.filename else f"Error: {error}")
    except ValueError as error:
        fail(f"Error: {error}")
