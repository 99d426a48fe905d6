"""Looking past Limbo, for previews and for the coach."""

from cuttle._engine import codes
from cuttle._engine.game import Game
from cuttle._engine.moves import Move

_RESOLVE = Move.parse("resolve")


def unopposed(game: Game, move: Move | None = None) -> Game:
    """A copy of the game after the move, if one is given, and after nobody counters what then lies in Limbo."""
    game = game.copy()
    if move is not None:
        game.play(move)
    while game._line.now.phase == codes.COUNTERING:
        game.play(_RESOLVE)
    return game
