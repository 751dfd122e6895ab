"""Places and marks that the rules about frames share."""

from collections.abc import Iterator
from math import degrees
from typing import NamedTuple

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.proportions import link_reach, robot_size
from ....analysis.tree import robot, tree
from ....core.cases import Place
from ....core.patterns import deferred
from ....geometry import marks
from ....geometry.triangle_mesh import Floats
from ....model.extensions import Element, extensions, number_in
from ....model.pose import pose_from_xyz_rpy
from ...rule import RobotFacts

_WHEEL = deferred(r"(?i)wheel|tire|tyre")
_NO_WHEEL = deferred(r"(?i)cast[eo]r|steer|fly|drop|mount|motor|hub|cover|guard|fender|roller|sensor|spare|suspen|arm")


def angle(first: Floats, second: Floats) -> float:
    return degrees(np.arccos(np.clip(first @ second, -1, 1)))


def places_of(facts: RobotFacts, link: int) -> list[Place]:
    key = robot(facts).keys[link]
    own = facts.place("links", key, "pose")
    return [own, *([facts.place("joints", tree(facts).joint_keys[link])] if link else [])]


def places_down_to(facts: RobotFacts, link: int, end: int) -> list[Place]:
    """The link, and the links that carry `end`: the origin of any of them may be the wrong one."""
    between = [each for each in range(1, end) if tree(facts).end[each] > end and each != link]
    return [place for each in (link, *between) for place in places_of(facts, each)]


def arrows(facts: RobotFacts, link: int, actual: Floats, wanted: Floats, label: str) -> list[marks.Mark]:
    at = zero_frames(facts)[link, :3, 3]
    reach = max(link_reach(facts, robot(facts).keys[link]), 0.15 * robot_size(facts))
    return [marks.arrow(at, at + actual * reach, label), marks.arrow(at, at + wanted * reach, label, "expected")]


def wheel_links(facts: RobotFacts) -> list[int]:
    """The links that are named as wheels, except casters and the parts that hold or cover a wheel."""
    return [link for link, key in enumerate(robot(facts).keys) if _WHEEL.search(key) and not _NO_WHEEL.search(key)]


FRAME_TAGS = ("optical_frame_id", "frameName", "frame_name", "gz_frame_id", "ignition_frame_id")


class Stamped(NamedTuple):
    """A Gazebo sensor that names the frame of its data."""

    sensor: Element
    tag: Element
    link: int
    frame: int
    pose: Floats  # the sensor's, in the root's frame


def stamped_sensors(facts: RobotFacts) -> Iterator[Stamped]:
    index = robot(facts).index
    for block in extensions(facts.model, "gazebo"):
        for sensor in block.children("sensor"):
            tag = next((each for name in FRAME_TAGS for each in sensor.walk() if each.tag == name), None)
            name = tag and (tag.text if tag.text in index else tag.text.rpartition("/")[2])
            if tag and name in index and block.get("reference") in index:
                link = index[block.get("reference")]
                pose = zero_frames(facts)[link]
                for each in (each for each in sensor.walk() if each.tag == "pose"):
                    numbers = [number_in(word) or 0.0 for word in [*each.text.split(), *"000000"][:6]]
                    angles = np.radians(numbers[3:]).tolist() if each.get("degrees") == "true" else numbers[3:]
                    pose = pose @ np.array(pose_from_xyz_rpy(numbers[:3], angles)["matrix"])
                yield Stamped(sensor, tag, link, index[str(name)], pose)
