"""Rules that hold an inertial against its link's shapes and against the other links."""

import re
from typing import Any

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import frame_to_draw
from ...analysis.masses import dummy_masses, inertia_of, masses, six_of
from ...analysis.proportions import link_sizes, specks
from ...analysis.solids import Solids, mass_solids
from ...analysis.tree import links, tree
from ...core.cases import Case, fail
from ...core.reasons import BAD_NUMBER, ODD_MASS
from ...core.wording import distance, vector
from ...geometry import marks
from ...geometry.arrays import finite, lengths
from ...geometry.mesh_measures import hull, solid
from ...geometry.shape_kinds import MESH
from ...geometry.transforms import angle_between_lines, apply, inverse
from ...geometry.triangle_mesh import Floats
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..suspects import blocked_links, doubtful_shapes, failing_links, mask_of
from .mass import inertia_fix, inertia_marks, physical

_SIDES = re.compile(
    r"left|right|Left|Right|LEFT|RIGHT|(?<![A-Za-z])(?:[lrLR]|[FRHMfrhm][LRlr]|[LRlr][FHMfhm])(?![a-z])"
)


@fact
def _weighty(facts: RobotFacts) -> Any:
    """The links with more than a dummy mass."""
    table = masses(facts)
    typical = np.median(table.mass[table.mass > 0]) if (table.mass > 0).any() else 0
    least = physical.threshold(facts, "negligible_mass") * min(table.total, 100 * typical)
    return table.usable & (table.mass > least) & ~dummy_masses(facts)


@fact
def _comparable(facts: RobotFacts) -> tuple[Any, dict[int, str]]:
    """The links that have a mass and shapes to hold it against, and those where either is in doubt."""
    table, doubts = masses(facts), doubtful_shapes(facts)
    doubtful = doubts["visual"] | doubts["collision"]
    shaped = np.logical_or.reduce([mask_of(facts, doubtful), *(each.present for each in mass_solids(facts))])
    needs(np.flatnonzero(shaped & table.present & (table.mass != 0)))
    unsure = {link: reason for link, reason in doubtful.items() if table.mass[link] != 0}
    unsure |= dict.fromkeys(np.flatnonzero(shaped & ~table.usable).tolist(), BAD_NUMBER)
    marked_only = _in_every_reading(facts, [specks(facts)[each.role] for each in mass_solids(facts)])
    return shaped & _weighty(facts) & ~marked_only & ~mask_of(facts, unsure), unsure


def _in_every_reading(facts: RobotFacts, faults: list[Any]) -> Any:
    """A fault counts only if the collisions, the visuals, and each with what is fixed to the link, all show it."""
    readings = mass_solids(facts)
    shown = [fault | ~each.present for fault, each in zip(faults, readings, strict=True)]
    return np.logical_and.reduce([np.ones(len(links(facts)), dtype=bool), *shown])


@rule(
    "inertia.density",
    "warning",
    doubts=True,
    most=Threshold(25_000.0, "In kg/m³. Osmium, the densest material, has 22,600."),
    least=Threshold(2.0, "In kg/m³. Air has 1.2; foam has 15."),
)
def density(facts: RobotFacts, most: float, least: float) -> Cases:
    """A link's mass over the volume of its shapes is beyond any material.

    Why: It is what grams typed for kilograms, or a forgotten CAD density, look like. The robot sags, or flies off.

    Fix: Give the mass in kilograms.
    """
    judged, unsure = _comparable(facts)
    yield from blocked_links(facts, unsure)
    mass, readings = masses(facts).mass, mass_solids(facts)
    dense = _in_every_reading(facts, [mass > most * each.moments[0] for each in readings])
    thin = _in_every_reading(facts, [mass < least * each.moments[0] for each in readings])
    for link in np.flatnonzero(judged & (dense | thin)).tolist():
        volumes = [
            _outer_volume(each, link) if dense[link] else each.moments[0][link]
            for each in readings
            if each.present[link]
        ]
        volume = max(volumes) if dense[link] else min(volumes)
        if volume <= 0 or (dense[link] and mass[link] <= most * volume):
            continue
        value = mass[link] / volume
        space = f"{volume:.3g} m³" if volume >= 0.1 else f"{float(f'{volume * 1e6:.3g}'):,g} cm³"
        verdict = "denser than any material" if dense[link] else "about as light as air, or lighter"
        guess = f"if that is grams, use {mass[link] / 1000:g}" if dense[link] else "check the mass and the shapes' size"
        yield fail(
            facts.place("links", links(facts).keys[link], "inertial", "mass"),
            f"{mass[link]:g} kg in {space} is {float(f'{value:.3g}'):,.12g} kg/m³, {verdict}. Fix: {guess}.",
            cause="dense" if dense[link] else "light",
            extent=float(value if dense[link] else 1 / value),
            density=float(value),
            volume=float(volume),
            draw=inertia_marks(facts, link),
        )


