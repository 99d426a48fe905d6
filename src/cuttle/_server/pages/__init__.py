"""The pages around the table: home, new game, invite, game, replay, and your own page."""

from cuttle._server.pages.routes import router

__all__ = ["router"]
