"""Rules about an inertial's own numbers."""

from math import floor, log10
from typing import Any

import numpy as np

from ...analysis.kinematics import frame_to_draw
from ...analysis.masses import dummy_masses, equivalent_box, inertia_of, masses, six_of
from ...analysis.shape_table import shapes
from ...analysis.solids import Solids, mass_solids
from ...analysis.tree import links, tree
from ...core.cases import Fix, blocked, fail, set_value, warn
from ...core.data_paths import section
from ...core.reasons import BAD_NUMBER
from ...core.wording import vector
from ...geometry import marks
from ...geometry.arrays import finite
from ...geometry.transforms import apply, frame
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import JOINT_TYPES
from ...model.pose import pose_from_xyz_rpy
from ..rule import Cases, RobotFacts, Threshold, needs, rule


def best_solids(facts: RobotFacts, link: int) -> Solids | None:
    """The shapes that best stand for a link's mass, if all of them are usable and enclose something."""
    for solids in mass_solids(facts):
        if link not in shapes(facts)[solids.role].broken and solids.moments[0][link] > 0:
            return solids
    return None


def inertia_fix(facts: RobotFacts, link: int, *, move_centre: bool = False) -> Fix | None:
    """Gives the link the tensor of its shapes at its mass. Only `move_centre` moves the centre of mass."""
    solids, table, key = best_solids(facts, link), masses(facts), links(facts).keys[link]
    if solids is None or not (table.mass[link] > 0 and table.usable[link]):
        return None
    _, centroid, covariance = (each[link] for each in solids.moments)
    tensor = inertia_of(covariance) * table.mass[link]
    six = [float(f"{value:.9g}") if abs(value) > 1e-10 * np.trace(tensor) else 0.0 for value in six_of(tensor)]
    centre = (np.round(centroid, 9) + 0.0 if move_centre else table.centre[link]).tolist()
    inertial = {**links(facts).entries[link]["inertial"], "inertia": six, "pose": pose_from_xyz_rpy(centre)}
    description = f"Compute the inertia of `{key}` from its {solids.role} shapes and {table.mass[link]:g} kg: "
    description += f"{vector(np.diag(tensor))} kg·m²" + (f", centred at {vector(centre)}" if move_centre else "")
    owners = {solids.shapes.paths[shape][:3] for shape in np.flatnonzero(solids.owner == link)}
    basis = (("links", key, "inertial", "mass"), *sorted(owners, key=str))
    return Fix(description, [set_value(("links", key, "inertial"), inertial)], safe=False, basis=basis)


def inertia_marks(facts: RobotFacts, link: int) -> list[marks.Mark]:
    """The centre of mass, and the solid boxes that have the stated inertia and the shapes' inertia."""
    table, at = masses(facts), frame_to_draw(facts, links(facts).keys[link])
    if at is None or not np.isfinite(table.centre[link]).all():
        return []
    drawn = [marks.point(apply(at, table.centre[link]), "centre of mass")]
    if table.mass[link] > 0 and np.isfinite(table.moments[link]).all() and table.moments[link].any():
        sides = equivalent_box(table.moments[link], table.mass[link])
        drawn.append(marks.box(at @ frame(table.axes[link], table.centre[link]), sides, "stated inertia"))
    if solids := best_solids(facts, link):
        variances, axes = np.linalg.eigh(solids.moments[2][link])
        place = at @ frame(axes, solids.moments[1][link])
        drawn.append(marks.box(place, np.sqrt(12 * np.abs(variances)), "inertia of the shapes", "expected"))
    return drawn


@rule("inertia.mass", "error")
def mass(facts: RobotFacts) -> Cases:
    """A mass is negative, or an inertial lacks its mass or its tensor. A warning: a moving group of rigidly joined
    links has no mass.

    Why: No simulator accepts a negative mass. For a moving part without one, Gazebo drops it and all that it carries,
    PyBullet gives it 1 kg, and MuJoCo computes one from the shapes or refuses it.

    Fix: Weigh the part, or take its mass from the CAD model. Links that are only frames need none.
    """
    table, numbered = masses(facts), needs(links(facts))
    for link in np.flatnonzero(table.present & ~((table.mass >= 0) & finite(table.six))).tolist():
        key, inertial = numbered.keys[link], section(numbered.entries[link], "inertial")
        place = facts.place("links", key, "inertial", "mass")
        if table.mass[link] < 0:
            value = float(table.mass[link])
            yield fail(
                place,
                f"its mass is {value:g} kg. Simulators refuse it, or blow up. Fix: give the part's real mass.",
                fix=Fix(f"Set the mass of `{key}` to {-value:g} kg", [set_value(place.path, -value)], safe=False),
                mass=value,
                draw=inertia_marks(facts, link)[:1],
            )
        elif missing := [name for name in ("mass", "inertia") if inertial.get(name) is None]:
            yield fail(
                facts.place("links", key, "inertial"),
                f"its inertial has no {' and no '.join(missing)}, so parsers refuse it or drop the link's shapes. "
                f"Fix: {'give the mass' if 'mass' in missing else 'compute the inertia from the shapes'}.",
                fix=inertia_fix(facts, link),
                missing=missing,
            )
        elif np.isnan(table.mass[link]):
            yield blocked(place, BAD_NUMBER)
    shape = tree(facts)
    weight = np.bincount(shape.body, np.abs(table.mass), len(numbered))
    for link in np.flatnonzero((weight == 0) & (shape.body == np.arange(len(numbered)))).tolist():
        if link and shape.joints[link].get("type") in JOINT_TYPES and not numbered.entries[link].get("virtual"):
            yield warn(
                facts.place("links", numbered.keys[link], "inertial"),
                f"`{shape.joint_keys[link]}` moves it, but it has no mass. Gazebo drops it with all that it carries, "
                "PyBullet makes it 1 kg, and MuJoCo guesses or refuses. Fix: give it a mass and an inertia.",
                cause="massless",
            )


