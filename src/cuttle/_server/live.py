"""The sockets: plain states for programs, and scenes, presence and a heartbeat for our own pages."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from cuttle._server import limits, payloads
from cuttle._server.errors import Refusal, UnknownGame
from cuttle._server.hub import Presence, Room
from cuttle._server.identity import Caller, caller_of, caller_with
from cuttle._server.screen import Screen
from cuttle._server.site import Site
from cuttle._server.table import Table

HEARTBEAT = 5.0
"""Scripts cannot see a socket's pings, so a page is sent a message this often."""

router = APIRouter()
Model = TypeVar("Model", bound=BaseModel)


class Greeting(BaseModel):
    token: str | None = None
    cursor: str | None = None


class PageMessage(BaseModel):
    type: Literal["look", "ping"]
    seat: int | None = None


class ProgramLine:
    """Decides what a program's socket is sent."""

    def __init__(self, site: Site, caller: Caller, greeting: Greeting) -> None:
        self.alarm = asyncio.Event()
        self._site = site
        self._caller = caller
        self._version = 0

    def hear(self, message: str | bytes) -> None:
        """A program has nothing to say after its greeting."""

    async def wait(self) -> None:
        await self.alarm.wait()

    def news(self, room: Room, table: Table) -> Iterator[bytes]:
        if table.version > self._version:
            self._version = table.version
            yield payloads.state_json(table, table.foremost(table.seats_held(self._caller)))


class PageLine(ProgramLine):
    """Decides what the socket of one of our pages is sent."""

    def __init__(self, site: Site, caller: Caller, greeting: Greeting) -> None:
        super().__init__(site, caller, greeting)
        self._screen = Screen(caller, greeting.cursor)
        self._outages = site.hub.outages
        self._presence: tuple[Presence, list[int]] | None = None
        self._heartbeat_due = False
        self._next_heartbeat = asyncio.get_running_loop().time() + HEARTBEAT

    def hear(self, message: str | bytes) -> None:
        said = _parse(PageMessage, message)
        if said.type == "look":
            self._screen.look(said.seat)
            self._version = 0
        else:
            self._heartbeat_due = True
        self.alarm.set()

    async def wait(self) -> None:
        try:
            async with asyncio.timeout_at(self._next_heartbeat):
                await self.alarm.wait()
        except TimeoutError:
            self._heartbeat_due = True
            self._next_heartbeat = asyncio.get_running_loop().time() + HEARTBEAT

    def news(self, room: Room, table: Table) -> Iterator[bytes]:
        hub = self._site.hub
        if table.version > self._version or (table.clock and hub.outages > self._outages):
            self._version, self._outages = table.version, hub.outages
            yield to_json(self._screen.state(table, self._site.uptime.estimate()))
        presence = hub.presence(room)
        if (presence, table.people) != self._presence:
            self._presence = presence, table.people
            connected = [seat.kind == "bot" or index in presence.seats for index, seat in enumerate(table.seats)]
            yield to_json({"type": "presence", "connected": connected, "watchers": presence.watchers})
        if self._heartbeat_due:
            self._heartbeat_due = False
            yield b'{"type":"heartbeat"}'


@router.websocket("/api/games/{game_id}/live")
async def program_socket(socket: WebSocket, game_id: str) -> None:
    await _serve(socket, game_id, ProgramLine)


@router.websocket("/ui/games/{game_id}/live")
async def page_socket(socket: WebSocket, game_id: str) -> None:
    await _serve(socket, game_id, PageLine)


async def _serve(socket: WebSocket, game_id: str, kind: type[ProgramLine]) -> None:
    """A refusal is sent as a message and a close code, since a browser cannot read a failed handshake."""
    site: Site = socket.app.state.site
    client = limits.client_of(socket.scope)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            site.limits.spend(client)
            with site.limits.socket(client):
                await _follow(socket, site, game_id, kind)
        except Refusal as refusal:
            await _send(socket, to_json({"type": "error", **refusal.to_dict()}))
            with suppress(RuntimeError):
                await socket.close(4000 + refusal.status, refusal.code)


async def _follow(socket: WebSocket, site: Site, game_id: str, kind: type[ProgramLine]) -> None:
    greeting = await _greeting(socket)
    caller = caller_of(socket) if greeting.token is None else caller_with(greeting.token, socket)
    line = kind(site, caller, greeting)
    # Enter before loading, so that no change can fall between the two.
    with site.hub.enter(game_id, caller, line.alarm) as room:
        (await site.tables.get(game_id)).admit(caller)
        tasks = [asyncio.create_task(_speak(socket, line, room)), asyncio.create_task(_listen(socket, site, line))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        errors = [error for task in done if (error := task.exception())]
        raise errors[0]


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        async with asyncio.timeout(limits.GREETING_SECONDS):
            return _parse(Greeting, await _receive(socket))
    except TimeoutError:
        raise Refusal(408, "no_greeting", 'Send {"token": …}, or {} to watch, as the first message.') from None


async def _speak(socket: WebSocket, line: ProgramLine, room: Room) -> None:
    while room.table and not room.gone:
        line.alarm.clear()
        for message in line.news(room, room.table):
            await _send(socket, message)
        await line.wait()
    raise UnknownGame


async def _listen(socket: WebSocket, site: Site, line: ProgramLine) -> None:
    client = limits.client_of(socket.scope)
    while True:
        message = await _receive(socket)
        site.limits.spend(client)
        line.hear(message)


async def _send(socket: WebSocket, message: bytes) -> None:
    try:
        await socket.send_text(message.decode())
    except RuntimeError:  # Uvicorn's word for a socket that it has closed under us.
        raise WebSocketDisconnect from None


async def _receive(socket: WebSocket) -> str | bytes:
    message: Any = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = message.get("text") or message.get("bytes") or ""
    return content


def _parse(model: type[Model], message: str | bytes) -> Model:
    try:
        return model.model_validate_json(message)
    except ValidationError:
        fields = " and ".join(model.model_fields)
        raise Refusal(422, "invalid_message", f"Expected a JSON object, which may have {fields}.") from None
