"""Finds the differences between paired limbs, and decides which side is the odd one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ....analysis.facts import Facts, Undecided, fact
from ....analysis.symmetry.names import opposite_names, without_side
from ....analysis.symmetry.sides import Difference, Pair, Side
from ....core.cases import Case, Edit, Fix, Place, excused, fail
from ....core.records import record
from ....geometry import marks
from ....geometry.triangle_mesh import Floats
from ...related_models import other_hand
from ...rule import RobotFacts, needs

if TYPE_CHECKING:
    from ....analysis.symmetry.pairing import Match


@record
class Odd:
    """A difference, seen from the side that is probably wrong (`b`, on `own`) against its twin (`a`, on `twin`)."""

    twin: Side
    own: Side
    difference: Difference
    is_one_of_many: bool  # the two limbs differ in so many ways that no single slip explains it
    is_outvoted: bool  # several equal limbs agree against this one

    def reversed(self) -> "Odd":
        found = self.difference
        pair = Pair(found.pair.b, found.pair.a, np.linalg.inv(found.pair.map))
        above = None if found.parent_map is None else np.linalg.inv(found.parent_map)
        found = found._replace(pair=pair, a=found.b, b=found.a, parent_map=above)
        return Odd(self.own, self.twin, found, self.is_one_of_many, self.is_outvoted)

    @property
    def link(self) -> str:
        return self.own.robot.keys[self.difference.pair.b]

    @property
    def joint(self) -> str:
        return self.own.tree.joint_keys[self.difference.pair.b]

    @property
    def is_mirrored(self) -> bool:
        return bool(np.linalg.det(self.difference.pair.map) < 0)

    @property
    def to_root(self) -> Floats:
        """Takes the twin's own frame to where its image is drawn."""
        pair, above = self.difference.pair, self.difference.parent_map
        if above is None:
            return self.own.frames[pair.b] @ pair.map
        return self.own.frames[self.own.tree.parent[pair.b]] @ above @ self.twin.motion.origin[pair.a]


@fact
def matched_limbs(facts: RobotFacts) -> "list[Match]":
    side, other = Side(facts), other_hand(facts)
    if other is None and len(set(side.tree.body[side.tree.parent[1:]].tolist())) == len(side.children) - 1:
        return []  # no body carries two links, so there are no limbs to compare
    from ....analysis.symmetry.comparison import Tolerances
    from ....analysis.symmetry.pairing import match_between, matches_within

    def threshold(rule: str, name: str) -> float:
        return facts.threshold(f"symmetry.{rule}", name)

    tolerances = Tolerances(
        position=threshold("joint", "position"),
        angle=np.radians(threshold("joint", "angle")),
        shapes=threshold("shapes", "tolerance"),
        centre=threshold("inertial", "centre"),
        mass=threshold("inertial", "ratio"),
        effort=threshold("joint", "ratio"),
        products=threshold("inertial", "products"),
        limits=threshold("joint", "limits"),
    )
    found = list(matches_within(side, tolerances))
    if other is not None:
        with suppress(Undecided):  # that file gets its own findings
            found += filter(None, [match_between(Side(Facts(other, facts.settings)), side, tolerances)])
    return found


def odd_ones(facts: RobotFacts, kinds: tuple[str, ...]) -> Iterator[Odd]:
    for match in needs(matched_limbs(facts)):
        compared = match.comparison
        for difference in (each for each in compared.differences if each.what in kinds):
            is_one_of_many = len({each.what for each in compared.differences}) > 3
            odd = Odd(compared.first, compared.second, difference, is_one_of_many, match.outvoted)
            may_turn = compared.first is compared.second and not match.outvoted
            yield odd.reversed() if may_turn and _support(odd) > _support(odd.reversed()) else odd


