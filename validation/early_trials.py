"""Starts the simulation trials before the other rules, so that both work at the same time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import numpy as np

from .plan import Step
from .rule import RuleFacts, matches


@contextmanager
def early_trials(facts: RuleFacts[Any], plan: list[Step]) -> Iterator[None]:
    with ExitStack() as running:
        if not facts.model.stopped_by and any(matches(step.rule.id, "simulation") for step in plan):
            from ..simulation.run import OUTCOME, TrialRun

            if OUTCOME not in (facts.memory or ()):
                with suppress(Exception), np.errstate(all="ignore"):  # the rules then try again, and report the cause
                    run = TrialRun(facts, facts.threshold("simulation.starts", "time_limit"))
                    facts.trials = running.enter_context(run)
        yield
