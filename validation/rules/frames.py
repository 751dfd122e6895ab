"""Rules about frames whose names promise a convention."""

import re
from math import degrees

import numpy as np

from ...analysis.kinematics import kinematics, rest_frames, zero_frames
from ...analysis.proportions import link_reach, robot_size
from ...analysis.shape_table import shapes
from ...analysis.tree import robot, tree
from ...core.cases import Case, Fix, Place, excused, fail, set_value
from ...core.wording import distance, vector
from ...geometry import marks
from ...geometry.arrays import unit
from ...geometry.triangle_mesh import Floats
from ...model.extensions import extensions, number_in
from ...model.pose import pose_from_xyz_rpy
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..suspects import SHAPE_DOUBTS, blocked_links, doubtful_shapes

_OPTICAL = re.compile(r"(?i)optical(?!_?flow)")
_OPTICAL_RPY = (-np.pi / 2, 0.0, -np.pi / 2)
_OPTICAL_AXES = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])  # as columns, in the camera's body frame
_CAMERAS = ("camera", "depth", "depth_camera", "rgbd_camera", "wideanglecamera", "thermal_camera")
_FRAME_TAGS = ("optical_frame_id", "frameName", "frame_name", "gz_frame_id", "ignition_frame_id")


def _angle(first: Floats, second: Floats) -> float:
    return degrees(np.arccos(np.clip(first @ second, -1, 1)))


def _places(facts: RobotFacts, link: int) -> list[Place]:
    key = robot(facts).keys[link]
    own = facts.place("links", key, "pose")
    return [own, *([facts.place("joints", tree(facts).joint_keys[link])] if link else [])]


def _arrows(facts: RobotFacts, link: int, actual: Floats, wanted: Floats, label: str) -> list[marks.Mark]:
    at = zero_frames(facts)[link, :3, 3]
    reach = max(link_reach(facts, robot(facts).keys[link]), 0.15 * robot_size(facts))
    return [marks.arrow(at, at + actual * reach, label), marks.arrow(at, at + wanted * reach, label, "expected")]


@rule(
    "frames.optical",
    "warning",
    causes={
        "axes": "Optical frame does not follow REP 103",
        "sensor": "Simulated camera and its frame look different ways",
    },
    most_tilt=Threshold(30.0, "In degrees. A camera's tilt or calibration is sometimes written into this frame."),
)
def optical(facts: RobotFacts, most_tilt: float) -> Cases:
    """A link with `optical` in its name does not have z forward, x right and y down, seen from the camera link that
    carries it. Or a Gazebo camera, which looks along x, stamps its images with a frame whose z points elsewhere.

    Why: Image and point cloud tools assume these axes (REP 103), so what the camera sees appears turned by 90°.

    Fix: Give the optical frame `rpy="-1.5708 0 -1.5708"`. Attach the sensor to the camera link, and name the optical
    frame as its frame.
    """
    keys = robot(facts).keys
    links = [link for link, key in enumerate(keys) if _OPTICAL.search(key)]
    cameras = [
        (robot(facts).index[block.get("reference")], sensor)
        for block in extensions(facts.model, "gazebo")
        for sensor in block.children("sensor")
        if sensor.get("type") in _CAMERAS and block.get("reference") in robot(facts).index
    ]
    needs(links or cameras)
    frames, shape, wrong = zero_frames(facts)[:, :3, :3], tree(facts), set()
    for link in links:
        if link and not _OPTICAL.search(keys[shape.parent[link]]) and (case := _optical_axes(facts, link, most_tilt)):
            wrong.add(link)
            yield case
    for link, sensor in cameras:
        tags = sorted(
            (each for each in sensor.walk() if each.tag in _FRAME_TAGS), key=lambda e: _FRAME_TAGS.index(e.tag)
        )
        stamped = robot(facts).index.get(tags[0].text.rpartition("/")[2]) if tags else None
        if stamped is None or stamped in wrong or shape.body[stamped] != shape.body[link]:
            continue
        view = frames[link]
        for pose in (each for each in sensor.walk() if each.tag == "pose"):
            rpy = [number_in(word) or 0.0 for word in [*pose.text.split(), *"000000"][3:6]]
            view = view @ np.array(pose_from_xyz_rpy(rpy=rpy)["matrix"])[:3, :3]
        if (off := _angle(view[:, 0], frames[stamped][:, 2])) > most_tilt:
            setting = facts.place(*tags[0].path)._replace(kind="sensor", name=sensor.name)
            case = fail(
                [setting, *(facts.place("links", keys[each]) for each in dict.fromkeys((link, stamped)))],
                f"it looks along x of `{keys[link]}`, but stamps its images with `{keys[stamped]}`, whose z is "
                f"{off:.0f}° from there. Fix: attach it to the camera link, and name the optical frame as its frame.",
                cause="sensor",
                draw=_arrows(facts, stamped, frames[stamped][:, 2], view[:, 0], "view"),
            )
            # The new Gazebo gives point clouds in the sensor's own axes.
            is_sure = stamped in links and tags[0].tag in _FRAME_TAGS[:3]
            is_sure |= tags[0].tag in _FRAME_TAGS[:3] and any(shape.body[each] == shape.body[link] for each in links)
            yield excused(case, None if is_sure else "the frame matters only where the images are projected into space")


