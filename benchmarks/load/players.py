"""Players for the load benchmark. They are lean, since they share the machine with the server."""

import asyncio
import json
import random
import re
import time
from typing import Any, Self

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect


class Http:
    """Requests over kept-alive connections. A full HTTP client would cost more than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def request(self, line: str, body: object = None, token: str | None = None) -> bytes:
        reader, writer = self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        content = "" if body is None else json.dumps(body)
        head = [f"{line} HTTP/1.1", "Host: 127.0.0.1"]
        head += ["Content-Type: application/json", f"Content-Length: {len(content)}"] if content else []
        head += [f"Authorization: Bearer {token}"] if token else []
        writer.write("\r\n".join([*head, "", content]).encode())
        headers = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", headers)[0]))
        if not headers.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{line}: {answer.decode()}")
        self._idle.append((reader, writer))
        return answer

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()


class Seat:
    """A seat on a socket, which knows its newest state and when that came."""

    def __init__(self, token: str, socket: ClientConnection) -> None:
        self.token = token
        self.socket = socket
        self.state: dict[str, Any] = {"ply": -1}
        self.heard_at = 0.0
        self._changed = asyncio.Event()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for text in self.socket:
            now, message = time.perf_counter(), from_json(text)
            if message["type"] == "state":
                self.state, self.heard_at = message, now
                self._changed.set()

    async def reach(self, ply: int) -> None:
        while self.state["ply"] < ply:
            self._changed.clear()
            await self._changed.wait()

    def moves(self) -> list[str]:
        if "legal" in self.state:
            return list(self.state["legal"])
        choices = self.state["scene"]["choices"]
        on_cards = [option for uses in choices["cards"].values() for use in uses for option in use["options"]]
        return [option["move"] for option in choices["actions"] + on_cards]


class Match:
    """A game of `classic` in which people move at random, and every person is on a socket."""

    def __init__(self, http: Http, game_id: str, seats: list[Seat]) -> None:
        self._http = http
        self._id = game_id
        self._seats = seats

    @classmethod
    async def start(cls, http: Http, *, pages: bool = False, opponent: str = "human") -> Self:
        tickets = [json.loads(await http.request("POST /api/games", {"seats": ["human", opponent]}))]
        game_id = tickets[0]["id"]
        if opponent == "human":
            tickets.append(json.loads(await http.request(f"POST /api/games/{game_id}/join", {})))
        seats = []
        for ticket in tickets:
            url = f"ws://127.0.0.1:{http.port}/{'ui' if pages else 'api'}/games/{game_id}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=60)
            await socket.send(json.dumps({"token": ticket["token"]}))
            seats.append(Seat(ticket["token"], socket))
            await seats[-1].reach(0)
        return cls(http, game_id, seats)

    @property
    def over(self) -> bool:
        return self._seats[0].state["result"] is not None

    async def move(self) -> float:
        """Make one move, and give the seconds until the opponent's socket had it."""
        ply, seat = self._seats[0].state["ply"], self._seats[0].state["to_act"]
        if seat >= len(self._seats):
            await self._seats[0].reach(ply + 1)
            return 0.0
        mover, sent_at = self._seats[seat], time.perf_counter()
        body = {"ply": ply, "move": random.choice(mover.moves())}
        await self._http.request(f"POST /api/games/{self._id}/moves", body, mover.token)
        for each in self._seats:
            await each.reach(ply + 1)
        return self._seats[seat - 1].heard_at - sent_at

    async def close(self) -> None:
        for seat in self._seats:
            await seat.socket.close()
