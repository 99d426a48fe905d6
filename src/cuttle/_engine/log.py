"""The story of a game as one seat may know it: for each move, its events and a sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cuttle._engine.board import Board
from cuttle._engine.events import Event, find_events
from cuttle._engine.moves import Move
from cuttle._engine.narration import narrate
from cuttle._engine.position_reader import whole_number
from cuttle._engine.wording import Voice, seat_names

if TYPE_CHECKING:
    from cuttle._engine.game import Game


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One move. `ply` is its index from 0, and `seat` made it."""

    ply: int
    seat: int
    move: Move
    text: str
    events: tuple[Event, ...]

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        events = [event.to_dict() for event in self.events]
        return {"ply": self.ply, "seat": self.seat, "move": str(self.move), "text": self.text, "events": events}


def read_log(game: Game, seat: int | None, start: int = 0, names: Sequence[str] | None = None) -> list[LogEntry]:
    """The entries from move `start` on, in which `seat` is "you"."""
    voice = voice_for(seat, names, game.rules.players)
    replay = game.at(whole_number(start, "start", 0, game.ply))
    before, entries = Board(replay.view(seat)), []
    for ply, mover, move in replayed(game, replay):
        after = Board(replay.view(seat))
        entries.append(log_entry(ply, before, mover, move, after, voice))
        before = after
    return entries


def replayed(game: Game, replay: Game) -> Iterator[tuple[int, int, Move]]:
    """Bring `replay` up to `game` a move at a time, giving the ply, seat and move of each once it is made."""
    start = replay.ply
    for ply, (mover, move) in enumerate(game.moves[start:], start):
        replay.play(move)
        yield ply, mover, move


def log_entry(ply: int, before: Board, mover: int, move: Move, after: Board, voice: Voice) -> LogEntry:
    events = find_events(before, mover, move, after)
    return LogEntry(ply, mover, move, narrate(before, mover, move, after, events, voice), events)


def voice_for(seat: int | None, names: Sequence[str] | None, players: int) -> Voice:
    if names is not None and (isinstance(names, str) or len(names) != players):
        raise ValueError(f"names must hold one name for each of the {players} seats")
    return Voice(seat, seat_names(players) if names is None else names)
