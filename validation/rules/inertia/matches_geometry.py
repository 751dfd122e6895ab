"""The rule `inertia.matches_geometry`."""

from typing import Any

import numpy as np

from ....analysis.masses import inertia_of, masses, six_of
from ....analysis.solids import Moments, Solids, mass_solids
from ....analysis.tree import is_rotor, robot
from ....core.cases import Case, excused, fail
from ....core.reasons import BAD_NUMBER, ODD_MASS
from ....core.wording import vector
from ....geometry.arrays import finite
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import angle_between_lines
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, rule
from ...scenery import only_notes_in_scenery
from ...suspects import SHAPE_DOUBTS, blocked_links, failing_links, mask_of
from ._comparison import comparable, faulty_in_every_reading, has_real_mass, is_minor_part, why_shape_is_a_token
from ._from_shapes import inertia_fix, inertia_marks
from ._meant_inertials import is_placeholder, is_power_of_ten, why_idle, why_partly_seen, why_too_light_to_matter

_WRONG_UNIT = 500  # a factor; grams for kilograms give 1,000
_PADDING, _WHEEL_PADDING = 0.01, 0.001  # kg·m², the largest moment that is commonly given to steady a small link
_GUESSED_ROBOT = 50  # a factor
_COARSE_SHAPES, _ROUGH_GUESS, _HIDDEN_PARTS = 8, 15, 25  # factors; a slipped decimal point gives more than the first
_LIKE_SIZE = (0.4, 2.2)  # the ratios at which the shapes still show how the mass is spread
_CAUSES = ("placeholder", "large", "small", "turned", "diameter", "one_moment", "other_mass")


@rule(
    "inertia.matches_geometry",
    "warning",
    causes={
        "placeholder": "Inertia is a placeholder",
        "large": "Inertia is too large for the geometry",
        "small": "Inertia is too small for the geometry",
        "diameter": "Inertia was computed with a diameter as the radius, or the other way round",
        "turned": "Principal axes do not match the geometry",
        "one_moment": "One moment of inertia is miscalculated",
        "other_mass": "Inertia was computed with another mass",
    },
    builds_on=(*SHAPE_DOUBTS, "inertia.density", "inertia.physical"),
    most_ratio=Threshold(5.0, "With all its mass in the corners, a box has 3 times the inertia of a solid one."),
    least_ratio=Threshold(0.11, "A motor in one end of a light link reduces the inertia to about a fifth."),
    placeholder_ratio=Threshold(
        3.0, "A round number on the whole diagonal is probably a placeholder, so a smaller mismatch is reported."
    ),
)
@only_notes_in_scenery
def matches_geometry(facts: RobotFacts, most_ratio: float, least_ratio: float, placeholder_ratio: float) -> Cases:
    """An inertia tensor is far too large or too small for the link's mass and shapes, is a placeholder, was computed
    with a diameter as the radius, or has principal axes that do not match the geometry. Or it fits the formula for the
    link's primitives except for one moment, or with another mass. It is only a note for a token or stand-in mass, for a
    rotor, for a plain object in SDFormat, and for moments that were raised to a minimum. So it is for a placeholder
    that is off by less than 15 times (50 if most links have one), or is too large but at most 0.01 kg·m² (0.001 for a
    wheel). Another tensor is a note up to 8 times too large, or 25 times if it has products or the visual cannot be
    read. Turned axes count only if the size fits. A base that is bolted down gets a note, unless the inertia is off by
    500 times or more. It is also a note if the difference is small against the links that it is fixed to, or if the
    link is light and the difference slight for the robot.

    Why: The link turns like a flywheel, or jitters and explodes on contact. The usual causes are kg·mm², a tensor about
    another point or in other axes, and a copied `0.001`.

    Fix: Compute the inertia from the shapes, or export it from CAD about the centre of mass in the link's axes.
    """
    judged, unsure = comparable(facts)
    table, readings = masses(facts), mass_solids(facts)
    unsure = unsure | dict.fromkeys(np.flatnonzero(judged & ~finite(table.six)).tolist(), BAD_NUMBER)
    unsure |= failing_links(facts, "inertia.density", ODD_MASS)
    yield from blocked_links(facts, unsure)
    # An impossible tensor has its finding, and its fix is the same.
    judged = judged & ~mask_of(facts, unsure | failing_links(facts, "inertia.physical", "")) & (table.moments[:, 0] > 0)

    def compared(covariance: Floats, links: Any) -> tuple[Floats, Floats]:
        """The inertia that the shapes imply, and how many times larger the stated one is."""
        implied = inertia_of(covariance) * table.mass[links, None, None]
        return implied, table.moments[links].sum(axis=-1) / np.trace(implied, axis1=-2, axis2=-1)

    slips = np.zeros((2, len(judged)), dtype=bool)

    def faults(solids: Solids, moments: Moments) -> Any:
        """A row for each of _CAUSES."""
        implied, ratio = compared(moments.covariance, slice(None))
        is_guess = is_placeholder(table.six) & (np.maximum(ratio, 1 / ratio) > placeholder_ratio)
        is_turned = _is_turned(table.moments, table.axes, implied)
        is_of_diameter, *is_off = _slips_in_a_formula(table.tensor, implied, solids)
        is_of_diameter &= ~is_placeholder(table.six)  # a round number is off by four only by chance
        # A formula is usually for the collision primitive. A visual mesh clears it only by fitting the inertia.
        slips[:] |= np.array(is_off) & solids.present
        fits = np.isclose(np.einsum("nii->ni", table.tensor), np.einsum("nii->ni", implied), 0.05, 0).all(axis=1)
        return [is_guess, ratio > most_ratio, ratio < least_ratio, is_turned, is_of_diameter, *(slips & ~fits)]

    found = faulty_in_every_reading(facts, np.array([judged] * len(_CAUSES)), faults)
    for link in np.flatnonzero(found.any(axis=0)).tolist():
        implied, ratio = compared(next(each for each in readings if each.present[link]).moments_at(link)[2], link)
        case = _mismatch(facts, link, _CAUSES[np.argmax(found[:, link])], float(ratio), implied)
        yield excused(case, _why_meant(facts, link, implied) or _why_near(facts, link, case.cause, float(ratio)))


