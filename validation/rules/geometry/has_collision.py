"""The rule `geometry.has_collision`."""

from typing import Any

import numpy as np

from ....analysis.facts import Undecided
from ....analysis.proportions import link_sizes
from ....analysis.solids import DIRECTIONS, body_solids, own_solids
from ....analysis.tree import robot, tree
from ....core.cases import Fix, excused, fail, set_value
from ....core.wording import vector
from ....geometry.mesh_measures import hull, solid
from ....geometry.shape_kinds import MESH
from ....model.dictionary import ROLES
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, doubtful_shapes
from ._drawing import outline

_MOST_FITTED = 200
_OFTEN_MEANT = "covers, small parts and whole groups of links are often left without collision on purpose"


@rule(
    "geometry.has_collision",
    "warning",
    causes={"missing": "Link has no collision shape"},
    builds_on=SHAPE_DOUBTS,
    overhang=Threshold(
        0.2,
        "As a fraction of the visual's size. A visual that sticks out less counts as covered by a neighbouring "
        "collision shape.",
    ),
)
def has_collision(facts: RobotFacts, overhang: float) -> Cases:
    """A link has a visual and no collision, in a robot whose other links have both. A visual that lies within the
    collision shapes of the links that it is fixed to does not need its own collision shape. It is a warning only if
    the link is not small, and belongs to the one moving body that has no collision at all. Otherwise it is a note.

    Why: The part passes through the floor and through whatever it should push.

    Fix: Add a collision shape. The offered fix fits a primitive, or the convex hull, around the visuals.
    """
    bodies = robot(facts).bodies
    seen, solid_ = (np.array([bool(body.shapes(role)) for body in bodies], dtype=bool) for role in ROLES)
    needs(np.flatnonzero(seen & solid_))
    for rank, link in enumerate(np.flatnonzero(seen & ~solid_).tolist()):
        if not _is_covered(facts, link, overhang):
            case = fail(
                facts.place("links", robot(facts).keys[link]),
                "it has a visual but no collision shape, so it passes through everything. Fix: add one.",
                cause="missing",
                fix=collision_fix(facts, link) if rank < _MOST_FITTED else None,
                draw=outline(facts, own_solids(facts)["visual"], link, "no collision", "fault"),
            )
            yield excused(case, None if _is_the_odd_one(facts, link, seen, solid_) else _OFTEN_MEANT)


def _is_the_odd_one(facts: RobotFacts, link: int, seen: Any, solid: Any) -> bool:
    """It belongs to the only rigid body that is visible and cannot be touched, and it is not a small part."""
    try:
        body = tree(facts).body
    except Undecided:
        return False
    sizes = link_sizes(facts)
    if not body[link]:  # a base that is bolted down, or the scenery of a world
        return False
    carried = tree(facts).joints[body[link] + 1 : tree(facts).end[body[link]]]
    if any(joint.type == "continuous" for joint in carried):  # a fork or a rocker, which its wheels shield
        return False
    return set(body[seen]) - set(body[solid]) == {body[link]} and bool(sizes[link] >= np.nanmedian(sizes[seen]) / 2)


def _is_covered(facts: RobotFacts, link: int, overhang: float) -> bool:
    try:
        body, (visuals, collisions) = tree(facts).body[link], body_solids(facts).values()
    except Undecided:
        return False
    owned = visuals.shapes.of_link(link)
    if not len(owned):
        return False
    low, high = visuals.shapes.extents(owned, visuals.pose[owned], DIRECTIONS)
    low, high = low.min(axis=0), high.max(axis=0)
    beyond = max((high - collisions.extents[1][body]).max(), (collisions.extents[0][body] - low).max())
    return bool(beyond <= max(overhang * (high - low).max(), 0.05 * collisions.size[body]))


def collision_fix(facts: RobotFacts, link: int) -> Fix | None:
    """Adds a primitive around the link's visuals, or their hull where a primitive would be much larger."""
    visuals, key = own_solids(facts)["visual"], robot(facts).keys[link]
    if not visuals.present[link] or link in doubtful_shapes(facts)["visual"]:
        return None
    name = f"{key}_collision"
    path, table, owned = ("links", key, "collision", name), visuals.shapes, visuals.shapes.of_link(link)
    from ....analysis.primitive_fitting import fitted_primitive

    (shape, volume), basis = fitted_primitive(visuals, link), (("links", key, "visual"),)
    # Only a scene can take a new mesh; a URDF's fix changes that one file.
    if facts.model.traits.is_scene and (table.kind[owned] == MESH).all():
        hulls = [(table.meshes[each].measured(hull), abs(table.scale[each].prod())) for each in owned]
        if 0 < sum(mesh.measured(solid).volume * scale for mesh, scale in hulls if len(mesh.faces)) < 0.55 * volume:
            edit = {"op": "add_hull", "path": list(path), "value": [table.paths[each][3] for each in owned]}
            return Fix(f"Add the convex hull of its visuals to `{key}` as a collision", [edit], False, basis)
    sizes = [value for field, value in shape["geometry"].items() if field != "type"]
    description = (
        f"Add a collision {shape['geometry']['type']} {vector(np.hstack(sizes))} around the visuals of `{key}`"
    )
    return Fix(description, [set_value(path, {"name": name, **shape})], False, basis)
