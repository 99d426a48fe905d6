"""A table: one game with its seats, clock and offers. This is the one server module that holds a `Game`.

A table never changes. Each change makes the next version, which counts only once it is stored.
Its fields are the stored document, so a new field needs a default, and a renamed one a migration.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from cuttle import Game, Move, Rules, View
from cuttle._engine.record import name_tags
from cuttle._scene import scene
from cuttle._server.clocks import Clock
from cuttle._server.errors import Refusal
from cuttle._server.identity import Caller
from cuttle._server.seats import Leaving, Seat, names_of

Status = Literal["waiting", "playing", "over"]
Outcome = Literal["win", "loss", "tie"]


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    reason: str


@dataclass(frozen=True)
class Ending:
    """An end that is not a move."""

    reason: Leaving | Literal["agreement"]
    seat: int = 0


@dataclass(frozen=True, kw_only=True)
class Table:
    id: str
    version: int = 1
    created_at: float
    updated_at: float
    creator: str = ""
    """The digest of the address that opened the table."""
    listed: bool = False
    seats: tuple[Seat, ...]
    clock: Clock | None = None

    rules_spec: str | dict[str, Any]
    deck: str = ""
    opening: str | None = None
    """The record of a game so far, for a table that starts from there and not from `deck`."""
    moves: tuple[str, ...] = ()
    ending: Ending | None = None

    # What a replay would give, kept so that a list of games needs none.
    status: Status = "waiting"
    ply: int = 0
    to_act: int | None = None
    result: Result | None = None

    assisted: bool = False
    takebacks: int = 0
    tie_offers: tuple[int, ...] = ()
    rematch_offers: tuple[int, ...] = ()
    rematch_id: str | None = None
    earlier_games: int = 0
    earlier_ties: int = 0

    # The game

    @cached_property
    def rules(self) -> Rules:
        return Rules.parse(self.rules_spec)

    @cached_property
    def _game(self) -> Game:
        game = Game.from_record(self.opening) if self.opening else Game(self.rules_spec, deck=self.deck.split())
        for move in self.moves:
            game.play(move)
        if self.ending:
            _end(game, self.ending)
        return game

    @cached_property
    def sent(self) -> dict[int | None, bytes]:
        """This version's states by seat, as JSON: a mover's answer and their socket get the same one."""
        return {}

    def view(self, seat: int | None) -> View:
        return self._game.view(seat)

    def scene(self, seat: int | None, *, since: int | None = None, act: bool = True) -> dict[str, Any]:
        over = self.status == "over"
        return dict(scene(self._game, seat, self.names, since=since, open_hands=over, act=act))

    def first_scene(self, seat: int) -> dict[str, Any]:
        """The deal of a finished game, with all hands open."""
        return dict(scene(self.finished_game().at(0), seat, self.names, open_hands=True, act=False))

    def recap(self, seat: int) -> list[str]:
        """What has happened since this seat last held the device, which it need not do to let a one-off happen."""
        own = [ply for ply, (mover, move) in enumerate(self._game.moves) if mover == seat and move.verb != "resolve"]
        return [entry.text for entry in self._game.log(seat, start=own[-1] + 1 if own else 0, names=self.names)]

    def last_decision(self, seat: int) -> int | None:
        """The ply of this seat's last move at this table that was more than an answer with nothing to choose."""
        game = self._game
        for ply in reversed(range(self.ply - len(self.moves), self.ply)):
            mover, move = game.moves[ply]
            if mover == seat and (move.verb != "resolve" or len(game.at(ply).legal_moves()) > 1):
                return ply
        return None

    def finished_game(self) -> Game:
        """A copy of the game, hidden cards and all, which is why it must be over."""
        if self.status != "over":
            raise Refusal(409, "not_over", "This game is not over yet. Its record would show the hidden cards.")
        return self._game.copy()

    def record(self) -> str:
        return self.finished_game().to_record(name_tags(self.names))

    # The next version

    def but(self, **changes: Any) -> "Table":
        """This table with changes that leave the cards alone."""
        return replace(self, **changes)._holding(self.__dict__.get("_game"))

    def started(self) -> "Table":
        return self._showing(self._game)

    def after_move(self, move: Move, **changes: Any) -> "Table":
        game = self._game.copy()
        game.play(move)
        return self._showing(game, moves=(*self.moves, str(move)), **changes)

    def after_ending(self, ending: Ending) -> "Table":
        game = self._game.copy()
        _end(game, ending)
        return self._showing(game, ending=ending, tie_offers=())

    def rewound(self, ply: int) -> "Table":
        kept = len(self.moves) - (self.ply - ply)
        return self._showing(self._game.at(ply), moves=self.moves[:kept], takebacks=self.takebacks + 1, assisted=True)

    def _showing(self, game: Game, **changes: Any) -> "Table":
        result = Result(ended.winners, ended.reason) if (ended := game.result) else None
        status: Status = "over" if result else "playing"
        return replace(self, status=status, ply=game.ply, to_act=game.to_act, result=result, **changes)._holding(game)

    def _holding(self, game: Game | None) -> "Table":
        """Spare a new version the replay."""
        if game is not None:
            self.__dict__["_game"] = game
        return self

    # The people

    @cached_property
    def names(self) -> list[str]:
        return names_of(self.seats)

    @property
    def people(self) -> list[int]:
        """The seats that people are playing."""
        return [index for index, seat in enumerate(self.seats) if seat.kind == "human"]

    @property
    def free_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.kind == "free"]

    @property
    def against_bots(self) -> bool:
        """Whether one person has had only bots for company, so that help harms nobody."""
        return self.status != "waiting" and sum(seat.has_person for seat in self.seats) == 1

    @property
    def bot_to_act(self) -> str | None:
        return None if self.to_act is None else self.seats[self.to_act].level

    def seats_of(self, player: str | None) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if player is not None and seat.player == player]

    def seats_held(self, caller: Caller) -> list[int]:
        """The caller's seats: none for a spectator, and several on one device."""
        if caller.token is None:
            return self.seats_of(caller.player)
        return [index for index, seat in enumerate(self.seats) if seat.token == caller.token]

    def admit(self, caller: Caller) -> list[int]:
        """`seats_held`, for a caller who is turned away if they show a wrong token."""
        held = self.seats_held(caller)
        if caller.token is not None and not held:
            raise Refusal(403, "wrong_token", "That token holds no seat at this table.")
        return held

    def foremost(self, held: Sequence[int]) -> int | None:
        """Which of a caller's seats speaks for them: the one to act, else the first that a person still plays."""
        if self.to_act in held and not self.bot_to_act:
            return self.to_act
        return min(held, key=lambda seat: self.seats[seat].left is not None, default=None)

    def outcome(self, seat: int) -> Outcome | None:
        """Whoever left has lost, whatever the bot made of their cards."""
        if self.result is None:
            return None
        if self.seats[seat].left:
            return "loss"
        return "win" if seat in self.result.winners else "loss" if self.result.winners else "tie"


def _end(game: Game, ending: Ending) -> None:
    if ending.reason == "agreement":
        game.agree_tie()
    elif ending.reason == "timeout":
        game.time_out(ending.seat)
    else:
        game.resign(ending.seat)
