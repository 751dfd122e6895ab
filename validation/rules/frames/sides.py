"""The rule `frames.sides`."""

import re
from collections.abc import Iterator

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.proportions import robot_size
from ....analysis.solids import own_solids
from ....analysis.symmetry.names import is_left, opposite_names
from ....analysis.tree import robot, tree
from ....core.cases import excused, fail
from ....core.patterns import deferred
from ....core.wording import distance
from ....geometry import marks
from ....geometry.transforms import apply
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, needs, rule
from ._cameras import OPTICAL, swapped_frames
from ._common import places_of, wheel_links

_REAR_NAMES = (
    *(("front", rear) for rear in ("rear", "back", "hind")),
    *(("Front", rear) for rear in ("Rear", "Back", "Hind")),
    *((r"(?<![A-Za-z])F(?=[LR](?![A-Za-z]))|(?<=(?<![A-Za-z])[LR])F(?![A-Za-z])", rear) for rear in "RBH"),
    *((r"(?<![A-Za-z])f(?=[lr](?![A-Za-z]))|(?<=(?<![A-Za-z])[lr])f(?![A-Za-z])", rear) for rear in "rbh"),
)
_RUNNING_GEAR = deferred(r"(?i)wheel|hip|leg|caster|steer")


@rule(
    "frames.sides",
    "warning",
    causes={
        "swapped": "Two parts have each other's positions",
        "one_side": "Left and right part are on one side",
        "stereo": "Left and right camera are swapped",
    },
)
def sides(facts: RobotFacts) -> Cases:
    """Two parts on the robot's base are named left and right, or front and rear, but lie the other way round from its
    other such pairs. Wheels and legs are also judged by REP 103: x points forward and y to the left. It is also
    reported if a left and a right part share a place on one side. Swapped optical frames of a stereo camera are a note
    here, and a warning of `frames.optical`.

    Why: Commands and sensor data that are meant for one part belong to the other.

    Fix: Correct the sign in the two origins, or swap the names.
    """
    keys = robot(facts).keys
    found = needs(list(_pairs(facts)))
    left_and_right = [pair[1:] for pair in found if pair[0] == 1]
    # Stored settings, waivers and baselines can name this cause, so it stays beside that of `frames.optical`.
    for case in swapped_frames(facts, [link for link, key in enumerate(keys) if OPTICAL.search(key)]):
        yield excused(case, "`frames.optical` is the rule for cameras")
    at, size = _positions(facts, found), robot_size(facts)
    apart = {pair: at[pair[1]] - at[pair[2]] for pair in found if _is_on_base(facts, *pair[1:])}
    signs = {
        pair: np.sign(offset[pair[0]])
        for pair, offset in apart.items()
        if abs(offset[pair[0]]) > max(0.95 * float(np.linalg.norm(offset)), 0.02 * size)
    }
    yield from _on_one_side(facts, left_and_right, at, size)
    for (axis, first, second), sign in signs.items():
        votes = [each for pair, each in signs.items() if pair[0] == axis]
        # A robot that is drawn facing backwards has both of its axes reversed.
        others = sum(each for pair, each in signs.items() if pair[0] != axis)
        is_only_axle = axis == 1 and not others and first in wheel_links(facts) and _has_base_frame(facts)
        is_mirrored = max(votes) < 0 and (others > 0 or is_only_axle)
        if sign * (sum(votes) or 1) < 0 or (is_mirrored and _RUNNING_GEAR.search(keys[first])):
            where = ("behind", "in front of") if axis == 0 else ("to the right of", "to the left of")
            yield fail(
                [*places_of(facts, first), *places_of(facts, second)],
                f"it lies {where[int(sign > 0)]} `{keys[second]}` along the base's {'xy'[axis]} axis, unlike what the "
                "robot's names suggest. Fix: correct the two origins, or swap the names.",
                cause="swapped",
                draw=[marks.point(at[link], keys[link]) for link in (first, second)],
            )


def _on_one_side(facts: RobotFacts, pairs: list[tuple[int, int]], at: Floats, size: float) -> Cases:
    """One pair shares a place beside the middle, where two or more others are mirrored about it."""
    keys, shape = robot(facts).keys, tree(facts)
    on_base = [pair for pair in pairs if not shape.body[shape.parent[list(pair)]].any()]
    aside = [(left, right) for left, right in on_base if abs(at[left, 1]) > 0.02 * size]
    mirrored = [(left, right) for left, right in aside if np.allclose(at[left], at[right] * (1, -1, 1), atol=1e-4)]
    for left, right in aside if len(mirrored) > 1 else ():
        if shape.parent[left] == shape.parent[right] and np.allclose(at[left], at[right], atol=1e-6):
            yield fail(
                [*places_of(facts, right), *places_of(facts, left)],
                f"it is at the same place as `{keys[left]}`, {distance(abs(float(at[left, 1])))} beside the robot's "
                "middle. Fix: change the sign of y in one origin.",
                cause="one_side",
                draw=[marks.point(at[left], keys[right]), marks.point(at[left] * (1, -1, 1), "mirrored", "expected")],
            )


def _has_base_frame(facts: RobotFacts) -> bool:
    """With these names, a robot claims to follow the conventions of ROS."""
    return robot(facts).keys[0].endswith(("base_link", "base_footprint"))


def _positions(facts: RobotFacts, pairs: list[tuple[int, int, int]]) -> Floats:
    """The links' origins. Where two fixed parts share an origin, only their shapes show where they are."""
    frames, body = zero_frames(facts), tree(facts).body
    at = frames[:, :3, 3].copy()
    for both in ([first, second] for _, first, second in pairs if body[first] == body[second]):
        if np.allclose(*frames[both, :3, 3]) and (visual := own_solids(facts)["visual"]).present[both].all():
            at[both] = [apply(frames[link], visual.middle[link]) for link in both]
    return at


def _pairs(facts: RobotFacts) -> Iterator[tuple[int, int, int]]:
    """The axis, and the two links with the front or the left one first."""
    index = robot(facts).index
    for key, link in index.items():
        if (right := next((name for name in opposite_names(key) if name in index), None)) and is_left(key, right):
            yield 1, link, index[right]
        rears = (re.sub(front, rear, key, count=1) for front, rear in _REAR_NAMES) if "f" in key.lower() else ()
        if behind := next((name for name in rears if name != key and name in index), None):
            yield 0, link, index[behind]


def _is_on_base(facts: RobotFacts, first: int, second: int) -> bool:
    """A hand's left finger may be anywhere, because the arm turns it."""
    shape, keys = tree(facts), robot(facts).keys
    if _RUNNING_GEAR.search(keys[first]):
        return True
    on_base = all(shape.body[shape.parent[link]] == 0 for link in (first, second))
    return on_base and not re.search(r"(?i)finger|grip|knuckle|jaw|cam|optical|pad", keys[first])
