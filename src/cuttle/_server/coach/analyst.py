"""Hints and analyses wait in short queues, each for a child process of low priority.

A thread would share the interpreter's lock with live games, and a place in the bots' pool would hold up their moves.
"""

import asyncio
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from fastapi import Request

from cuttle._server.errors import Refusal
from cuttle._server.limits import client_of
from cuttle._server.web import site_of

QUEUE_LENGTH = 20
OPEN_FOR_A_CLIENT = 4
SEARCH_COST = 10
"""A search counts as this many requests against its client's limit."""
WORKER = [sys.executable, "-P", "-m", "cuttle._coach.worker"]
_SOON = {"Retry-After": "2"}


class Analyst:
    """One queue and its process, which starts when it is first needed and again if it has died."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()
        self._in_turn = ThreadPoolExecutor(1, "cuttle-analyst")
        self._process: subprocess.Popen[bytes] | None = None

    async def ask(self, request: Request, task: str, **arguments: object) -> dict[str, Any]:
        """The answer to one of the worker's tasks."""
        site, client = site_of(request), client_of(request.scope)
        site.limits.spend(client, SEARCH_COST)
        if site.settings.rate_limit and self._open[client] >= OPEN_FOR_A_CLIENT:
            raise _busy(f"Your address has {OPEN_FOR_A_CLIENT} questions waiting for the coach")
        if self._open.total() >= QUEUE_LENGTH:
            raise _busy(f"{QUEUE_LENGTH} questions are waiting for the coach")
        self._open[client] += 1
        try:
            answer = await asyncio.wrap_future(self._in_turn.submit(self._exchange, [task, arguments]))
        finally:
            self._open -= Counter([client])
        if "impossible" in answer:
            raise Refusal(422, "impossible", answer["impossible"], cards=answer["cards"])
        return answer

    def close(self) -> None:
        """Drop the questions that wait, and let the one under way finish."""
        self._in_turn.shutdown(cancel_futures=True)
        self._stop()

    def _exchange(self, job: object) -> dict[str, Any]:
        if self._process is None or self._process.poll() is not None:
            self._stop()
            # In a group of its own, so that Ctrl-C is the server's to handle.
            self._process = subprocess.Popen(WORKER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(json.dumps(job).encode() + b"\n")
            self._process.stdin.flush()
            answer: dict[str, Any] = json.loads(self._process.stdout.readline())
        except (OSError, json.JSONDecodeError):  # a process that dies leaves a closed pipe, or half a line
            self._stop()
            raise Refusal(503, "coach_stopped", "The coach stopped part-way. Try again.", headers=_SOON) from None
        return answer

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _busy(cause: str) -> Refusal:
    return Refusal(429, "coach_busy", f"{cause}, which is the limit. Try again in a moment.", headers=_SOON)
