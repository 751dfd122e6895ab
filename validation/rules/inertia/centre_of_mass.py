"""The rule `inertia.centre_of_mass`."""

from typing import Any

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.masses import masses
from ....analysis.proportions import link_sizes, robot_size
from ....analysis.solids import Moments, Solids, mass_solids
from ....analysis.tree import robot
from ....core.cases import Case, excused, fail
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import apply, inverse
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, rule
from ...scenery import only_notes_in_scenery
from ...suspects import SHAPE_DOUBTS, blocked_links, mask_of
from ._centre_slips import slips_in_centres
from ._comparison import comparable, faulty_in_every_reading
from ._from_shapes import inertia_fix
from ._meant_inertials import is_placeholder, share_of_body, why_idle, why_partly_seen

_MANY_LINKS = 5  # more than the legs of a quadruped
_WRONG_SIDE = "The link's weight acts on the wrong side, so the torques are wrong."


@rule(
    "inertia.centre_of_mass",
    "warning",
    causes={
        "outside": "Centre of mass is outside the link",
        "sign": ("Centre of mass has a wrong sign", _WRONG_SIDE),
        "order": ("Centre of mass has its coordinates in a wrong order", _WRONG_SIDE),
        "one_sided": ("Centre of mass is on one side of a symmetric link", _WRONG_SIDE),
        "at_joint": (
            "Centre of mass was left at the joint",
            "The link's weight puts no load on its joint, so the torques are wrong.",
        ),
    },
    builds_on=SHAPE_DOUBTS,
    tolerance=Threshold(
        0.15, "As a fraction of the link's size, because shapes often leave out cables, motors and brackets."
    ),
    slight=Threshold(0.015, "As a fraction of the robot's size. A smaller error hardly changes any torque."),
)
@only_notes_in_scenery
def centre_of_mass(facts: RobotFacts, tolerance: float, slight: float) -> Cases:
    """A link's centre of mass is outside the convex hull of its shapes. Or it was left at the origin, which is at one
    end of a long moving link, or away from the shape whose inertia it has. Or it is the centre of its meshes with
    another sign or in another order, or far to one side of a symmetric mesh. It is only a note if the error is slight
    for the robot's size or for the links that it is fixed to, for a token mass, for a plain object in SDFormat and for
    a base that is bolted down. So is a centre at the origin, if the inertia is a placeholder or five or more links
    share it, a centre near a thin plate, and one near the primitives, or on the way to the next joint, of a link whose
    visual cannot be read.

    Why: The centre of mass of a real body is always inside its convex hull. The simulated robot leans, and its joint
    torques are wrong.

    Fix: Give the centre of mass in the link's frame, in metres. CAD programs often give it in the assembly's frame.
    """
    judged, unsure = comparable(facts)
    yield from blocked_links(facts, unsure)
    outside = _outside(facts, judged, tolerance)
    for case in (*outside.values(), *slips_in_centres(facts, judged & ~mask_of(facts, dict.fromkeys(outside, "")))):
        yield excused(case, _why_meant(facts, case, slight * robot_size(facts)))


def _why_meant(facts: RobotFacts, case: Case, slight: float) -> str | None:
    link, six = robot(facts).index[str(case.places[0].path[1])], masses(facts).six
    error = lengths(np.subtract(case.evidence["centre"], case.evidence["shapes_centre"]))
    if error < slight * (3 if case.cause == "one_sided" else 1):  # a hidden motor can explain it
        return "the error is slight for the robot's size"
    share = share_of_body(facts, link) if case.cause in ("outside", "at_joint") else 1
    if share < 0.6 and share * error < 2 * slight:
        return "it hardly moves the common centre of mass of the links that are fixed to each other"
    is_stand_in = is_placeholder(six[[link]])[0] or (six == six[link]).all(axis=1).sum() >= _MANY_LINKS
    if is_stand_in and not any(case.evidence["centre"]):
        return "the inertia is a round number or is shared by many links, so the whole inertial is a stand-in"
    outside, size = case.evidence["outside"], link_sizes(facts)[link]
    sides = np.fmax.reduce([each.sides[link] for each in mass_solids(facts)])
    if 0 < outside < size / 2 and sides.min() < sides.max() / 4 < np.sort(sides)[1]:
        return "the link's shape is a thin plate, which may show only a part of it"
    is_near = outside > 0 and (outside < size / 2 or _is_on_the_way(facts, link, size / 2))
    return why_idle(facts, link) or (why_partly_seen(facts, link) if is_near else None)


def _is_on_the_way(facts: RobotFacts, link: int, slack: float) -> bool:
    """Whether the centre is near the line to a child's joint, which the real part must reach."""
    built, centre = robot(facts), masses(facts).centre[link]
    children = {joint.child for joint in built.joints.values() if joint.parent == built.keys[link]}
    ends = (body.pose[:3, 3] for body in built.bodies if body.key in children and body.pose[:3, 3].any())
    return any(lengths(centre - end * np.clip(centre @ end / (end @ end), 0, 1)) < slack for end in ends)


def _outside(facts: RobotFacts, judged: Any, tolerance: float) -> dict[int, Case]:
    centre, readings, found = masses(facts).centre, mass_solids(facts), {}
    size = np.fmax.reduce([each.size for each in readings]) if readings else np.zeros(len(centre))
    slack = tolerance * size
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
        key, centroid = robot(facts).keys[link], present[0].moments_at(link)[1]
        at, drawn = frame_to_draw(facts, key), []
        if at is not None:
            drawn = [marks.point(apply(at, centre[link]), "centre of mass")]
            drawn.append(marks.point(apply(at, centroid), "centre of the shapes", "expected"))
            drawn.append(marks.segments([apply(at, np.array([centre[link], centroid]))], role="context"))
        found[link] = fail(
            facts.place("links", key, "inertial", "pose"),
            f"its centre of mass {vector(centre[link])} is {distance(outside)} outside its shapes, whose own centre is "
            f"{vector(centroid.round(6))}. Fix: give it in the link's frame, or check the shapes' origins.",
            cause="outside",
            fix=inertia_fix(facts, link, move_centre=True),
            extent=float(outside),
            outside=float(outside),
            centre=centre[link].tolist(),
            shapes_centre=centroid.tolist(),
            draw=drawn,
        )
    return found


def _holds(solids: Solids, moments: Moments, points: Floats, slack: Floats) -> Any:
    """A fast test that accepts most links: the point is near the centroid, or in the ellipsoid that a primitive
    contains."""
    table = solids.shapes
    local = apply(inverse(solids.pose), points[solids.owner])
    inside = (table.kind != MESH) & (lengths(local / table.half) <= 1)
    return (np.bincount(solids.owner, inside, solids.count) > 0) | (lengths(points - moments.centroid) <= slack)
