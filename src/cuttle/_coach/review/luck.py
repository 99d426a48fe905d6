"""Luck: what a card from the draw pile was worth, against the mean of the cards that it could have been."""

from __future__ import annotations

from statistics import fmean
from typing import TypedDict

from cuttle._engine.chance import put_next, turned_up, undealt
from cuttle._engine.game import Game
from cuttle._engine.moves import Move
from cuttle._engine.wording import show
from cuttle.bots._learned import network_chance


class Draw(TypedDict):
    seat: int
    card: str
    label: str
    luck: float
    """In points of 100."""


def draws(game: Game, move: Move) -> list[Draw]:
    """The cards that a move is about to draw or turn up.

    Each is set against every card left in the pile, with the move's other cards as they were, so that luck is 0 on
    average whatever the network's faults.
    """
    cards = turned_up(game, move)
    if not cards:
        return []
    seat = game.view(None).turn % game.rules.players  # a Five or a Seven can take effect on another seat's move
    rest = undealt(game)[len(cards) :]

    def worth(next_cards: list[str]) -> float:
        other = game.copy()
        put_next(other, next_cards)
        other.play(move)
        return network_chance(other.view(seat))

    real, found = worth(cards), []
    for place, card in enumerate(cards):
        mean = fmean([real, *(worth([*cards[:place], other, *cards[place + 1 :]]) for other in rest)])
        luck = round(100 * (real - mean), 1) + 0.0  # never -0.0
        found.append(Draw(seat=seat, card=card, label=show(card), luck=luck))
    return found