def _optical_axes(facts: RobotFacts, link: int, most_tilt: float) -> Case | None:
    frames, parent = zero_frames(facts)[:, :3, :3], int(tree(facts).parent[link])
    own, wanted, up = frames[link], frames[parent] @ _OPTICAL_AXES, -unit(np.array(robot(facts).gravity))
    off, roll = _angle(own[:, 2], wanted[:, 2]), _angle(own[:, 0], wanted[:, 0])
    is_upright = _angle(own[:, 1], -up) < 60 and abs(own[:, 0] @ up) < 0.1
    parent_is_upright = _angle(frames[parent][:, 2], up) < 45
    # A camera link from CAD has any axes. The optical frame is then right if it looks ahead and stands upright.
    if max(off, roll) <= most_tilt or (is_upright and (not parent_is_upright or own[0, 2] > 0.5)):
        return None
    key, camera = robot(facts).keys[link], robot(facts).keys[parent]
    fault = (
        f"its z axis is {off:.0f}° from the x axis" if off > most_tilt else f"it is rolled {roll:.0f}° about the x axis"
    )
    pose = pose_from_xyz_rpy(robot(facts).bodies[link].pose[:3, 3].tolist(), _OPTICAL_RPY)
    fix = Fix(f"Set the rpy of `{key}` to {vector(_OPTICAL_RPY)}", [set_value(("links", key, "pose"), pose)], False)
    case = fail(
        _places(facts, link),
        f"{fault} of `{camera}`. An optical frame has z forward, x right and y down. "
        'Fix: give it `rpy="-1.5708 0 -1.5708"`.',
        cause="axes",
        fix=fix if parent_is_upright else None,
        extent=max(off, roll),
        draw=[*_arrows(facts, link, own[:, 2], wanted[:, 2], "z"), *_arrows(facts, link, own[:, 0], wanted[:, 0], "x")],
    )
    if off <= most_tilt and roll > 180 - most_tilt:
        return excused(case, "the camera may be mounted upside down")
    return excused(case, None if parent_is_upright else f"`{camera}` is not upright, so its x may not be the view")


