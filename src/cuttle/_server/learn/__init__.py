"""Learning the game: the tutorial that is played, the rules pages and the card guide."""

from cuttle._server.learn.routes import router

__all__ = ["router"]
