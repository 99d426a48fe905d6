"""A process that reviews one game for a server: a job comes in as JSON, and each step goes out as a line of JSON.

If its server dies, the next line cannot be written, and that ends it.
"""

import json
import os
import sys
from contextlib import suppress

from cuttle._coach.review.steps import review_steps
from cuttle._engine.record import read_single


def main() -> None:
    job = json.load(sys.stdin)
    if sys.platform != "win32":
        os.nice(job["niceness"])
    record = read_single(job["record"])
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "w", closefd=False) as lines:
        for step in review_steps(record.game, record.names, start=job["start"]):
            print(json.dumps(step), file=lines, flush=True)


if __name__ == "__main__":
    main()
