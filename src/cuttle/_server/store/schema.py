"""The tables of the database as they are today. A change here needs a migration, and a test compares the two."""

from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    # The whole table as JSON, so that a move is one guarded UPDATE. The other columns serve searches.
    Column("document", Text, nullable=False),
    Column("status", String(8), nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("creator", String(64), nullable=False),
    Column("updated_at", Double, nullable=False),
    # When any process may take over the move of a bot.
    Column("bot_due_at", Double),
    # When the running clock runs out, in play time.
    Column("deadline", Double),
    Index("games_by_status", "status", "listed"),
    Index("games_by_creator", "creator", "status"),
    *(
        Index(f"games_by_{name}", name, sqlite_where=is_set, postgresql_where=is_set)
        for name in ("bot_due_at", "deadline")
        for is_set in [text(f"{name} IS NOT NULL")]
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", String(16), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("side", Integer, nullable=False),
    Column("player_id", String(64)),
    Column("guest", Boolean, nullable=False),
    Column("bot", String(16)),
    Column("name", Text, nullable=False),
    # "win", "loss" or "tie"; null until the game is over, and in an assisted game.
    Column("outcome", String(4)),
    Index("seats_by_player", "player_id"),
)

players = Table(
    "players",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("name", Text, nullable=False),
)

progress = Table(
    "progress",
    metadata,
    Column("player_id", String(64), primary_key=True),
    Column("topic", String(32), primary_key=True),
    Column("value", JSON, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("creator", String(64), nullable=False),
    Column("record", Text, nullable=False),
    Column("status", String(16), nullable=False),
    Column("progress", Double, nullable=False, default=0.0),
    Column("result", JSON(none_as_null=True)),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index("reviews_by_status", "status", "created_at"),
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)
