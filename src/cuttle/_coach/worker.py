"""A process that works out hints and analyses for a server: a line of JSON comes in, and one goes out.

It ends when its input does, so it never outlives its server.
"""

import json
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from cuttle._coach.advice import hint
from cuttle._coach.analysis.address import read_address
from cuttle._coach.analysis.report import ask, report
from cuttle._coach.analysis.setup import Impossible, checked
from cuttle._coach.analysis.study import Question, Study
from cuttle._engine.view import View

NICENESS = 5  # below live games, but above reviews: someone is waiting for each answer


def _hint(view: Mapping[str, Any], names: list[str]) -> Mapping[str, Any]:
    return hint(View.from_dict(view), names)


def _report(address: str) -> Mapping[str, Any]:
    """The table after the address's moves, or else the `question` that one of them raises."""
    position, steps = read_address(address)
    view = checked(position)
    try:
        return report(Study(view, steps))
    except Question as question:
        return {"question": ask(view, question)}


def _view(address: str) -> Mapping[str, Any]:
    """The view after the address's moves."""
    position, steps = read_address(address)
    try:
        return Study(checked(position), steps).view.to_dict()
    except Question:
        raise Impossible("A move brings a card to light, and the link does not say which.") from None


_TASKS: dict[str, Callable[..., Mapping[str, Any]]] = {"hint": _hint, "report": _report, "view": _view}


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "w", closefd=False) as lines:
        for line in sys.stdin:
            task, arguments = json.loads(line)
            try:
                answer = _TASKS[task](**arguments)
            except Impossible as fault:
                answer = {"impossible": str(fault), "cards": fault.cards}
            print(json.dumps(answer), file=lines, flush=True)


if __name__ == "__main__":
    main()
