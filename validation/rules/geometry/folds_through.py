"""The rule `geometry.folds_through`."""

import numpy as np

from ....analysis.kinematics import ghost_of, kinematics, zero_frames
from ....analysis.mesh_loading import mesh_uses
from ....analysis.solids import Solids, body_solids
from ....analysis.tree import robot, tree
from ....core.cases import excused, fail
from ....core.wording import joint_position
from ....geometry.arrays import lengths
from ....geometry.mesh_measures import winding_number
from ....geometry.transforms import apply, inverse, rotation_about
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, needs, rule
from ...suspects import JOINT_DOUBTS, SHAPE_DOUBTS, blocked_joints, blocked_links, doubtful_joints, doubtful_shapes

_STEPS = np.linspace(0, 1, 37)
_AT_A_STOP = np.radians(15)
_NESTED = np.radians(5)


@rule(
    "geometry.folds_through",
    "warning",
    causes={"parent": "Link passes through its parent"},
    builds_on=(*SHAPE_DOUBTS, *JOINT_DOUBTS),
)
def folds_through(facts: RobotFacts) -> Cases:
    """The limits of a revolute joint let the middle of a link enter the mesh of its parent, in the visuals and in the
    collision shapes alike. The last 15° before a limit count only if the range is a full turn. It is a note for such a
    range, and if the link enters within 5° of its position at rest.

    Why: Simulators and planners never test two neighbouring links against each other, so only the limits keep them
    apart. Usually, one limit is a placeholder of π, or has the wrong sign.

    Fix: Give the limits at which the real joint stops.
    """
    needs(mesh_uses(facts))
    shape, motion, readings = tree(facts), kinematics(facts), list(body_solids(facts).values())[::-1]
    above = shape.body[shape.parent].tolist()
    meshed = {
        shape.body[link]
        for each in readings
        for link in (*each.shapes.link[list(each.shapes.meshes)], *each.shapes.broken)
    }
    links = needs(
        [link for link, joint in enumerate(shape.joints) if joint.type == "revolute" and above[link] in meshed]
    )
    doubts = {int(shape.body[link]): why for link, why in doubtful_shapes(facts)["collision"].items()}
    stuck = {link: why for link, why in doubtful_joints(facts).items() if link in links}
    unsure = {link: why for link in links if (why := doubts.get(link) or doubts.get(above[link]))}
    yield from (*blocked_joints(facts, stuck), *blocked_links(facts, unsure))
    for link in (link for link in links if motion.free[link] and link not in stuck and link not in unsure):
        positions = motion.lower[link] + _STEPS * (motion.upper[link] - motion.lower[link])
        positions = np.append(motion.rest[link], positions[np.argsort(np.abs(positions - motion.rest[link]))])
        shown = [each for each in readings if each.present[link] and each.present[above[link]]]
        for solids in shown:
            positions = _positions_inside(facts, solids, link, positions) if len(positions) > 1 else positions
        lower, upper = motion.lower[link], motion.upper[link]
        # At a real stop, one link may lie deep in a hollow of the other.
        is_far = (np.minimum(positions[1:] - lower, upper - positions[1:]) > _AT_A_STOP).any()
        if shown and len(positions) > 1 and (is_far or upper - lower > 2 * np.pi - _AT_A_STOP):
            keys, position, posed = robot(facts).keys, float(positions[1]), motion.rest
            posed[link], stated = position, joint_position(position, turns=True)
            case = fail(
                facts.place("joints", shape.joint_keys[link], "limits"),
                f"at {stated}, which its limits allow, the middle of `{keys[link]}` is inside the rigid body of "
                f"`{keys[above[link]]}`. Fix: narrow the limits, or check their signs.",
                cause="parent",
                position=position,
                draw=[ghost_of(facts, motion.frames(posed), [link], stated)],
            )
            yield excused(case, _why_meant(lower, upper, position - motion.rest[link]))


def _why_meant(lower: float, upper: float, travel: float) -> str | None:
    if upper - lower > 2 * np.pi - _AT_A_STOP:
        return "limits of a full turn only stand for a joint whose stops are not modelled"
    return "the two links already nest at rest" if abs(travel) < _NESTED else None


def _positions_inside(facts: RobotFacts, solids: Solids, link: int, positions: Floats) -> Floats:
    """The first position, which is the one at rest, and those of the others in which the link's middle has entered its
    parent."""
    motion, frames, table = kinematics(facts), zero_frames(facts), solids.shapes
    parent, arm = motion.tree.body[motion.tree.parent[link]], solids.middle[link] - motion.anchor[link]
    inside = np.zeros(len(positions), dtype=bool)
    if lengths(np.cross(arm, motion.axis[link])) > 0.25 * solids.size[link]:
        turned = rotation_about(motion.axis[link], positions) @ arm + motion.anchor[link]
        points = apply(inverse(frames[parent]) @ frames[link], turned)
        for shape in np.flatnonzero(solids.owner == parent).tolist():
            local, mesh = apply(inverse(solids.pose[shape]), points), table.meshes.get(shape)
            in_box = (np.abs(local - table.middle[shape]) < 0.8 * table.half[shape]).all(axis=1)
            for row in np.flatnonzero(in_box & ~inside).tolist():
                inside[row] = not mesh or abs(winding_number(mesh, local[row] / table.scale[shape])) > 0.75
                if inside[0]:
                    return positions[:1]
    inside[0] = True
    return positions[inside]
