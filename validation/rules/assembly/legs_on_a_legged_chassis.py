"""The rule `assembly.legs_on_a_legged_chassis`."""

from ....analysis.mobile.assembly import MISGLUED, steers
from ....analysis.mobile.running_gear import part_places
from ....core.cases import blocked, fail
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule
from ._common import glue_places


@rule(
    "assembly.legs_on_a_legged_chassis",
    "error",
    causes={"misplaced_leg": "Leg does not fit the chassis", "no_legs": "Legged chassis has no legs"},
)
def legs_on_a_legged_chassis(facts: RobotFacts) -> Cases:
    """A leg is on a chassis that is not legged or has its own legs, or is attached to a steered connector. The rule
    also fails if a legged chassis has no legs.

    Why: No gait is defined for such a machine.

    Fix: Use the type `legged`, with either the chassis's `feet` or parts of the kind `leg`.
    """
    built = stated_assembly(facts)
    legs, own_feet = built.placed("leg"), built.chassis.entry.get("feet")
    needs(legs or [built.chassis] * built.type.legged)
    for leg in legs:
        if not built.type.legged:
            fault = f"is on a `{built.type.name}` chassis, which does not walk. Fix: use the type `legged`"
        elif own_feet:
            fault = "is on a chassis that has its own legs. Fix: remove the chassis's `feet`, or this part"
        elif any(steers(connector) for connector in leg.attachments()):
            fault = "is attached to a steered connector. Fix: make that joint one of the leg's servos"
        else:
            continue
        yield fail(glue_places(facts, leg), f"the leg {fault}.", cause="misplaced_leg", group=fault)
    if not legs and not own_feet:
        message = "it is legged and has no legs. Fix: list its `feet`, or glue parts of the kind `leg` to it."
        lost = built.misglued("leg")
        yield (
            blocked(facts.place(*lost[0].path), MISGLUED)
            if lost
            else fail(part_places(facts, built.chassis), message, cause="no_legs", alone=True)
        )