def _support(odd: Odd) -> int:
    """How many links of the same name, such as those of the other legs, agree with this side."""
    side, found = odd.own, odd.difference

    def value(link: int) -> Any:
        joint = side.tree.joints[link]
        return {
            "mass": side.masses.mass[link],
            "moments": side.masses.moments[link],
            "centre": np.abs(side.masses.centre[link]),
            "origin": np.abs(side.motion.origin[link, :3, 3]),
            "axis": np.abs(joint.axis),
            "limits": np.sort(np.abs(joint.limits.range)),
            "effort": joint.limits.effort or 0,
            "velocity": joint.limits.velocity or 0,
            "shapes": side.sizes[link],
        }.get(found.what, 0)

    if found.what == "missing_shapes" or (found.what == "mass" and not (found.a and found.b)):
        return int(bool(found.b))
    namesakes = [link for link, key in enumerate(side.robot.keys) if without_side(key) == without_side(odd.link)]
    return sum(np.allclose(value(link), value(found.pair.b), rtol=0.02) for link in namesakes)


def are_other_parts(odd: Odd) -> bool:
    """Whether the two links are named as different parts: a thumb and an index finger that have different meshes, a
    front and a rear wheel, or two links of which one has its own twin elsewhere."""
    pair, names = odd.difference.pair, (odd.link, odd.reversed().link)
    if names[1] in opposite_names(names[0]):
        return False
    meshes = {mesh[0] for mesh in (odd.own.mesh_of(pair.b), odd.twin.mesh_of(pair.a)) if mesh}
    if len(meshes) == len({re.sub(r"[\W\d_]", "", without_side(name)) for name in names}) == 2:
        return True
    if odd.twin is not odd.own or odd.is_outvoted:
        return False
    has_own_twin = any(name in odd.own.robot.index for name in opposite_names(names[0]))
    return has_own_twin or len({"front" in name.lower() for name in names}) == 2


def twin_name(odd: Odd, kind: str) -> str:
    other = odd.reversed()
    file = f" in {odd.twin.facts.model.source}" if odd.twin is not odd.own else ""
    return f"its {'mirror image' if odd.is_mirrored else 'copy'} `{getattr(other, kind)}`{file}"


def report(
    odd: Odd, text: str, places: list[Place], edits: list[list[Edit]], *drawn: marks.Mark, why_meant: str | None = None
) -> Case:
    """`places` and `edits` hold one entry for this side and one for its twin."""
    found, other = odd.difference, odd.reversed()
    fixes = [
        Fix(f"Copy the {_NOUNS[found.what]} of `{source.name}` to `{target.name}`", own, safe=False) if own else None
        for own, (target, source) in zip(edits, (places, places[::-1]), strict=True)
    ]
    ghost = (
        [marks.ghost({other.link: odd.to_root}, f"image of {other.link}", "expected")] if odd.twin is odd.own else []
    )
    if odd.twin is not odd.own:  # a path in the other file means nothing in this one
        places, fixes = [places[0], places[1]._replace(path=())], [fixes[0], None]
    case = fail(
        places,
        f"{text} Fix: correct the side that is wrong, or waive the finding if they differ on purpose.",
        cause=found.what,
        extent=found.size,
        fix=fixes[0],
        value=_plain(found.b),
        twin_value=_plain(found.a),
        draw=[*drawn, *ghost],
    )
    if odd.is_one_of_many:
        why_meant = why_meant or "the two limbs differ in many ways, so they may have been modelled separately"
    return excused(replace(case, other_fix=fixes[1]), why_meant)


def _plain(value: Any) -> Any:
    return np.asarray(value).tolist()


_NOUNS = {
    "origin": "position",
    "angle": "orientation",
    "axis": "axis",
    "type": "type",
    "limits": "limits",
    "effort": "effort limit",
    "velocity": "velocity limit",
    "mass": "mass and inertia",
    "centre": "centre of mass",
    "moments": "inertia",
    "products": "inertia",
    "shapes": "shapes",
    "missing_shapes": "shapes",
}
