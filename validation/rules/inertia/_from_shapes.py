"""Computes a link's inertia from its shapes, as a fix and as a drawing."""

import numpy as np

from ....analysis.kinematics import frame_to_draw
from ....analysis.masses import equivalent_box, inertia_of, masses, six_of
from ....analysis.shape_table import shapes
from ....analysis.solids import Solids, mass_solids
from ....analysis.tree import robot
from ....core.cases import Fix, set_value
from ....core.wording import vector
from ....geometry import marks
from ....geometry.transforms import apply, frame
from ....model.pose import pose_from_xyz_rpy
from ...rule import RobotFacts


def best_solids(facts: RobotFacts, link: int) -> Solids | None:
    """The shapes that best stand for a link's mass, if all of them are usable and enclose something."""
    for solids in mass_solids(facts):
        if link not in shapes(facts)[solids.role].broken and solids.moments_at(link)[0] > 0:
            return solids
    return None


def inertia_fix(facts: RobotFacts, link: int, *, move_centre: bool = False) -> Fix | None:
    """Gives the link the tensor of its shapes at its mass. Only `move_centre` moves the centre of mass."""
    solids, table, key = best_solids(facts, link), masses(facts), robot(facts).keys[link]
    if solids is None or not (table.mass[link] > 0 and table.usable[link]):
        return None
    _, centroid, covariance = solids.moments_at(link)
    tensor = inertia_of(covariance) * table.mass[link]
    six = [float(f"{value:.9g}") if abs(value) > 1e-10 * np.trace(tensor) else 0.0 for value in six_of(tensor)]
    centre = (np.round(centroid, 9) + 0.0 if move_centre else table.centre[link]).tolist()
    inertial = {**facts.model["links"][key]["inertial"], "inertia": six, "pose": pose_from_xyz_rpy(centre)}
    description = f"Compute the inertia of `{key}` from its {solids.role} shapes and {table.mass[link]:g} kg: "
    description += f"{vector(np.diag(tensor))} kg·m²" + (f", centred at {vector(centre)}" if move_centre else "")
    owners = {solids.shapes.paths[shape][:3] for shape in np.flatnonzero(solids.owner == link)}
    basis = (("links", key, "inertial", "mass"), *sorted(owners, key=str))
    return Fix(description, [set_value(("links", key, "inertial"), inertial)], safe=False, basis=basis)


def inertia_marks(facts: RobotFacts, link: int) -> list[marks.Mark]:
    """The centre of mass, and the solid boxes that have the stated inertia and the shapes' inertia."""
    table, at = masses(facts), frame_to_draw(facts, robot(facts).keys[link])
    if at is None or not facts.draws or not np.isfinite(table.centre[link]).all():
        return []
    drawn = [marks.point(apply(at, table.centre[link]), "centre of mass")]
    if table.mass[link] > 0 and np.isfinite(table.moments[link]).all() and table.moments[link].any():
        sides = equivalent_box(table.moments[link], table.mass[link])
        drawn.append(marks.box(at @ frame(table.axes[link], table.centre[link]), sides, "stated inertia"))
    if solids := best_solids(facts, link):
        _, centroid, covariance = solids.moments_at(link)
        variances, axes = np.linalg.eigh(covariance)
        place = at @ frame(axes, centroid)
        drawn.append(marks.box(place, np.sqrt(12 * np.abs(variances)), "inertia of the shapes", "expected"))
    return drawn
