"""Moves and parents objects without `matrix_world`, which includes the pose and is stale on a hidden object."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Quaternion

from ..core.errors import UnfitEdit
from ..geometry.triangle_mesh import Floats
from ..model.pose import pose_from_matrix
from .properties import ancestors, role_of
from .records import allowed_ranges, own_place
from .transforms import IDENTITY, shear_of, split, split_part, tidy


def editable(obj: Any) -> Any:
    if obj.library or (obj.override_library and obj.override_library.is_system_override):
        raise UnfitEdit(f"`{obj.name}` is linked from another file. Change it there")
    return obj


def rest_world(obj: Any) -> Floats:
    world = np.eye(4)
    for each in (obj, *ancestors(obj)) if obj else ():
        for matrix in reversed(own_place(each)):
            world = np.array(matrix, dtype=float) @ world
    return world


def rest_split(obj: Any) -> tuple[Floats, Floats]:
    """The rigid frame at rest and the stretch within it, as the scene reader divides them."""
    world, stretch = np.eye(4), IDENTITY
    for each in reversed([obj, *ancestors(obj)]):
        for matrix in own_place(each):
            world = world @ np.array(matrix, dtype=float)
        if each != obj and role_of(each) == "link" and np.linalg.det(world) < 0:
            stretch = split(world, each.scale, stretch)[1]
    return split_part(world, role_of(obj), obj.scale, stretch)


def rigid_world(obj: Any) -> Floats:
    return rest_split(obj)[0]


def pose_offset(link: Any) -> Floats:
    """How a link's bone, with its constraints, moves the link's children, in the link's own axes."""
    if role_of(link) != "link" or not link.pose or len(link.pose.bones) != 1:
        return IDENTITY
    pose = link.pose.bones[0]
    offset = np.array(pose.matrix @ pose.bone.matrix_local.inverted(), dtype=float)
    # The matrix of a bone that Blender has not evaluated yet is meaningless.
    at_rest = pose.matrix_basis == Matrix() and not _excludes_zero(pose)
    return IDENTITY if at_rest or np.allclose(offset, IDENTITY, atol=1e-6) else offset


def _excludes_zero(pose: Any) -> bool:
    return any(span and not span[0] <= 0 <= span[1] for spans in allowed_ranges(pose) for span in spans or ())


def shown_world(obj: Any) -> Floats:
    """Where the viewport shows the object, with the links above it posed."""
    world = np.eye(4)
    for each in (obj, *ancestors(obj)) if obj else ():
        for matrix in reversed(own_place(each)):
            world = np.array(matrix, dtype=float) @ world
        if each.parent and each.parent_type == "BONE":
            world = pose_offset(each.parent) @ world
    return world


def hang(obj: Any, parent: Any) -> None:
    """Parents the object, to the parent's bone if it has one. The object's own transform then starts at the parent's
    origin."""
    obj.parent, obj.parent_type = parent, "OBJECT"
    obj.matrix_parent_inverse = Matrix()
    if parent and parent.type == "ARMATURE" and len(parent.data.bones) == 1:
        bone = parent.data.bones[0]
        obj.parent_bone, obj.parent_type = bone.name, "BONE"
        if not bone.use_relative_parent:
            obj.matrix_parent_inverse = (bone.matrix_local @ Matrix.Translation((0, bone.length, 0))).inverted()


def set_world(obj: Any, world: Floats) -> None:
    """Puts the object at a rest place in the world."""
    obj.matrix_parent_inverse = Matrix()
    above = rest_world(obj.parent)
    tail = np.eye(4)
    for matrix in own_place(obj)[:-1]:
        tail = tail @ np.array(matrix, dtype=float)
    local = np.linalg.pinv(above) @ world
    rigid, stretch = split(local, obj.scale)
    pose = pose_from_matrix(rigid.tolist())
    obj.delta_location, obj.delta_rotation_euler, obj.delta_scale = (0, 0, 0), (0, 0, 0), (1, 1, 1)
    obj.delta_rotation_quaternion = Quaternion()
    obj.location, obj.scale = pose["translation"], [tidy(value) for value in np.diag(stretch)[:3]]
    if obj.rotation_mode == "QUATERNION":
        obj.rotation_quaternion = pose["rotation_quaternion"]
    else:
        obj.rotation_mode, obj.rotation_euler = "XYZ", pose["rotation_euler"]
    inverse = np.linalg.inv(tail)
    if shear_of(stretch) > 0:  # location, rotation and scale cannot hold shear, but this matrix can
        inverse = inverse @ local @ np.linalg.pinv(np.array(obj.matrix_basis, dtype=float))
    obj.matrix_parent_inverse = Matrix(inverse.tolist())


def reparent(obj: Any, parent: Any) -> None:
    """The object stays where the viewport shows it, even if the old or the new parent is posed."""
    world = shown_world(editable(obj))
    hang(obj, parent)
    if parent:
        rest, shown = rest_world(parent), shown_world(parent) @ pose_offset(parent)
        if not np.array_equal(rest, shown):
            world = rest @ np.linalg.pinv(shown) @ world
    set_world(obj, world)


def hang_at_rest(obj: Any, parent: Any, world: Floats) -> None:
    hang(editable(obj), parent)
    set_world(obj, world)


@contextmanager
def staying(objects: Iterable[Any]) -> Iterator[None]:
    """These objects keep their places in the world, whatever happens to their parent."""
    places = [(editable(obj), rest_world(obj)) for obj in objects]
    yield
    for obj, world in places:
        set_world(obj, world)


def own_data(obj: Any) -> Any:
    if obj.data.users > 1 or obj.data.library:
        obj.data = obj.data.copy()
    return obj.data


def object_mode() -> None:
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
