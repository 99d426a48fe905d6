"""The two lines in the middle of the table. The seat that must choose gets a prompt; everyone else gets news."""

from __future__ import annotations

from collections.abc import Sequence

from cuttle._engine.board import Board
from cuttle._engine.narration import ending, oneoff_aim
from cuttle._engine.wording import Voice, a_rank, counted, rank_name, show, show_all


def status(board: Board, voice: Voice, last_move: str, at_stake: Sequence[str], quitter: int | None) -> dict[str, str]:
    match board.view.phase:
        case "over":
            title, detail = ending(board, voice, quitter)
        case "counter":
            title, detail = _limbo(board, voice, at_stake)
        case "take":
            title, detail = _take(board, voice)
        case "discard":
            title, detail = _discard(board, voice)
        case "seven":
            title, detail = _seven(board, voice)
        case _:
            title, detail = f"{voice.whose_first(board.actor)} turn", f"{last_move}." if last_move else ""
    return {"title": title, "detail": detail}


def first_prompt(board: Board) -> str:
    """The detail for a seat that is offered its choices when there is no last move to tell."""
    return "Play a card, or draw one." if board.view.deck_size else "Play a card, or pass."


def _limbo(board: Board, voice: Voice, at_stake: Sequence[str]) -> tuple[str, str]:
    limbo, player = board.view.limbo, board.turn_seat
    asked = voice.seat == board.actor
    if len(limbo) == 1:
        title = f"{voice.does(player, 'play')} {a_rank(limbo[0])}"
        if voice.seat == player:
            return title, f"{voice.subject(board.actor)} may counter it."
        return title, _threat(board, voice, at_stake) + ("" if asked else f" {voice.subject(board.actor)} may counter.")
    oneoff = f"{voice.whose_first(player)} {rank_name(limbo[0])}"
    fate = "goes through" if len(limbo) % 2 else "is stopped"
    answer = "you counter" if asked else f"{voice.who(board.actor)} counters"
    if board.actor == player and not asked:
        answer = "they counter"
    return voice.does(board.last_in_limbo, "counter"), f"{oneoff} {fate} unless {answer}."


def _threat(board: Board, voice: Voice, at_stake: Sequence[str]) -> str:
    card, player = board.view.limbo[0], board.turn_seat
    if card[0] in "A6":
        return f"It will scrap {board.owned(at_stake, voice, player)}." if at_stake else "It has nothing to scrap."
    aim = oneoff_aim(board, card, board.target, board.victim if card[0] == "4" else None, voice)
    return f"They will {aim}." if card[0] in "357" else f"It will {aim}."


def _take(board: Board, voice: Voice) -> tuple[str, str]:
    if voice.seat != board.actor:
        return f"{voice.subject(board.actor)} is choosing", "Their Three takes a card from the scrap pile."
    return (
        "Take a card",
        f"Choose any card {'' if board.rules.three_takes_three else 'but a Three '}from the scrap pile.",
    )


def _discard(board: Board, voice: Voice) -> tuple[str, str]:
    limbo, cards, mine = board.view.limbo, counted(board.discards_owed), voice.seat == board.actor
    title = f"Discard {cards}" if mine else f"{voice.subject(board.actor)} must discard {cards}"
    if not limbo:
        return title, f"The hand limit is {board.rules.hand_limit}."
    if limbo[0][0] == "4":
        return title, f"{voice.whose_first(board.turn_seat)} Four went through."
    draws = counted(min(board.rules.five_draws, board.view.deck_size))
    return title, f"Then {'you' if mine else 'they'} draw {draws}."


def _seven(board: Board, voice: Voice) -> tuple[str, str]:
    revealed = board.view.revealed
    if voice.seat != board.actor:
        which = "it" if len(revealed) == 1 else "one of them"
        return f"{voice.subject(board.actor)} turned up {show_all(revealed)}", f"They must play {which} at once."
    if board.view.legal_moves()[0].verb == "discard":
        return f"Discard {show_all(revealed, 'or')}", "A Jack with no target cannot be played."
    if len(revealed) == 1:
        return f"Play the {show(revealed[0])}", "Your Seven turned it up."
    return f"Play {show_all(revealed, 'or')}", "The other goes back on the draw pile."
