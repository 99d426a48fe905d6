"""A puzzle's themes, from the facts of its table, and its level, from which bots can solve it."""

from __future__ import annotations

from cuttle import bots
from cuttle._coach.reasons.moment import Moment
from cuttle._engine.moves import Move
from cuttle._engine.view import View

_ENDGAME_DECK = 3
_PLAIN_GAP = 0.2
_BY_VERB = {"draw": "dig", "pass": "endgame", "resolve": "counter", "take": "scrap"}
_BY_ONE_OFF = {
    **dict.fromkeys("A6", "sweep"),
    **dict.fromkeys("29", "removal"),
    **dict.fromkeys("57", "dig"),
    "3": "scrap",
    "4": "discard",
}


def themes_of(view: View, solution: Move, turns: int | None) -> list[str]:
    moment = Moment(view, None)
    now, after = moment.now, moment.after(solution)
    defends = any(set(after.threats(them)) < set(now.threats(them)) for them in moment.opponents)
    shown = any(len(view.hands[them]) == view.hand_sizes[them] > 0 for them in moment.opponents)
    facts = {
        "forced-win": turns is not None,
        "best-move": turns is None,
        "defence": view.phase == "main" and defends,
        "endgame": view.deck_size <= _ENDGAME_DECK,
        "open-hand": view.deck_size > 0 and shown,
    }
    if solution.verb == "oneoff" and solution.card:
        kind = _BY_ONE_OFF[solution.card[0]]
    else:
        kind = _BY_VERB.get(solution.verb, solution.verb)
    return [*(theme for theme, true in facts.items() if true and theme != kind), kind]


def level_of(view: View, solution: Move, turns: int | None) -> int:
    """1 if `medium`'s rules of thumb find the move. 3 if they miss it, and it takes calculation too. Else 2.

    It takes calculation if the win is three turns off or more, or the network does not see the lead at a glance.
    Whether to counter is a choice of two, and never counts as hard.
    """
    best, second, *_ = bots.create("hard").analyse(view)
    plain = best.move == solution and (turns == 2 if turns else best.chance - second.chance >= _PLAIN_GAP)
    if bots.create("medium", seed=0).choose(view) == solution:
        return 2 if turns and turns > 2 else 1
    return 2 if plain or view.phase == "counter" else 3
