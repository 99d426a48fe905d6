"""The analysis board: a position as one seat knows it, played on with the unknown cards left unknown."""

from cuttle._coach.analysis.address import write_address
from cuttle._engine.view import View

__all__ = ["link"]


def link(view: View) -> str:
    """The path that opens the analysis board at a seat's view."""
    return f"/analysis/board?{write_address(view._table())}"
