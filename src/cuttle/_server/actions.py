"""What can be done at a table once the cards are dealt. Each function gives the next table, or raises a `Refusal`.

A function that gives back the very table it got has found nothing to do, as after a double click.
"""

from collections.abc import Sequence
from dataclasses import replace

from cuttle import IllegalMove, Move, NotationError
from cuttle._server.errors import Refusal
from cuttle._server.identity import Caller, new_game_id
from cuttle._server.seating import with_seat
from cuttle._server.seats import Leaving
from cuttle._server.table import Ending, Table

STAND_IN = "medium"
"""The bot that takes over a seat in a game that goes on without its player."""

_ANSWERS = frozenset({"resolve", "counter", "discard", "take"})


def seats_for(table: Table, caller: Caller) -> list[int]:
    held = table.admit(caller)
    if not held:
        detail = "You hold no seat at this table. A program sends its seat's token as Authorization: Bearer."
        raise Refusal(401, "no_seat", detail, headers={"WWW-Authenticate": "Bearer"})
    return held


def seat_for(table: Table, caller: Caller) -> int:
    held = seats_for(table, caller)
    seat = table.foremost(held)
    return held[0] if seat is None else seat


def play(table: Table, seat: int, text: str) -> Table:
    """A person's move."""
    if table.status != "playing":
        raise Refusal(422, "out_of_turn", _not_playing(table))
    if table.seats[seat].left:
        raise Refusal(422, "out_of_turn", "You have left this game, and a bot plays your cards.")
    if seat != table.to_act:
        raise Refusal(422, "out_of_turn", "It is not your move.")
    try:
        move = Move.parse(text)
        declines_tie = seat not in table.tie_offers and move.verb not in _ANSWERS
        return table.after_move(move, tie_offers=() if declines_tie else table.tie_offers)
    except NotationError as error:
        raise Refusal(422, "unreadable_move", str(error)) from None
    except IllegalMove as error:
        raise Refusal(422, "illegal_move", str(error)) from None


def give_up(table: Table, seat: int, reason: Leaving) -> Table:
    """Resign or run out of time. Among three, that would hand the game to nobody, so a bot plays on."""
    _check_playing(table)
    if len(table.seats) != 3:
        return table.after_ending(Ending(reason, seat))
    leaver = table.seats[seat]
    if leaver.left:
        raise Refusal(409, "left", "You have already left this game.")
    stand_in = replace(leaver, name=table.names[seat], level=STAND_IN, left=reason)
    return with_seat(table, seat, stand_in).but(tie_offers=())


def can_tie(table: Table, held: Sequence[int]) -> bool:
    """A tie is agreed between people on different sides; bots go along with them."""
    people = table.people
    return table.status == "playing" and any(
        opponent in people for seat in held if seat in people for opponent in table.rules.opponents(seat)
    )


def answer_tie(table: Table, held: Sequence[int], *, agree: bool) -> Table:
    _check_playing(table)
    if not can_tie(table, held):
        raise Refusal(409, "no_tie", "A tie is agreed between people who play against each other.")
    offers = _offers(table.tie_offers, held) if agree else ()
    if set(offers) >= set(table.people):
        return table.after_ending(Ending("agreement"))
    return table if offers == table.tie_offers else table.but(tie_offers=offers)


def answer_rematch(table: Table, held: Sequence[int], *, agree: bool) -> Table:
    """Once everyone agrees, the next table is named here, and stored together with this one."""
    if table.status != "over":
        raise Refusal(409, "not_over", "A rematch can be offered once this game is over.")
    offers = _offers(table.rematch_offers, held) if agree else ()
    if table.rematch_id or offers == table.rematch_offers:
        return table
    agreed = agree and set(offers) >= set(table.people)
    return table.but(rematch_offers=offers, rematch_id=new_game_id() if agreed else None)


def takeback_ply(table: Table, seat: int) -> int | None:
    helped = table.status == "playing" and table.against_bots and seat in table.people
    return table.last_decision(seat) if helped else None


def take_back(table: Table, seat: int) -> Table:
    _check_playing(table)
    _check_against_bots(table, "A move can be taken back")
    ply = takeback_ply(table, seat)
    if ply is None:
        raise Refusal(409, "no_takeback", "You have no move to take back.")
    return table.rewound(ply)


def take_hint(table: Table, seat: int) -> Table:
    _check_playing(table)
    _check_against_bots(table, "Hints are given")
    if seat != table.to_act or table.bot_to_act:
        raise Refusal(409, "out_of_turn", "It is not your move.")
    return table if table.assisted else table.but(assisted=True)


def clock_after(before: Table | None, table: Table, now: float) -> Table:
    """Keep the clock in step with any change: it runs for the person who is to act, and never for a bot."""
    clock = table.clock
    if clock is None:
        return table
    if before is not None and table.ply > before.ply:
        clock = clock.pressed(now)
    return table.but(clock=clock.switched(None if table.bot_to_act else table.to_act, now))


def call_time(table: Table, now: float) -> Table:
    clock = table.clock
    if clock is None or clock.running is None or clock.left(clock.running, now) > 0:
        return table
    return give_up(table, clock.running, "timeout")


def _offers(standing: Sequence[int], held: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({*standing, *held}))


def _not_playing(table: Table) -> str:
    return "The game is over." if table.status == "over" else "The game has not started: a seat is still free."


def _check_playing(table: Table) -> None:
    if table.status != "playing":
        raise Refusal(409, "not_playing", _not_playing(table))


def _check_against_bots(table: Table, what: str) -> None:
    if not table.against_bots:
        raise Refusal(403, "against_people", f"{what} only in games against bots.")
