"""Recognises a wheeled base in a model that has no build sheet."""

from typing import NamedTuple

import numpy as np

from ...core.data_paths import section
from ...geometry.arrays import lengths, median
from ...geometry.triangle_mesh import Ints
from ...model.dictionary import entries
from ...model.document import Model
from ..facts import Facts, fact
from ..round_shapes import Round, round_of, rounds
from ..tree import is_rotor, robot
from .stance import MOST_TILT, UP, Stance, Standing, stance, tilt_from_level

_MOST_WIDTH = 4  # in radii; a longer cylinder is a shaft


class SeenWheel(NamedTuple):
    link: int
    round: Round  # in the stance
    standing: Standing
    shapes: Ints
    axle: int | None  # joints, each as the link below it
    pivot: int | None  # the upright joint that it steers or swivels about
    caster: bool

    @property
    def bottom(self) -> float:
        return float(self.standing.bottoms[self.shapes].min())


@fact
def seen_wheels(facts: Facts[Model]) -> list[SeenWheel]:
    """The inferred wheels. There are none unless the robot stands on at least two round shapes on continuous joints."""
    if sum(joint.type == "continuous" for joint in robot(facts).joints.values()) < 2:
        return []
    if any("odom" in section(entry, "fields") for _, entry in entries(facts.model, "semantics")):
        return []  # a world with robots in it does not stand on their wheels
    pose = stance(facts)
    wheels = _round_ends(facts, pose)
    if len(wheels) < 2:
        return []
    # A wheel may be off the ground by mistake, and a belly below it, but not by much more than a wheel's radius.
    radius, level = max(wheel.round.radius for wheel in wheels), min(wheel.bottom for wheel in wheels)
    wheels = _near_the_ground(pose, wheels, level, radius)
    standing, everything = pose.best_shapes(range(len(pose.frames)))
    if standing.bottoms[everything].min() < level - 1.5 * radius or _is_bolted_down(facts, pose, wheels):
        return []
    if all(_runs_in_a_track(pose, wheel, wheels) for wheel in wheels):
        return []
    wheels = [wheel._replace(caster=_is_caster(pose, wheel, wheels)) for wheel in wheels]
    return wheels + _fixed_balls(pose, wheels) if len(wheels) > 1 and not all(each.caster for each in wheels) else []


def _round_ends(facts: Facts[Model], pose: Stance) -> list[SeenWheel]:
    tree, found, taken = pose.motion.tree, [], 0
    for link, joint in enumerate(tree.joints):
        if joint.type != "continuous" or link < taken or not pose.motion.turns[link] or is_rotor(facts, link):
            continue
        seen = rounds(facts).of_body(link, "collision") or rounds(facts).of_body(link, "visual")
        if not seen or seen[0].width > _MOST_WIDTH * seen[0].radius:
            continue
        wheel, axis = seen[0].moved(pose.frames[link]), pose.axis(link)
        # Either axis may be the one that is wrong.
        level = min(tilt_from_level(each) for each in (axis, wheel.axis) if each is not None) < MOST_TILT
        centred = lengths(np.cross(wheel.centre - pose.origin(link), axis)) < wheel.radius
        if not (level and centred and _carries_only_rollers(pose, link, wheel)):
            continue
        above = pose.joints_above(link)[1:2]
        pivots = [each for each in above if pose.motion.turns[each] and tilt_from_level(pose.axis(each)) > MOST_TILT]
        shapes = pose.best_shapes(pose.carried_by(link))
        found.append(SeenWheel(link, wheel, *shapes, link, next(iter(pivots), None), False))
        taken = int(tree.end[link])
    return found


def _near_the_ground(pose: Stance, wheels: list[SeenWheel], level: float, radius: float) -> list[SeenWheel]:
    """The lowest wheels. A higher wheel is included as misplaced if its counterpart on the other side is among them."""
    low = [wheel for wheel in wheels if wheel.bottom < level + radius]
    twins = [
        wheel for wheel in wheels if wheel.bottom >= level + radius and any(_are_twins(pose, wheel, w) for w in low)
    ]
    # If only one wheel is too low, its counterpart gives the height of the ground.
    reach = (twins[0].bottom if twins and len(low) == 1 else level) + radius
    return [wheel for wheel in wheels if wheel.bottom < reach or wheel.link in [twin.link for twin in twins]]


