"""Who sits at a table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Leaving = Literal["resignation", "timeout"]


@dataclass(frozen=True, kw_only=True)
class Seat:
    name: str = ""
    player: str | None = None
    """The browser that holds the seat."""
    token: str | None = None
    """The digest of the token that holds the seat."""
    level: str | None = None
    """The bot that plays the seat, from the start or since its person left."""
    left: Leaving | None = None
    host: bool = False
    guest: bool = False
    """Somebody else, on the device of `player`."""
    wins: int = 0
    """Games won before this one, in a run of rematches."""

    @property
    def has_person(self) -> bool:
        return self.player is not None or self.token is not None

    @property
    def kind(self) -> Literal["human", "bot", "free"]:
        return "bot" if self.level else "human" if self.has_person else "free"


def names_of(seats: Sequence[Seat]) -> list[str]:
    """A name for every seat, numbered where two are the same, so that the log is never in doubt."""
    names = [seat.name or (seat.level or f"Player {number}").title() for number, seat in enumerate(seats, 1)]
    shared = {name for name, count in Counter(names).items() if count > 1}
    for index, name in enumerate(names):
        if name in shared:
            names[index] = next(f"{name} {n}" for n in range(1, 2 * len(seats)) if f"{name} {n}" not in names)
    return names
