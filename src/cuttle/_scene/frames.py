"""The table at one moment: a view, and the marks that help a player to read it."""

from __future__ import annotations

from typing import Any

from cuttle._engine.board import Board, worth
from cuttle._engine.cards import NAMES
from cuttle._engine.wording import Voice
from cuttle._scene.status import status


def frame(board: Board, voice: Voice, last_move: str, quitter: int | None = None) -> dict[str, Any]:
    view, rules, seats = board.view, board.rules, range(board.rules.players)
    stake = at_stake(board)
    return view._table() | {
        "hands": [list(hand) for hand in board.hands],
        "scores": view.scores,
        "goals": view.goals,
        "full_goal": rules.goals[0],
        "passes_to_tie": rules.passes_to_tie,
        "protected": [card for card in board.table if board.guard(card)],
        "glasses": [seat for seat in seats if board.permanents(seat, "8")],
        "threats": [] if view.phase == "over" else [seat for seat in seats if _one_card_from_winning(board, seat)],
        "status": status(board, voice, last_move, stake, quitter),
        "at_stake": stake,
    }


def at_stake(board: Board) -> list[str]:
    """The cards that the one-off in Limbo takes off the table if it is not stopped."""
    if board.view.phase != "counter":
        return []
    if board.target is not None:
        return [board.target, *board.piles.get(board.target, ())]
    rank = board.view.limbo[0][0]
    if rank == "A":
        return [card for card in board.table if card in board.piles or card[0] == "J"]
    if rank == "6":
        removable = "JQK8" if board.rules.removable_glasses else "JQK"
        return [card for card in board.table if card[0] in removable and card not in board.piles]
    return []


def _one_card_from_winning(board: Board, seat: int) -> bool:
    """Whether a card that the seat may hold would win by scoring, as a King, or as a Jack."""
    view, rules = board.view, board.rules
    score, need = view.scores[seat], view.goals[seat] - view.scores[seat]
    kings = len(board.permanents(seat, "K"))
    king_wins = kings < 4 and rules.goals[kings + 1] <= score
    if need > 10 and not king_wins:
        return False
    jack_wins = any(
        worth(card) >= need and board.side_of(card) in rules.opponents(seat) and not board.guard(card)
        for card in board.piles
    )
    cards = [card for card in board.hands[seat] if card not in view.frozen]
    if len(board.hands[seat]) < view.hand_sizes[seat]:
        cards += [card for card in NAMES if card not in board.places]
    return any({"K": king_wins, "J": jack_wins}.get(card[0], worth(card) >= need) for card in cards)
