"""`cuttle mine`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from cuttle._cli import lab
from cuttle._cli.errors import fail


def command(
    out: lab.Out = Path("puzzles.json"),
    journal: lab.JournalFile = Path("puzzles.journal"),
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many puzzles to find.")] = 240,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="Stop after this many games.")] = 100_000,
    seed: lab.Seed = 1,
) -> None:
    """Mine puzzles of every rule set and level from self-play. Run it again to resume.

    Example: cuttle mine --count 30 --out puzzles.json
    """
    from cuttle._coach.puzzles import collection
    from cuttle._coach.puzzles.puzzle import LEVELS
    from cuttle._engine.playout import is_compiled
    from cuttle._engine.rules import RULE_SETS
    from cuttle._lab.journal import Journal, networks_id
    from cuttle._lab.puzzles.quota import Quota

    if not is_compiled():
        fail("Mining needs the compiled core. Install a C compiler, and then Cuttle again.")
    lab.prepare(out, journal)
    kept = Journal(journal, {"command": "mine", "count": count, "seed": seed, "networks": networks_id(RULE_SETS)})
    puzzles = lab.gather(Quota(count).fill(kept, seed, games), count, "puzzles")
    if not puzzles:
        fail("No puzzle was found. Allow more --games.")
    out.write_text(collection.as_text(puzzles, kept.about), encoding="utf-8")
    found = Counter(puzzle.level for puzzle in puzzles)
    levels = ", ".join(f"{found[level]} {name.lower()}" for level, name in LEVELS.items())
    typer.echo(f"Wrote {out}: {levels}, from {kept.games:,} games in {kept.about['cpu_minutes']} CPU minutes.")
