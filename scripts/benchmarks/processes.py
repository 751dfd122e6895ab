"""Times whole processes, with their peak memory."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

LIMIT = 120  # seconds, after which a process is stopped


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process

    def __str__(self) -> str:
        return f"{'stopped at ' * self.stopped}{self.seconds:.2f} s, {self.megabytes:.0f} MB"

    @property
    def stopped(self) -> bool:
        return self.seconds >= LIMIT


def cost_of(command: Sequence[object], allowed: Sequence[int] = (0, 1), **environment: str) -> Cost:
    # Started by a fresh Python, because a child's peak memory starts at that of the process which forked it.
    launcher = [sys.executable, "-I", "-S", __file__, *map(str, command)]
    environment |= {"PYTHONDONTWRITEBYTECODE": ""}  # an installed package is compiled; the first run does that here
    done = subprocess.run(launcher, capture_output=True, text=True, env=os.environ | environment, check=True)
    status, seconds, kilobytes = map(float, done.stdout.split())
    if seconds < LIMIT and (status not in allowed or "Traceback" in done.stderr):
        raise SystemExit(f"{' '.join(launcher[4:])} failed with exit status {status:g}:\n{done.stderr[-2000:]}")
    return Cost(seconds, kilobytes / (2**20 if sys.platform == "darwin" else 2**10))


def best_of(runs: int, *measurements: Callable[[], Cost]) -> list[Cost]:
    """Runs the commands in turns, so that other load on the machine affects all equally. Slow commands run once."""
    best = [measure() for measure in measurements]
    for _ in range(runs - 1):
        best = [
            min(cost, measure()) if cost.seconds < 30 else cost
            for cost, measure in zip(best, measurements, strict=True)
        ]
    return best


if __name__ == "__main__":
    started = time.perf_counter()
    process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
    signal.signal(signal.SIGALRM, lambda *_: process.kill())
    signal.alarm(LIMIT)
    _, ended, usage = os.wait4(process.pid, 0)
    print(os.waitstatus_to_exitcode(ended), time.perf_counter() - started, usage.ru_maxrss)
