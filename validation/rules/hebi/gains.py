"""The rule `hebi.gains`."""

from ...rule import Cases, rule
from ._common import HebiFacts, faults_of_files, left_empty, misshapen


@rule(
    "hebi.gains",
    "error",
    causes={"invalid": "`gains` is invalid", "no_value": "`gains` has no value", "file": "Gains file has an error"},
)
def gains(facts: HebiFacts) -> Cases:
    """`gains` is neither a path nor a mapping of keys to paths; or a gains file has the wrong root element, an unknown
    element, a value that is not a number, commas, or lists of different lengths.

    Why: hebi-py refuses the file or, worse, silently sends other gains than were meant.

    Fix: Correct the line that the finding names.
    """
    yield from left_empty(facts, "gains")
    yield from misshapen(facts, "gains", "Fix: give a path, or a mapping such as `default: gains/arm.xml`.")
    yield from faults_of_files(facts, "gains")
