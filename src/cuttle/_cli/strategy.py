"""`cuttle strategy`."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cuttle._cli import lab


def command(
    out: lab.Out = Path("strategy.json"),
    journals: lab.Journals = Path("journals"),
    games: Annotated[int, typer.Option(min=100, metavar="N", help="The games of each rule set.")] = 4_000,
    nodes: Annotated[int, typer.Option(min=1, metavar="N", help="Expert's work for a move.")] = 1_000,
    seed: lab.Seed = 1,
) -> None:
    """Remake the strategy page's figures from self-play. Run it again to resume, or to add games.

    Example: cuttle strategy --games 1000 --out strategy.json
    """
    from cuttle._coach.strategy import RULES
    from cuttle._coach.strategy.findings import verdict
    from cuttle._coach.strategy.tips import TIPS
    from cuttle._lab.journal import Journal
    from cuttle._lab.strategy.experiments import DEALS, study_game
    from cuttle._lab.strategy.figures import summarise

    lab.prepare(out)
    found = {}
    for rules in RULES:
        kept = Journal(journals / f"strategy-{rules}.jsonl", rules, {"nodes": nodes, "deals": DEALS, "seed": seed})
        results = lab.gather(kept.results(games, partial(study_game, rules, seed, nodes)), rules, games, "games")
        found[rules] = {"about": kept.about, **summarise(results)}
    out.write_text(json.dumps(found, indent=1) + "\n", encoding="utf-8")
    for name, tip in TIPS.items():
        verdicts = (f"{verdict(tip, found[rules]['tips'][name])} in {rules}" for rules in RULES)
        typer.echo(f"{tip.saying}: {', '.join(verdicts)}.")
    typer.echo(f"Wrote {out}.")
