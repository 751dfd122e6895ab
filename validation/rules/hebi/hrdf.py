"""The rule `hebi.hrdf`."""

from ...rule import Cases, rule
from ._common import HebiFacts, faults_of_files, left_empty, misshapen


@rule(
    "hebi.hrdf",
    "error",
    causes={"invalid": "`hrdf` is not a path", "no_value": "`hrdf` has no value", "file": "HRDF file has an error"},
)
def hrdf(facts: HebiFacts) -> Cases:
    """`hrdf` is not a path, or its file has an unknown version, element, attribute or value, lacks a required
    attribute, or includes a file that does not exist. An unknown actuator type, or a value in the wrong letter case, is
    a warning. The rule does not check whether neighbouring parts fit together.

    Why: hebi-py cannot build the arm's model from it.

    Fix: Correct the line that the finding names.
    """
    yield from left_empty(facts, "hrdf")
    yield from misshapen(facts, "hrdf", "Fix: give the path of one HRDF file.")
    yield from faults_of_files(facts, "hrdf")
