"""Lists of games: the home page's, and a player's past games and scores."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, case, func, select

from cuttle._server.payloads import summary
from cuttle._server.store.database import Database
from cuttle._server.store.games import from_document
from cuttle._server.store.schema import games, players, seats

PAGE = 50
_LISTED = 20
_OWN = 200
_QUIET_SECONDS = 3600
"""A game in which nobody has moved for this long is not worth watching."""


class Lobby:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def overview(self, player: str) -> dict[str, Any]:
        own = _played_by(player)
        listed = (games.c.listed.is_(True), ~own)
        lively = games.c.updated_at > time.time() - _QUIET_SECONDS

        def read(connection: Connection) -> dict[str, Any]:
            mine = _newest(connection, player, _OWN, [own, games.c.status != "over"])
            return {
                "mine": sorted(mine, key=lambda game: not game["my_move"]),
                "open": _newest(connection, player, _LISTED, [*listed, games.c.status == "waiting"]),
                "watch": _newest(connection, player, _LISTED, [*listed, games.c.status == "playing", lively]),
            }

        return await self._db.read(read)

    async def history(self, player: str, before: float | None = None) -> dict[str, Any]:
        finished = [_played_by(player), games.c.status == "over"]
        if before is not None:
            finished.append(games.c.updated_at < before)

        def read(connection: Connection) -> dict[str, Any]:
            found = _newest(connection, player, PAGE + 1, finished)
            more = found[PAGE - 1]["updated_at"] if len(found) > PAGE else None
            return {"games": found[:PAGE], "more": more, "scores": _scores(connection, player)}

        return await self._db.read(read)


def _played_by(player: str) -> ColumnElement[bool]:
    return games.c.id.in_(select(seats.c.game_id).where(seats.c.player_id == player))


def _newest(
    connection: Connection, player: str, limit: int, conditions: Sequence[ColumnElement[bool]]
) -> list[dict[str, Any]]:
    query = select(games.c.document).where(*conditions).order_by(games.c.updated_at.desc()).limit(limit)
    return [summary(from_document(document), player) for document in connection.scalars(query)]


def _scores(connection: Connection, player: str) -> list[dict[str, Any]]:
    """A line for each opponent: a bot by level, a friend by browser, and a guest or a program by name."""
    me, they = seats.alias("me"), seats.alias("they")
    friend = case((they.c.guest.is_(False), they.c.player_id))
    meetings = (
        select(
            me.c.game_id,
            me.c.outcome,
            they.c.bot,
            func.coalesce(they.c.bot, friend, "named " + they.c.name).label("opponent"),
            func.coalesce(func.nullif(players.c.name, ""), they.c.name).label("name"),
        )
        .join_from(me, they, and_(they.c.game_id == me.c.game_id, they.c.side != me.c.side))
        .outerjoin(players, players.c.id == friend)
        .where(me.c.player_id == player, me.c.guest.is_(False), me.c.outcome.is_not(None))
        .subquery()
    )
    played = func.count(meetings.c.game_id.distinct())
    won, lost, tied = (played.filter(meetings.c.outcome == outcome) for outcome in ("win", "loss", "tie"))
    query = select(func.min(meetings.c.name), func.min(meetings.c.bot), won, lost, tied).group_by(meetings.c.opponent)
    return [
        {"name": bot.title() if bot else name, "bot": bot, "wins": wins, "losses": losses, "ties": ties}
        for name, bot, wins, losses, ties in connection.execute(query.order_by(played.desc(), meetings.c.opponent))
    ]