def _outer_volume(solids: Solids, link: int) -> float:
    """With meshes taken as their hulls: a mesh is often only the shell around motors and gears."""
    table, volume = solids.shapes, float(solids.moments[0][link])
    for shape in np.flatnonzero((solids.owner == link) & (table.kind == MESH)).tolist():
        mesh = table.meshes[shape]
        if len(mesh.measured(hull).faces):
            extra = mesh.measured(hull).measured(solid).volume - mesh.measured(solid).volume
            volume += extra * abs(table.scale[shape].prod())
    return volume


@rule(
    "inertia.matches_geometry",
    "warning",
    most_ratio=Threshold(8.0, "With all its mass in the corners, a box has 3 times the inertia of a solid one."),
    least_ratio=Threshold(0.04, "A motor in one end of a light link leaves about a tenth."),
    placeholder_ratio=Threshold(3.0, "A round number on the whole diagonal gets less benefit of the doubt."),
)
def matches_geometry(facts: RobotFacts, most_ratio: float, least_ratio: float, placeholder_ratio: float) -> Cases:
    """A tensor is far too large or too small for the link's mass and shapes, is a placeholder, or is long the wrong
    way.

    Why: The link turns like a flywheel, or jitters and explodes on contact. The usual causes are kg·mm², a tensor
    about another point or in other axes, and a copied `0.001`.

    Fix: Compute the inertia from the shapes, or export it from CAD about the centre of mass in the link's axes.
    """
    judged, unsure = _comparable(facts)
    table, readings = masses(facts), mass_solids(facts)
    unsure = unsure | dict.fromkeys(np.flatnonzero(judged & ~finite(table.six)).tolist(), BAD_NUMBER)
    unsure |= failing_links(facts, density, ODD_MASS)
    yield from blocked_links(facts, unsure)
    # An impossible tensor has its finding, and its fix is the same.
    judged = judged & ~mask_of(facts, unsure | failing_links(facts, physical, ""))
    implied = [inertia_of(each.moments[2]) * table.mass[:, None, None] for each in readings]
    ratios = [table.moments.sum(axis=1) / np.trace(each, axis1=1, axis2=2) for each in implied]
    faults = {
        "placeholder": _is_placeholder(table.six)
        & _in_every_reading(facts, [np.maximum(each, 1 / each) > placeholder_ratio for each in ratios]),
        "large": _in_every_reading(facts, [each > most_ratio for each in ratios]),
        "small": _in_every_reading(facts, [each < least_ratio for each in ratios]),
        "turned": _in_every_reading(facts, [_is_turned(table.moments, table.axes, each) for each in implied]),
    }
    for link in np.flatnonzero(judged & np.logical_or.reduce(list(faults.values()))).tolist():
        reading = next(index for index, each in enumerate(readings) if each.present[link])
        cause = next(name for name, fault in faults.items() if fault[link])
        yield _mismatch(facts, link, cause, float(ratios[reading][link]), implied[reading][link])


