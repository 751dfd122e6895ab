"""The rule `hebi.timing`."""

from math import isfinite

from ....core.cases import fail
from ....core.yaml_file import scalar
from ...rule import Cases, needs, rule
from ._common import TIMING, HebiFacts, misshapen


@rule("hebi.timing", "error", causes={"invalid": "Timing value is invalid", "no_value": "Timing value is empty"})
def timing(facts: HebiFacts) -> Cases:
    """`feedback_frequency` (Hz) or `command_lifetime` (s) is not a finite number of at least 0.

    Why: hebi-py cannot create the arm.

    Fix: Write a plain number. hebi-py reads `1e-1` as text; write `0.1`.
    """
    config = facts.model
    for key in needs([key for key in TIMING if key in config and not config.is_proposal]):
        is_exponent = isinstance(config[key], str) and isinstance(scalar(config[key]), float)
        yield from misshapen(facts, key, "Fix: write it without quotes or an exponent." if is_exponent else "")
        if isinstance(config[key], float) and not (isfinite(config[key]) or config[key] < 0):
            yield fail(
                facts.place(key),
                f"`{config[key]}` is not a finite number. Fix: write a finite number.",
                cause="invalid",
                alone=True,
            )
