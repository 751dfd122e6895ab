"""The rule `frames.optical`."""

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.tree import robot, tree
from ....core.cases import Case, Fix, excused, fail, set_value
from ....core.wording import vector
from ....geometry.arrays import unit
from ....model.pose import pose_from_xyz_rpy
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._cameras import OPTICAL, OPTICAL_AXES, swapped_frames, swapped_sensors
from ._common import FRAME_TAGS, angle, arrows, places_of, stamped_sensors

_OPTICAL_RPY = (-np.pi / 2, 0.0, -np.pi / 2)
_CAMERAS = ("camera", "depth", "depth_camera", "rgbd_camera", "wideanglecamera", "thermal_camera")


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
    links = [link for link, key in enumerate(keys) if OPTICAL.search(key)]
    cameras = [each for each in stamped_sensors(facts) if each.sensor.get("type") in _CAMERAS]
    own = [each for each in robot(facts).sensors if each.type == "CameraSensor" and each.link in robot(facts).index]
    needs(links or cameras or own[1:])
    frames, shape, wrong = zero_frames(facts)[:, :3, :3], tree(facts), set()
    for link in links:
        if link and not OPTICAL.search(keys[shape.parent[link]]) and (case := _optical_axes(facts, link, most_tilt)):
            wrong.add(link)
            yield case
    yield from swapped_frames(facts, [link for link in links if link not in wrong])
    yield from swapped_sensors(facts, own)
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


def _optical_axes(facts: RobotFacts, link: int, most_tilt: float) -> Case | None:
    frames, parent = zero_frames(facts)[:, :3, :3], int(tree(facts).parent[link])
    own, wanted, up = frames[link], frames[parent] @ OPTICAL_AXES, -unit(np.array(robot(facts).gravity))
    off, roll = angle(own[:, 2], wanted[:, 2]), angle(own[:, 0], wanted[:, 0])
    is_upright = angle(own[:, 1], -up) < 60 and abs(float(own[:, 0] @ up)) < 0.1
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
        f'Fix: let x of `{camera}` point where the camera looks, and give this frame `rpy="-1.5708 0 -1.5708"`.',
        cause="axes",
        # An upright frame may be the one that is right, as on a camera that looks backwards.
        fix=fix if parent_is_upright and not is_upright else None,
        extent=max(off, roll),
        draw=[*arrows(facts, link, own[:, 2], wanted[:, 2], "z"), *arrows(facts, link, own[:, 0], wanted[:, 0], "x")],
    )
    if off <= most_tilt and roll > 180 - most_tilt:
        return excused(case, "the camera may be mounted upside down")
    return excused(case, None if parent_is_upright else f"`{camera}` is not upright, so its x may not be the view")
