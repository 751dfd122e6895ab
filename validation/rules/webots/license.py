"""The rule `webots.license`."""

from ....core.cases import fail
from ....core.wording import listing
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.license", "warning")
def license(facts: ProtoFacts) -> Cases:
    """The header has no `license:`, or no `license url:`.

    Why: Nobody may pass the PROTO on without them.

    Fix: Add both lines to the comments at the top.
    """
    if missing := [f"{key}:" for key in ("license", "license url") if not facts.model["header"].get(key)]:
        message = f"its header lacks {listing(missing)}, so it cannot be distributed. Fix: add it below line 1."
        yield fail(facts.place(), message)
