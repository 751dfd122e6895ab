"""The rule `webots.license`."""

from ....core.cases import fail
from ....core.wording import listing
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.license", "warning", causes={"missing": "License is missing"})
def license(facts: ProtoFacts) -> Cases:
    """The header has no `license:`, or no `license url:`.

    Why: The PROTO cannot be redistributed without a license.

    Fix: Add both lines to the comments at the top.
    """
    if missing := [f"{key}:" for key in ("license", "license url") if not facts.model["header"].get(key)]:
        message = f"its header lacks {listing(missing)}, so it cannot be distributed. Fix: add it below line 1."
        yield fail(facts.place(), message, cause="missing", alone=True)
