"""Copies of objects with every link at rest, for shapes whose modifiers or constraints would bring a pose into them."""

from functools import cache
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from .properties import role_of


@cache
def _object_fields(kind: Any) -> list[str]:
    pointers = (field for field in kind.properties if field.type == "POINTER" and not field.is_readonly)
    return [field.identifier for field in pointers if field.fixed_type == bpy.types.Object.bl_rna]


def _references(obj: Any) -> list[tuple[Any, str]]:
    """Each modifier or constraint that names an object, with the field that does."""
    holders = (*obj.modifiers, *obj.constraints)
    return [(holder, field) for holder in holders for field in _object_fields(holder.bl_rna) if getattr(holder, field)]


def with_dependencies(objects: list[Any]) -> set[Any]:
    found, pending = set(), list(objects)
    while pending:
        if (obj := pending.pop()) and obj not in found:
            found.add(obj)
            pending += [obj.parent, *(getattr(holder, field) for holder, field in _references(obj))]
    return found


def _link_bones(obj: Any) -> Any:
    return obj.pose.bones if obj.pose and role_of(obj) == "link" else ()


def feels_a_pose(obj: Any) -> bool:
    """A bone is posed by the user, or by a limit that leaves out zero."""
    return bool(_references(obj)) and any(
        pose.matrix_basis != Matrix() or not np.allclose(pose.matrix, pose.bone.matrix_local, atol=1e-5)
        for each in with_dependencies([obj])
        for pose in _link_bones(each)
    )


def copies_at_rest(objects: list[Any]) -> dict[Any, Any]:
    """Copies of these objects and of their dependencies, keyed by the original. They are in no scene; the caller
    removes them."""
    copies = {obj: obj.copy() for obj in with_dependencies(objects)}
    for obj, copy in copies.items():
        copy.animation_data_clear()  # or it would pose them again
        copy.parent = copies.get(obj.parent)
        copy.matrix_parent_inverse = obj.matrix_parent_inverse  # setting a parent resets it
        for holder, field in _references(copy):
            setattr(holder, field, copies.get(getattr(holder, field), copy))
        for pose in _link_bones(copy):
            pose.matrix_basis = Matrix()
            for constraint in pose.constraints:
                constraint.mute = True
    return copies
