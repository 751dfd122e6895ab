"""The rule `webots.static_physics`."""

from ....core.cases import fail
from ...rule import Cases, NotApplicable, rule
from ._common import ProtoFacts
from ._objects import is_fixture, nodes_with, of_objects


@rule(
    "webots.static_physics",
    "warning",
    causes={"field": "Static object has `enablePhysics`", "physics": "Static object has `Physics`"},
)
@of_objects
def static_physics(facts: ProtoFacts) -> Cases:
    """A static object (a fixture) has `Physics` or the field `enablePhysics`. Static objects are recognised by their
    keywords: buildings, roads and signs, trees and street furniture.

    Why: It costs simulation time, and the thing can topple.

    Fix: Remove both.
    """
    proto = facts.model
    if not is_fixture(proto):
        raise NotApplicable
    if field := proto.field("enablePhysics"):
        yield fail(
            proto.place_of(field),
            "by its keywords the PROTO is a fixture, which never moves. Fix: remove it.",
            cause="field",
            alone=True,
        )
    elif nodes := nodes_with(proto, "physics"):
        yield fail(
            proto.at(nodes[0].line),
            "by its keywords it is a fixture, yet it has `Physics`. Fix: remove that.",
            cause="physics",
            alone=True,
        )
