"""Alembic's scripts, which bring any released database up to today's schema."""
