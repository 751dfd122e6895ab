"""The rule `symmetry.slips`."""

from collections.abc import Iterator

from ....analysis.symmetry.names import is_left, opposite_names
from ....analysis.tree import robot
from ....core.cases import fail
from ....core.data_paths import Path
from ....model.dictionary import ROLES
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import link_marks

Number = tuple[str, Path, float]


@rule(
    "symmetry.slips",
    "warning",
    causes={"digits": "Two digits are swapped on one side", "radius": "Left and right wheel differ in radius"},
)
def slips(facts: RobotFacts) -> Cases:
    """A number of a left part equals that of the right part except that two digits are swapped, or two wheels differ
    slightly in radius. The other `symmetry` rules take such small differences for calibration.

    Why: It is a typing mistake. With unequal wheels, a robot drives in a curve.

    Fix: Correct the side that is wrong.
    """
    index = robot(facts).index
    pairs = [(key, next((name for name in opposite_names(key) if name in index), key)) for key in index]
    for left, right in needs([pair for pair in pairs if pair[0] != pair[1] and is_left(*pair)]):
        ours, theirs = list(_numbers(facts, right)), list(_numbers(facts, left))
        if [each[0] for each in ours] != [each[0] for each in theirs]:
            continue
        unequal = [(a, b) for a, b in zip(ours, theirs, strict=True) if abs(abs(a[2]) - abs(b[2])) > 1e-9]
        for (what, path, value), (_, twin_path, twin) in unequal if len(unequal) <= 2 else ():
            is_wheel = what == "collision radius" and "wheel" in right.lower() and 0.9 * twin < value < 1.1 * twin
            if is_wheel or _has_swapped_digits(value, twin):
                above = robot(facts).wiring.parents.get(right, [])[:1]
                yield fail(
                    [facts.place(*path), facts.place(*twin_path), *(facts.place("joints", key) for key in above)],
                    f"its {what} is {value:g}, but that of `{twin_path[1]}` is {twin:g}. "
                    "Fix: correct the side that is wrong.",
                    cause="radius" if is_wheel else "digits",
                    draw=link_marks(facts, left, right),
                )


def _numbers(facts: RobotFacts, key: str) -> Iterator[Number]:
    built = robot(facts)
    body, path = built.bodies[built.index[key]], ("links", key)
    yield from ((f"origin's {axis}", (*path, "pose"), float(body.pose[row, 3])) for row, axis in enumerate("xyz"))
    if body.inertial:
        yield "mass", (*path, "inertial", "mass"), body.inertial.mass or 0.0
        for row, axis in enumerate("xyz"):
            yield f"centre of mass's {axis}", (*path, "inertial", "pose"), float(body.inertial.pose[row, 3])
    for role in ROLES:
        for shape in body.shapes(role):
            sizes = {"radius": shape.geometry.radius, "length": shape.geometry.length}
            yield from (
                (f"{role} {name}", (*path, role, shape.key, "geometry"), size or 0.0) for name, size in sizes.items()
            )
    for joint in built.wiring.parents.get(key, [])[:1]:
        for name, end in zip(("smaller", "larger"), sorted(map(abs, built.joints[joint].limits.range)), strict=True):
            yield f"{name} limit", ("joints", joint, "limits"), end


def _has_swapped_digits(first: float, second: float) -> bool:
    a, b = (f"{abs(each):.6e}" for each in (first, second))
    places = [at for at, (ours, theirs) in enumerate(zip(a, b, strict=False)) if ours != theirs]
    if len(places) != 2 or len(a.partition("e")[0].rstrip("0")) < 5:  # three digits are swapped by chance too often
        return False
    return places[1] - places[0] == 1 and (a[places[0]], a[places[1]]) == (b[places[1]], b[places[0]])
