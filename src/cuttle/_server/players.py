"""Players without accounts. A browser's key stands for one player, whose id is the digest of that key."""

from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection, exists, or_, select, update

from cuttle._server import seating
from cuttle._server.errors import Refusal
from cuttle._server.identity import digest
from cuttle._server.store.database import Database
from cuttle._server.store.schema import games, players, progress, seats
from cuttle._server.tables import Action, Tables


@dataclass(frozen=True)
class Player:
    id: str
    name: str | None
    key: str = field(repr=False)


class Players:
    def __init__(self, db: Database, tables: Tables) -> None:
        self._db = db
        self._tables = tables

    async def get(self, key: str) -> Player:
        player_id = digest(key)
        query = select(players.c.name).where(players.c.id == player_id)
        return Player(player_id, await self._db.read(lambda connection: connection.scalar(query)) or None, key)

    async def rename(self, player: Player, name: str) -> Player:
        """Finished games keep the name under which they were played."""
        if name != (player.name or ""):
            upsert = self._db.insert(players).values(id=player.id, name=name)
            upsert = upsert.on_conflict_do_update(index_elements=["id"], set_={"name": name})
            await self._db.write(lambda connection: connection.execute(upsert).close())
            await self._at_each_table(player, partial(seating.rename, player=player.id, name=name), finished=False)
        return Player(player.id, name or None, player.key)

    async def find(self, key: str) -> Player:
        """The player of a private link."""
        player = await self.get(key)
        traces = (players.c.id, seats.c.player_id, progress.c.player_id)
        query = select(or_(*(exists().where(column == player.id) for column in traces)))
        if not await self._db.read(lambda connection: connection.scalar(query)):
            detail = "This link belongs to no player here. Check that it was copied whole, and from this server."
            raise Refusal(404, "unknown_player", detail)
        return player

    async def merge(self, old: Player, new: Player) -> None:
        """Bring along what a browser did before it followed a private link."""
        hand_over = partial(seating.hand_over, old_player=old.id, new_player=new.id)
        await self._at_each_table(old, hand_over, finished=True)

        def move_progress(connection: Connection) -> None:
            kept = list(connection.scalars(select(progress.c.topic).where(progress.c.player_id == new.id)))
            unmatched = (progress.c.player_id == old.id, progress.c.topic.not_in(kept))
            connection.execute(update(progress).where(*unmatched).values(player_id=new.id))

        await self._db.write(move_progress)

    async def _at_each_table(self, player: Player, action: Action, *, finished: bool) -> None:
        query = select(seats.c.game_id).distinct().where(seats.c.player_id == player.id)
        if not finished:
            query = query.join(games).where(games.c.status != "over")
        for game_id in await self._db.read(lambda connection: list(connection.scalars(query))):
            await self._tables.change(game_id, action)
