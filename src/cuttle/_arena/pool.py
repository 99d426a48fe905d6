"""Spreading a match's deals over processes."""

import os
from collections.abc import Generator
from contextlib import closing
from typing import Any

from cuttle._arena.deals import Match, Outcome, Referee
from cuttle._arena.players import PROCESSES, follow_parent


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_match(match: Match, jobs: int) -> Generator[list[Outcome], None, None]:
    """Each deal's games, in the order of the deals. Closing the generator stops every process at once.

    The standard pools will not do: one cannot be stopped mid-task, and the other's workers may not start a guest.
    """
    jobs = min(jobs, match.deals)
    if jobs == 1:
        with closing(Referee(match)) as referee:
            yield from map(referee.play_deal, range(match.deals))
        return

    pipes, workers = [], []
    try:
        for job in range(jobs):
            pipe, far_end = PROCESSES.Pipe(duplex=False)
            worker = PROCESSES.Process(target=_work, args=(match, range(job, match.deals, jobs), far_end))
            worker.start()
            far_end.close()
            pipes.append(pipe)
            workers.append(worker)
        for deal in range(match.deals):
            yield _receive(pipes[deal % jobs])
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()


def _receive(pipe: Any) -> list[Outcome]:
    try:
        answer: list[Outcome] | ValueError = pipe.recv()
    except EOFError:
        raise ChildProcessError("one of the match's processes has stopped") from None
    if isinstance(answer, ValueError):
        raise answer
    return answer


def _work(match: Match, deals: range, pipe: Any) -> None:
    follow_parent()
    with closing(Referee(match)) as referee:
        try:
            for deal in deals:
                pipe.send(referee.play_deal(deal))
        except ValueError as error:
            pipe.send(error)
