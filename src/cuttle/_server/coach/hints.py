"""The hint route. `Tables.hint_view` refuses a game between people, and marks any other as assisted."""

from fastapi import APIRouter, Request

from cuttle._coach.advice import Hint, hint
from cuttle._server.limits import client_of
from cuttle._server.web import CurrentPlayer, CurrentSite

router = APIRouter()

SEARCH_COST = 10
"""A search counts as this many requests against its client's limit."""


@router.post("/ui/games/{game_id}/hint", response_model=None)
async def give_hint(request: Request, game_id: str, site: CurrentSite, player: CurrentPlayer) -> Hint:
    site.limits.spend(client_of(request.scope), SEARCH_COST)
    view = await site.tables.hint_view(game_id, player.id)
    names = (await site.tables.get(game_id)).names
    return await site.bots.think(lambda: hint(view, names))
