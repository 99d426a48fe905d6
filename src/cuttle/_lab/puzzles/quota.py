"""Keeping a collection varied. Self-play offers far more puzzles of a few plain kinds than of all the others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import cycle, islice

from cuttle._coach.puzzles.puzzle import LEVELS, Puzzle
from cuttle._engine.rules import RULE_SETS
from cuttle._lab.journal import Journal
from cuttle._lab.puzzles.mining import mine_game

_RULES_IN_EIGHT = ("classic", "standard", "classic", "cutthroat", "classic", "standard", "classic", "teams")
# The largest share that may have a theme, among one rule set's puzzles of one level.
_SHARES = {
    "forced-win": 0.6,
    "best-move": 0.6,
    "defence": 0.5,
    "endgame": 0.35,
    "open-hand": 0.5,
    "dig": 0.15,
    "counter": 0.1,
}
_USUAL_SHARE = 0.25


class Quota:
    """Room for `count` puzzles: a third at each level, and half of them in `classic`."""

    def __init__(self, count: int) -> None:
        self._room = Counter(islice(zip(cycle(_RULES_IN_EIGHT), cycle(LEVELS)), count))
        self._left = self._room.copy()
        self._themes: Counter[tuple[str, int, str]] = Counter()

    def wants(self, rules: str, level: int, themes: list[str]) -> bool:
        room = self._room[rules, level]
        if RULE_SETS[rules].players > 2:  # wins are proved between two players only
            themes = [theme for theme in themes if theme != "best-move"]
        crowded = any(self._themes[rules, level, theme] >= room * _SHARES.get(theme, _USUAL_SHARE) for theme in themes)
        return self._left[rules, level] > 0 and not crowded

    def add(self, puzzle: Puzzle) -> None:
        self._left[puzzle.rules, puzzle.level] -= 1
        self._themes.update((puzzle.rules, puzzle.level, theme) for theme in puzzle.themes)

    def fill(self, journal: Journal, seed: int, games: int) -> Iterator[Puzzle]:
        """Mine games until there is no more room, or no game is left, and give each puzzle as it is found."""

        def play(number: int) -> dict[str, object] | None:
            places = list(self._left.elements())
            rules, _ = places[number % len(places)]  # so each rule set gets games as it lacks puzzles
            puzzle = mine_game(rules, seed, number, partial(self.wants, rules))
            return asdict(puzzle) if puzzle else None

        for fields in filter(None, journal.results(games, play)):
            self.add(puzzle := Puzzle(**fields))
            yield puzzle
            if not self._left.total():
                return
