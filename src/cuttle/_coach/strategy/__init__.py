"""Strategy, measured: the rules guides' three tips, the figures that `cuttle strategy` made, and what follows."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

RULES = ("classic", "standard")


@cache
def shipped() -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(Path(__file__).with_name("figures.json").read_bytes())
    return figures
