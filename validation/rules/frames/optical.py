"""The rule `frames.optical`."""

from typing import NamedTuple

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.symmetry.names import is_left, opposite_names
from ....analysis.tree import robot, tree
from ....core.cases import Case, Fix, Place, excused, fail, set_value
from ....core.patterns import deferred
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import unit
from ....geometry.triangle_mesh import Floats
from ....model.pose import pose_from_xyz_rpy
from ....model.robot import Sensor
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import FRAME_TAGS, angle, arrows, places_of, stamped_sensors

_OPTICAL = deferred(r"(?i)optical(?!_?flow)")
_OPTICAL_RPY = (-np.pi / 2, 0.0, -np.pi / 2)
_OPTICAL_AXES = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])  # as columns, in the camera's body frame
_CAMERAS = ("camera", "depth", "depth_camera", "rgbd_camera", "wideanglecamera", "thermal_camera")


class Camera(NamedTuple):
    link: int
    frame: Floats  # with optical axes, in the root's frame
    places: list[Place]


@rule(
    "frames.optical",
    "warning",
    causes={
        "axes": "Optical frame does not follow REP 103",
        "sensor": "Simulated camera and its frame look different ways",
        "stereo": ("Left camera is on the right", "Stereo matching gives negative disparities, and so no depth."),
    },
    most_tilt=Threshold(30.0, "In degrees. A camera's tilt or calibration is sometimes written into this frame."),
)
def optical(facts: RobotFacts, most_tilt: float) -> Cases:
    """A link with `optical` in its name does not have z forward, x right and y down, seen from the camera link that
    carries it. Or a Gazebo camera, which looks along x, stamps its images with a frame whose z points elsewhere. Or the
    left camera of a stereo pair is to the right of the right one.

    Why: Image and point cloud tools assume these axes (REP 103), so what the camera sees appears turned by 90°.

    Fix: Give the optical frame `rpy="-1.5708 0 -1.5708"`. Attach the sensor to the camera link, and name the optical
    frame as its frame.
    """
    keys = robot(facts).keys
    links = [link for link, key in enumerate(keys) if _OPTICAL.search(key)]
    cameras = [each for each in stamped_sensors(facts) if each.sensor.get("type") in _CAMERAS]
    own = [each for each in robot(facts).sensors if each.type == "CameraSensor" and each.link in robot(facts).index]
    needs(links or cameras or own[1:])
    frames, shape, wrong = zero_frames(facts)[:, :3, :3], tree(facts), set()
    for link in links:
        if link and not _OPTICAL.search(keys[shape.parent[link]]) and (case := _optical_axes(facts, link, most_tilt)):
            wrong.add(link)
            yield case
    yield from _stereo(facts, {keys[link]: _of_frame(facts, link) for link in links if link not in wrong})
    yield from _stereo(facts, {each.key: _of_sensor(facts, each) for each in own})
    for sensor, tag, link, stamped, pose in cameras:
        if stamped in wrong or shape.body[stamped] != shape.body[link]:
            continue
        view = pose[:3, :3]
        if (off := angle(view[:, 0], frames[stamped][:, 2])) > most_tilt:
            setting = facts.place(*tag.path)._replace(kind="sensor", name=sensor.name)
            source = f"its `<pose>` on `{keys[link]}`" if sensor.child("pose") else f"`{keys[link]}`"
            case = fail(
                [setting, *(facts.place("links", keys[each]) for each in dict.fromkeys((link, stamped)))],
                f"it looks along x of {source}, but stamps its images with `{keys[stamped]}`, whose z is "
                f"{off:.0f}° from there. Fix: attach it to the camera link, and name the optical frame as its frame.",
                cause="sensor",
                draw=arrows(facts, stamped, frames[stamped][:, 2], view[:, 0], "view"),
            )
            is_sure = tag.tag in FRAME_TAGS[:3]
            yield excused(case, None if is_sure else "the new Gazebo gives point clouds in the sensor's own axes")


def _stereo(facts: RobotFacts, cameras: dict[str, Camera]) -> Cases:
    body = tree(facts).body
    for name, left in cameras.items():
        other = next((each for each in opposite_names(name) if each in cameras), name)
        right = cameras[other]
        apart = left.frame[:3, :3].T @ (right.frame[:3, 3] - left.frame[:3, 3])
        is_pair = body[left.link] == body[right.link] and angle(left.frame[:3, 0], right.frame[:3, 0]) < 10
        # Cameras that look backwards are named for the robot's sides, not for their own.
        is_judged = is_pair and is_left(name, other) and left.frame[0, 2] > -0.5
        if is_judged and apart[0] < -0.95 * np.linalg.norm(apart) < -0.005:
            yield fail(
                [*left.places, *right.places],
                f"it is {distance(-apart[0])} to the right of `{other}`, as the cameras see it. "
                "Fix: correct the sign in the two origins, or swap the names.",
                cause="stereo",
                draw=[marks.point(left.frame[:3, 3], name), marks.point(right.frame[:3, 3], other)],
            )


def _of_frame(facts: RobotFacts, link: int) -> Camera:
    places = [*places_of(facts, link), *places_of(facts, tree(facts).parent[link])]
    return Camera(link, zero_frames(facts)[link], places)


def _of_sensor(facts: RobotFacts, sensor: Sensor) -> Camera:
    link = robot(facts).index[str(sensor.link)]
    frame = zero_frames(facts)[link] @ sensor.pose
    frame[:3, :3] = frame[:3, :3] @ _OPTICAL_AXES
    return Camera(link, frame, [facts.place("sensors", sensor.key)])


def _optical_axes(facts: RobotFacts, link: int, most_tilt: float) -> Case | None:
    frames, parent = zero_frames(facts)[:, :3, :3], int(tree(facts).parent[link])
    own, wanted, up = frames[link], frames[parent] @ _OPTICAL_AXES, -unit(np.array(robot(facts).gravity))
    off, roll = angle(own[:, 2], wanted[:, 2]), angle(own[:, 0], wanted[:, 0])
    is_upright = angle(own[:, 1], -up) < 60 and abs(own[:, 0] @ up) < 0.1
    parent_is_upright = angle(frames[parent][:, 2], up) < 45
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
        places_of(facts, link),
        f"{fault} of `{camera}`. An optical frame has z forward, x right and y down. "
        'Fix: give it `rpy="-1.5708 0 -1.5708"`.',
        cause="axes",
        fix=fix if parent_is_upright else None,
        extent=max(off, roll),
        draw=[*arrows(facts, link, own[:, 2], wanted[:, 2], "z"), *arrows(facts, link, own[:, 0], wanted[:, 0], "x")],
    )
    if off <= most_tilt and roll > 180 - most_tilt:
        return excused(case, "the camera may be mounted upside down")
    return excused(case, None if parent_is_upright else f"`{camera}` is not upright, so its x may not be the view")