def _is_placeholder(six: Floats) -> Any:
    value = six[:, 0]
    leading = value / 10.0 ** np.floor(np.log10(value) + 1e-9)
    is_round = np.abs(leading - np.rint(leading)) < 1e-6
    return is_round & (six[:, 3] == value) & (six[:, 5] == value) & ~six[:, [1, 2, 4]].any(axis=1)


def _is_turned(moments: Floats, axes: Floats, implied: Floats) -> Any:
    """Both are clearly rods, or both clearly discs, and their axes are far apart."""
    expected, directions = np.linalg.eigh(np.nan_to_num(implied))
    rods = (expected[:, 0] < 0.45 * expected[:, 1]) & (moments[:, 0] < 0.55 * moments[:, 1])
    discs = (expected[:, 2] > 1.4 * expected[:, 1]) & (moments[:, 2] > 1.35 * moments[:, 1])
    long, flat = (angle_between_lines(axes[:, :, i], directions[:, :, i]) > np.radians(60) for i in (0, 2))
    return (rods & long) | (discs & flat)


def _mismatch(facts: RobotFacts, link: int, cause: str, ratio: float, implied: Floats) -> Case:
    table = masses(facts)
    stated, wanted = vector(np.diag(table.tensor[link])), vector(np.diag(implied))
    factor = (
        f"{max(ratio, 1 / ratio):,.{0 if max(ratio, 1 / ratio) >= 10 else 1}f} times too "
        f"{'large' if ratio > 1 else 'small'}"
    )
    fault = {"placeholder": f"looks like a placeholder, and is {factor}", "turned": "is long the wrong way"}
    if cause == "turned" and np.allclose(np.diag(table.tensor[link]), np.diag(implied), rtol=0.5, atol=0):
        fault[cause] += " (check the signs of ixy, ixz and iyz)"
    return fail(
        facts.place("links", links(facts).keys[link], "inertial", "inertia"),
        f"its inertia {stated} {fault.get(cause, f'is {factor}')}: {table.mass[link]:g} kg in its shapes would have "
        f"{wanted} kg·m². Fix: compute it from the shapes.",
        cause=cause,
        fix=inertia_fix(facts, link),
        extent=max(ratio, 1 / ratio),
        ratio=ratio,
        implied_inertia=six_of(implied),
        draw=inertia_marks(facts, link),
    )


@rule(
    "inertia.centre_of_mass",
    "warning",
    tolerance=Threshold(0.15, "As a share of the link's size: shapes leave out cables, motors and brackets."),
)
def centre_of_mass(facts: RobotFacts, tolerance: float) -> Cases:
    """A link's centre of mass is outside the convex hull of its shapes.

    Why: No body has its centre of mass there. The robot leans, and its joints feel torques that are not real.

    Fix: Give the centre of mass in the link's frame, in metres. CAD programs often give it in the assembly's frame.
    """
    judged, unsure = _comparable(facts)
    yield from blocked_links(facts, unsure)
    centre, readings = masses(facts).centre, mass_solids(facts)
    size = np.fmax.reduce([each.size for each in readings]) if readings else np.zeros(len(centre))
    slack = tolerance * size
    for link in np.flatnonzero(
        judged & _in_every_reading(facts, [~_holds(each, centre, slack) for each in readings])
    ).tolist():
        present = [each for each in readings if each.present[link]]
        outside = np.inf
        for each in present:
            if outside > slack[link]:
                outside = min(outside, each.distance_from_hull(link, centre[link], slack[link] / 20 + 1e-9))
        if outside <= slack[link]:
            continue
        key, centroid = links(facts).keys[link], present[0].moments[1][link]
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


def _holds(solids: Solids, points: Floats, slack: Floats) -> Any:
    """A quick yes for most links: the point is near the centroid, or in the ellipsoid that a primitive contains."""
    table = solids.shapes
    local = apply(inverse(solids.pose), points[solids.owner])
    inside = (table.kind != MESH) & (lengths(local / table.half) <= 1)
    return (np.bincount(solids.owner, inside, solids.count) > 0) | (lengths(points - solids.moments[1]) <= slack)


