"""The rule `frames.footprint`."""

import numpy as np

from ....analysis.kinematics import kinematics, rest_frames
from ....analysis.proportions import robot_size
from ....analysis.shape_table import Shapes, shapes
from ....analysis.tree import is_rotor, robot, tree
from ....core.cases import excused, fail
from ....core.wording import distance
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, blocked_links, doubtful_shapes
from ._common import angle, arrows, places_down_to, wheel_links


@rule(
    "frames.footprint",
    "warning",
    causes={"height": "`base_footprint` is not on the floor", "tilted": "`base_footprint` is not level"},
    builds_on=SHAPE_DOUBTS,
    slack=Threshold(0.01, "As a fraction of the robot's size. Tyres and suspensions give way by about this much."),
)
def footprint(facts: RobotFacts, slack: float) -> Cases:
    """The `base_footprint` of a wheeled robot is above or below the floor that its wheels stand on, or is not level.
    The height is not judged if the wheels have a sliding suspension, and is only a note in SDFormat.

    Why: REP 120 puts this frame on the floor. Navigation measures the height of obstacles from it, and RViz draws the
    robot sunk into the map or floating above it.

    Fix: Set the height between `base_footprint` and `base_link` so that the wheels touch z = 0.
    """
    links = needs([link for link, key in enumerate(robot(facts).keys) if key.endswith("base_footprint")])
    shape, frames, motion = tree(facts), rest_frames(facts), kinematics(facts)
    axles = np.einsum("nij,nj->ni", frames[:, :3, :3], motion.axis)
    up = -unit(np.array(robot(facts).gravity))
    wheels = [
        link for link, joint in enumerate(shape.joints) if joint.type == "continuous" and abs(axles[link] @ up) < 0.2
    ]
    wheels = [link for link in wheels if not is_rotor(facts, link)]
    if len(wheels) < 2:  # a model that is only for RViz often has fixed wheels
        wheels = [link for link in wheel_links(facts) if shape.end[link] == link + 1]
    needs(wheels[1:])
    rolling = np.zeros(len(frames), dtype=bool)
    for wheel in wheels:
        rolling[wheel : shape.end[wheel]] = True
    if doubts := {link: why for link, why in doubtful_shapes(facts)["collision"].items() if rolling[link]}:
        yield from list(_above_the_axles(facts, links, wheels, up, slack)) or blocked_links(facts, doubts)
        return
    heights = [(_lowest(table, frames, up), rolling[table.link]) for table in shapes(facts).values() if len(table)]
    floors = [float(lowest[is_wheel].min()) for lowest, is_wheel in heights if is_wheel.any()]
    if floors and min(floors) - min(lowest.min() for lowest, _ in heights) > robot_size(facts) / 4:
        return  # they are eyes or pulleys, not wheels
    for link in links if floors else ():
        at = frames[link, :3, 3]
        height = min((float(at @ up) - floor for floor in floors), key=abs)
        places = places_down_to(facts, link, wheels[0])
        if (tilt := angle(frames[link, :3, 2], up)) > 5:
            message = f"its z axis is {tilt:.0f}° from the vertical. Fix: remove its roll and pitch."
            yield fail(places, message, cause="tilted", draw=arrows(facts, link, frames[link, :3, 2], up, "z"))
        elif not _is_sprung(facts, wheels) and abs(height) > slack * robot_size(facts):
            case = fail(
                [*places, *(facts.place("joints", shape.joint_keys[wheel]) for wheel in wheels[:8])],
                f"it is {distance(abs(height))} {'above' if height > 0 else 'below'} the floor that the wheels stand "
                "on. Fix: correct its height, or the wheels' position or radius.",
                cause="height",
                extent=abs(height),
                height=height,
                draw=[marks.point(at, "base_footprint"), marks.point(at - up * height, "floor", "expected")],
            )
            yield excused(case, "ROS usually takes its frames from a URDF" if facts.model.traits.is_sdf else None)


def _lowest(table: Shapes, frames: Floats, up: Floats) -> Floats:
    return table.extents(np.arange(len(table)), frames[table.link] @ table.pose, up[None])[0][:, 0]


def _above_the_axles(facts: RobotFacts, links: list[int], wheels: list[int], up: Floats, slack: float) -> Cases:
    """However large the wheels are, the floor is below their axles."""
    origins = rest_frames(facts)[:, :3, 3]
    for link in links:
        if (height := float((origins[link] - origins[wheels]).dot(up).min())) > slack * robot_size(facts):
            yield fail(
                places_down_to(facts, link, wheels[0]),
                f"it is {distance(height)} above the wheels' axles, not on the floor. Fix: correct its height.",
                cause="height",
                extent=height,
                height=height,
                draw=[marks.point(origins[link], "base_footprint"), marks.point(origins[wheels[0]], "axle", "context")],
            )


def _is_sprung(facts: RobotFacts, wheels: list[int]) -> bool:
    """A wheel on a sliding suspension is at another height under load than it is drawn."""
    shape = tree(facts)
    return any(shape.joints[shape.body[shape.parent[wheel]]].type == "prismatic" for wheel in wheels)
