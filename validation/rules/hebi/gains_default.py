"""The rule `hebi.gains_default`."""

from ....core.cases import fail
from ...rule import Cases, NotApplicable, rule
from ._common import HebiFacts


@rule("hebi.gains_default", "warning", causes={"missing": "Default gains are missing"})
def gains_default(facts: HebiFacts) -> Cases:
    """`gains` is a mapping without the key `default`.

    Why: No gains are sent to the arm, which runs on whatever its modules had before.

    Fix: Name the arm's gains `default`.
    """
    if not isinstance(given := facts.model.get("gains"), dict):
        raise NotApplicable
    if "default" not in given:
        yield fail(
            facts.place("gains"),
            "it has no `default`, so no gains are sent. Fix: name the arm's gains `default`.",
            cause="missing",
            alone=True,
        )