def _are_twins(pose: Stance, one: SeenWheel, other: SeenWheel) -> bool:
    """Whether two wheels form a pair: same size, same rigid body, on one axle seen from above, and a base's width
    apart."""
    axle, apart, radius = pose.axis(one.link), other.round.centre - one.round.centre, one.round.radius
    holders = {pose.motion.tree.body[pose.motion.tree.parent[each.pivot or each.link]] for each in (one, other)}
    alike = len(holders) == 1 and abs(other.round.radius / radius - 1) < 0.02
    abreast = abs(apart @ np.cross(axle, UP)) < radius / 10 and abs(apart @ axle) > 2 * one.round.width
    return bool(alike and abreast and abs(axle @ pose.axis(other.link)) > 0.99)


def _carries_only_rollers(pose: Stance, link: int, wheel: Round) -> bool:
    carried = np.array(pose.carried_by(link))
    moving = carried[pose.motion.tree.body[carried] != link]
    near = lengths(pose.frames[moving, :3, 3] - wheel.centre) < 1.5 * wheel.radius + wheel.width / 2
    return bool(near.all()) and not pose.motion.slides[moving].any()


def _is_bolted_down(facts: Facts[Model], pose: Stance, wheels: list[SeenWheel]) -> bool:
    """A root called `world` means a fixed base in ROS, unless a joint lets the base move."""
    tops = {pose.joints_above(wheel.link)[-1] for wheel in wheels}
    return robot(facts).keys[0] == "world" and not any(
        pose.motion.tree.joints[top].type in ("floating", "planar", "prismatic") for top in tops
    )


def _runs_in_a_track(pose: Stance, wheel: SeenWheel, wheels: list[SeenWheel]) -> bool:
    """Whether something long, narrow and lower lies beside it, on its side of the robot."""
    (standing, shapes), axle, radius = (
        pose.best_shapes(range(len(pose.frames))),
        pose.axis(wheel.link),
        wheel.round.radius,
    )
    lower = shapes[standing.bottoms[shapes] < wheel.bottom - radius / 50]
    directions = np.array([axle, np.cross(axle, UP)])
    low, high = (
        each - directions @ wheel.round.centre
        for each in standing.shapes.extents(lower, standing.frames[lower], directions)
    )
    track_width = np.ptp([each.round.centre @ axle for each in wheels])
    beside = (low[:, 0] < radius) & (high[:, 0] > -radius) & (high[:, 0] - low[:, 0] < track_width / 2)
    return bool((beside & (low[:, 1] < 0) & (high[:, 1] > 0) & (high[:, 1] - low[:, 1] > 3 * radius)).any())


def _is_caster(pose: Stance, wheel: SeenWheel, wheels: list[SeenWheel]) -> bool:
    axle, centre, radius = pose.axis(wheel.link), wheel.round.centre, wheel.round.radius
    if wheel.pivot is not None and pose.motion.tree.joints[wheel.pivot].type == "continuous":
        trail = abs((centre - pose.origin(wheel.pivot)) @ np.cross(axle, UP))
        if trail > 0.05 * radius or wheel.round.axis is None:
            return True
    # Driven wheels are often given spheres. They come in pairs on one axle, and are the largest.
    twins = [each for each in wheels if lengths(np.cross(each.round.centre - centre, axle)) < radius / 2]
    largest = radius > 0.8 * max(each.round.radius for each in wheels)
    return wheel.round.axis is None and not (largest and len(twins) > 1)


def _fixed_balls(pose: Stance, wheels: list[SeenWheel]) -> list[SeenWheel]:
    """The spheres near the ground that reach below all other shapes."""
    standing, rest = pose.best_shapes(range(len(pose.frames)))
    rest = rest[~np.isin(standing.shapes.link[rest], [each for w in wheels for each in pose.carried_by(w.link)])]
    radius, level = max(wheel.round.radius for wheel in wheels), median([each.bottom for each in wheels])
    balls, belly = [], np.inf
    highest = level + (radius if len(wheels) == 2 else radius / 2)  # a base on one axle needs its ball
    for shape in rest[standing.bottoms[rest] < highest].tolist():
        link, ball = int(standing.shapes.link[shape]), round_of(standing.shapes, shape)
        if ball and ball.axis is None and ball.radius < 1.5 * radius:
            balls.append(SeenWheel(link, ball.moved(pose.frames[link]), standing, np.array([shape]), None, None, True))
        else:
            belly = min(belly, standing.bottoms[shape])
    return [ball for ball in balls if ball.bottom < max(belly, level + radius / 20)]
