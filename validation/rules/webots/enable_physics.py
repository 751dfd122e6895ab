"""The rule `webots.enable_physics`."""

from ....core.cases import fail
from ...rule import Cases, NotApplicable, rule
from ._common import ProtoFacts
from ._objects import has_field, is_fixture, nodes_with, of_objects


@rule("webots.enable_physics", "warning", causes={"missing": "`enablePhysics` field is missing"})
@of_objects
def enable_physics(facts: ProtoFacts) -> Cases:
    """A movable object has `Physics`, but no field `SFBool enablePhysics`.

    Why: Users switch physics off for things that need not move, to keep the simulation fast.

    Fix: Declare the field, and write the `physics` inside a template's `if`.
    """
    proto = facts.model
    if is_fixture(proto):
        raise NotApplicable
    if not has_field(proto, "enablePhysics", "SFBool") and (nodes := nodes_with(proto, "physics")):
        yield fail(
            proto.at(nodes[0].line),
            "its physics cannot be switched off. Fix: add the field `SFBool enablePhysics`.",
            cause="missing",
            alone=True,
        )
