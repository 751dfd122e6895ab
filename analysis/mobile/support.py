"""Static stability: the support polygon, and how the robot leans onto a skid."""

from typing import NamedTuple

import numpy as np

from ...core.reasons import BAD_NUMBER
from ...geometry.arrays import lengths, unit
from ...geometry.transforms import apply, rotation_about
from ...geometry.triangle_mesh import Floats
from ...model.document import Model
from ..facts import Facts, Undecided, fact
from ..masses import masses
from ..tree import robot
from .ground import Ground
from .running_gear import Gear
from .stance import UP, Stance, stance

MASSLESS = "the robot has no mass"
_MOST_TIPS = 4
_ON_THE_EDGE = 1e-9  # metres: rounding must not put a centre of mass that is on an edge inside it


class Support(NamedTuple):
    """Points are numbered contacts first, then skids."""

    corners: list[int]  # of the polygon, anticlockwise; two or one if the points are in a line
    margin: float  # from the centre of mass to the nearest edge; negative outside
    edge: tuple[int, int]  # that edge
    lean: float | None  # the angle at which it comes to rest; None if it falls


@fact
def centre_of_mass(facts: Facts[Model]) -> Floats:
    """In the stance."""
    table = masses(facts)
    if not table.usable.all():
        keys = robot(facts).keys
        raise Undecided(BAD_NUMBER, *(facts.place("links", keys[link]) for link in np.flatnonzero(~table.usable)))
    if table.total <= 0:
        raise Undecided(MASSLESS)
    return table.mass @ apply(stance(facts).frames, table.centre) / table.total


def seen_skids(pose: Stance, gear: Gear, ground: Ground) -> Floats:
    """The other ground contacts of a robot without a build sheet. A base on one axle may lean on any part of its
    underside."""
    standing, chosen = pose.best_shapes(range(len(pose.frames)))
    chosen = chosen[~np.isin(standing.shapes.link[chosen], [link for each in gear.runners for link in each.links])]
    chosen = np.setdiff1d(
        chosen, [shape for each in gear.runners if each.standing is standing for shape in each.shapes]
    )
    heights = standing.bottoms[chosen] - ground.level
    in_line = len(convex_hull(ground.contacts[:, :2], ground.tolerance)) < 3
    chosen = chosen[(heights >= -ground.tolerance) & (in_line | (heights <= ground.tolerance))]
    return np.array([standing.sole(np.array([shape])) for shape in chosen]).reshape(-1, 3)


def support(pose: Stance, ground: Ground, skids: Floats, centre: Floats, most_lean: float) -> Support:
    """The polygon, margin and edge are those of the upright robot."""
    points = np.concatenate([ground.contacts, skids]) - ground.level * UP
    points[np.abs(points[:, 2]) <= ground.tolerance, 2] = 0
    axles = np.zeros_like(points)  # as long as the wheel's radius
    for row, runner in enumerate(ground.runners):
        if runner.kind == "wheel" and runner.axle is not None:
            axles[row] = pose.axis(runner.axle) * (pose.origin(runner.axle)[2] - ground.level)
    centre = centre - ground.level * UP
    corners, edges, margins = _polygon(points, centre, ground.tolerance)
    worst = int(np.argmin(margins))
    lean = _lean(points, axles, centre, ground.tolerance, most_lean, _MOST_TIPS)
    return Support(corners, float(margins[worst]), edges[worst], lean)


def _polygon(points: Floats, centre: Floats, tolerance: float) -> tuple[list[int], list[tuple[int, int]], Floats]:
    down = np.flatnonzero(points[:, 2] <= tolerance / 100)
    corners = down[convex_hull(points[down, :2], tolerance)].tolist()
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    if len(corners) == 1:
        return corners, edges, -lengths((centre - points[corners])[:, :2])
    starts, ends = points[np.array(edges).T]
    return corners, edges, np.einsum("ni,ni->n", unit(np.cross(UP, ends - starts)), centre - starts)


def _lean(points: Floats, axles: Floats, centre: Floats, tolerance: float, most: float, tips: int) -> float | None:
    """Tips the robot over each edge that does not hold it, until a raised point stops it."""
    corners, edges, margins = _polygon(points, centre, tolerance)
    if len(corners) > 2 and margins.min() > _ON_THE_EDGE:
        return 0.0
    if len(corners) < 2 or not tips:
        return None
    leans = []
    # Balanced on a line, it may fall to either side.
    for first, second in (edges[each] for each in np.flatnonzero(margins <= margins.min() + 2 * _ON_THE_EDGE)):
        along = unit(points[second] - points[first])
        rolling = np.abs(axles @ along) > 0.99 * lengths(axles)
        radius = float(lengths(axles[[first, second]]).min()) if rolling[[first, second]].all() else 0.0
        pivot = points[first] + radius * UP
        out, up = (points - pivot) @ np.cross(along, UP), points[:, 2] - radius
        beyond = (out > tolerance) & (points[:, 2] > 0) & (np.hypot(out, up) > radius)
        angles = np.arccos(-radius / np.hypot(out, up)[beyond]) - np.arctan2(out, up)[beyond]
        if not len(angles) or (angle := float(angles.min())) > most:
            return None
        turn = rotation_about(along, np.array(angle))
        on_edge = (np.abs(out) <= tolerance) & (points[:, 2] <= tolerance / 100)
        moved = np.where(on_edge[:, None], points, (points - pivot) @ turn.T + pivot)
        further = _lean(moved, axles, turn @ (centre - pivot) + pivot, tolerance, most - angle, tips - 1)
        if further is None:
            return None
        leans.append(angle + further)
    return max(leans)


def convex_hull(points: Floats, tolerance: float) -> list[int]:
    """The convex hull, anticlockwise (Andrew's monotone chain). Points that are in a line, to the tolerance, give only
    its ends."""
    offsets = points - points[0]
    end = int(np.argmax(lengths(offsets)))
    start = int(np.argmax(lengths(points - points[end])))
    if (span := lengths(points[end] - points[start])) <= tolerance:
        return [start]

    def turn(a: int, b: int, c: int) -> float:
        (ux, uy), (vx, vy) = points[b] - points[a], points[c] - points[a]
        return ux * vy - uy * vx

    if max(abs(turn(start, end, each)) for each in range(len(points))) <= tolerance * span:
        return [start, end]
    order, hull = np.lexsort((points[:, 1], points[:, 0].round(9))).tolist(), []
    for run in (order, order[::-1]):
        half: list[int] = []
        for each in run:
            while len(half) > 1 and turn(half[-2], half[-1], each) <= 1e-12 * span**2:
                half.pop()
            half.append(each)
        hull += half[:-1]
    return hull
