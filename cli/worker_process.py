"""What every worker process does, and what is said when one fails."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from ..reports import ModelReport
from ..reports.text import printable
from .job import Job
from .numpy_import import import_numpy

Work = Callable[[Job], list[ModelReport]]
_PR_SET_PDEATHSIG = 1


def become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)  # so that stopping a worker also stops a Blender that it started
    if sys.platform == "linux":  # a worker that hangs must not outlive a command that was killed
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    import_numpy()
    gc.freeze()


def _failed(job: Job, message: str) -> list[ModelReport]:
    from .jobs import failed

    return failed(job, message)


def result_of(work: Work, job: Job) -> list[ModelReport]:
    try:
        return work(job)
    except Exception as crash:
        return _failed(job, f"kinelint itself failed on this file ({type(crash).__name__}: {crash}).")


def timed_out(job: Job, timeout: float) -> list[ModelReport]:
    advice = "Fix: raise --timeout, or simplify its meshes."
    return _failed(job, f"checking it did not finish within {timeout:g} s. {advice}")


def crashed(job: Job, status: int | None) -> list[ModelReport]:
    return _failed(job, f"checking it crashed the worker (exit status {status}), perhaps for lack of memory.")


def show_progress(line: str) -> None:
    if sys.stderr.isatty():
        width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
        sys.stderr.write(f"\r\x1b[K{printable(line)[:width]}")
        sys.stderr.flush()
