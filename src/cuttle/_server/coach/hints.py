"""The hint route. `Tables.hint_view` refuses a game between people, and marks any other as assisted."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import JSONResponse

from cuttle._server.coach.analyst import Analyst
from cuttle._server.web import CurrentPlayer, CurrentSite


@asynccontextmanager
async def _working(app: FastAPI) -> AsyncIterator[None]:
    """Hints have an analyst of their own, so that a player at the table never waits behind the analysis board."""
    with closing(Analyst()) as app.state.hints:
        yield


router = APIRouter(lifespan=_working)


@router.post("/ui/games/{game_id}/hint")
async def give_hint(request: Request, game_id: str, site: CurrentSite, player: CurrentPlayer) -> Response:
    view = await site.tables.hint_view(game_id, player.id)
    names = (await site.tables.get(game_id)).names
    return JSONResponse(await request.app.state.hints.ask(request, "hint", view=view.to_dict(), names=names))
