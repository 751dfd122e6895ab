"""The rule `geometry.links_meet`."""

from dataclasses import replace

import numpy as np

from ....analysis.kinematics import kinematics, rest_frames
from ....analysis.proportions import robot_size
from ....analysis.shape_table import shapes
from ....analysis.tree import robot, tree
from ....core.cases import excused, fail
from ....core.wording import distance
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.transforms import apply, cross_matrix, perpendicular, rotate
from ....geometry.triangle_mesh import Floats, Ints
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...scenery import only_notes_in_scenery
from ...suspects import SHAPE_DOUBTS, blocked_links, doubtful_shapes
from ..joint._common import joint_marks

_SLIGHT = 0.015  # of the robot's size
_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_AROUND = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@rule(
    "geometry.links_meet",
    "warning",
    causes={
        "gap": "Link does not reach its parent",
        "off_axis": "Joint's axis misses one of its links",
        "floating": "Fixed part touches nothing",
    },
    builds_on=SHAPE_DOUBTS,
    most_gap=Threshold(0.07, "As a fraction of the smaller link's size. A bearing or a washer is often left out."),
    most_miss=Threshold(0.15, "As a fraction of the smaller link's size. A lug or a servo horn is often left out."),
)
@only_notes_in_scenery
def links_meet(facts: RobotFacts, most_gap: float, most_miss: float) -> Cases:
    """On a robot of meshes, the two links of a revolute or continuous joint are apart, or the joint's axis passes
    beside one of them. Or a fixed part is clear of all other links, and is not an object in the world. In SDFormat and
    MJCF, an axis that is far from both links is reported for primitives too. It is a note if more than a third of the
    joints are like that, for a slight gap, for an axis that misses only one link by about the size of a motor, and for
    a wheel that only lacks its axle.

    Why: The joint's origin or the mesh's origin is wrong. The link floats, or swings around a point outside it, so the
    model's kinematics are not the robot's.

    Fix: Put the joint's origin on the real axis, and give each mesh in its link's frame.
    """
    files = {body.key: [each.geometry.filename or "" for each in body.visuals] for body in robot(facts).bodies}
    # Programs differ in which way up they read a glTF mesh.
    meshed = {key for key, own in files.items() if any(own) and not any(".gl" in each[-5:] for each in own)}
    # These formats give a joint a pose of its own, which is easily written in the wrong frame.
    places_joints = facts.model.traits.is_sdf or facts.model.traits.is_mujoco
    plain = {key for key, own in files.items() if own and not any(own) and places_joints}
    needs(meshed | plain)
    shape, keys, motion, frames = tree(facts), robot(facts).keys, kinematics(facts), rest_frames(facts)
    doubts = {int(shape.body[link]): why for each in doubtful_shapes(facts).values() for link, why in each.items()}
    has_mesh, shown = ({int(shape.body[robot(facts).index[key]]) for key in each} for each in (meshed, meshed | plain))
    above = shape.body[shape.parent].tolist()
    links = [link for link in np.flatnonzero(motion.turns).tolist() if {link, above[link]} <= shown]
    unsure = {link: why for link in links if (why := doubts.get(link) or doubts.get(above[link]))}
    yield from (replace(case, severity="note") for case in blocked_links(facts, unsure))
    tables = shapes(facts).values()
    corners = np.concatenate([_corners(each.boxes(frames), each.half) for each in tables])
    holder = np.concatenate([each.link for each in tables])
    owner, found, astray = shape.body[holder], [], set[int]()
    if not doubts:
        yield from _floating(facts, sorted(robot(facts).index[key] for key in meshed), corners, holder, 2 * most_gap)
    for link in (link for link in links if link not in unsure):
        own, theirs = corners[owner == link], corners[owner == above[link]]
        at, axis = apply(frames[link], motion.anchor[link]), rotate(frames[link], motion.axis[link])
        size = min(float(lengths(np.ptp(each, axis=(0, 1)))) for each in (own, theirs))
        across = perpendicular(axis)
        around = _AROUND @ np.array([across, cross_matrix(axis) @ across])
        beside = [_distance_from_line(each - at, around) for each in (own, theirs)]
        # The cross between two joints at one point is often left out.
        is_gimbal = (lengths(frames[motion.turns, :3, 3] - frames[link, :3, 3]) < most_miss * size).sum() > 1
        is_astray = beside[0] > lengths(np.ptp(own, axis=(0, 1))) / 2 and beside[1] > most_miss * size
        if not (is_astray or {link, above[link]} <= has_mesh):
            continue  # primitives often stop short of their joint
        astray |= {link} if is_astray else set()
        if is_astray or (max(beside) > most_miss * size and not is_gimbal):
            missed = keys[link if beside[0] > beside[1] else shape.parent[link]]
            found.append((link, "off_axis", max(beside), f"its axis passes {distance(max(beside))} beside `{missed}`"))
        elif (gap := _gap(own, theirs)) > most_gap * size:
            found.append((link, "gap", gap, f"`{keys[link]}` is {distance(gap)} from `{keys[shape.parent[link]]}`"))
    for link, cause, extent, fault in found:
        joint = shape.joints[link]
        case = fail(
            [facts.place("joints", joint.key), facts.place("links", keys[link], "pose")],
            f"{fault}, so the two links do not meet at the joint. Fix: check the joint's and the meshes' origins.",
            cause=cause,
            extent=extent,
            draw=[*joint_marks(facts, joint), marks.point(corners[owner == link].mean(axis=(0, 1)), keys[link])],
        )
        if link in astray and link not in has_mesh:
            yield case
        elif 3 * len(found) > max(len(links), 3):
            yield excused(case, "many of the robot's joints are like that, so its meshes may leave out the motors")
        elif extent < _SLIGHT * robot_size(facts) * (3 if cause == "off_axis" and link not in astray else 1):
            yield excused(case, "the gap is slight for the robot's size, so a small part may be left out")
        else:
            lacks_axle = joint.type == "continuous" and link not in astray
            yield excused(case, "a wheel's axle is often left out" if lacks_axle else None)


