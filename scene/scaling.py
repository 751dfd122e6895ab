"""Applies and changes the scale of links and shapes."""

from math import pi
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from ..core.data_paths import section
from ..geometry.triangle_mesh import Floats
from .at_rest import with_dependencies
from .evaluation import is_generated
from .links import SLIDING, joint_of, limits_of, pose_bone, set_slide_range
from .mirroring import carried_axis, carried_inertia, carried_joint, stretch_along
from .placing import editable, own_data, rest_split, rest_world, set_world
from .properties import ancestors, custom_properties, follows_shape, role_of, set_geometry_type, set_property
from .records import read_bone
from .transforms import IDENTITY, shear_of, tidy, unit_of


def _family(obj: Any) -> list[Any]:
    """The object and all its descendants, parents first."""
    return sorted((obj, *obj.children_recursive), key=lambda each: len([*ancestors(each)]))


def apply_scale(obj: Any) -> None:
    """Bakes the scale into a link or a shape, and into what it distorts below. The exported robot stays the same."""
    places = [(editable(each), rest_world(each), *rest_split(each)) for each in _family(obj)]
    for each, world, rigid, stretch in places:
        role, distorted = role_of(each), shear_of(stretch) > 0 or (np.diag(stretch) < 0).any()
        if role == "link":
            _bake_link(each, stretch)
            world = rigid
        elif distorted and role in ("inertial", "sensor"):
            if "inertia" in (properties := custom_properties(each)):
                set_property(each, "inertia", carried_inertia(properties["inertia"], stretch))
            world = rigid @ np.diag(np.abs(np.diag(stretch)))
        elif distorted and each.type == "MESH" and not is_generated(each) and _bake_shape(each, stretch, each == obj):
            world = rigid
        else:
            each.scale = np.diag(stretch)[:3]
            set_world(each, world)
            continue
        each.scale = (1, 1, 1)
        set_world(each, world)


def _bake_mesh(obj: Any, stretch: Floats) -> None:
    own_data(obj).transform(Matrix(stretch.tolist()))
    if np.linalg.det(stretch) < 0:
        obj.data.flip_normals()
    obj.data.update_tag()


def _bake_shape(obj: Any, stretch: Floats, asked: bool) -> bool:
    """Baking shear changes the size of a declared primitive, so that is only done to the object that was asked for."""
    if shear_of(stretch) > 0 and custom_properties(obj).get("geometry/type", "mesh") != "mesh":
        if follows_shape(obj):
            set_geometry_type(obj, "mesh")
        elif not asked:
            return False
    _bake_mesh(obj, stretch)
    return True


def _bake_link(link: Any, stretch: Floats) -> None:
    if np.array_equal(stretch, IDENTITY):
        return
    joint, bone = joint_of(link), read_bone(link) if link.type == "ARMATURE" else None
    carried = carried_joint(joint, stretch)
    if carried.get("axis") != joint.get("axis"):
        set_property(link, "joint/axis", carried["axis"])
    if carried.get("screw") != joint.get("screw"):
        set_property(link, "joint/screw/thread_pitch", carried["screw"]["thread_pitch"])
    if link.type == "MESH":
        _bake_mesh(link, stretch)
    if not bone:
        return
    own_data(link).transform(Matrix(stretch.tolist()))
    link.data.update_tag()
    if not (pose := pose_bone(link)):
        return
    wanted, held = carried_axis(bone.direction, joint.get("type"), stretch), link.data.bones[0].matrix_local.copy()
    if np.dot(wanted, held.col[1][:3]) < 0:
        link.data.transform(held @ Matrix.Rotation(pi, 4, "X") @ held.inverted())
    factor = stretch_along(bone.direction, stretch)
    pose.location.y *= factor
    if joint.get("type") in SLIDING and bone.slide and (span := bone.slide[1]):
        limits, unit = limits_of(joint), unit_of(bpy.context.scene)
        set_slide_range(pose, [end / unit for end in limits] if limits else [end * factor for end in span])


def rescale(root: Any, factor: float, size: float) -> None:
    """Scales a robot of `size` metres about the world's origin, with the objects that its modifiers use.

    A mass, an inertia or a prismatic limit is scaled only if it is impossible for a robot of the new size.
    """
    family, size = [editable(obj) for obj in _family(root)], size * factor
    helpers = with_dependencies(family) - {*family, *ancestors(root)}
    tops = [root, *(editable(obj) for obj in helpers if obj.parent not in helpers and obj.parent not in family)]
    for obj in family:
        properties = custom_properties(obj)
        if role_of(obj) == "inertial":
            _rescale_inertial(obj, properties.get("mass"), properties.get("inertia"), factor, size)
        joint = joint_of(obj)
        if joint.get("type") in SLIDING and (limits := limits_of(joint)) and max(map(abs, limits)) > 2 * size:
            for end in ("lower", "upper"):
                set_property(obj, f"joint/limits/{end}", tidy(section(joint, "limits")[end] * factor))
    for obj in tops:
        set_world(obj, np.diag([factor, factor, factor, 1]) @ rest_world(obj))
    apply_scale(root)


def _rescale_inertial(obj: Any, mass: Any, inertia: Any, factor: float, size: float) -> None:
    if not isinstance(mass, int | float) or not mass > 0:
        return
    densest = 22_600  # kg/m³, osmium
    by_mass = factor**3 if mass > densest * size**3 else 1.0
    set_property(obj, "mass", tidy(mass * by_mass))
    if isinstance(inertia, list) and all(isinstance(value, int | float) for value in inertia):
        by_length = factor**2 if max(inertia, default=0) > mass * size**2 else 1.0
        set_property(obj, "inertia", [value * by_mass * by_length for value in inertia])
