"""The rules guides' three tips, the figures that `cuttle strategy` measured, and the verdicts that follow."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

RULES = ("classic", "standard")
Verdict = Literal["right", "half right", "wrong", "unproven"]


@dataclass(frozen=True)
class Tip:
    """A tip warns against one kind of move in some situations, and allows it in the others."""

    saying: str
    warned: dict[str, str]
    allowed: dict[str, str]

    @property
    def situations(self) -> dict[str, str]:
        return self.warned | self.allowed


TIPS = {
    "draw": Tip(
        "Don't overdraw when your hand is strong",
        warned={"two": "Two cards would win", "three": "Three cards would win"},
        allowed={"more": "It takes four or more", "short": "Your hand falls short"},
    ),
    "ace": Tip(
        "Hold Aces until the opponent is near the goal",
        warned={"far": "They need 15 or more", "midway": "They need 11 to 14"},
        allowed={"near": "They need 6 to 10", "close": "They need 5 or less"},
    ),
    "queen": Tip(
        "Play a Queen only once she has something to protect",
        warned={"bare": "Nothing to protect"},
        allowed={"one": "One point card", "several": "Several point cards", "royal": "A King or a Jack"},
    ),
}


@cache
def shipped() -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(Path(__file__).with_name("figures.json").read_bytes())
    return figures


def sign(figure: Mapping[str, float]) -> int:
    """1 or -1 if a figure's whole interval lies on that side of 0, and else 0."""
    return (figure["mean"] > figure["margin"]) - (figure["mean"] < -figure["margin"])


def verdict(tip: Mapping[str, Any]) -> Verdict:
    """A tip makes two claims: the move loses ground where it warns, and it does better where the tip allows it."""
    warned, contrast = sign(tip["warned"]), sign(tip["contrast"])
    if warned > 0:
        return "wrong"
    if warned < 0:
        return "right" if contrast > 0 else "half right"
    return "unproven"
