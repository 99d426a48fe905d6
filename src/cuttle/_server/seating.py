"""Opening a table and filling its seats. Each function gives the next table, or raises a `Refusal`."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cuttle import Game, Rules
from cuttle._server.clocks import Clock, Control
from cuttle._server.errors import Refusal
from cuttle._server.identity import new_game_id
from cuttle._server.seats import Seat
from cuttle._server.table import Table

CARDS = tuple(rank + suit for rank in "A23456789TJQK" for suit in "CDHS")


def shuffled_deck() -> list[str]:
    return secrets.SystemRandom().sample(CARDS, len(CARDS))


def dealt_by(dealer: int, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same circle of seats, turned so that the dealer's is last. Partners stay opposite each other."""
    return (*seats[dealer + 1 :], *seats[: dealer + 1])


def new_table(rules: Rules, seats: Sequence[Seat], control: Control | None = None, **fields: Any) -> Table:
    if len(seats) != rules.players:
        raise Refusal(422, "wrong_seats", f"A game of {rules.name} has {rules.players} seats, not {len(seats)}.")
    now = time.time()
    defaults: dict[str, Any] = {"id": new_game_id(), "deck": " ".join(shuffled_deck())}
    table = Table(
        created_at=now,
        updated_at=now,
        rules_spec=rules.to_spec(),
        seats=tuple(seats),
        clock=Clock.wound(control, rules.players) if control else None,
        **(defaults | fields),
    )
    return _started_if_full(table)


def practice_table(game: Game, seat: int | None, person: Seat, level: str) -> Table:
    """One person against bots, from the middle of a game."""
    if game.to_act is None:
        raise Refusal(422, "game_over", "The game is over at that point, so there is nothing to play.")
    seat = game.to_act if seat is None else seat
    check_exists(seat, game.rules.players)
    seats = [person if index == seat else Seat(level=level) for index in range(game.rules.players)]
    return new_table(game.rules, seats, deck="", opening=game.to_record(), assisted=True)


def rematch_table(table: Table) -> Table:
    """The next game of the same people, with the deal passed on. A seat left to a bot stays so unless reclaimed."""
    seats = []
    for index, seat in enumerate(table.seats):
        kept = replace(seat, wins=seat.wins + (table.outcome(index) == "win"))
        if seat.left and index in table.rematch_offers:
            kept = replace(kept, level=None, left=None)
        elif seat.left:
            kept = Seat(level=seat.level)
        seats.append(replace(kept, name=table.names[index]) if kept.has_person else kept)
    tied = table.result is not None and not table.result.winners
    return new_table(
        table.rules,
        dealt_by(0, seats),
        table.clock.control if table.clock else None,
        id=table.rematch_id,
        creator=table.creator,
        listed=table.listed,
        earlier_games=table.earlier_games + 1,
        earlier_ties=table.earlier_ties + tied,
    )


def join(table: Table, newcomer: Seat, seat: int | None) -> Table:
    """Seat a person or a bot, where they ask or in the next free seat."""
    return _started_if_full(with_seat(table, _free_seat(table, seat), newcomer))


def change_seat(table: Table, old: int, new: int) -> Table:
    return with_seat(with_seat(table, _free_seat(table, new), table.seats[old]), old, Seat())


def leave(table: Table, seat: int) -> Table:
    check_waiting(table)
    return with_seat(table, seat, Seat())


def rename(table: Table, player: str, name: str) -> Table:
    seats = tuple(replace(s, name=name) if s.player == player and not s.guest else s for s in table.seats)
    return table if seats == table.seats else table.but(seats=seats)


def hand_over(table: Table, old_player: str, new_player: str) -> Table:
    """Give one player's seats to another, unless the two met at this table: nobody may see both hands that way."""
    if table.seats_of(new_player):
        return table
    return table.but(seats=tuple(replace(s, player=new_player) if s.player == old_player else s for s in table.seats))


def with_seat(table: Table, index: int, seat: Seat) -> Table:
    return table.but(seats=(*table.seats[:index], seat, *table.seats[index + 1 :]))


def check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal(409, "started", "The game has already started.")


def _free_seat(table: Table, wanted: int | None) -> int:
    free = table.free_seats
    if not free:
        raise Refusal(409, "full", "Every seat at this table is taken. You can watch the game.")
    if wanted is None:
        return free[0]
    check_exists(wanted, len(table.seats))
    if wanted not in free:
        raise Refusal(409, "seat_taken", "That seat is taken. Choose another.")
    return wanted


def check_exists(seat: int, players: int) -> None:
    if not 0 <= seat < players:
        raise Refusal(422, "no_such_seat", f"This game has seats 0 to {players - 1}.")


def _started_if_full(table: Table) -> Table:
    return table if table.free_seats else table.started()
