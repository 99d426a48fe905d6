"""The `cuttle` command. Each subcommand is a module here, which imports what is slow to load only when it runs."""

import io
import sys


def main() -> None:
    from cuttle._cli.app import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal without UTF-8 is no reason to stop
    app(prog_name="cuttle")
