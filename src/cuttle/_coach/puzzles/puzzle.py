"""One puzzle, its themes and its level."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cuttle._engine.game import Game

LEVELS = {1: "Easy", 2: "Medium", 3: "Hard"}
THEMES = {
    "forced-win": "Forced wins",
    "best-move": "Best moves",
    "defence": "Defence",
    "endgame": "Endgames",
    "points": "The race",
    "scuttle": "Scuttles",
    "jack": "Jacks",
    "permanent": "Permanents",
    "sweep": "Aces and Sixes",
    "removal": "Twos and Nines",
    "scrap": "Threes",
    "discard": "Fours and discards",
    "dig": "Draws, Fives and Sevens",
    "counter": "Counters",
}


@dataclass(frozen=True)
class Puzzle:
    position: dict[str, Any]
    """The whole deal, a turn or so before the solver decides."""
    opening: list[str]
    """The moves from there, which the solver is shown."""
    solution: str
    turns: int | None
    """How many of the solver's turns the forced win takes. None where the task is to find the best move."""
    sequel: list[str]
    """After a best move, the rest of that turn."""
    chances: dict[str, int]
    """Each legal move's chance of winning, in percent, best first."""
    level: int
    themes: list[str]
    """The last one says what kind of move the solution is."""

    @cached_property
    def id(self) -> str:
        """The same for as long as the puzzle is, so that links and progress outlast a new collection."""
        return hashlib.sha256(json.dumps([self.position, self.opening], sort_keys=True).encode()).hexdigest()[:6]

    @property
    def rules(self) -> str:
        return str(self.position["rules"])

    @cached_property
    def seat(self) -> int:
        seat = self.start().to_act
        assert seat is not None
        return seat

    @property
    def runner_up(self) -> str:
        return next(move for move in self.chances if move != self.solution)

    def start(self) -> Game:
        """The game at the solver's first decision."""
        game = Game.from_position(self.position)
        for move in self.opening:
            game.play(move)
        return game
