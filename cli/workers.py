"""Runs a batch in worker processes, so that a file which crashes or hangs one costs only that file."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from multiprocessing.connection import Connection, wait
from typing import Any

from ..reports import ModelReport
from ..reports.text import printable
from .arguments import DEFAULT_TIMEOUT
from .jobs import Job, failed

Work = Callable[[Job], list[ModelReport]]
_PR_SET_PDEATHSIG = 1
_JOBS_PER_FULL_COLLECTION = 50


def _serve(work: Work, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)  # so that stopping a worker also stops a Blender that it started
    if sys.platform == "linux":  # a worker that hangs must not outlive a command that was killed
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    parent = multiprocessing.parent_process()
    gc.freeze()
    done = 0
    with suppress(EOFError, BrokenPipeError):
        while parent and pipe in wait([pipe, parent.sentinel]):
            job = pipe.recv()
            try:
                result = work(job)
            except Exception as crash:
                result = failed(job, f"kinelint itself failed on this file ({type(crash).__name__}: {crash}).")
            pipe.send(result)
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


def run_jobs(work: Work, jobs: list[Job], workers: int | None, timeout: float) -> list[list[ModelReport]]:
    """In workers wherever that can be done, since only another process can be stopped in the middle of a library."""
    is_chosen = timeout != DEFAULT_TIMEOUT
    if "bpy" in sys.modules:  # Blender cannot be forked, nor started again as a worker
        if is_chosen:
            print("kinelint: --timeout has no effect inside Blender.", file=sys.stderr)
        return [work(job) for job in jobs]
    # Where a worker is a new Python and no fork, it would double the time of one small file.
    if len(jobs) == 1 and not is_chosen and (sys.platform != "linux" or os.environ.get("KINELINT_DEBUG")):
        return [work(jobs[0])]
    return run_in_workers(work, jobs, workers, timeout)


def run_in_workers(work: Work, jobs: list[Job], workers: int | None, timeout: float) -> list[list[ModelReport]]:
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
                _show_progress(f"[{len(results)}/{len(jobs)}] {jobs[busy[0].index].path}")
            ready = wait([worker.pipe for worker in busy], timeout=0.5)
            for worker in [each for each in busy if each.pipe in ready or time.monotonic() > each.deadline]:
                result = _collect(worker, jobs[worker.index], timeout)
                results[worker.index] = result
                busy.remove(worker)
                idle += [] if worker.pipe.closed else [worker]
    finally:
        for worker in idle + busy:
            worker.stop()
        _show_progress("")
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
        cause = f"checking it did not finish within {timeout:g} s. Fix: raise --timeout, or simplify its meshes."
    except (EOFError, OSError):
        worker.process.join(1)
        cause = f"checking it crashed the worker (exit status {worker.process.exitcode}), perhaps for lack of memory."
    worker.stop()
    return failed(job, cause)


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
        sys.stderr.write(f"\r\x1b[K{printable(line)[:width]}")
        sys.stderr.flush()
