"""What is a defect in a robot is often harmless in a building, a table or the ground."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from ..core.cases import excused
from .rule import Cases, RobotFacts

P = ParamSpec("P")


def only_notes_in_scenery(
    check: Callable[Concatenate[RobotFacts, P], Cases],
) -> Callable[Concatenate[RobotFacts, P], Cases]:
    """For a rule that only matters to a model that moves."""

    @wraps(check)
    def lenient(facts: RobotFacts, /, *args: P.args, **thresholds: P.kwargs) -> Cases:
        reason = "the model is static, so it never moves" if facts.model.observed.get("is_scenery") else None
        for case in check(facts, *args, **thresholds):
            yield excused(case, reason) if case.verdict == "fail" and case.severity != "note" else case

    return lenient
