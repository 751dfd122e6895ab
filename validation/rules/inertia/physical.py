"""The rule `inertia.physical`."""

from math import floor, log10
from typing import Any

import numpy as np

from ....analysis.masses import dummy_masses, masses
from ....analysis.tree import robot
from ....core.cases import blocked, excused, fail, note, warn
from ....core.reasons import BAD_NUMBER
from ....core.wording import vector
from ....geometry.arrays import finite
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._comparison import is_minor_part
from ._from_shapes import inertia_fix, inertia_marks
from ._meant_inertials import why_idle, why_too_light_to_matter


def _rounding(six: Floats) -> float:
    """The largest rounding error that the written digits allow. At least three digits are assumed."""
    slack = 0.0
    for value in six[six != 0].tolist():
        digits = len(f"{abs(value):.7e}".partition("e")[0].replace(".", "").rstrip("0"))
        slack += 0.5 * 10.0 ** (floor(log10(abs(value))) + 1 - max(digits, 3))
    return slack


@rule(
    "inertia.physical",
    "error",
    causes={
        "impossible": (
            "Inertia is physically impossible",
            "The principal moments of a real body are positive and satisfy the triangle inequality. MuJoCo and "
            "Gazebo refuse other tensors.",
        ),
        "zero": ("Inertia is zero", "Some simulators refuse a point mass, and others invent an inertia for it."),
        "one_zero": (
            "One moment of inertia is zero",
            "Only an infinitely thin rod has such an inertia. Its tensor cannot be inverted, so a simulator refuses it "
            "or becomes unstable.",
        ),
        "placeholder": "Dummy link has an impossible inertia",
    },
    tolerance=Threshold(
        1e-4, "As a fraction of the largest moment, in addition to the rounding error of the written digits."
    ),
    negligible_mass=Threshold(
        1e-5, "As a fraction of the robot's mass. A link this light is a frame with a dummy mass."
    ),
)
def physical(facts: RobotFacts, tolerance: float, negligible_mass: float) -> Cases:
    """An inertia tensor is not positive definite, or its principal moments break the triangle inequality (two of them
    add up to less than the third). It is only a warning if the tensor is all zero, or one moment is. It is a note if
    the link's mass is negligible, or if a point mass is very light, is fixed to a link that has an inertia, or belongs
    to a plain object in SDFormat or to a base that is bolted down.

    Why: No real body has such moments. MuJoCo and Gazebo refuse them, and elsewhere the body can gain energy.

    Fix: Compute the inertia from the shapes, or export it again from CAD about the centre of mass, in kg·m².
    """
    table, keys = masses(facts), robot(facts).keys
    needs(np.flatnonzero(table.present))
    a, b, c = table.moments.T
    excess, largest = np.maximum(-a, c - a - b), np.abs(table.moments).max(axis=1)
    # A radius of gyration under a micrometre is a CAD program's rounding noise around zero.
    largest = np.where(largest < 1e-12 * table.mass, 0, largest)
    judged = (table.mass > 0) & finite(table.six)
    for link in np.flatnonzero(table.present & ~judged & (table.mass != 0)):
        yield blocked(facts.place("links", keys[link], "inertial"), BAD_NUMBER)
    negative = table.six[:, [0, 3, 5]].min(axis=1) < -1e-6 * largest  # which no rounding explains
    suspect = judged & ((excess > tolerance * largest) | (largest == 0) | negative)
    weighty = table.mass > negligible_mass * table.total
    for link in np.flatnonzero(judged & ~suspect & weighty & ~table.six[:, [0, 3, 5]].all(axis=1)).tolist():
        name = ("ixx", "iyy", "izz")[int(np.argmin(table.six[link, [0, 3, 5]]))]
        yield warn(
            facts.place("links", keys[link], "inertial", "inertia"),
            f"it has {table.mass[link]:g} kg, but its `{name}` is 0, as no real body's is. Fix: give that moment.",
            cause="one_zero",
            fix=inertia_fix(facts, link),
            moments=table.moments[link].tolist(),
            draw=inertia_marks(facts, link),
        )
    for link in np.flatnonzero(suspect).tolist():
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
            case = warn(place, f"{message} {advice}", cause="zero", fix=fix, **evidence)
            yield excused(case, _why_point_mass(facts, link))
            continue
        if a[link] < -slack or a[link] < 0 <= a[link] + b[link] - c[link]:
            fault = (
                "its inertia tensor is not positive definite, because a principal moment is negative: "
                f"{vector(table.moments[link])} kg·m²."
            )
        else:
            fault = (
                f"its principal moments of inertia break the triangle inequality: {a[link]:.4g} + {b[link]:.4g} is "
                f"less than {c[link]:.4g} kg·m²."
            )
        if not weighty[link]:
            message = f"{fault} Its mass of {table.mass[link]:g} kg is negligible, but strict simulators refuse it."
            yield note(place, f"{message} {advice}", cause="placeholder", fix=fix, **evidence)
        else:
            yield fail(place, f"{fault} MuJoCo and Gazebo refuse it. {advice}", cause="impossible", fix=fix, **evidence)


def _why_point_mass(facts: RobotFacts, link: int) -> str | None:
    if is_minor_part(facts, link, 0):
        return "it is fixed to a link that has an inertia"
    return why_idle(facts, link) or why_too_light_to_matter(facts, link, 0)
