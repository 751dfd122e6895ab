"""Runs a batch in a pool of worker processes, and replaces each worker that crashes or hangs."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from itertools import groupby
from multiprocessing.connection import Connection, wait
from typing import Any

from ..reports import ModelReport
from .job import Job
from .worker_process import Work, become_worker, crashed, result_of, show_progress, timed_out

_JOBS_PER_FULL_COLLECTION = 50


def _serve(work: Work, pipe: Connection) -> None:
    become_worker()
    parent = multiprocessing.parent_process()
    done = 0
    with suppress(EOFError, BrokenPipeError):
        while parent and pipe in wait([pipe, parent.sentinel]):
            pipe.send(result_of(work, pipe.recv()))
            # What a job leaves behind is young. A full collection also goes through all modules and kept meshes.
            gc.collect(2 if (done := done + 1) % _JOBS_PER_FULL_COLLECTION == 0 else 0)


class _Worker:
    def __init__(self, work: Work) -> None:
        context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(work, theirs))
        self.process.start()
        theirs.close()
        self.index, self.deadline = -1, 0.0

    def stop(self) -> None:
        with suppress(AttributeError, OSError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_in_pool(work: Work, jobs: list[Job], workers: int | None, timeout: float) -> list[list[ModelReport]]:
    """The results in the order of the jobs, however many workers there are."""
    results: dict[int, list[ModelReport]] = {}
    waiting, started = dict(enumerate(jobs)), time.monotonic()
    idle: list[_Worker] = []
    busy: list[_Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < (workers or _cores()):
                busy.append(worker := idle.pop() if idle else _Worker(work))
                worker.index, worker.deadline = _next_for(worker, waiting), time.monotonic() + timeout
                worker.pipe.send(waiting.pop(worker.index))
            if time.monotonic() - started > 1:
                show_progress(f"[{len(results)}/{len(jobs)}] {jobs[busy[0].index].path}")
            ready = wait([worker.pipe for worker in busy], timeout=0.5)
            for worker in [each for each in busy if each.pipe in ready or time.monotonic() > each.deadline]:
                result = _collect(worker, jobs[worker.index], timeout)
                results[worker.index] = result
                busy.remove(worker)
                idle += [] if worker.pipe.closed else [worker]
    finally:
        for worker in idle + busy:
            worker.stop()
        show_progress("")
    return [results[index] for index in range(len(jobs))]


def _next_for(worker: _Worker, waiting: dict[int, Job]) -> int:
    """Neighbouring files share meshes, which a worker keeps. So it goes on in order, or halves the longest run left."""
    if worker.index + 1 in waiting:
        return worker.index + 1
    runs = [[index for _, index in run] for _, run in groupby(enumerate(waiting), lambda pair: pair[1] - pair[0])]
    longest = max(runs, key=len)
    return longest[len(longest) // 2]


def _collect(worker: _Worker, job: Job, timeout: float) -> list[ModelReport]:
    try:
        if worker.pipe.poll():
            return worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join(1)
        status = worker.process.exitcode
        worker.stop()
        return crashed(job, status)
    worker.stop()
    return timed_out(job, timeout)