def _floating(facts: RobotFacts, links: list[int], corners: Floats, holder: Ints, most_gap: float) -> Cases:
    shape, keys = tree(facts), robot(facts).keys
    for link in (link for link in links if link and shape.joints[link].type == "fixed"):
        own, carried = corners[holder == link], (holder >= link) & (holder < shape.end[link])
        rest = corners[~carried & (shape.body[holder] == shape.body[link])]
        # A part that moves is a limb or a whole robot, which may stand anywhere, as may an object in the world.
        if (
            len(rest)
            and keys[shape.parent[link]] != "world"
            and (shape.body[link : shape.end[link]] == shape.body[link]).all()
        ):
            gap, size = _gap(corners[carried], corners[~carried]), float(lengths(np.ptp(own, axis=(0, 1))))
            if gap > max(most_gap * size, 0.005):
                yield fail(
                    [facts.place("links", keys[link], "pose"), facts.place("joints", shape.joint_keys[link])],
                    f"it floats at least {distance(gap)} from every other link. Fix: check its joint's and its mesh's "
                    "origins, or add its bracket.",
                    cause="floating",
                    extent=gap,
                    draw=[marks.point(own.mean(axis=(0, 1)), distance(gap))],
                )


def _corners(boxes: Floats, half: Floats) -> Floats:
    """S×8×3."""
    signs = np.array([[x, y, z] for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)])
    return boxes[:, None, :3, 3] + np.einsum("sij,skj->ski", boxes[:, :3, :3], signs * half[:, None])


def _distance_from_line(boxes: Floats, around: Floats) -> float:
    """A lower bound, to the nearest box, for a line through the origin. The directions `around` it are its normals."""
    return float((boxes @ around.T).min(axis=1).max(axis=1).min())


def _gap(first: Floats, second: Floats) -> float:
    """A lower bound of the distance between two sets of boxes, along the edges of the first box of each."""
    edges = np.concatenate([each[0, [1, 2, 4]] - each[0, 0] for each in (first, second)])
    directions = edges[lengths(edges) > 0] / lengths(edges[lengths(edges) > 0])[:, None]
    a, b = (each @ np.concatenate([directions, -directions]).T for each in (first, second))
    return float((a.min(axis=1)[:, None] - b.max(axis=1)[None]).max(axis=2).min())
