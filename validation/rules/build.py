"""The `build` rules."""

from ...analysis.mobile.sheet_checks import has_sheet, sheet_faults
from ...core.cases import fail
from ..rule import Cases, NotApplicable, RobotFacts, rule


@rule(
    "build.sheet", "error", causes={"invalid": "Build sheet has an error", "unreadable": "Build sheet cannot be read"}
)
def sheet(facts: RobotFacts) -> Cases:
    """The build sheet cannot be read, has an unknown field or a wrong kind of value, or names a link, joint or part
    that does not exist.

    Why: The mobile rules that depend on it cannot say whether the robot will stand, drive and power up.

    Fix: Correct the line that the finding gives.
    """
    if not has_sheet(facts.model):
        raise NotApplicable
    return [
        fail(facts.place("build", *fault.path), fault.message, cause="invalid", alone=True)
        for fault in sheet_faults(facts)
    ]
