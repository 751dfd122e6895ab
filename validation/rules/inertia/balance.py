"""The rule `inertia.balance`."""

from collections.abc import Mapping

import numpy as np

from ....analysis.masses import masses
from ....analysis.proportions import link_sizes, specks
from ....analysis.tree import robot, tree
from ....core.cases import fail, note
from ....core.patterns import deferred
from ....core.reasons import BAD_NUMBER, ODD_MASS
from ....core.wording import distance
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import blocked_links, failing_links, mask_of
from ._comparison import has_real_mass
from ._from_shapes import inertia_marks

_SIDES = deferred(r"left|right|Left|Right|LEFT|RIGHT|(?<![A-Za-z])(?:[lrLR]|[FRHMfrhm][LRlr]|[LRlr][FHMfhm])(?![a-z])")


@rule(
    "inertia.balance",
    "warning",
    causes={
        "neighbours": (
            "Mass ratio across a joint is extreme",
            "Joints between a very light and a very heavy body stretch and jitter in iterative solvers.",
        ),
        "twins": (
            "Left and right links differ in mass",
            "Symmetric links with very different masses are nearly always a typing mistake.",
        ),
        "copied": (
            "Link has the inertial of another link",
            "Parts of different sizes cannot have the same mass, centre of mass and inertia, so one of them is wrong.",
        ),
    },
    builds_on=("inertia.density", "symmetry.inertial"),
    carried_ratio=Threshold(200.0, "Iterative solvers fail when a light body carries one some hundred times heavier."),
    any_ratio=Threshold(
        10_000.0, "A light body on a heavy one is ordinary, until the mass matrix loses its precision."
    ),
    twin_ratio=Threshold(1.5, "Left and right links may differ by a sensor or a cable, not by half their mass."),
)
def balance(facts: RobotFacts, carried_ratio: float, any_ratio: float, twin_ratio: float) -> Cases:
    """The mass ratio between two bodies that share a joint is large enough to make a solver unstable, or matching left
    and right links of the same size differ greatly in mass. Or two links of different sizes have the very same measured
    inertial.

    Why: Joints between such bodies stretch and jitter in iterative solvers. Unequal left and right links are nearly
    always a typing mistake.

    Fix: Give dummy links a realistic mass, and compare the masses of the left and right links.
    """
    table, keys, shape = masses(facts), robot(facts).keys, tree(facts)
    needs(np.flatnonzero(table.present)[1:])
    unsure = dict.fromkeys(np.flatnonzero(~(table.mass >= 0)).tolist(), BAD_NUMBER) | failing_links(
        facts, "inertia.density", ODD_MASS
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
        yield note(
            [facts.place("links", keys[each], "inertial", "mass") for each in (light, heavy)],
            f"it weighs {weight[light]:.3g} kg, and `{keys[heavy]}` across `{shape.joint_keys[link]}` weighs "
            f"{weight[heavy] / weight[light]:,.0f} times that, which makes solvers jitter. Fix: give it a realistic "
            "mass.",
            cause="neighbours",
            extent=float(weight[heavy] / weight[light]),
            ratio=float(weight[heavy] / weight[light]),
        )
    size, weighty = link_sizes(facts), has_real_mass(facts)
    yield from _copied(facts)
    told = {
        place.path[1]
        for case in facts.failures("symmetry.inertial")
        if case.cause == "mass"
        for place in case.places
        if place.path
    }
    for one, other in _twins(robot(facts).index):
        light, heavy = sorted((one, other), key=lambda each: mass[each])
        alike = abs(size[one] / size[other] - 1) < 0.1
        if alike and keys[heavy] not in told and weighty[heavy] and mass[heavy] > twin_ratio * mass[light] > 0:
            yield fail(
                [facts.place("links", keys[each], "inertial", "mass") for each in (heavy, light)],
                f"it weighs {mass[heavy]:g} kg, but its mirror counterpart `{keys[light]}`, of the same size, weighs "
                f"{mass[light]:g} kg. Fix: check both masses for a typing mistake.",
                cause="twins",
                extent=float(mass[heavy] / mass[light]),
                ratio=float(mass[heavy] / mass[light]),
            )


def _copied(facts: RobotFacts) -> Cases:
    """Only a tensor with products counts, because a placeholder is repeated on purpose."""
    table, keys, size, seen = masses(facts), robot(facts).keys, link_sizes(facts), dict[bytes, int]()
    is_measured = has_real_mass(facts) & table.six[:, [1, 2, 4]].any(axis=1) & table.centre.any(axis=1)
    for link in np.flatnonzero(is_measured & (size > 0) & ~specks(facts)["visual"]).tolist():
        first = seen.setdefault(np.hstack([table.mass[link], table.centre[link], table.six[link]]).tobytes(), link)
        if (ratio := float(max(size[link] / size[first], size[first] / size[link]))) > 1.2:
            yield fail(
                [facts.place("links", keys[each], "inertial") for each in (link, first)],
                f"it has the same mass, centre of mass and inertia as `{keys[first]}`, although it is "
                f"{distance(size[link])} across and that link {distance(size[first])}. Fix: give each link its own.",
                cause="copied",
                extent=ratio,
                draw=inertia_marks(facts, link),
            )


def _twins(index: Mapping[str, int]) -> list[tuple[int, int]]:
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
