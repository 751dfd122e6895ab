"""The rule `symmetry.inertial`."""

import numpy as np

from ....analysis.masses import six_of
from ....analysis.proportions import robot_size
from ....core.cases import Edit, set_value
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.transforms import apply
from ....model.pose import pose_from_xyz_rpy
from ...rule import Cases, RobotFacts, Threshold, rule
from ...suspects import failing_links
from ._common import Odd, are_other_parts, odd_ones, report, twin_name

_SLIGHT_PRODUCTS = 0.12  # of the largest moment
# What another rule has found on one side explains the difference.
_EXPLAINED_BY = {
    "mass": ("inertia.density", "inertia.mass"),
    "centre": ("inertia.centre_of_mass",),
    "moments": ("inertia.physical", "inertia.matches_geometry"),
    "products": ("inertia.physical", "inertia.matches_geometry"),
}


@rule(
    "symmetry.inertial",
    "warning",
    causes={
        "mass": "Mass differs from its twin",
        "centre": "Centre of mass is not symmetric",
        "moments": "Moments of inertia differ from its twin",
        "products": "Products of inertia are not symmetric",
    },
    builds_on=tuple(dict.fromkeys(each for rules in _EXPLAINED_BY.values() for each in rules)),
    ratio=Threshold(1.2, "Of two masses. A sensor or a cable on one side adds less."),
    centre=Threshold(0.06, "As a fraction of the link's size. Identified parameters differ by less."),
    products=Threshold(0.04, "As a fraction of the largest moment."),
)
def inertial(facts: RobotFacts, ratio: float, centre: float, products: float) -> Cases:
    """In two limbs that are otherwise mirror images or copies of each other, a link differs in its mass, its centre of
    mass or its inertia tensor. The same part, mounted on both sides without being mirrored, is no fault. It is a note
    if the two links are named as different parts, if the centres differ slightly for the robot's size, and for products
    of inertia that differ by less than 12% of the largest moment or belong to a link that slides.

    Why: The inertial was usually copied to the other side without changing the signs. The robot then leans or drifts to
    one side, and a controller that was tuned in simulation fails on the real robot.

    Fix: To mirror an inertial in y, negate the y of its centre of mass, and `ixy` and `iyz`. The offered fixes copy
    either side to the other.
    """
    for odd in odd_ones(facts, tuple(_EXPLAINED_BY)):
        slight = facts.threshold("inertia.centre_of_mass", "slight") * robot_size(facts)
        found, both = odd.difference, (odd, odd.reversed())
        faulty = {link for other in _EXPLAINED_BY[found.what] for link in failing_links(facts, other, "")}
        if sum(each.difference.pair.b in faulty for each in both if each.own.facts is facts) == 1:
            continue
        field = {"mass": "mass", "centre": "pose"}.get(found.what, "inertia")
        places = [each.own.facts.place("links", each.link, "inertial", field) for each in both]
        drawn = [
            marks.point(apply(odd.own.frames[found.pair.b], odd.own.masses.centre[found.pair.b]), "centre of mass"),
            marks.point(apply(odd.to_root, odd.twin.masses.centre[found.pair.a]), "by its twin", "expected"),
        ]
        yield report(
            odd, _text(odd), places, [_edits(each) for each in both], *drawn, why_meant=_why_meant(odd, slight)
        )


def _why_meant(odd: Odd, slight: float) -> str | None:
    if are_other_parts(odd):
        return "the two links are named as different parts"
    found = odd.difference
    if found.what == "centre" and found.size < slight:
        return "the difference is slight for the robot's size"
    if found.what == "products" and odd.own.motion.slides[found.pair.b]:
        return "the link only slides, so its products of inertia hardly act"
    is_slight = found.what == "products" and found.size < _SLIGHT_PRODUCTS
    return "the difference is small against the link's moments" if is_slight else None


def _text(odd: Odd) -> str:
    found, twin, turn = odd.difference, twin_name(odd, "link"), odd.difference.pair.map[:3, :3]
    if found.what == "mass":
        return f"it weighs {found.b:g} kg, but {twin} weighs {found.a:g} kg."
    if found.what == "centre":
        expected = apply(found.pair.map, found.a).round(9)
        apart = f"{distance(found.size)} from {vector(expected)}"
        return f"its centre of mass {vector(found.b)} is {apart}, where {twin} puts it."
    if found.what == "moments":
        return (
            f"its principal moments of inertia are {vector(found.b)} kg·m², but those of {twin} are {vector(found.a)}."
        )
    tensors = np.array([found.b, turn @ found.a @ turn.T]).round(12)
    moments, products = tensors[:, [0, 1, 2], [0, 1, 2]], tensors[:, [0, 0, 1], [1, 2, 2]]
    is_swapped = np.ptp(moments, axis=0).max() > np.ptp(products, axis=0).max()
    name = "moments of inertia (ixx, iyy, izz)" if is_swapped else "products of inertia (ixy, ixz, iyz)"
    own, expected = moments if is_swapped else products
    return f"its {name} are {vector(own)} kg·m², but {twin} gives {vector(expected)}."


def _edits(odd: Odd) -> list[Edit]:
    (a, b, transform), what, twin, own = odd.difference.pair, odd.difference.what, odd.twin.masses, odd.own.masses
    if not twin.mass[a] > 0:
        return []
    turn = transform[:3, :3]
    centre = apply(transform, twin.centre[a]) if what in ("mass", "centre") else own.centre[b]
    tensor = own.tensor[b] if what == "centre" else turn @ twin.tensor[a] @ turn.T
    values = {
        "mass": float(twin.mass[a] if what == "mass" else own.mass[b]),
        "pose": pose_from_xyz_rpy((centre.round(12) + 0.0).tolist()),
        "inertia": six_of(tensor.round(15) + 0.0),
    }
    stated = odd.own.facts.model["links"][odd.link].get("inertial") or {"name": f"{odd.link}_inertial"}
    return [set_value(("links", odd.link, "inertial"), stated | values)]