def _slips_in_a_formula(tensor: Floats, implied: Floats, solids: Solids) -> tuple[Any, Any, Any]:
    """Which links of primitives have a moment that is off by a factor of four, which have one that is off while the
    other two are exact, and which have three unequal ones that are off by the same factor."""
    ratios = np.einsum("nii->ni", tensor) / np.einsum("nii->ni", implied)
    factors = np.sort(np.maximum(ratios, 1 / ratios), axis=1)
    is_primitive = np.bincount(solids.owner, solids.shapes.kind == MESH, solids.count) == 0
    is_of_diameter = (np.abs(factors / 4 - 1) < 0.005).any(axis=1)
    is_one_off = (factors[:, 1] < 1.005) & (factors[:, 2] > 1.15)
    own = np.einsum("nii->ni", tensor)
    # A rod's two equal moments come from one formula, so they are wrong together.
    is_plain = np.abs(tensor).sum(axis=(1, 2)) < 1.000001 * own.sum(axis=1)
    is_one_off |= is_plain & (factors[:, 0] < 1.005) & (factors[:, 1] > 1.5) & (factors[:, 2] < 1.005 * factors[:, 1])
    is_scaled = (ratios.max(axis=1) < 1.01 * ratios.min(axis=1)) & (own.max(axis=1) > 1.15 * own.min(axis=1))
    return is_primitive & is_of_diameter, is_primitive & is_one_off, is_primitive & is_scaled & (factors[:, 0] > 1.5)


def _is_turned(moments: Floats, axes: Floats, implied: Floats) -> Any:
    """Both are clearly rods, or both clearly discs, and their axes are far apart. Or they are equal but for their
    axes."""
    expected, directions = np.linalg.eigh(np.nan_to_num(implied))
    rods = (expected[:, 0] < 0.45 * expected[:, 1]) & (moments[:, 0] < 0.55 * moments[:, 1])
    discs = (expected[:, 2] > 1.4 * expected[:, 1]) & (moments[:, 2] > 1.35 * moments[:, 1])
    long, flat = (angle_between_lines(axes[:, :, i], directions[:, :, i]) > np.radians(60) for i in (0, 2))
    # The direction of a thin rod is certain enough to show a smaller turn.
    is_thin = (expected[:, 0] < 0.25 * expected[:, 1]) & (moments[:, 0] < 0.3 * moments[:, 1])
    long |= is_thin & (angle_between_lines(axes[:, :, 0], directions[:, :, 0]) > np.radians(35))
    # A formula for the very shape, with its axes in another order, is certain even where the moments differ little.
    is_formula = (np.abs(moments - expected) < 0.02 * expected).all(axis=1)
    misfit = np.abs(np.einsum("nij,nj,nij->ni", axes, moments, axes) - np.einsum("nii->ni", implied)).max(axis=1)
    return (rods & long) | (discs & flat) | (is_formula & (misfit > 0.15 * expected[:, 2]))


