"""Rules about poses."""

from collections.abc import Iterator
from math import radians

import numpy as np

from ...analysis.kinematics import rest_frames
from ...analysis.pose_table import poses
from ...analysis.proportions import link_sizes
from ...analysis.shape_table import shapes
from ...analysis.solids import own_solids
from ...analysis.tree import robot, tree
from ...core.cases import Fix, Place, blocked, fail, set_value
from ...core.data_paths import Path
from ...core.patterns import deferred
from ...core.reasons import BAD_NUMBER
from ...core.wording import distance, vector
from ...geometry import marks
from ...geometry.arrays import finite, lengths
from ...geometry.transforms import apply, rotate, rotation_about
from ...geometry.triangle_mesh import Floats, Ints
from ...model.extensions import number_in, simulated_sensors
from ...model.pose import pose_from_xyz_rpy
from ..rule import Cases, RobotFacts, Threshold, needs, rule

_UNTETHERED = ("floating", "planar")
_SENSOR = deferred(r"(?i)imu|laser|lidar|sonar|gps|gnss")
_ONLOOKER = deferred(r"(?i)chase|follow|third|view|overhead|spectat|observ|extern|world")
_WORLDS = ("world", "map", "odom", "earth")


def _owner(path: Path) -> str:
    return "its pose" if len(path) == 2 else f"the pose of its {path[2]}" + (f" `{path[3]}`" if len(path) > 3 else "")


def _from_euler(angles: Floats) -> Floats:
    x, y, z = (rotation_about(np.eye(3)[axis], angles[:, axis]) for axis in range(3))
    return z @ y @ x


def _from_quaternion(quaternions: Floats) -> Floats:
    """Not normalised, so that a quaternion of the wrong length disagrees with the matrix."""
    w, v = quaternions[:, 0, None, None], quaternions[:, 1:]
    cross = np.cross(np.eye(3), v[:, None, :])
    return (w * w - lengths(v)[:, None, None] ** 2) * np.eye(3) + 2 * (v[:, :, None] * v[:, None, :] + w * cross)


@rule(
    "pose.rigid",
    "error",
    causes={"distorted": "Pose is scaled, sheared or mirrored", "inconsistent": "Pose fields disagree"},
    tolerance=Threshold(5e-3, "A rotation printed to three digits is about this far off."),
)
def rigid(facts: RobotFacts, tolerance: float) -> Cases:
    """A pose's matrix is not a rigid transform, or its translation, Euler angles or quaternion disagree with it.

    Why: Consumers read different fields of a pose, and no format can hold a scaled, sheared or mirrored one.

    Fix: Apply the scale, and derive all four fields from one transform.
    """
    table = poses(facts)
    needs(table.paths)
    matrix, translation = table.forms["matrix"], table.forms["translation"]
    rotation = matrix[:, :3, :3]
    errors = {
        "translation": lengths(translation - matrix[:, :3, 3]) / np.maximum(lengths(translation), 0.01),
        "rotation_euler": np.abs(_from_euler(table.forms["rotation_euler"]) - rotation).max(axis=(1, 2)),
        "rotation_quaternion": np.abs(_from_quaternion(table.forms["rotation_quaternion"]) - rotation).max(axis=(1, 2)),
    }
    for row in np.flatnonzero(~(np.maximum.reduce([table.distortion, *errors.values()]) <= tolerance)):
        path = table.paths[row]
        place = facts.place(*path, "pose")
        if table.distortion[row] > tolerance:
            yield fail(
                place,
                f"{_owner(path)} is scaled, sheared or mirrored (its axes have lengths "
                f"{vector(lengths(rotation[row].T))} and determinant {np.linalg.det(rotation[row]):.3g}), which no "
                "robot format can hold. Fix: make it a rotation and a translation.",
                cause="distorted",
                alone=True,
            )
        elif wrong := [form for form, error in errors.items() if error[row] > tolerance]:
            message = f"in {_owner(path)}, `{wrong[0]}` is {vector(table.forms[wrong[0]][row])}, which disagrees with "
            yield fail(
                place,
                message + "`matrix`, so programs read different poses. Fix: derive both from one transform.",
                cause="inconsistent",
                alone=True,
            )
        else:
            yield blocked(place, BAD_NUMBER)


