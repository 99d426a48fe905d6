"""Bots at the table. They think in a bounded pool at their level's fixed work: a busy server slows them, no more."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cuttle import Game, Move, View, bots
from cuttle._server.background import Background
from cuttle._server.settings import Settings
from cuttle._server.table import Table
from cuttle._server.tables import Tables

T = TypeVar("T")


class BotRunner:
    def __init__(self, tables: Tables, background: Background, settings: Settings) -> None:
        self._tables = tables
        self._background = background
        self._pace = settings.bot_pace
        self._pool = ThreadPoolExecutor(settings.bot_threads, "cuttle-bot")
        self._thinking: set[tuple[str, int, int]] = set()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def think(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._pool.submit(work))

    def prompt(self, table: Table) -> None:
        """Have the bot that is to act make its move, unless it is already at it."""
        if (level := table.bot_to_act) and _decision(table) not in self._thinking:
            self._thinking.add(_decision(table))
            self._background.start(self._move(table, level))

    async def _move(self, asked: Table, level: str) -> None:
        """If this fails, the move falls overdue, and the keeper has it made again."""
        try:
            view = asked.view(asked.to_act)
            pause = asyncio.sleep(self._pace if asked.people else self._pace / 4)
            move, _ = await asyncio.gather(self.think(lambda: choose(level, view)), pause)

            def play(table: Table) -> Table:
                return table.after_move(move) if table.bot_to_act and _decision(table) == _decision(asked) else table

            await self._tables.change(asked.id, play)
        finally:
            self._thinking.discard(_decision(asked))


def _decision(table: Table) -> tuple[str, int, int]:
    return table.id, table.takebacks, table.ply


def choose(level: str, view: View) -> Move:
    """A bot with no Two to counter with thinks as if it held one, or the speed of its answer would tell."""
    bot = bots.create(level, seed=secrets.randbits(32))
    moves = view.legal_moves()
    if len(moves) > 1:
        return bot.choose(view)
    if moves[0].verb == "resolve" and (decoy := _with_a_two(view)):
        bot.choose(decoy)
    return moves[0]


def _with_a_two(view: View) -> View | None:
    """The same decision with a Two in hand; None where everyone can see that there is none."""
    position = view.sample(0).position()
    hand = position["hands"][view.seat]
    spare = next((card for card in hand if card not in position["frozen"]), None)
    for cards in (position["deck"], *position["hands"]):
        two = next((card for card in cards if card[0] == "2" and card not in position["frozen"]), None)
        if spare and two and cards is not hand:
            hand[hand.index(spare)], cards[cards.index(two)] = two, spare
            return Game.from_position(position).view(view.seat)
    return None
