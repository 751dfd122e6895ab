"""Conditions on contacts that only one simulator has."""

from itertools import product

import numpy as np

from ...analysis.hull_overlaps import convex_collider, hull_overlaps
from ...analysis.kinematics import kinematics
from ...analysis.mobile.base import has_free_base
from ...analysis.shape_table import shapes
from ...analysis.tree import robot
from ...geometry.broad_phase import boxes_overlap
from ...geometry.colliders import Placed, overlap
from ...geometry.triangle_mesh import Floats
from ..rule import RobotFacts
from .condition import Found, condition

_TOUCH = 1e-5  # as a fraction of a shape's size; MuJoCo has no such margin, so it only allows for rounding
_FIRST_STEP = 0.05  # as a fraction of a joint's range


def _meet(facts: RobotFacts, positions: Floats, first: int, second: int) -> bool:
    table = shapes(facts)["collision"]
    boxes, a, b = table.boxes(kinematics(facts).frames(positions)), [first], [second]
    return bool(boxes_overlap(boxes[a], table.half[a], boxes[b], table.half[b])[0]) and overlap(
        *(Placed(convex_collider(table, shape, _TOUCH), boxes[shape]) for shape in (first, second))
    )


@condition("leave a gap between them, or exclude the pair in MJCF, as an MJCF export does")
def blocked_by_welded_base(facts: RobotFacts) -> Found:
    """A fixed base is in the way of its child. The convex hulls of their collision shapes overlap as soon as the joint
    between them moves from home, in either direction."""
    if has_free_base(facts):
        return
    built, motion, table = robot(facts), kinematics(facts), shapes(facts)["collision"]
    shape, body = motion.tree, motion.tree.body[table.link]
    excluded = [] if facts.model.traits.is_urdf else [set(pair) for pair in built.excluded_pairs]
    is_top = (shape.body[shape.parent] == 0) & (motion.upper > motion.lower)
    for link in np.flatnonzero(is_top).tolist():
        step = _FIRST_STEP * (motion.upper[link] - motion.lower[link]) * (np.arange(len(shape.body)) == link)
        ways = [motion.rest + way for way in (step, -step)]
        ways = [way for way in ways if motion.lower[link] <= way[link] <= motion.upper[link]]
        for first, second in product(np.flatnonzero(body == 0).tolist(), np.flatnonzero(body == link).tolist()):
            base, child = (built.keys[table.link[each]] for each in (first, second))
            (_, type_a, affinity_a), (_, type_b, affinity_b) = table.sources[first].masks, table.sources[second].masks
            if base == "world" or {base, child} in excluded or not (type_a & affinity_b or type_b & affinity_a):
                continue
            if all(_meet(facts, way, first, second) for way in ways):
                fault = f"the convex hulls of `{child}` and `{base}` overlap when it moves, and `{base}` is fixed"
                yield ("joints", shape.joint_keys[link]), fault
                break


@condition("decompose the mesh into convex parts, or exclude the pair in MJCF, as an MJCF export does")
def hulls_overlap(facts: RobotFacts) -> Found:
    """The convex hulls of two links overlap at home. Their collision meshes themselves do not."""
    for first, second in hull_overlaps(facts):
        yield ("links", first), f"its convex hull overlaps that of `{second}` at home, although their meshes are apart"
