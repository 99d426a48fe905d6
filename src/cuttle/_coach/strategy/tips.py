"""The three tips. Each warns against one kind of move in some situations, and allows it in the others."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Tip:
    saying: str
    card: str
    move: str
    """As the subject of a sentence."""
    scope: str
    """The turns on which it is tested."""
    warned: dict[str, str]
    """Each situation in words that can follow "when"."""
    allowed: dict[str, str]

    @property
    def situations(self) -> dict[str, str]:
        return self.warned | self.allowed


TIPS = {
    "draw": Tip(
        "Don't overdraw when your hand is strong",
        card="back",
        move="drawing",
        scope="Turns on which you cannot win at once, and the opponent needs more than 10 points.",
        warned={"two": "two of your cards would win", "three": "three of your cards would win"},
        allowed={"more": "it takes four or more", "short": "your whole hand falls short"},
    ),
    "ace": Tip(
        "Hold Aces until the opponent is near the goal",
        card="AS",
        move="playing the Ace",
        scope="Turns on which you hold an Ace and trail in points, by how many more the opponent needs.",
        warned={"far": "they need 15 or more", "midway": "they need 11 to 14"},
        allowed={"near": "they need 6 to 10", "close": "they need 5 or less"},
    ),
    "queen": Tip(
        "Play a Queen only once she has something to protect",
        card="QH",
        move="playing the Queen",
        scope="Turns on which you could play your first Queen, and the opponent needs more than 10 points.",
        warned={"bare": "she has nothing to protect"},
        allowed={"points": "she guards only point cards", "royal": "she guards a King or a Jack"},
    ),
}