def _mismatch(facts: RobotFacts, link: int, cause: str, ratio: float, implied: Floats) -> Case:
    table = masses(facts)
    stated, wanted = vector(np.diag(table.tensor[link])), vector(np.diag(implied))
    times = max(ratio, 1 / ratio)
    amount = "over a billion" if times > 1.001e9 else f"{times:,.{0 if times >= 10 else 1}f}"
    factor = f"{amount} times too {'large' if ratio > 1 else 'small'}"
    fault = {
        "placeholder": f"looks like a placeholder, and is {factor}",
        "diameter": "is off by a factor of 4, as if a diameter and a radius were confused",
        "one_moment": "fits the formula for its shapes about only some of its axes",
        "other_mass": f"fits the formula for its shapes, but with {table.mass[link] * ratio:.3g} kg",
        "turned": "has principal axes that do not match the geometry",
    }
    if cause == "turned" and np.allclose(np.diag(table.tensor[link]), np.diag(implied), rtol=0.5, atol=0):
        fault[cause] += " (check the signs of ixy, ixz and iyz)"
    return fail(
        facts.place("links", robot(facts).keys[link], "inertial", "inertia"),
        f"its inertia {stated} {fault.get(cause, f'is {factor}')}: {table.mass[link]:g} kg in its shapes would have "
        f"{wanted} kg·m². Fix: compute it from the shapes.",
        cause=cause,
        fix=inertia_fix(facts, link),
        extent=times,
        ratio=ratio,
        implied_inertia=six_of(implied),
        draw=inertia_marks(facts, link),
    )


def _why_meant(facts: RobotFacts, link: int, implied: Floats) -> str | None:
    table = masses(facts)
    stated, expected = float(table.moments[link].sum()), float(np.trace(implied))
    if reason := why_idle(facts, link, is_gross=not 1 / _WRONG_UNIT < stated / expected < _WRONG_UNIT):
        return reason
    if stated > expected and _was_raised(facts, link, expected):
        return "its moments seem to be raised to a minimum on purpose, to keep the simulation stable"
    if stated > expected and _is_padded(facts, link):
        return "a small link is often given three equal, larger moments to keep the simulation stable"
    if _is_lighter_than_air(facts, link):
        return "its mass is only a stand-in too"
    if is_rotor(facts, link) and stated > expected:
        return "simulators of aircraft slow their rotors down, and raise the inertia to make up for it"
    if is_minor_part(facts, link, max(stated, expected)):
        return "the difference is small against the links that it is fixed to"
    return why_too_light_to_matter(facts, link, max(stated, expected)) or why_shape_is_a_token(facts, link)


def _why_near(facts: RobotFacts, link: int, cause: str | None, ratio: float) -> str | None:
    """The reason to think that the inertia is as near to that of the shapes as its source allows."""
    if cause == "placeholder":
        if 1 / _ROUGH_GUESS < ratio < _ROUGH_GUESS:
            return "the guess is not far off"
        guessed = is_placeholder(masses(facts).six[has_real_mass(facts)])
        is_usual = guessed.sum() > max(len(guessed) / 2, 1)
        is_near = is_usual and 1 / _GUESSED_ROBOT < ratio < _GUESSED_ROBOT
        return (
            "most links have such a guess, so the model is not meant to move like the real robot" if is_near else None
        )
    if cause == "turned" and not _LIKE_SIZE[0] < ratio < _LIKE_SIZE[1]:
        return "the inertia also differs in size, so the shapes may not show how the mass is spread"
    if cause == "large" and ratio < _COARSE_SHAPES:
        return "shapes that leave out some of the part can explain it"
    if cause == "large" and ratio < _HIDDEN_PARTS:
        tensor = masses(facts).tensor[link]
        is_measured = np.abs(np.triu(tensor, 1)).max() > 1e-3 * tensor.max()
        reason = "a tensor with products was measured, and may include a motor or parts that the shapes leave out"
        return reason if is_measured else why_partly_seen(facts, link)
    return None


def _is_padded(facts: RobotFacts, link: int) -> bool:
    """A wheel is given less, because its drive has to speed it up."""
    moments = masses(facts).six[link, [0, 3, 5]]
    nominal = float(f"{moments[0]:.1g}")
    is_wheel = any(word in robot(facts).keys[link].lower() for word in ("wheel", "tire", "tyre"))
    return nominal <= (_WHEEL_PADDING if is_wheel else _PADDING) and np.allclose(moments, nominal, 1e-6, 0)


def _is_lighter_than_air(facts: RobotFacts, link: int) -> bool:
    """`inertia.density` has made a note of that, or else this rule would not judge the link."""
    volume = min(each.moments_at(link)[0] for each in mass_solids(facts) if each.present[link])
    return bool(masses(facts).mass[link] < facts.threshold("inertia.density", "least") * volume)


def _was_raised(facts: RobotFacts, link: int, expected: float) -> bool:
    """The products of a measured tensor were kept beside three equal moments. Or the link has the robot's smallest
    moment, a power of ten, which some link has beside larger moments that are not round."""
    six = masses(facts).six
    ixx, ixy, ixz, iyy, iyz, izz = six[link]
    if ixx == iyy == izz > expected and 0 < max(abs(ixy), abs(ixz), abs(iyz)) < 0.1 * ixx:
        return True
    moments, floor = six[has_real_mass(facts)][:, [0, 3, 5]], min(ixx, iyy, izz)
    if not is_power_of_ten(floor) or (moments[moments > 0] < floor).any():
        return False
    clamped = moments[(moments == floor).any(axis=1)]
    return len(clamped) > 2 and any(float(f"{value:.2g}") != value for value in clamped.max(axis=1).tolist())
