"""Hints: the best move, its chance of winning, the runners-up, and one true sentence on why. From a view alone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from cuttle import bots
from cuttle._coach.reasons import explain
from cuttle._coach.reasons.labels import move_label
from cuttle._coach.reasons.moment import Moment
from cuttle._engine.board import Board
from cuttle._engine.log import voice_for
from cuttle._engine.moves import Move
from cuttle._engine.view import View

RUNNERS_UP = 3


class RatedMove(TypedDict):
    move: str
    label: str
    chance: float


class Hint(RatedMove):
    why: str
    others: list[RatedMove]


def hint(
    view: View,
    names: Sequence[str] | None = None,
    *,
    seed: int = 0,
    nodes: int | None = None,
    runners_up: int | None = RUNNERS_UP,
) -> Hint:
    """`expert`'s advice to the seat that is to act. With `runners_up=None` it rates every legal move."""
    ranked = bots.create("expert", seed=seed, nodes=nodes).analyse(view)
    moment = Moment(view, names)
    best, *others = [
        RatedMove(move=str(one.move), label=move_label(moment.board, moment.voice, one.move), chance=one.chance)
        for one in ranked
    ]
    second = ranked[1].move if others else None
    return Hint(**best, why=explain(moment, ranked[0].move, second, ranked[0].chance), others=others[:runners_up])


def why(view: View, move: Move, names: Sequence[str] | None = None, *, instead_of: Move | None = None) -> str:
    """One true sentence on what is good about a legal move, or on what is wrong with the one that it beats."""
    return explain(Moment(view, names), move, None if instead_of == move else instead_of)


def label(view: View, move: Move, names: Sequence[str] | None = None) -> str:
    """A legal move in words that stand alone: "Scuttle 9♥ with 10♠"."""
    return move_label(Board(view), voice_for(view.seat, names, view.rules.players), move)
