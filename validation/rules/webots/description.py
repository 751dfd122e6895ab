"""The rule `webots.description`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.description", "warning", causes={"missing": "Description is missing"})
def description(facts: ProtoFacts) -> Cases:
    """The header has no description.

    Why: Webots shows it in the Add Node dialog.

    Fix: Add a comment line that says what the thing is, with no blank line between it and line 1.
    """
    if not facts.model["description"]:
        yield fail(
            facts.place(),
            "its header has no description. Fix: add a comment line that describes the PROTO.",
            cause="missing",
            alone=True,
        )