def _rounding(six: Floats) -> float:
    """How far the numbers may be from the true ones, by the digits that they show; at least three count."""
    slack = 0.0
    for value in six[six != 0].tolist():
        digits = len(f"{abs(value):.7e}".partition("e")[0].replace(".", "").rstrip("0"))
        slack += 0.5 * 10.0 ** (floor(log10(abs(value))) + 1 - max(digits, 3))
    return slack


@rule(
    "inertia.physical",
    "error",
    tolerance=Threshold(1e-4, "As a share of the largest moment, on top of the rounding that the digits show."),
    negligible_mass=Threshold(1e-5, "As a share of the robot's mass. A link this light is a frame with a dummy mass."),
)
def physical(facts: RobotFacts, tolerance: float, negligible_mass: float) -> Cases:
    """A link with mass has a tensor whose principal moments are negative, or where two together are less than the
    third. A warning: the tensor is all zero, or the link's mass is only a negligible placeholder.

    Why: No real body has such moments. MuJoCo and Gazebo refuse them, and elsewhere the body can gain energy.

    Fix: Compute the inertia from the shapes, or export it again from CAD about the centre of mass, in kg·m².
    """
    table, keys = masses(facts), links(facts).keys
    needs(np.flatnonzero(table.present))
    a, b, c = table.moments.T
    excess, largest = np.maximum(-a, c - a - b), np.abs(table.moments).max(axis=1)
    # A radius of gyration under a micrometre is a CAD program's rounding noise around zero.
    largest = np.where(largest < 1e-12 * table.mass, 0, largest)
    judged = (table.mass > 0) & finite(table.six)
    for link in np.flatnonzero(table.present & ~judged & (table.mass != 0)):
        yield blocked(facts.place("links", keys[link], "inertial"), BAD_NUMBER)
    negative = table.six[:, [0, 3, 5]].min(axis=1) < -1e-6 * largest  # which no rounding explains
    for link in np.flatnonzero(judged & ((excess > tolerance * largest) | (largest == 0) | negative)).tolist():
        place = facts.place("links", keys[link], "inertial", "inertia")
        slack = 0.0 if negative[link] else tolerance * largest[link] + _rounding(table.six[link])
        if excess[link] <= slack if largest[link] else dummy_masses(facts)[link]:
            continue
        fix = inertia_fix(facts, link)
        advice = "Fix: compute the inertia from the shapes." if fix else "Fix: give the part's real inertia."
        evidence: dict[str, Any] = {"moments": table.moments[link].tolist(), "draw": inertia_marks(facts, link)}
        evidence["extent"] = float(excess[link])
        if not largest[link]:
            message = (
                f"it has {table.mass[link]:g} kg but no inertia. Some simulators refuse a point mass, and others "
                "invent an inertia for it."
            )
            yield warn(place, f"{message} {advice}", cause="zero", fix=fix, **evidence)
            continue
        if a[link] < -slack or a[link] < 0 <= a[link] + b[link] - c[link]:
            fault = f"no real body has a negative principal moment: {vector(table.moments[link])} kg·m²."
        else:
            fault = f"no real body has these moments: {a[link]:.4g} + {b[link]:.4g} is less than {c[link]:.4g} kg·m²."
        if table.mass[link] <= negligible_mass * table.total:
            message = f"{fault} Its mass of {table.mass[link]:g} kg is negligible, but strict simulators refuse it."
            yield warn(place, f"{message} {advice}", cause="placeholder", fix=fix, **evidence)
        else:
            yield fail(place, f"{fault} MuJoCo and Gazebo refuse it. {advice}", cause="impossible", fix=fix, **evidence)
