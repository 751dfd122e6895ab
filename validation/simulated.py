"""Validates with the simulation trials, without blocking while their process runs."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ..analysis.facts import Facts, Undecided
from ..core.settings import Settings
from ..model.document import Model
from ..simulation.plan import TIME_LIMIT
from ..simulation.run import OUTCOME, TrialRun
from .engine import Memory, steps
from .malformed import stopped_if_malformed
from .report import Report

_FOR_TRIALS = 80  # percent of the progress


def steps_with_trials(model: Model, settings: Settings, memory: Memory) -> Generator[tuple[int, int], None, Report]:
    """Like `engine.steps`. Closing it ends the child process."""
    settings = replace(settings, simulate=True, select=settings.select and (*settings.select, "simulation"))
    time_limit = (settings.thresholds.get("simulation.starts") or {}).get("time_limit", TIME_LIMIT)
    try:
        with suppress(Undecided):  # the rules meet it again, and report it
            if not stopped_if_malformed(model).stopped_by:
                with np.errstate(all="ignore"):
                    run = TrialRun(Facts(model, settings, memory), time_limit)
                with run:
                    while not run.wait(0.005):
                        yield round(run.progress * _FOR_TRIALS), 100
                    memory[OUTCOME] = run.outcome()
        running = steps(model, settings, memory)
        while True:
            try:
                done, total = next(running)
            except StopIteration as finished:
                return finished.value
            yield _FOR_TRIALS + (100 - _FOR_TRIALS) * done // total, 100
    finally:
        memory.pop(OUTCOME, None)
