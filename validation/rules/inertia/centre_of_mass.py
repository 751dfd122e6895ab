"""The rule `inertia.centre_of_mass`."""

from typing import Any

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.masses import inertia_of, masses
from ....analysis.solids import Moments, Solids, mass_solids
from ....analysis.symmetry.names import opposite_names
from ....analysis.tree import robot
from ....core.cases import fail
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import apply, inverse
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, rule
from ...scenery import only_notes_in_scenery
from ...suspects import SHAPE_DOUBTS, blocked_links
from ._comparison import comparable, faulty_in_every_reading, is_minor_part
from ._from_shapes import inertia_fix


@rule(
    "inertia.centre_of_mass",
    "warning",
    causes={
        "outside": "Centre of mass is outside the link",
        "sign": (
            "Centre of mass has a wrong sign",
            "The link's weight acts on the wrong side, so the torques are wrong.",
        ),
        "at_joint": (
            "Centre of mass was left at the joint",
            "The link's weight puts no load on its joint, so the torques are wrong.",
        ),
    },
    builds_on=SHAPE_DOUBTS,
    tolerance=Threshold(
        0.15, "As a fraction of the link's size, because shapes often leave out cables, motors and brackets."
    ),
)
@only_notes_in_scenery
def centre_of_mass(facts: RobotFacts, tolerance: float) -> Cases:
    """A link's centre of mass is outside the convex hull of its shapes. Or it was left at the origin, which is at one
    end of a long moving link, or away from the shape whose inertia it has. Or it is the mirror image of the centre of
    its meshes.

    Why: The centre of mass of a real body is always inside its convex hull. The simulated robot leans, and its joint
    torques are wrong.

    Fix: Give the centre of mass in the link's frame, in metres. CAD programs often give it in the assembly's frame.
    """
    judged, unsure = comparable(facts)
    yield from blocked_links(facts, unsure)
    centre, readings = masses(facts).centre, mass_solids(facts)
    size = np.fmax.reduce([each.size for each in readings]) if readings else np.zeros(len(centre))
    slack = tolerance * size
    outside_links = set()
    doubted = faulty_in_every_reading(facts, judged, lambda each, moments: ~_holds(each, moments, centre, slack))
    for link in np.flatnonzero(doubted).tolist():
        present = [each for each in readings if each.present[link]]
        outside = np.inf
        for each in present:
            if outside > slack[link]:
                outside = min(
                    outside, each.distance_from_hull(link, centre[link], slack[link] / 20 + 1e-9, slack[link])
                )
        if outside <= slack[link]:
            continue
        outside_links.add(link)
        key, centroid = robot(facts).keys[link], present[0].moments_at(link)[1]
        at, drawn = frame_to_draw(facts, key), []
        if at is not None:
            drawn = [marks.point(apply(at, centre[link]), "centre of mass")]
            drawn.append(marks.point(apply(at, centroid), "centre of the shapes", "expected"))
            drawn.append(marks.segments([apply(at, np.array([centre[link], centroid]))], role="context"))
        yield fail(
            facts.place("links", key, "inertial", "pose"),
            f"its centre of mass {vector(centre[link])} is {distance(outside)} outside its shapes, whose own centre is "
            f"{vector(centroid.round(6))}. Fix: give it in the link's frame, in metres.",
            cause="outside",
            fix=inertia_fix(facts, link, move_centre=True),
            extent=float(outside),
            outside=float(outside),
            centre=centre[link].tolist(),
            shapes_centre=centroid.tolist(),
            draw=drawn,
        )
    for link in np.flatnonzero(judged & ~centre.any(axis=1)).tolist():
        if link not in outside_links:
            yield from _left_at_joint(facts, link, [each for each in readings if each.present[link]])
    mirrored = faulty_in_every_reading(facts, judged, lambda each, moments: _is_mirrored(each, moments, centre))
    for link in (link for link in np.flatnonzero(mirrored).tolist() if link not in outside_links):
        twins = (robot(facts).index.get(name) for name in opposite_names(robot(facts).keys[link]))
        if any(twin is not None and not mirrored[twin] for twin in twins):
            continue  # `symmetry.inertial` can tell which side is wrong
        key, centroid = (
            robot(facts).keys[link],
            next(each for each in readings if each.present[link]).moments_at(link)[1],
        )
        at, axis = frame_to_draw(facts, key), "xyz"[int(np.argmax(np.abs(centre[link] - centroid)))]
        yield fail(
            facts.place("links", key, "inertial", "pose"),
            f"its centre of mass {vector(centre[link])} is the mirror image of the centre of its shapes, "
            f"{vector(centroid.round(6))}. Fix: check the sign of {axis}.",
            cause="sign",
            extent=float(lengths(centre[link] - centroid)),
            outside=0.0,
            draw=[] if at is None else [marks.arrow(apply(at, centre[link]), apply(at, centroid), axis, "expected")],
        )


def _is_mirrored(solids: Solids, moments: Moments, centre: Floats) -> Any:
    """With other signs, the centre would be far nearer to the centroid than a chance would bring it."""
    apart, flipped = lengths(centre - moments.centroid), lengths(np.abs(centre) - np.abs(moments.centroid))
    has_mesh = np.bincount(solids.owner, solids.shapes.kind == MESH, solids.count) > 0
    return has_mesh & (apart > 0.08 * solids.size) & (flipped < 0.12 * apart)


def _left_at_joint(facts: RobotFacts, link: int, readings: list[Solids]) -> Cases:
    if not (readings and all(lengths(each.moments_at(link)[1]) > 0.1 * each.size[link] for each in readings)):
        return
    built = robot(facts)
    key = built.keys[link]
    turns = any(built.joints[joint].type == "revolute" for joint in built.wiring.parents.get(key, ()))
    table, apart = masses(facts), [lengths(each.moments_at(link)[1]) / each.size[link] for each in readings]
    # The inertia of the solid shape is right only about that shape's centre.
    implied = (np.linalg.eigvalsh(inertia_of(each.moments_at(link)[2]) * table.mass[link]) for each in readings)
    is_formula = any(np.allclose(table.moments[link], each, 0.02, 0) for each in implied)
    is_formula = is_formula and not is_minor_part(facts, link, float(table.moments[link].sum()))
    if is_formula or (turns and min(apart) > 0.35):
        centroid, at = readings[0].moments_at(link)[1], frame_to_draw(facts, key)
        yield fail(
            facts.place("links", key, "inertial", "pose"),
            f"its centre of mass is exactly at its joint, but the centre of its shapes is {vector(centroid.round(6))}. "
            "Fix: give the inertial an origin.",
            cause="at_joint",
            fix=inertia_fix(facts, link, move_centre=True),
            extent=float(lengths(centroid)),
            outside=0.0,
            draw=[]
            if at is None
            else [marks.arrow(at[:3, 3], apply(at, centroid), "centre of the shapes", "expected")],
        )


def _holds(solids: Solids, moments: Moments, points: Floats, slack: Floats) -> Any:
    """A fast test that accepts most links: the point is near the centroid, or in the ellipsoid that a primitive
    contains."""
    table = solids.shapes
    local = apply(inverse(solids.pose), points[solids.owner])
    inside = (table.kind != MESH) & (lengths(local / table.half) <= 1)
    return (np.bincount(solids.owner, inside, solids.count) > 0) | (lengths(points - moments.centroid) <= slack)
