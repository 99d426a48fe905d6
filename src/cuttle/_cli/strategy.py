"""`cuttle strategy`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cuttle._cli import lab
from cuttle._cli.errors import fail


def command(
    out: lab.Out = Path("strategy.json"),
    journal: lab.JournalFile = Path("strategy.journal"),
    games: Annotated[int, typer.Option(min=100, metavar="N", help="How many games expert plays itself.")] = 8_000,
    nodes: Annotated[int, typer.Option(min=1, metavar="N", help="Its work for a move.")] = 1_000,
    seed: lab.Seed = 1,
) -> None:
    """Remake the strategy page's figures from self-play. Run it again to resume, or to add games.

    Example: cuttle strategy --games 1000 --out strategy.json
    """
    from cuttle._coach.strategy import RULES
    from cuttle._coach.strategy.findings import verdict
    from cuttle._coach.strategy.tips import TIPS
    from cuttle._engine.playout import is_compiled
    from cuttle._lab.journal import Journal, networks_id
    from cuttle._lab.strategy import experiments, figures

    if not is_compiled():
        fail("Measuring needs the compiled core. Install a C compiler, and then Cuttle again.")
    lab.prepare(out, journal)
    settings = {"nodes": nodes, "deals": experiments.DEALS, "seed": seed, "networks": networks_id(RULES)}
    kept = Journal(journal, {"command": "strategy", **settings})
    results = lab.gather(kept.results(games, partial(experiments.study_game, seed, nodes)), games, "games")
    found = {"about": kept.about, **figures.summarise(results)}
    out.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
    for name, tip in TIPS.items():
        verdicts = (f"{verdict(tip, found[rules]['tips'][name])} in {rules}" for rules in RULES)
        typer.echo(f"{tip.saying}: {', '.join(verdicts)}.")
    typer.echo(f"Wrote {out}, from {games:,} games in {kept.about['cpu_minutes']} CPU minutes.")
