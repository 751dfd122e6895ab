"""The rule `assembly.one_part_per_connector`."""

from ....analysis.mobile.assembly import Part
from ....core.cases import fail
from ....core.wording import listing
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule
from ._common import glue_places


@rule("assembly.one_part_per_connector", "error", causes={"shared": "Parts share a connector"})
def one_part_per_connector(facts: RobotFacts) -> Cases:
    """Two parts share a connector of the chassis.

    Why: A connector has room for only one part.

    Fix: Add a connector, or glue one part to the other.
    """
    built, sharing = stated_assembly(facts), dict[str, list[Part]]()
    for part in needs([part for part in built.placed() if part.owner is built.chassis]):
        sharing.setdefault(part.connector, []).append(part)
    for connector, parts in sharing.items():
        if len(parts) > 1:
            yield fail(
                [place for part in reversed(parts) for place in glue_places(facts, part)],
                f"`chassis.{connector}` holds {listing(part.name for part in parts)}, but has room for only one part. "
                "Fix: give each part its own connector.",
                cause="shared",
                alone=True,
                connector=connector,
            )
