"""Keeping a collection varied. Self-play offers far more puzzles of a few plain kinds than of all the others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from cuttle._coach.puzzles.puzzle import LEVELS, Puzzle
from cuttle._lab.journal import Journal
from cuttle._lab.puzzles.mining import mine_game

# The largest share of one level that may have a theme.
_SHARES = {"forced-win": 0.6, "defence": 0.4, "endgame": 0.35, "open-hand": 0.5, "counter": 0.1}
_USUAL_SHARE = 0.2


class Quota:
    """Room for `count` puzzles, a third at each level."""

    def __init__(self, count: int) -> None:
        self.puzzles: list[Puzzle] = []
        self._room = {level: (count + len(LEVELS) - level) // len(LEVELS) for level in LEVELS}
        self._levels: Counter[int] = Counter()
        self._themes: Counter[tuple[int, str]] = Counter()

    def wants(self, level: int, themes: list[str]) -> bool:
        room = self._room[level]
        crowded = any(self._themes[level, theme] >= room * _SHARES.get(theme, _USUAL_SHARE) for theme in themes)
        return self._levels[level] < room and not crowded

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self._levels[puzzle.level] += 1
        self._themes.update((puzzle.level, theme) for theme in puzzle.themes)

    def fill(self, journal: Journal, seed: int, games: int) -> Iterator[Puzzle]:
        """Mine games until there is no more room, or no game is left, and give each puzzle as it is found."""

        def play(number: int) -> dict[str, object] | None:
            puzzle = mine_game(seed, number, self.wants)
            return asdict(puzzle) if puzzle else None

        for fields in filter(None, journal.results(games, play)):
            self.add(Puzzle(**fields))
            yield self.puzzles[-1]
            if len(self.puzzles) == sum(self._room.values()):
                return
