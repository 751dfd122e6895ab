"""The objects of a link, their surfaces in the world, and which of two links is the likely parent."""

from typing import Any

import bpy
import numpy as np

from ..geometry.triangle_mesh import Mesh
from .evaluation import Evaluation, transformed
from .placing import shown_world
from .properties import PRIMITIVE, ancestors, link_of, role_of

_DENSE = 100  # faces in the collision meshes of one link


def members(link: Any, *roles: str) -> list[Any]:
    return [obj for obj in link.children_recursive if role_of(obj) in roles and link_of(obj) == link]


def links_below(link: Any) -> list[Any]:
    """The link and all that it carries."""
    return [link, *(obj for obj in link.children_recursive if role_of(obj) == "link")]


def world_meshes(links: list[Any]) -> list[Mesh]:
    """The links' visuals, or else their collisions, where the viewport shows them."""
    objects = [obj for link in links for obj in members(link, "visual") or members(link, "collision")]
    evaluation = Evaluation(bpy.context.scene)
    try:
        evaluation.prepare(objects)
        meshes = [transformed(evaluation.mesh(obj), shown_world(obj)) for obj in objects]
    finally:
        evaluation.close()
    return [mesh for mesh in meshes if len(mesh.faces)]


def hide_dense_collisions(links: list[Any]) -> None:
    """Their wireframes would blacken the visuals. Hidden objects are still part of the robot."""
    bpy.context.view_layer.update()
    for link in links:
        children = link.children
        shapes = [obj for obj in children if role_of(obj) == "collision" and obj.type == "MESH"]
        has_visual = any(role_of(obj) == "visual" for obj in children)
        if (
            sum(len(obj.data.polygons) for obj in shapes if obj.get("geometry/type") == "mesh" and PRIMITIVE not in obj)
            > _DENSE
        ):
            for obj in shapes:
                if obj.name not in bpy.context.view_layer.objects:
                    continue
                if has_visual:
                    obj.hide_set(True)
                else:
                    obj.display_type = "SOLID"


def likely_parent(links: list[Any]) -> Any:
    """One that carries another; else one that has a parent, as a robot is built from its base; else the lowest."""

    def rank(link: Any) -> tuple[bool, bool, float]:
        boxes = [(np.array(obj.bound_box), shown_world(obj)[2]) for obj in members(link, "visual", "collision")]
        low = min(((box @ row[:3] + row[3]).min() for box, row in boxes), default=shown_world(link)[2, 3])
        return not any(link in ancestors(other) for other in links), not link_of(link.parent), low

    return min(links, key=rank)
