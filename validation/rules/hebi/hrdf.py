"""The rule `hebi.hrdf`."""

from ...rule import Cases, rule
from ._common import HebiFacts, faults_of_files, left_empty, misshapen


@rule("hebi.hrdf", "error")
def hrdf(facts: HebiFacts) -> Cases:
    """`hrdf` is not a path, or its file has an unknown version, element, attribute or value, lacks a required
    attribute, or includes a file that is not there. A warning: an unknown actuator type, or a value in the wrong case.
    Whether neighbouring parts bolt together is not checked.

    Why: hebi-py cannot build the arm's model from it.

    Fix: Mend the line that the finding names.
    """
    yield from left_empty(facts, "hrdf")
    yield from misshapen(facts, "hrdf", "Fix: give the path of one HRDF file.")
    yield from faults_of_files(facts, "hrdf")