@rule(
    "pose.plausible",
    "warning",
    causes={
        "degrees": ("Angles look like degrees", "Angles are read as radians, so 90 becomes 117°."),
        "swapped": ("Position and angles seem to be swapped", "The part is at the origin, or at a distance of 1.57 m."),
        "stray": ("Sensor is far outside the robot", "Its data is placed where the robot has no part."),
        "floating": (
            "Link is far from its parent",
            "An offset that is typed in millimetres puts the part a thousand times too far away.",
        ),
    },
    builds_on=("mesh.scale",),
    doubts=True,
    most_radians=Threshold(6.5, "In radians. No orientation needs more than a full turn, which is 6.28."),
    most_gap=Threshold(1.5, "As a multiple of the size of the larger part. Simplified models leave smaller gaps."),
    most_stray=Threshold(0.5, "As a fraction of the robot's diagonal. An unmodelled mast or tool is shorter."),
    most_offset=Threshold(
        15.0,
        "As a multiple of the robot's size, measured from a root such as `base_footprint`. A `world` may be anywhere.",
    ),
)
def plausible(facts: RobotFacts, most_radians: float, most_gap: float, most_offset: float, most_stray: float) -> Cases:
    """A pose's angles look like degrees, or a link's shapes are far from those of its parent, or from the robot's root.
    Or a sensor or its frame is far outside the robot, or a pose's position and angles seem to be swapped.

    Why: 90 is read as 90 radians, which is 117°. An offset typed in millimetres puts the part a kilometre away.

    Fix: Give angles in radians and offsets in metres.
    """
    table = poses(facts)
    needs(table.paths)
    angles = table.forms["rotation_euler"]
    quarter_turns = angles / (np.pi / 2)
    in_radians = (np.abs(quarter_turns - np.rint(quarter_turns)) < 2e-3) & (angles != np.rint(angles))
    too_large = (np.abs(angles) > most_radians) & ~in_radians
    for row in np.flatnonzero(too_large.any(axis=1)):
        path, wanted = table.paths[row], [radians(angle) for angle in angles[row].tolist()]
        edit = set_value((*path, "pose"), pose_from_xyz_rpy(table.forms["translation"][row].tolist(), wanted))
        fix = Fix(f"Read the angles {vector(angles[row])} in `{path[1]}` as degrees", [edit], safe=False)
        # An angle such as 1.57 beside 90 is in radians already, and nobody types more than a turn in degrees.
        all_degrees = (too_large[row] | (angles[row] == np.rint(angles[row]))).all() and abs(angles[row]).max() <= 360
        yield fail(
            [facts.place(*path, "pose"), *_joint_above(facts, path)],
            f"the angles of {_owner(path)}, {vector(angles[row])}, look like degrees, but are read as radians. "
            + (f"Fix: use {vector(wanted)}." if all_degrees else "Fix: give each angle in radians."),
            cause="degrees",
            fix=fix if all_degrees and finite(table.forms["translation"])[row] else None,
            angles=angles[row].tolist(),
        )
    yield from _swapped(facts)
    yield from _floating(facts, most_gap)
    yield from _far_from_root(facts, most_offset)
    yield from _far_frames(facts, most_stray)


def _swapped(facts: RobotFacts) -> Cases:
    """Without a position, small angles that another part of the link has as its position. Without angles, a position
    that consists of quarter turns."""
    table = poses(facts)
    positions, angles = table.forms["translation"], table.forms["rotation_euler"]
    offset, turn = np.abs(positions).max(axis=1), np.abs(angles).max(axis=1)
    for row in np.flatnonzero(((offset == 0) & (turn > 0.005) & (turn < 1)) | ((turn == 0) & (offset > 1.5))).tolist():
        path = table.paths[row]
        if offset[row]:
            is_swapped = _are_quarter_turns(positions[row])
        elif len(path) > 2:
            parts = [each for each, other in enumerate(table.paths) if len(other) > 2 and other[:2] == path[:2]]
            is_swapped = bool((lengths(positions[parts] - angles[row]) < 0.2 * turn[row]).any())
        else:
            continue
        if is_swapped and (path[1] != robot(facts).keys[0] or len(path) > 2):
            edit = set_value((*path, "pose"), pose_from_xyz_rpy(angles[row].tolist(), positions[row].tolist()))
            yield fail(
                [facts.place(*path, "pose"), *_joint_above(facts, path)],
                f"{_owner(path)} has the position {vector(positions[row])} and the angles {vector(angles[row])}. "
                "Fix: swap the two.",
                cause="swapped",
                fix=Fix(f"Swap the position and the angles in `{path[1]}`", [edit], safe=False),
            )


def _are_quarter_turns(position: Floats) -> bool:
    """One length of 1.57 m may well be meant."""
    quarters = position / (np.pi / 2)
    is_striking = np.count_nonzero(position) > 1 or (position != position.round(2)).any()
    return bool(is_striking and np.abs(quarters - np.rint(quarters)).max() < 1e-3)


def _joint_above(facts: RobotFacts, path: Path) -> list[Place]:
    """A link's pose is its joint's origin, so the joint is a place of the fault too."""
    above = robot(facts).wiring.parents.get(str(path[1]), []) if len(path) == 2 and path[0] == "links" else []
    return [facts.place("joints", key) for key in above[:1]]