@rule(
    "frames.footprint",
    "warning",
    causes={"height": "`base_footprint` is not on the floor", "tilted": "`base_footprint` is not level"},
    builds_on=SHAPE_DOUBTS,
    slack=Threshold(0.01, "As a fraction of the robot's size. Tyres and suspensions give way by about this much."),
)
def footprint(facts: RobotFacts, slack: float) -> Cases:
    """The `base_footprint` of a wheeled robot is above or below the floor that its wheels stand on, or is not level.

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
    needs(wheels[1:])
    rolling = np.zeros(len(frames), dtype=bool)
    for wheel in wheels:
        rolling[wheel : shape.end[wheel]] = True
    if doubts := {link: why for link, why in doubtful_shapes(facts)["collision"].items() if rolling[link]}:
        yield from blocked_links(facts, doubts)
        return
    floors = []
    for table in shapes(facts).values():
        if len(chosen := np.flatnonzero(rolling[table.link])):
            floors.append(
                float(table.extents(chosen, frames[table.link[chosen]] @ table.pose[chosen], up[None])[0].min())
            )
    for link in links if floors else ():
        at = frames[link, :3, 3]
        height = min((float(at @ up) - floor for floor in floors), key=abs)
        below = [each for each in range(link + 1, shape.end[link]) if shape.parent[each] == link][:1]
        places = [*_places(facts, link), *(place for each in below for place in _places(facts, each))]
        if (tilt := _angle(frames[link, :3, 2], up)) > 5:
            message = f"its z axis is {tilt:.0f}° from the vertical. Fix: remove its roll and pitch."
            yield fail(places, message, cause="tilted", draw=_arrows(facts, link, frames[link, :3, 2], up, "z"))
        elif abs(height) > slack * robot_size(facts):
            yield fail(
                [*places, *(facts.place("joints", shape.joint_keys[wheel]) for wheel in wheels[:8])],
                f"it is {distance(abs(height))} {'above' if height > 0 else 'below'} the floor that the wheels stand "
                "on. Fix: correct its height, or the wheels' position or radius.",
                cause="height",
                extent=abs(height),
                height=height,
                draw=[marks.point(at, "base_footprint"), marks.point(at - up * height, "floor", "expected")],
            )


@rule(
    "frames.industrial",
    "warning",
    causes={
        "direction": "Tool frame does not point out of the flange",
        "moves": "Standard frame is on the wrong link",
    },
    most_tilt=Threshold(3.0, "In degrees. A right angle typed as 1.57 is 0.05° off."),
)
def industrial(facts: RobotFacts, most_tilt: float) -> Cases:
    """In an arm that has a `tool0`, the frames do not follow ROS-Industrial: z of `tool0` and x of `flange` point out
    along the last axis, both are fixed to the last link, and `base` is fixed to `base_link`.

    Why: Tools are attached to `flange`, and poses from the robot's controller are those of `tool0` in `base`. With
    other axes, a tool is mounted sideways and taught poses are wrong.

    Fix: Rotate the frame, or attach it to the right link.
    """
    keys, index = robot(facts).keys, robot(facts).index
    for prefix in needs([key.removesuffix("tool0") for key in keys if key.endswith("tool0")]):
        shape, tool = tree(facts), index[f"{prefix}tool0"]
        for name, partner in (("base", "base_link"), ("flange", "tool0")):
            link, other = index.get(prefix + name), index.get(prefix + partner)
            if link is not None and other is not None and shape.body[link] != shape.body[other]:
                yield fail(
                    [*_places(facts, link), *_places(facts, other)],
                    f"a joint moves it against `{keys[other]}`. Fix: attach both to the same link.",
                    cause="moves",
                    draw=[marks.point(zero_frames(facts)[each, :3, 3], keys[each]) for each in (link, other)],
                )
        for link, column in ((tool, 2), (index.get(f"{prefix}flange"), 0)):
            if link is not None and (case := _points_out(facts, link, column, most_tilt)):
                yield excused(
                    case,
                    None if f"{prefix}base" in index else "the arm has no `base`, so it may follow another convention",
                )


def _points_out(facts: RobotFacts, link: int, column: int, most_tilt: float) -> Case | None:
    shape, frames, motion = tree(facts), zero_frames(facts), kinematics(facts)
    last = int(shape.body[link])
    if not motion.turns[last]:
        return None
    axis, own, at = frames[last, :3, :3] @ motion.axis[last], frames[link, :3, column], frames[link, :3, 3]
    size = robot_size(facts)
    if np.linalg.norm(np.cross(at - frames[last, :3, 3], axis)) > 0.002 * size:
        return None  # the last joint does not turn the flange about its own centre
    wrist, out = last, 0.0
    while wrist and abs(out) < 0.002 * size:
        out, wrist = float((at - frames[wrist, :3, 3]) @ axis), int(shape.body[shape.parent[wrist]])
    wanted = axis * (np.sign(out if abs(out) >= 0.002 * size else own @ axis) or 1)
    if (off := _angle(own, wanted)) <= most_tilt:
        return None
    return fail(
        _places(facts, link),
        f"its {'xyz'[column]} axis is {off:.0f}° from the direction in which `{shape.joint_keys[last]}` points out of "
        "the arm. Fix: rotate the frame.",
        cause="direction",
        extent=off,
        draw=_arrows(facts, link, own, wanted, "xyz"[column]),
    )
