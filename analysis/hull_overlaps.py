"""The overlaps that a simulator sees if it collides with the convex hull of each mesh."""

import numpy as np

from ..geometry.broad_phase import boxes_overlap
from ..geometry.colliders import Collider, Placed, mesh_collider, overlap
from ..geometry.mesh_measures import hull
from ..model.document import Model
from .facts import Facts, fact
from .overlaps import collider_of, collision_world
from .shape_table import Shapes, shapes
from .tree import robot

_TOUCH = 0.002  # as a fraction of a shape's diagonal; a smaller overlap moves nothing
_BUDGET = 20_000  # exact tests


def convex_collider(table: Shapes, shape: int, touch: float) -> Collider:
    if shape in table.meshes and len((convex := table.meshes[shape].measured(hull)).faces):
        return convex.measured(mesh_collider, tuple(table.scale[shape].tolist()), touch)
    return collider_of(table, shape, touch)


@fact
def hull_overlaps(facts: Facts[Model]) -> list[tuple[str, str]]:
    """The pairs of links that may collide, and that overlap at home only because a hull fills a mesh's hollows."""
    table, keys = shapes(facts)["collision"], robot(facts).keys
    if not table.meshes:
        return []
    world = collision_world(facts, _TOUCH, np.zeros(len(table), dtype=bool))
    if (near := world.broad.at_rest(200 * _BUDGET)) is None:
        return []
    a, b = (side[world.may_collide(*near)] for side in near)
    close = boxes_overlap(world.boxes[a], world.core[a], world.boxes[b], world.core[b])
    as_hulls, as_meshes = set[tuple[int, ...]](), set[tuple[int, ...]]()
    for pair in np.column_stack([a, b])[close][:_BUDGET].tolist():
        links = tuple(sorted(table.link[pair].tolist()))
        if links in as_meshes:
            continue
        if overlap(*(Placed(convex_collider(table, shape, _TOUCH), world.boxes[shape]) for shape in pair)):
            (as_meshes if world.of_pair(overlap, *pair) else as_hulls).add(links)
    return [(keys[first], keys[second]) for first, second in sorted(as_hulls - as_meshes)]
