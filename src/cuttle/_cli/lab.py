"""What the commands that remake shipped data share: their options, progress, and being stopped."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

Out = Annotated[Path, typer.Option(dir_okay=False, metavar="FILE", help="The file to write.")]
JournalFile = Annotated[Path, typer.Option(dir_okay=False, metavar="FILE", help="Keeps each game, to resume from.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="The seed of the deals and of the bots.")]

_Result = TypeVar("_Result")


def prepare(out: Path, journal: Path) -> None:
    """Fail before the work, and not after it."""
    if out.resolve() == journal.resolve():
        raise ValueError(f"--out and --journal are both {out}: name two files")
    out.parent.mkdir(parents=True, exist_ok=True)


def gather(results: Iterable[_Result], total: int, unit: str) -> list[_Result]:
    from rich.progress import MofNCompleteColumn, Progress

    try:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), unit) as bar:
            return list(bar.track(results, total, description=""))
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command to resume.", err=True)
        raise typer.Exit(130) from None
