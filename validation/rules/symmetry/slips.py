"""The rule `symmetry.slips`."""

from collections.abc import Iterator

from ....analysis.symmetry.names import is_left, opposite_names
from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.data_paths import Path
from ....model.dictionary import ROLES
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import link_marks

Number = tuple[str, Path, float]

_DYNAMICS = ("damping", "friction", "spring_stiffness", "armature")
_SIDES = ("left", "right")
_COARSER = ("symmetry.joint", "symmetry.inertial", "symmetry.shapes")


@rule(
    "symmetry.slips",
    "warning",
    causes={
        "digits": "Two digits are swapped on one side",
        "radius": "Left and right wheel differ in radius",
        "dynamics": "Damping, friction, spring or armature differs from its twin",
        "lone": "One number differs between two sides that are otherwise equal",
        "other_side": (
            "Part is attached to the other side",
            "The part was copied, and still moves with the side that it was copied from.",
        ),
    },
    builds_on=_COARSER,
)
def slips(facts: RobotFacts) -> Cases:
    """A number of a left part equals that of the right part except that two digits are swapped, or two wheels differ
    slightly in radius, or two joints by half in their damping, friction, spring or armature. Or it is one of at most
    two numbers in which the two sides differ at all, which is a note up to 3%. The other `symmetry` rules take such
    small differences for calibration. It is also reported if a left and a right part have the same parent, or mimic the
    same joint, although that has a twin too.

    Why: It is a typing mistake. With unequal wheels, a robot drives in a curve.

    Fix: Correct the side that is wrong.
    """
    index = robot(facts).index
    pairs = [(key, next((name for name in opposite_names(key) if name in index), key)) for key in index]
    differing, equal, is_mirrored = [], 0, False
    for left, right in needs([pair for pair in pairs if pair[0] != pair[1] and is_left(*pair)]):
        ours, theirs = list(_numbers(facts, right)), list(_numbers(facts, left))
        if [each[0] for each in ours] == [each[0] for each in theirs]:
            unequal = [(a, b) for a, b in zip(ours, theirs, strict=True) if not _agree(a, b, 1e-4)]
            differing += [(left, right, a, b, len(unequal)) for a, b in unequal]
            equal += sum(bool(each[2]) for each in ours) - len(unequal)
            is_mirrored |= any(a[2] == -b[2] != 0 for a, b in zip(ours, theirs, strict=True))
    yield from _on_the_other_side(facts, [pair for pair in pairs if pair[0] != pair[1]])
    reported = {place.name for other in _COARSER for case in facts.failures(other) for place in case.places}
    is_exact = is_mirrored and len(differing) <= 2 and equal >= 20
    for left, right, own, twin, in_link in differing:
        above = robot(facts).wiring.parents.get(right, [])[:1]
        is_lone = (
            is_exact and not reported & {right, *above} and _is_typed(own, twin) and _is_driven(facts, left, right)
        )
        is_other_drive = own[1][-1] in _DYNAMICS and not _agree(own, twin, 1 / 3) and _is_driven(facts, left, right)
        slip = in_link <= 2 and _slip(right, own, twin)
        if cause := slip or (is_other_drive and "dynamics") or (is_lone and "lone"):
            case = fail(
                [facts.place(*own[1]), facts.place(*twin[1]), *(facts.place("joints", key) for key in above)],
                f"its {own[0]} is {own[2]:g}, but that of `{twin[1][1]}` is {twin[2]:g}. "
                "Fix: correct the side that is wrong.",
                cause=cause,
                draw=link_marks(facts, left, right),
            )
            is_slight = cause == "lone" and _agree(own, twin, 0.03)
            yield excused(case, "so small a difference may be a calibration" if is_slight else None)


def _on_the_other_side(facts: RobotFacts, pairs: list[tuple[str, str]]) -> Cases:
    built = robot(facts)
    above = {joint.child: joint for joint in built.joints.values()}
    for key, twin in (pair for pair in pairs if pair[0] in above and pair[1] in above):
        own, theirs = above[key], above[twin]
        # A hand's left and right finger share their parent, but each has a twin of its own on the other hand.
        if sum(name in above for name in set(opposite_names(key))) > 1:
            continue
        leader = own.mimic.joint if own.mimic and theirs.mimic and own.mimic.joint == theirs.mimic.joint else None
        parent = own.parent if own.parent == theirs.parent else None
        for field, verb, shared, known in (
            ("parent", "hangs from", parent, built.index),
            ("mimic", "mimics", leader, built.joints),
        ):
            meant = next((name for name in opposite_names(shared) if name in known), None) if shared else None
            is_own_side = meant and is_left(meant, str(shared)) == is_left(key, twin)
            # Both fingers of a right hand belong to the right side, whatever their own sides are.
            is_one_limb = any(all(side in str(name).lower() for name in (key, twin, shared)) for side in _SIDES)
            if (
                is_own_side
                and not is_one_limb
                and meant not in (key, own.key)
                and _is_independent(facts, str(meant), str(shared))
            ):
                yield fail(
                    [facts.place("joints", own.key, field), facts.place("links", key)],
                    f"it {verb} `{shared}`, as `{theirs.key}` of the other side does. Fix: name `{meant}`.",
                    cause="other_side",
                    draw=link_marks(facts, key, twin),
                )


