"""Checking a command line that is too slow, or too lasting, to run."""

import shlex

import typer.main

from cuttle._cli.app import app


def check_arguments(line):
    """Parse `cuttle …` against the real options. Files that it names need not exist."""
    words = shlex.split(line, comments=True)[1:]
    command = typer.main.get_command(app)
    if words and not words[0].startswith("-"):
        command = command.commands[words.pop(0)]
    context = command.make_context("cuttle", [], resilient_parsing=True)
    context.resilient_parsing = False
    _, extra, _ = command.make_parser(context).parse_args(words)
    assert not extra, f"{line!r} has words that the command does not take: {extra}"
