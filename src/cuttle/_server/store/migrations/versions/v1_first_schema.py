"""Games, seats, players, progress, reviews and uptime."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_ANNOUNCE = """
CREATE FUNCTION announce_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('cuttle', json_build_object(
        'kind', 'game', 'from', current_setting('application_name'), 'id', OLD.id, 'version', OLD.version + 1
    )::text);
    RETURN NULL;
END $$
"""
_TRIGGER = """
CREATE TRIGGER announce_game AFTER UPDATE OF version OR DELETE ON games
FOR EACH ROW EXECUTE FUNCTION announce_game()
"""


def upgrade() -> None:
    _create_games()
    _create_people()
    op.create_table(
        "reviews",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("creator", sa.String(64), nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("progress", sa.Double, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("reviews_by_status", "reviews", ["status", "created_at"])
    uptime = op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "beat_at": 0.0, "downtime": 0.0}])


def _create_games() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.Column("status", sa.String(8), nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("creator", sa.String(64), nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("bot_due_at", sa.Double),
        sa.Column("deadline", sa.Double),
    )
    op.create_index("games_by_status", "games", ["status", "listed"])
    op.create_index("games_by_creator", "games", ["creator", "status"])
    for name in ("bot_due_at", "deadline"):
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(f"games_by_{name}", "games", [name], sqlite_where=is_set, postgresql_where=is_set)
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_ANNOUNCE)
        op.execute(_TRIGGER)


def _create_people() -> None:
    op.create_table(
        "seats",
        sa.Column("game_id", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("side", sa.Integer, nullable=False),
        sa.Column("player_id", sa.String(64)),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("bot", sa.String(16)),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("outcome", sa.String(4)),
    )
    op.create_index("seats_by_player", "seats", ["player_id"])
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "progress",
        sa.Column("player_id", sa.String(64), primary_key=True),
        sa.Column("topic", sa.String(32), primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
    )