def _is_independent(facts: RobotFacts, meant: str, shared: str) -> bool:
    """Whether the other side's link or joint is independent. A finger that follows the shared one is not."""
    joint = robot(facts).joints.get(meant)
    return not (joint and joint.mimic and joint.mimic.joint == shared)


def _slip(link: str, own: Number, twin: Number) -> str | None:
    if own[0] == "collision radius" and "wheel" in link.lower() and 0.9 * twin[2] < own[2] < 1.1 * twin[2]:
        return "radius"
    return "digits" if _has_swapped_digits(own[2], twin[2]) else None


def _is_typed(own: Number, twin: Number) -> bool:
    """Two numbers of many digits that differ a little were measured."""
    is_long = all(f"{each[2]:.4g}" != f"{each[2]:.9g}" for each in (own, twin))
    return not _agree(own, twin, 0.05 if is_long else 0.01)


def _agree(first: Number, second: Number, share: float) -> bool:
    """A length also agrees within a twentieth of `share` in metres, because CAD programs round."""
    a, b = abs(first[2]), abs(second[2])
    is_length = first[0][-2:] in (" x", " y", " z")
    return not abs(a - b) > max(share * max(a, b), share / 20 if is_length else 0)


def _is_driven(facts: RobotFacts, *links: str) -> bool:
    """Sensors and mounts are often placed unequally on purpose, and a mimic joint's own limits do not matter."""
    built = robot(facts)
    joints = [built.joints[key] for link in links for key in built.wiring.parents.get(link, ())]
    return all(joint.type != "fixed" and not joint.mimic for joint in joints)


def _numbers(facts: RobotFacts, key: str) -> Iterator[Number]:
    built = robot(facts)
    body, path = built.bodies[built.index[key]], ("links", key)
    yield from ((f"origin's {axis}", (*path, "pose"), float(body.pose[row, 3])) for row, axis in enumerate("xyz"))
    if body.inertial:
        yield "mass", (*path, "inertial", "mass"), body.inertial.mass or 0.0
        for row, axis in enumerate("xyz"):
            yield f"centre of mass's {axis}", (*path, "inertial", "pose"), float(body.inertial.pose[row, 3])
        for name, at in (("ixx", 0), ("iyy", 3), ("izz", 5)) if body.inertial.inertia else ():
            yield name, (*path, "inertial", "inertia"), (body.inertial.inertia or ())[at]
    for role in ROLES:
        for shape in body.shapes(role):
            sizes = {"radius": shape.geometry.radius, "length": shape.geometry.length}
            sizes |= dict(zip(("size's x", "size's y", "size's z"), shape.geometry.size or (), strict=False))
            for row, axis in enumerate("xyz"):
                yield f"{role} origin's {axis}", (*path, role, shape.key, "pose"), float(shape.pose[row, 3])
            yield from (
                (f"{role} {name}", (*path, role, shape.key, "geometry"), size or 0.0) for name, size in sizes.items()
            )
    for joint in built.wiring.parents.get(key, [])[:1]:
        for name, end in zip(("smaller", "larger"), sorted(map(abs, built.joints[joint].limits.range)), strict=True):
            yield f"{name} limit", ("joints", joint, "limits"), end
        for name in ("effort", "velocity"):
            yield f"{name} limit", ("joints", joint, "limits", name), getattr(built.joints[joint].limits, name) or 0.0
        for name in _DYNAMICS:
            value = getattr(built.joints[joint].dynamics, name) or 0.0
            yield name.replace("_", " "), ("joints", joint, "dynamics", name), value


def _has_swapped_digits(first: float, second: float) -> bool:
    a, b = (f"{abs(each):.6e}" for each in (first, second))
    places = [at for at, (ours, theirs) in enumerate(zip(a, b, strict=False)) if ours != theirs]
    if len(places) != 2 or len(a.partition("e")[0].rstrip("0")) < 5:  # three digits are swapped by chance too often
        return False
    return places[1] - places[0] == 1 and (a[places[0]], a[places[1]]) == (b[places[1]], b[places[0]])
