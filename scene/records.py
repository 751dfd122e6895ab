"""Copies what matters about one object out of Blender. A record that has not changed is kept from read to read."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from mathutils import Matrix

from ..geometry.triangle_mesh import Floats, Mesh
from .evaluation import GEOMETRY_OBJECTS, Evaluation, is_generated
from .properties import STORE, custom_properties, follows_shape, parse_store, role_of, sheet_of, uid, without_prefix

SHAPE_ROLES = ("visual", "collision", "approxsphere")
Range = tuple[float, float] | None


class Bone(NamedTuple):
    bones: int  # how many the armature has; the rest describes the first
    head: tuple[float, ...]
    direction: tuple[float, ...]
    deform: Any  # the pose, as a matrix in the armature's frame
    posed: bool  # by the user, not by a constraint
    turn: tuple[Range, ...] | None  # what the Limit Rotation constraint allows about x, y and z
    slide: tuple[Range, ...] | None


@dataclass(eq=False)
class Record:
    uid: int
    name: str
    type: str
    role: str
    parent: int | None
    matrices: tuple[Any, ...]  # their product is the place in the parent's frame, with all bones at rest
    scale: tuple[float, ...]
    properties: dict[str, Any] = field(default_factory=dict)
    store_text: Any = None
    bone: Bone | None = None
    mesh: Mesh | None = None
    mesh_name: str = ""
    material: int | None = None
    material_name: str = ""
    instanced: tuple[int, ...] = ()  # the objects of the collection that it instances
    instance_offset: tuple[float, ...] = (0.0, 0.0, 0.0)
    operands: tuple[int, ...] = ()  # objects that only serve its modifiers
    lost_library: str | None = None
    has_sheet: bool = False
    has_surface: bool = False
    generated: bool = False
    follows_shape: bool = False
    euler: tuple[float, ...] = (0.0, 0.0, 0.0)

    def same_as(self, other: "Record") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in self.__dataclass_fields__)

    def sorts_like(self, other: "Record") -> bool:
        """Whether it has the same place in the hierarchy."""
        return all(getattr(self, name) == getattr(other, name) for name in ("name", "role", "parent", "instanced"))

    @cached_property
    def mesh_stem(self) -> str:
        return re.sub(r'[\\/:*?"<>|\s]', "_", without_prefix(self.mesh_name))

    @cached_property
    def local(self) -> Floats:
        result = np.array(self.matrices[0], dtype=float)
        for matrix in self.matrices[1:]:
            result = result @ np.array(matrix, dtype=float)
        return result

    @cached_property
    def store(self) -> dict[str, Any]:
        return parse_store(self.store_text, self.name)


def needs_evaluation(obj: Any) -> bool:
    return bool(obj.constraints) or (role_of(obj) in SHAPE_ROLES and is_generated(obj))


def read_record(obj: Any, evaluation: Evaluation) -> Record:
    parent, role = obj.parent, role_of(obj)
    if obj.type == "ARMATURE" and obj.mode == "EDIT":
        obj.update_from_editmode()
    record = Record(uid(obj), obj.name, obj.type, role, parent and uid(parent), _place(obj, evaluation), obj.scale[:])
    if role != "undefined":
        record.properties, record.store_text = custom_properties(obj), obj.get(STORE)
        record.has_sheet, record.euler = bool(sheet_of(obj)), obj.rotation_euler[:]
    if obj.type == "ARMATURE":
        record.bone = read_bone(obj)
    record.has_surface = obj.type == "MESH" or (obj.type in GEOMETRY_OBJECTS and _is_filled(obj))
    collection = obj.instance_collection if obj.instance_type == "COLLECTION" else None
    if collection:
        record.instanced = tuple(uid(member) for member in collection.all_objects)
        record.instance_offset = collection.instance_offset[:]
    if role in SHAPE_ROLES:
        record.mesh, record.generated = evaluation.mesh(obj), is_generated(obj)
        record.follows_shape = follows_shape(obj)
        record.mesh_name = obj.name if obj.type != "MESH" or obj.modifiers else obj.data.name
        operands = (getattr(modifier, "object", None) for modifier in obj.modifiers)
        record.operands = tuple(uid(operand) for operand in operands if operand)
    if role == "visual" and (material := obj.active_material):
        record.material, record.material_name = uid(material), material.name
    for block in (obj, obj.data, collection):
        if block and block.library and block.is_missing:
            record.lost_library = block.library.filepath
    return record


def _is_filled(obj: Any) -> bool:
    data = obj.data
    return obj.type != "CURVE" or bool(data.bevel_depth or data.extrude or data.bevel_object)


def _parent_bone(obj: Any) -> Any:
    hangs = obj.parent and obj.parent_type == "BONE" and obj.parent.type == "ARMATURE"
    return obj.parent.data.bones.get(obj.parent_bone) if hangs else None


def _place(obj: Any, evaluation: Evaluation) -> tuple[Any, ...]:
    """`matrix_world` is stale on a hidden object and includes the pose, so it is the last resort."""
    parent = obj.parent
    if obj.constraints or (parent and obj.parent_type in ("VERTEX", "VERTEX_3")):
        evaluated = evaluation.evaluated(obj)
        frame = evaluated.parent.matrix_world if parent else Matrix()
        if bone := _parent_bone(obj):
            frame = frame @ evaluated.parent.pose.bones[bone.name].matrix @ bone.matrix_local.inverted()
        return frame.inverted_safe(), evaluated.matrix_world.copy()
    return own_place(obj)


def own_place(obj: Any) -> tuple[Any, ...]:
    """The matrices from the parent to the object, without its constraints and with all bones at rest."""
    if not obj.parent:
        return (obj.matrix_basis.copy(),)
    own, bone = (obj.matrix_parent_inverse.copy(), obj.matrix_basis.copy()), _parent_bone(obj)
    if bone and not bone.use_relative_parent:
        return bone.matrix_local.copy(), Matrix.Translation((0, bone.length, 0)), *own
    return own


def read_bone(obj: Any) -> Bone | None:
    bones = obj.data.bones
    if not bones:
        return None
    bone = bones[0]
    deform, posed, turn, slide = Matrix(), False, None, None
    if pose := obj.pose and obj.pose.bones.get(bone.name):
        posed = obj.data.pose_position == "POSE" and pose.matrix_basis != Matrix()
        if posed:
            deform = pose.matrix @ bone.matrix_local.inverted()
        turn, slide = allowed_ranges(pose)
    return Bone(len(bones), bone.head_local[:], bone.matrix_local.col[1][:3], deform, posed, turn, slide)


def allowed_ranges(pose: Any) -> tuple[tuple[Range, ...] | None, tuple[Range, ...] | None]:
    """What a pose bone's Limit Rotation and Limit Location constraints allow on x, y and z."""
    turn = slide = None
    for limit in pose.constraints:
        if limit.type == "LIMIT_ROTATION" and not limit.mute:
            turn = tuple(_range(limit, axis, getattr(limit, f"use_limit_{axis}")) for axis in "xyz")
        elif limit.type == "LIMIT_LOCATION" and not limit.mute:
            used = [getattr(limit, f"use_min_{axis}") and getattr(limit, f"use_max_{axis}") for axis in "xyz"]
            slide = tuple(_range(limit, axis, on) for axis, on in zip("xyz", used, strict=True))
    return turn, slide


def _range(limit: Any, axis: str, used: bool) -> Range:
    return (getattr(limit, f"min_{axis}"), getattr(limit, f"max_{axis}")) if used else None
