"""Optical frames, and stereo pairs whose left camera is on the right."""

from typing import NamedTuple

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.symmetry.names import is_left, opposite_names
from ....analysis.tree import robot, tree
from ....core.cases import Place, fail
from ....core.patterns import deferred
from ....core.wording import distance
from ....geometry import marks
from ....geometry.triangle_mesh import Floats
from ....model.robot import Sensor
from ...rule import Cases, RobotFacts
from ._common import angle, places_of

OPTICAL = deferred(r"(?i)optical(?!_?flow)")
OPTICAL_AXES = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])  # as columns, in the camera's body frame


class Camera(NamedTuple):
    link: int
    frame: Floats  # with optical axes, in the root's frame
    places: list[Place]


def swapped_frames(facts: RobotFacts, links: list[int]) -> Cases:
    return _stereo(facts, {robot(facts).keys[link]: _of_frame(facts, link) for link in links})


def swapped_sensors(facts: RobotFacts, sensors: list[Sensor]) -> Cases:
    return _stereo(facts, {each.key: _of_sensor(facts, each) for each in sensors})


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
    frame[:3, :3] = frame[:3, :3] @ OPTICAL_AXES
    return Camera(link, frame, [facts.place("sensors", sensor.key)])
