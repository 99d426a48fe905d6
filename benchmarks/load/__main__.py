"""What a move costs the server, and how long it takes to arrive, on servers of our own on loopback."""

import argparse
import asyncio
import gc
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TypeVar

import psutil

from benchmarks.load.players import Http, Match
from cuttle._server.launch import allow_many_sockets
from tests.support.postgres import running_postgres
from tests.support.process import ServerProcess

T = TypeVar("T")
AT_ONCE = 20
INTERVAL = 5.0
ROUNDS = 5


def cpu(process: psutil.Process) -> float:
    """Seconds in all of the process's threads, the kernel's share included."""
    times = process.cpu_times()
    return times.user + times.system


async def in_lanes(jobs: list[Callable[[], Awaitable[T]]]) -> list[T]:
    """Do the jobs, a few at a time."""
    waiting, done = iter(jobs), []

    async def lane() -> None:
        for job in waiting:
            done.append(await job())

    await asyncio.gather(*(lane() for _ in range(AT_ONCE)))
    return done


async def play(match: Match, moves: int) -> int:
    for made in range(moves):
        if match.over:
            return made
        await match.move()
    return moves


async def cost(server: ServerProcess, bare: tuple[psutil.Process, int], *, pages: bool) -> str:
    """Whole games and bare requests by turns, each as fast as they are answered. The median round counts."""
    http, bare_http, rounds = Http(server.port), Http(bare[1]), []
    for _ in range(ROUNDS):
        matches = await in_lanes([partial(Match.start, http, pages=pages)] * 2 * AT_ONCE)
        before = cpu(server.process)
        moves = sum(await in_lanes([partial(play, match, 1000) for match in matches]))
        a_move = (cpu(server.process) - before) / moves
        before = cpu(bare[0])
        await in_lanes([partial(bare_http.request, "GET /")] * 3000)
        a_request = (cpu(bare[0]) - before) / 3000
        rounds.append((a_move / a_request, a_move, a_request))
        await in_lanes([match.close for match in matches])
    http.close()
    bare_http.close()
    ratio, a_move, a_request = statistics.median_low(rounds)
    return f"a move {a_move * 1e3:.2f} ms, a bare route {a_request * 1e3:.3f} ms: {ratio:.1f} times"


async def keep_moving(match: Match, start: Callable[[], Awaitable[Match]], until: float, delays: list[float]) -> Match:
    """One move in each interval, on a timetable, so that a slow server gets no rest."""
    due = time.monotonic() + random.uniform(0, INTERVAL)
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        if match.over:
            await match.close()
            match = await start()
        delays.append(await match.move())
        due += INTERVAL
    return match


async def keep_an_expert_busy(http: Http) -> None:
    while True:
        match = await Match.start(http, opponent="bot:expert")
        try:
            await play(match, 1000)
        finally:
            await match.close()


async def crowd(server: ServerProcess, games: int, seconds: float, *, pages: bool, experts: int = 0) -> str:
    http, delays = Http(server.port), list[float]()
    start = partial(Match.start, http, pages=pages)
    matches = await in_lanes([start] * games)
    await in_lanes([partial(play, match, random.randrange(10)) for match in matches])
    thinking = [asyncio.create_task(keep_an_expert_busy(http)) for _ in range(experts)]
    gc.disable()  # A pause of the players would be taken for the server's.
    before, until = cpu(server.process), time.monotonic() + seconds
    matches = await asyncio.gather(*(keep_moving(match, start, until, delays) for match in matches))
    busy, memory = (cpu(server.process) - before) / seconds, server.process.memory_info().rss
    gc.enable()
    for task in thinking:
        if not task.cancel():
            task.result()
    await in_lanes([match.close for match in matches])
    http.close()
    percentiles = statistics.quantiles(delays, n=100, method="inclusive")
    return (
        f"{len(delays) / seconds:.0f} moves a second, p50 {percentiles[49] * 1e3:.1f} ms, "
        f"p99 {percentiles[98] * 1e3:.1f} ms, {busy:.0%} of a core, {memory / 1e6:.0f} MB"
    )


@contextmanager
def bare_server() -> Iterator[tuple[psutil.Process, int]]:
    with psutil.Popen([sys.executable, "-m", "benchmarks.load.bare"], stdout=subprocess.PIPE) as process:
        try:
            yield process, int(process.stdout.readline())
        finally:
            process.kill()


def measure(url: str, parts: list[str], seconds: float, *, pages: bool) -> Iterator[tuple[str, str]]:
    with ServerProcess(url, "--no-rate-limit", "--bot-pace", "0") as server:
        if "cost" in parts:
            with bare_server() as bare:
                yield "CPU", asyncio.run(cost(server, bare, pages=pages))
        if "crowd" in parts:
            for games in (100, 1000):
                yield f"{games} games", asyncio.run(crowd(server, games, seconds, pages=pages))
        if "experts" in parts:
            yield "100 games and 20 of expert", asyncio.run(crowd(server, 100, seconds, pages=pages, experts=20))


def main() -> None:
    databases, parts = ["sqlite", "postgres"], ["cost", "crowd", "experts"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--db", nargs="+", choices=databases, default=databases)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=float, default=30, help="how long each crowd plays")
    parser.add_argument("--pages", action="store_true", help="use the browser's socket, which carries whole scenes")
    options = parser.parse_args()
    allow_many_sockets()
    for name in options.db:
        with ExitStack() as stack:
            if name == "postgres":
                url = stack.enter_context(running_postgres(durable=True)).new_database()
            else:
                url = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/games.db"
            for label, figures in measure(url, options.only, options.seconds, pages=options.pages):
                print(f"{name:9}{label:28}{figures}", flush=True)


if __name__ == "__main__":
    main()
