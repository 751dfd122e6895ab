"""The rule `assembly.wheel_type_matches_chassis`."""

from ....analysis.mobile.running_gear import part_places
from ....core.cases import fail
from ....core.wording import listing
from ...mobile_evidence import stated_assembly
from ...rule import Cases, RobotFacts, needs, rule


@rule("assembly.wheel_type_matches_chassis", "error", causes={"wheel_type": "Wheel type does not suit the chassis"})
def wheel_type_matches_chassis(facts: RobotFacts) -> Cases:
    """A rolling wheel or a track is of a type that the chassis does not accept.

    Why: The controller's kinematics assume that type. A mecanum base on plain wheels cannot move sideways.

    Fix: Change the wheel or the chassis type, or list the type under the chassis's `wheel_types`.
    """
    built = stated_assembly(facts)
    for part in needs([part for part in built.placed() if part.rolls]):
        if part.type not in built.takes:
            yield fail(
                [facts.place(*part.path, "type"), *part_places(facts, part)[1:]],
                f"it is of the type `{part.type}`, and this `{built.type.name}` chassis accepts "
                f"{listing(built.takes) or 'no wheels or tracks'}. Fix: change it, or the chassis's `wheel_types`.",
                cause="wheel_type",
                group=part.type,
                type=part.type,
                takes=list(built.takes),
            )
