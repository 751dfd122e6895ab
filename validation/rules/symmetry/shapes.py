"""The rule `symmetry.shapes`."""

import numpy as np

from ....core.cases import Edit, Place, set_value
from ....core.wording import vector
from ....geometry import marks
from ....geometry.transforms import apply, frame
from ....model.pose import pose_from_matrix
from ...rule import Cases, RobotFacts, Threshold, rule
from ...suspects import SHAPE_DOUBTS, doubtful_shapes
from ._common import Odd, odd_ones, report, twin_name


@rule(
    "symmetry.shapes",
    "warning",
    causes={"shapes": "Shape differs from its twin", "missing_shapes": "Shape is missing on one side"},
    builds_on=SHAPE_DOUBTS,
    tolerance=Threshold(0.1, "As a fraction of the link's size. A connector or a cover on one side changes less."),
)
def shapes(facts: RobotFacts, tolerance: float) -> Cases:
    """In two limbs that are otherwise mirror images or copies of each other, the visuals or the collision shapes of a
    link differ in size or position, or are missing on one side. It is a note if the visuals are different meshes of
    different sizes.

    Why: An origin was usually copied without changing a sign, or one side was updated without the other. The two sides
    then touch things at different places.

    Fix: Correct the side that is wrong. For primitives, the offered fixes copy either side to the other.
    """
    for odd in odd_ones(facts, ("shapes", "missing_shapes")):
        found, both = odd.difference, (odd, odd.reversed())
        if any(
            each.difference.pair.b in doubtful_shapes(facts)[found.role] for each in both if each.own.facts is facts
        ):
            continue
        twin, solids = twin_name(odd, "link"), odd.twin.solids[found.role]
        text = f"it has {'a' if found.b is True else 'no'} {found.role} shape, unlike {twin}."
        if found.what == "shapes":
            expected = apply(found.pair.map, found.a[0]), np.abs(found.pair.map[:3, :3]) @ found.a[1]
            own, wanted = (
                f"{vector(sides.round(5))} m around {vector(middle.round(5))}" for middle, sides in (found.b, expected)
            )
            text = f"its {found.role} shapes span {own}, but {twin} gives {wanted}."
        box = odd.to_root @ frame(np.eye(3), solids.middle[found.pair.a]), solids.sides[found.pair.a]
        drawn = [marks.box(*box, "by its twin", "expected")] if solids.present[found.pair.a] else []
        own_shapes = odd.own.robot.bodies[found.pair.b].shapes(found.role)
        is_gltf = any((each.geometry.filename or "").lower().endswith((".glb", ".gltf")) for each in own_shapes)
        why = "programs differ in whether they turn a glTF mesh from y up to z up" if is_gltf else None
        if found.what == "shapes" and found.role == "visual" and _are_other_meshes(odd):
            why = "the two sides show meshes of different sizes, so they are different parts"
        yield report(odd, text, [_place(each) for each in both], [_edits(each) for each in both], *drawn, why_meant=why)


def _are_other_meshes(odd: Odd) -> bool:
    (a, b, _), (_, ours), (_, theirs) = odd.difference.pair, odd.difference.a, odd.difference.b
    first, second = odd.twin.mesh_of(a), odd.own.mesh_of(b)
    return bool(first and second and first[0] != second[0]) and not np.allclose(np.sort(ours), np.sort(theirs), 0.1, 0)


def _place(odd: Odd) -> Place:
    own = odd.own.robot.bodies[odd.difference.pair.b].shapes(odd.difference.role)
    return odd.own.facts.place("links", odd.link, *((odd.difference.role, own[0].key) if own else ()))


def _edits(odd: Odd) -> list[Edit]:
    """A primitive is its own mirror image, so only its pose changes. A mesh would need a new file."""
    role, (a, b, transform) = odd.difference.role, odd.difference.pair
    theirs, ours = odd.twin.robot.bodies[a].shapes(role), odd.own.robot.bodies[b].shapes(role)
    if any(each.geometry.type == "mesh" for each in theirs) or len(ours) not in (0, len(theirs)):
        return []
    flip, edits = np.diag([1, np.linalg.det(transform).round(), 1, 1]), []
    for index, shape in enumerate(theirs):
        stated = odd.twin.facts.model["links"][odd.reversed().link][role][shape.key]
        values = {
            "pose": pose_from_matrix((transform @ shape.pose @ flip).round(12) + 0.0),
            "geometry": stated["geometry"],
        }
        if ours:
            edits += [set_value(("links", odd.link, role, ours[index].key, field), values[field]) for field in values]
        else:
            name = f"{odd.link}_{role}" + (f"_{index}" if index else "")
            edits.append(set_value(("links", odd.link, role, name), {"name": name, **values}))
    return edits