def _far_from_root(facts: RobotFacts, most_offset: float) -> Cases:
    """The root is only a frame here, and the robot is the largest tree that is fixed to it."""
    keys, shape, sizes = robot(facts).keys, tree(facts), link_sizes(facts)
    if len(keys) < 2 or keys[0] in _WORLDS or sizes[0] > 0:
        return
    link = 1 + int(np.argmax((shape.end - np.arange(len(keys)))[1:]))
    carried, origins, path = slice(link, shape.end[link]), rest_frames(facts)[:, :3, 3], ("links", keys[link])
    size = float(np.fmax.reduce(sizes[carried]) + lengths(np.ptp(origins[carried], axis=0)))
    if (offset := float(lengths(origins[link]))) > most_offset * size and shape.joints[link].type == "fixed":
        yield fail(
            [facts.place(*path, "pose"), *_joint_above(facts, path)],
            f"it is {distance(offset)} from the root `{keys[0]}`, though the robot is only about {distance(size)} "
            "across. Fix: check the units of its joint's origin.",
            cause="floating",
            extent=offset,
            gap=offset,
        )


def _far_frames(facts: RobotFacts, most_stray: float) -> Cases:
    if not (mounted := list(_sensor_points(facts))) or any(table.broken for table in shapes(facts).values()):
        return
    middle, half = _boxes(facts)
    low, high = np.fmin.reduce(middle - half), np.fmax.reduce(middle + half)
    size = float(lengths(high - low))
    for place, link, point in mounted:
        at = apply(rest_frames(facts)[link], point)
        if (gap := float(lengths(at - at.clip(low, high)))) > max(most_stray * size, 0.2):
            yield fail(
                [place, *_joint_above(facts, ("links", robot(facts).keys[link]))],
                f"it is {distance(gap)} outside the robot, which is only {distance(size)} "
                "across. Fix: check its position for a misplaced decimal point.",
                cause="stray",
                extent=gap,
                draw=[marks.arrow(at.clip(low, high), at, distance(gap))],
            )


def _sensor_points(facts: RobotFacts) -> Iterator[tuple[Place, int, Floats]]:
    """Each with its link, and its position there. A camera that shows the robot from outside is left out."""
    built = robot(facts)
    for link, body in enumerate(built.bodies):
        if (
            link
            and not (body.visuals or body.collisions)
            and _SENSOR.search(body.key)
            and not _ONLOOKER.search(body.key)
        ):
            yield facts.place("links", body.key, "pose"), link, np.zeros(3)
    for key, sensor in simulated_sensors(facts.model):
        if key in built.index and (pose := sensor.child("pose")) and not _ONLOOKER.search(f"{key} {sensor.name}"):
            point = np.array([number_in(word) or 0.0 for word in [*pose.text.split(), *"000"][:3]])
            if point.any() and not pose.get("relative_to"):
                yield facts.place(*pose.path)._replace(kind="sensor", name=sensor.name), built.index[key], point


def _boxes(facts: RobotFacts) -> tuple[Floats, Floats]:
    """The middle and the half sides of the box around each link's shapes, along the root's axes."""
    frames, (visual, collision) = rest_frames(facts), (solids.extents for solids in own_solids(facts).values())
    low, high = np.fmin(visual[0], collision[0])[:, :3], np.fmax(visual[1], collision[1])[:, :3]
    return apply(frames, (low + high) / 2), rotate(np.abs(frames), (high - low) / 2)


def _floating(facts: RobotFacts, most_gap: float) -> Cases:
    shape, keys, size, (middle, half) = tree(facts), robot(facts).keys, link_sizes(facts), _boxes(facts)
    above = shape.nearest_above(size > 0)

    def gaps(link: int | Ints, others: Ints) -> Floats:
        return lengths(np.maximum(np.abs(middle[link] - middle[others]) - half[link] - half[others], 0))

    apart = (above >= 0) & (gaps(np.arange(len(keys)), above) > most_gap * np.fmax(size, size[above]))
    if not apart.any():
        return
    excused = {keys.index(str(case.places[0].path[1])) for case in facts.failures("mesh.scale")}
    excused |= {link for each in shapes(facts).values() for link in each.broken}
    for link in np.flatnonzero(apart).tolist():
        chain = [link]
        while chain[-1] != above[link]:
            chain.append(shape.parent[chain[-1]])
        if keys[above[link]] in _WORLDS or any(robot(facts).bodies[each].virtual for each in chain):
            continue  # a free object in a scene
        if excused.intersection(chain) or any(shape.joints[each].type in _UNTETHERED for each in chain[:-1]):
            continue
        # It may sit on any part of its parent's rigid body.
        body = np.flatnonzero((shape.body == shape.body[above[link]]) & (size > 0))
        body = body[(body < link) | (body >= shape.end[link])]
        nearest, gap = body[np.argmin(gaps(link, body))], float(gaps(link, body).min())
        if gap > most_gap * max(size[link], size[body].max()):
            path = ("links", keys[link])
            yield fail(
                [facts.place(*path, "pose"), *_joint_above(facts, path)],
                f"its shapes are {distance(gap)} from those of `{keys[nearest]}`, though it is only "
                f"{distance(size[link])} across. Fix: check the units of its joint's and its shapes' origins.",
                cause="floating",
                extent=gap,
                gap=gap,
                draw=[marks.arrow(middle[nearest], middle[link], distance(gap))],
            )
