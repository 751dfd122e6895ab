"""The rule `webots.enable_bounding_object`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts
from ._objects import has_field, nodes_with, of_objects


@rule("webots.enable_bounding_object", "warning", causes={"missing": "`enableBoundingObject` field is missing"})
@of_objects
def enable_bounding_object(facts: ProtoFacts) -> Cases:
    """An object has a `boundingObject`, but no field `SFBool enableBoundingObject`.

    Why: Users switch collisions off for scenery that nothing touches, to keep the simulation fast.

    Fix: Declare the field, and write the `boundingObject` inside a template's `if`.
    """
    proto = facts.model
    if not has_field(proto, "enableBoundingObject", "SFBool") and (nodes := nodes_with(proto, "boundingObject")):
        message = "its bounding object cannot be switched off. Fix: add the field `SFBool enableBoundingObject`."
        yield fail(proto.at(nodes[0].line), message, cause="missing", alone=True)
