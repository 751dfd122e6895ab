"""Finds the centres of mass that are inside their links, but show a typical slip."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.masses import inertia_of, masses
from ....analysis.solids import Moments, Solids, mass_solids
from ....analysis.symmetry.names import opposite_names
from ....analysis.tree import robot
from ....core.cases import Case, Fix, fail
from ....core.wording import vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import apply
from ....geometry.triangle_mesh import Floats
from ...rule import RobotFacts
from ._comparison import faulty_in_every_reading, is_minor_part
from ._from_shapes import inertia_fix


def slips_in_centres(facts: RobotFacts, judged: Any) -> Iterator[Case]:
    built, centre = robot(facts), masses(facts).centre
    for link in np.flatnonzero(judged & ~centre.any(axis=1)).tolist():
        if _was_left_at_joint(facts, link):
            fault = "is exactly at its joint, but the centre of its shapes is {}. Fix: give the inertial an origin."
            yield _slip(facts, link, "at_joint", fault, inertia_fix(facts, link, move_centre=True))
    suspects = np.tile(judged & centre.any(axis=1), (5, 1))
    found = faulty_in_every_reading(facts, suspects, lambda each, moments: _slips(each, moments, centre))
    for link in np.flatnonzero(found.any(axis=0)).tolist():
        twins = (built.index.get(name) for name in opposite_names(built.keys[link]))
        if any(twin is not None and not found[:, twin].any() for twin in twins):
            continue  # `symmetry.inertial` can tell which side is wrong
        own, row = vector(centre[link]), int(np.argmax(found[:, link]))
        if row == 0:
            axis = "xyz"[int(np.argmax(np.abs(centre[link] - _centroid(facts, link))))]
            fault = f"{own} is the mirror image of the centre of its shapes, {{}}. Fix: check the sign of {axis}."
        elif row == 1:
            fault = f"{own} has the coordinates of the centre of its shapes, {{}}, in another order. "
            fault += "Fix: give it in the link's axes."
        else:
            axis = "xyz"[row - 2]
            fault = f"{own} is far to one side along {axis}, although its shapes are centred on {axis} = 0, at {{}}. "
            fault += f"Fix: check its {axis}."
        yield _slip(facts, link, ("sign", "order", "one_sided")[min(row, 2)], fault)


def _slips(solids: Solids, moments: Moments, centre: Floats) -> Any:
    """5×N: a wrong sign, a wrong order, and one side of each axis. With other signs or in another order, the centre
    would be far nearer to the centroid than a chance would bring it."""
    has_mesh = np.bincount(solids.owner, solids.shapes.kind == MESH, solids.count) > 0
    apart, own, expected = lengths(centre - moments.centroid), np.abs(centre), np.abs(moments.centroid)
    is_apart = apart > 0.08 * solids.size
    sorted_own = np.sort(own, axis=1)
    is_reordered = lengths(sorted_own - np.sort(expected, axis=1)) < 0.12 * apart
    is_centred = (np.abs(solids.middle) < 0.01 * solids.sides) & (expected < 0.02 * solids.sides)
    is_one_sided = is_centred & (own > np.maximum(0.3 * solids.sides, 0.1 * solids.size[:, None]))
    return has_mesh & np.vstack(
        [
            is_apart & (lengths(own - expected) < 0.12 * apart),
            is_apart & is_reordered & (sorted_own[:, 1] > 0.02 * solids.size),
            is_one_sided.T,
        ]
    )


def _was_left_at_joint(facts: RobotFacts, link: int) -> bool:
    built, table = robot(facts), masses(facts)
    readings = [each for each in mass_solids(facts) if each.present[link]]
    if not (readings and all(lengths(each.moments_at(link)[1]) > 0.1 * each.size[link] for each in readings)):
        return False
    turns = any(built.joints[joint].type == "revolute" for joint in built.wiring.parents.get(built.keys[link], ()))
    if turns and all(lengths(each.moments_at(link)[1]) > 0.35 * each.size[link] for each in readings):
        return True
    # The inertia of the solid shape is right only about that shape's centre.
    implied = (np.linalg.eigvalsh(inertia_of(each.moments_at(link)[2]) * table.mass[link]) for each in readings)
    is_formula = any(np.allclose(table.moments[link], each, 0.02, 0) for each in implied)
    return is_formula and not is_minor_part(facts, link, float(table.moments[link].sum()))


def _centroid(facts: RobotFacts, link: int) -> Floats:
    return next(each for each in mass_solids(facts) if each.present[link]).moments_at(link)[1]


def _slip(facts: RobotFacts, link: int, cause: str, fault: str, fix: Fix | None = None) -> Case:
    """`fault` has a `{}` for the centre of the shapes."""
    key, centre, centroid = robot(facts).keys[link], masses(facts).centre[link], _centroid(facts, link)
    at, label = frame_to_draw(facts, key), "centre of the shapes"
    return fail(
        facts.place("links", key, "inertial", "pose"),
        f"its centre of mass {fault.format(vector(centroid.round(6)))}",
        cause=cause,
        fix=fix,
        extent=float(lengths(centre - centroid)),
        outside=0.0,
        centre=centre.tolist(),
        shapes_centre=centroid.tolist(),
        draw=[] if at is None else [marks.arrow(apply(at, centre), apply(at, centroid), label, "expected")],
    )
