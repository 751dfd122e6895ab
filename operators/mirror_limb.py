"""Copy a limb to the other side of the robot."""

from typing import Any

import bpy
import numpy as np
from bpy.props import EnumProperty
from mathutils import Matrix

from ..analysis.symmetry.names import opposite_names
from ..core.data_paths import section
from ..core.errors import KinelintError
from ..geometry.triangle_mesh import Floats
from ..scene.links import joint_of, shape_bone
from ..scene.mirroring import carried_inertia, carried_joint
from ..scene.parts import links_below
from ..scene.placing import editable, hang_at_rest, rest_world, rigid_world
from ..scene.properties import (
    STORE,
    ancestors,
    custom_properties,
    link_of,
    role_of,
    root_of,
    set_property,
    store,
    stored,
    without_prefix,
)
from ..scene.transforms import unit_of
from .base import Editing, select_only, selected_links

_NAMES = ("name", "link/name", "joint/name", "motor/name")
_REFERENCES = ("link", "joint", "joint/mimic/joint")


def _flip(axis: int) -> Floats:
    return np.diag([-1.0 if index == axis else 1.0 for index in range(4)])


def _renamed(data: Any, names: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: value if key in ("type", "tag") else _renamed(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(value, names) for value in data]
    return names.get(data, data) if isinstance(data, str) else data


def _names_of(obj: Any) -> list[str]:
    properties = custom_properties(obj)
    return [without_prefix(name) for name in (obj.name, *(properties[key] for key in _NAMES if key in properties))]


class KINELINT_OT_mirror_limb(Editing):
    """Copy each selected link, with all that it carries, to the other side of the robot. Equal joint positions then
    give a symmetric pose"""

    bl_idname = "kinelint.mirror_limb"
    bl_label = "Mirror Limb"

    axis: EnumProperty(
        name="Across",
        description="The root link's axis that the mirror reverses",
        items=[("Y", "Y", "For a robot that faces along x, as in ROS"), ("X", "X", "For a robot that faces along y")],
    )

    def run(self, context: Any) -> None:
        links = selected_links(context)
        tops = [link for link in links if not any(above in links for above in ancestors(link))]
        if root := next((link for link in tops if not link_of(link.parent)), None):
            raise KinelintError(f"`{root.name}` is the root link. Select the first link of a limb")
        names: dict[str, str] = {}
        for top in tops:
            self._name(top, names)
        made = [self._mirror(top, names, unit_of(context.scene)) for top in tops]
        roots = dict.fromkeys(map(root_of, tops))
        self.tell([note for root in roots for note in self._mirror_settings(root, names)])
        select_only(context, made)

    def _name(self, top: Any, names: dict[str, str]) -> None:
        """Adds the new name for each name in the limb."""
        root, limb = editable(root_of(top)), [editable(obj) for obj in (top, *top.children_recursive)]
        taken = {name for obj in (root, *root.children_recursive) for name in _names_of(obj)} | set(names.values())
        across = np.mean([(np.linalg.inv(rigid_world(root)) @ rest_world(obj))[:3, 3] for obj in limb], axis=0)
        side = "right" if (across[1] if self.axis == "Y" else across[0]) > 0 else "left"
        for obj in limb:
            for name in _names_of(obj):
                new = next(opposite_names(name), f"{name}_{side}")
                if name not in names and new in taken and role_of(obj) == "link":
                    raise KinelintError(f"`{new}` exists already. Delete the limb on that side first")
                names.setdefault(name, new)

    def _mirror(self, top: Any, names: dict[str, str], unit: float) -> Any:
        frame, axis = rigid_world(root_of(top)), "XY".index(self.axis)
        mirror = frame @ _flip(axis) @ np.linalg.inv(frame)
        copies: dict[Any, Any] = {}
        for obj in sorted((top, *top.children_recursive), key=lambda obj: len([*ancestors(obj)])):
            copy = copies[obj] = obj.copy()
            copy.name = names[without_prefix(obj.name)]
            for collection in obj.users_collection:
                collection.objects.link(copy)
            # One axis of the copy is reversed again, so that its frame stays right-handed. A sensor keeps its
            # forward x, and an optical frame its downward y.
            flip = _flip(1 if role_of(obj) == "sensor" else 0 if "optical" in obj.name.lower() else axis)
            if obj.type == "MESH" and not obj.modifiers:
                copy.data = obj.data.copy()
                copy.data.name = copy.name
                copy.data.transform(Matrix(flip.tolist()), shape_keys=True)
                copy.data.flip_normals()
            elif obj.type == "ARMATURE":
                copy.data = obj.data.copy()
            elif role_of(obj) in ("visual", "collision"):  # a generated shape is mirrored by a negative scale
                flip = np.eye(4)
            hang_at_rest(copy, copies.get(obj.parent, obj.parent), mirror @ rest_world(obj) @ flip)
            self._mirror_properties(copy, names, flip, unit)
        layer = bpy.context.view_layer
        layer.update()
        for obj, copy in copies.items():
            if obj.name in layer.objects and obj.hide_get():
                copy.hide_set(True)
        return copies[top]

    def _mirror_properties(self, copy: Any, names: dict[str, str], flip: Floats, unit: float) -> None:
        properties = custom_properties(copy)
        for key in (*_NAMES, *_REFERENCES):
            if isinstance(properties.get(key), str) and (name := without_prefix(properties[key])) in names:
                set_property(copy, key, names[name])
        if STORE in copy:
            store(copy, **_renamed(stored(copy), names))
        if "inertia" in properties and role_of(copy) == "inertial":
            set_property(copy, "inertia", carried_inertia(properties["inertia"], flip))
        if role_of(copy) == "link":
            joint = joint_of(copy)
            if "axis" not in joint and joint.get("type") != "fixed" and getattr(copy.data, "bones", None):
                joint["axis"] = list(copy.data.bones[0].matrix_local.col[1][:3])
            joint = carried_joint(joint, flip)
            if "axis" in joint:
                set_property(copy, "joint/axis", joint["axis"])
            if "thread_pitch" in section(joint, "screw"):
                set_property(copy, "joint/screw/thread_pitch", joint["screw"]["thread_pitch"])
            shape_bone(copy, joint, unit)

    def _mirror_settings(self, root: Any, names: dict[str, str]) -> list[str]:
        """The root link stores the excluded pairs and the configurations."""
        model = section(stored(root), "model")
        for key in ("disabled_collisions", "enabled_collisions"):
            if pairs := model.get(key):
                model[key] = pairs + [pair for pair in _renamed(pairs, names) if pair not in pairs]
        for positions in section(model, "configurations").values():
            positions |= {names[joint]: value for joint, value in positions.items() if joint in names}
        store(root, model=model)
        links = {name for link in links_below(root) for name in _names_of(link) if name in names}
        loops = [key for key, each in section(model, "closures").items() if {each["parent"], each["child"]} & links]
        return [f"The loop `{key}` was not mirrored. Use Close Loop on the new limb." for key in loops]


classes = (KINELINT_OT_mirror_limb,)
