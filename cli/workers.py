"""Checks files in other processes, so that a file which crashes or hangs one costs only that file."""

import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from select import select
from typing import NoReturn

from ..reports import ModelReport
from .arguments import DEFAULT_TIMEOUT
from .job import Job
from .worker_process import Work, become_worker, crashed, result_of, show_progress, timed_out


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
    if len(jobs) == 1 and sys.platform == "linux":
        return [_run_forked(work, jobs[0], timeout)]
    from .worker_pool import run_in_pool

    return run_in_pool(work, jobs, workers, timeout)


def _run_forked(work: Work, job: Job, timeout: float) -> list[ModelReport]:
    """One file needs no pool, and importing multiprocessing would take as long as checking a small robot."""
    reading, writing = os.pipe()
    _flush()
    if not (worker := os.fork()):
        _serve_once(work, job, writing)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            deadline = time.monotonic() + timeout
            while is_late := not select([pipe], [], [], 1)[0]:
                show_progress(f"[0/1] {job.path}")
                if time.monotonic() >= deadline:
                    break
            with suppress(EOFError, pickle.UnpicklingError):
                if not is_late:
                    return pickle.load(pipe)
    finally:
        for kill in (os.killpg, os.kill):
            with suppress(OSError):
                kill(worker, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
        show_progress("")
    return timed_out(job, timeout) if is_late else crashed(job, status)


def _serve_once(work: Work, job: Job, writing: int) -> NoReturn:
    try:
        become_worker()
        result = pickle.dumps(result_of(work, job))
        _flush()
        with os.fdopen(writing, "wb", closefd=False) as pipe:
            pipe.write(result)
    except Exception as crash:
        print(f"kinelint: the worker failed ({type(crash).__name__}: {crash}).", file=sys.stderr, flush=True)
    finally:
        os._exit(1)  # the status is read only if no result was sent


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, ValueError, OSError):
            stream.flush()
