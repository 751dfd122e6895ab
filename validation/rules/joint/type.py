"""The rule `joint.type`."""

from ....analysis.tree import robot
from ....core.cases import fail
from ....core.wording import listing, suggestion
from ....model.dictionary import JOINT_TYPES
from ...rule import Cases, RobotFacts, needs, rule


@rule("joint.type", "error", causes={"unknown": "Joint type is missing or unknown"})
def joint_type(facts: RobotFacts) -> Cases:
    """A joint's type is missing or unknown.

    Why: The motion of the child link is undefined, and parsers refuse the robot.

    Fix: Set it to revolute, continuous, prismatic, fixed, floating or planar. A scene or SMURF may also have ball,
    screw, universal and gearbox, which URDF cannot hold.
    """
    for key, joint in needs(robot(facts).joints).items():
        if (kind := joint.type) not in JOINT_TYPES:
            fault = f"`{kind}` is not a joint type" if kind else "it has no type"
            advice = suggestion(kind, JOINT_TYPES) or f" Fix: choose one of {listing(JOINT_TYPES[:6])}."
            yield fail(
                facts.place("joints", key, "type"),
                f"{fault}, so parsers refuse the robot.{advice}",
                cause="unknown",
                alone=True,
            )
