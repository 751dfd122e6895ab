"""Turns one armature with many bones into links. The rig and its skinned meshes stay in the file, hidden."""

from collections.abc import Iterator
from typing import Any

import bmesh
import bpy
import numpy as np
from bpy.props import FloatProperty

from ..core.errors import KinelintError
from ..core.wording import count, listing
from ..scene.links import attach_link, link_maker
from ..scene.placing import editable, reparent, set_world, shown_world
from ..scene.properties import custom_properties, link_of, set_role
from ..scene.records import allowed_ranges
from ..scene.transforms import split, tidy, unit_of
from .base import Editing, select_only
from .joints import write_joint
from .markup import adopt, default_model_name


def _joint_of_bone(pose: Any, unit: float) -> dict[str, Any] | None:
    """The one motion that the bone's constraints, locks or IK limits leave. None if they leave several."""
    turn, slide = allowed_ranges(pose)
    spans: list[tuple[str, int, Any]] = []
    for index, name in enumerate("xyz"):
        span = turn[index] if turn else None
        if not span and getattr(pose, f"use_ik_limit_{name}"):
            span = getattr(pose, f"ik_min_{name}"), getattr(pose, f"ik_max_{name}")
        if not (pose.lock_rotation[index] or getattr(pose, f"lock_ik_{name}") or (span and span[0] >= span[1])):
            spans.append(("revolute" if span else "continuous", index, span))
    slides = [("prismatic", i, (s[0] * unit, s[1] * unit)) for i, s in enumerate(slide or ()) if s and s[0] < s[1]]
    limited = [each for each in spans if each[2]] + slides
    free = limited if len(limited) == 1 else spans + slides
    if len(free) != 1:
        return None if free else {"type": "fixed"}
    kind, index, span = free[0]
    axis = [round(value, 6) + 0.0 for value in pose.bone.matrix_local.col[index].xyz]
    return {"type": kind, "axis": axis, "limits": {"lower": tidy(span[0]), "upper": tidy(span[1])} if span else {}}


def _pieces(skin: Any, bones: list[str]) -> Iterator[tuple[str, Any]]:
    """Copies of the mesh, one for each bone, with the faces on which that bone has the largest weight."""
    number = {group.index: bones.index(group.name) for group in skin.vertex_groups if group.name in bones}
    whole = bmesh.new()
    whole.from_mesh(skin.data)
    layer, owners = whole.verts.layers.deform.verify(), []
    for face in whole.faces:  # Blender has no bulk access to weights
        weights = [0.0] * len(bones)
        for vertex in face.verts:
            for group, weight in vertex[layer].items():
                if group in number:
                    weights[number[group]] += weight
        owners.append(weights.index(max(weights)))
    for owner in sorted(set(owners)):
        part = whole.copy()
        others = [face for face, its in zip(part.faces, owners, strict=True) if its != owner]
        bmesh.ops.delete(part, geom=others, context="FACES")
        piece = skin.copy()
        piece.data = skin.data.copy()
        piece.name = piece.data.name = f"{skin.name}_{bpy.path.clean_name(bones[owner])}"
        part.to_mesh(piece.data)
        part.free()
        for modifier in [modifier for modifier in piece.modifiers if modifier.type == "ARMATURE"]:
            piece.modifiers.remove(modifier)
        skin.users_collection[0].objects.link(piece)
        yield bones[owner], piece
    whole.free()


def _is_skin(obj: Any, rig: Any) -> bool:
    deformed = any(modifier.type == "ARMATURE" and modifier.object == rig for modifier in obj.modifiers)
    return obj.type == "MESH" and (deformed or (obj.parent == rig and obj.parent_type == "ARMATURE"))


class KINELINT_OT_armature_to_links(Editing):
    """Make a link of each bone of the active armature, with joints from its constraints and the meshes it moves"""

    bl_idname = "kinelint.armature_to_links"
    bl_label = "Armature to Links"

    effort: FloatProperty(
        name="Effort", description="The effort limit of each moving joint, in N·m or N", default=10, min=0
    )
    velocity: FloatProperty(
        name="Velocity", description="The velocity limit of each moving joint, in rad/s or m/s", default=1, min=0
    )

    def run(self, context: Any) -> None:
        rig = context.view_layer.objects.active
        if not rig or rig.type != "ARMATURE" or len(rig.data.bones) < 2:
            raise KinelintError("select an armature with several bones first")
        skins = [editable(obj) for obj in context.scene.objects if _is_skin(obj, rig)]
        held = [editable(obj) for obj in editable(rig).children if obj not in skins]
        links, undecided = self._links(context, rig)
        first = next(iter(links.values()))
        for obj in held:
            adopt([obj], links.get(obj.parent_bone, first) if obj.parent_type == "BONE" else first)
        for skin in skins:
            for bone, piece in _pieces(skin, list(links)):
                adopt([piece], links[bone])
        if link_of(rig.parent):
            reparent(rig, None)
        for original in (rig, *skins):
            set_role(original, "undefined")
            if context.view_layer.objects.get(original.name) == original:
                original.hide_set(True)
        select_only(context, [first])
        self.report({"INFO"}, f"Made {count(len(links), 'link')}. `{rig.name}` is now hidden")
        advice = "no constraint or lock leaves exactly one axis. They are fixed: use Set Joint."
        self.tell([f"For {listing(undecided)}, {advice}"] if undecided else [])

    def _links(self, context: Any, rig: Any) -> tuple[dict[str, Any], list[str]]:
        world, unit = shown_world(rig), unit_of(context.scene)
        rigid, stretch = split(world, rig.scale)
        size = float(np.abs(np.diag(stretch)[:3]).mean())
        links: dict[str, Any] = {}
        undecided = []
        with link_maker() as make:
            for bone in rig.data.bones:  # parents come first
                name = bpy.path.clean_name(bone.name)
                link = make(name, rig.users_collection[0], bone.length * size)
                if link.name != name:
                    link["link/name"] = name
                rigid[:, 3] = world @ (*bone.head_local, 1)
                set_world(link, rigid)
                above = links[bone.parent.name] if bone.parent else next(iter(links.values()), link_of(rig.parent))
                links[bone.name] = link
                if not above:
                    link["model/name"] = custom_properties(rig).get("model/name") or default_model_name()
                    continue
                attach_link(link, above)
                if (joint := _joint_of_bone(rig.pose.bones[bone.name], unit * size)) is None:
                    undecided.append(name)
                elif "limits" in joint:
                    joint["limits"] |= {"effort": tidy(self.effort), "velocity": tidy(self.velocity)}
                    write_joint(link, joint, unit)
        return links, undecided


classes = (KINELINT_OT_armature_to_links,)
