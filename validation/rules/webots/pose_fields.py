"""The rule `webots.pose_fields`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts
from ._objects import has_field, of_objects


@rule("webots.pose_fields", "warning", causes={"missing": "`translation` or `rotation` field is missing"})
@of_objects
def pose_fields(facts: ProtoFacts) -> Cases:
    """An object lacks the field `SFVec3f translation` or `SFRotation rotation`.

    Why: It cannot be moved or turned in the world.

    Fix: Declare both, and connect them to the root with `IS`.
    """
    for name, kind in (("translation", "SFVec3f"), ("rotation", "SFRotation")):
        if not has_field(facts.model, name, kind):
            yield fail(
                facts.place("name"),
                f"it cannot be placed without the field `{kind} {name}`. Fix: declare it.",
                cause="missing",
                alone=True,
            )