@rule(
    "inertia.balance",
    "warning",
    carried_ratio=Threshold(200.0, "Iterative solvers fail when a light body carries one some hundred times heavier."),
    any_ratio=Threshold(
        10_000.0, "A light body on a heavy one is ordinary, until the mass matrix loses its precision."
    ),
    twin_ratio=Threshold(1.5, "Twins differ by a sensor or a cable, not by half their mass."),
)
def balance(facts: RobotFacts, carried_ratio: float, any_ratio: float, twin_ratio: float) -> Cases:
    """Neighbouring groups of rigidly joined links differ in mass enough to upset a solver, or left and right twins of
    the same size differ greatly in mass.

    Why: Joints between such bodies stretch and jitter in iterative solvers. Unequal twins are nearly always a typo.

    Fix: Give dummy links a realistic mass, and check the twins against each other.
    """
    table, keys, shape = masses(facts), links(facts).keys, tree(facts)
    needs(np.flatnonzero(table.present)[1:])
    unsure = dict.fromkeys(np.flatnonzero(~(table.mass >= 0)).tolist(), BAD_NUMBER) | failing_links(
        facts, density, ODD_MASS
    )
    yield from blocked_links(facts, unsure)
    mass = np.where(mask_of(facts, unsure), np.nan, table.mass)
    weight = np.bincount(shape.body, mass, len(keys))
    above = shape.body[shape.parent]
    ratio = weight / weight[above]
    moves = (shape.body == np.arange(len(keys))) & (weight > 0) & (weight[above] > 0)
    # A root that is bolted to the world does not take part in the solve.
    lopsided = moves & (((ratio > carried_ratio) | (ratio < 1 / any_ratio)) & (above != 0))
    for link in np.flatnonzero(lopsided).tolist():
        light, heavy = sorted((link, int(above[link])), key=lambda each: weight[each])
        yield fail(
            [facts.place("links", keys[each], "inertial", "mass") for each in (light, heavy)],
            f"it weighs {weight[light]:.3g} kg, and `{keys[heavy]}` across `{shape.joint_keys[link]}` weighs "
            f"{weight[heavy] / weight[light]:,.0f} times that, which makes solvers jitter. Fix: give it a realistic "
            "mass.",
            cause="neighbours",
            extent=float(weight[heavy] / weight[light]),
            ratio=float(weight[heavy] / weight[light]),
        )
    size, weighty = link_sizes(facts), _weighty(facts)
    for one, other in _twins(links(facts).index):
        light, heavy = sorted((one, other), key=lambda each: mass[each])
        alike = abs(size[one] / size[other] - 1) < 0.1
        if alike and weighty[heavy] and mass[heavy] > twin_ratio * mass[light] > 0:
            yield fail(
                [facts.place("links", keys[each], "inertial", "mass") for each in (heavy, light)],
                f"it weighs {mass[heavy]:g} kg, but its twin `{keys[light]}`, of the same size, weighs "
                f"{mass[light]:g} kg. Fix: check both for a typo.",
                cause="twins",
                extent=float(mass[heavy] / mass[light]),
                ratio=float(mass[heavy] / mass[light]),
            )


def _twins(index: dict[str, int]) -> list[tuple[int, int]]:
    """Pairs whose names differ only in the side: left and right, l_ and r_, FL and FR, LF and RF."""
    pairs = set()
    for name, link in index.items():
        for match in _SIDES.finditer(name):
            word = match[0]
            words = {"left": "right", "Left": "Right", "LEFT": "RIGHT"}
            other = words.get(word) or (word.replace("l", "r").replace("L", "R") if len(word) < 3 else word)
            twin = index.get(name[: match.start()] + other + name[match.end() :], link)
            if twin != link:
                pairs.add((link, twin))
    return sorted(pairs)
