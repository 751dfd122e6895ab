"""Finds what Phobos 2.1 would export differently from the scene that kinelint has validated."""

from collections.abc import Iterator
from typing import Any

import bpy
import numpy as np

from ..analysis.masses import tensor_of
from ..core.data_paths import section
from ..model.dictionary import LIMITED, entries
from ..model.document import Model
from .evaluation import is_generated
from .hierarchy import NEEDS_A_LINK
from .links import joint_of
from .placing import pose_offset, rest_split, rest_world, shown_world
from .properties import AXIAL_JOINTS, custom_properties, link_of, role_of
from .transforms import IDENTITY

_TOLERANCE = 1e-3


def differences(model: Model) -> list[str]:
    """Returns one sentence for each difference, which names the object."""
    if (unit := model.observed["unit"]) != 1:
        return [f"The scene's unit scale is {unit:g}. Phobos ignores it, so every length would be wrong."]
    objects, found = bpy.data.objects, []
    joints = {joint.get("child"): joint for _, joint in entries(model, "joints")}
    for key, seen in entries(model.observed, "links"):
        link = objects[seen["object"]]
        if not seen["editable"]:
            found.append(f"`{link.name}` is part of a collection instance, which Phobos leaves out.")
            continue
        found += [f"`{link.name}` {fault}." for fault in _of_link(link, seen, joints.get(key, {}))]
        for shape in seen["shapes"]:
            found += [f"`{shape['object']}` {fault}." for fault in _of_shape(objects[shape["object"]], shape)]
        members = list(_members(link))
        for obj in (link, *(obj for obj in members if role_of(obj) in NEEDS_A_LINK or obj.instance_collection)):
            found += [f"`{obj.name}` {fault}." for fault in _of_any(obj)]
        found += _of_inertials(link, [obj for obj in members if role_of(obj) == "inertial"])
    return list(dict.fromkeys(found))


def _members(link: Any) -> Iterator[Any]:
    pending = list(link.children)
    while pending:
        if role_of(obj := pending.pop()) != "link":
            yield obj
            pending += obj.children


def _of_any(obj: Any) -> Iterator[str]:
    role = role_of(obj)
    if obj.parent and role_of(obj.parent) != "link":
        yield f"is a child of `{obj.parent.name}`, which is not a link, so Phobos leaves it out or misplaces it"
    elif obj.instance_collection:
        yield "is a collection instance, which Phobos leaves out"
    elif obj.hide_viewport and role in ("link", "sensor"):
        yield "is disabled in the viewport, so Phobos leaves it out"
    elif not obj.constraints and not np.allclose(obj.matrix_world, shown_world(obj), atol=1e-4):
        yield "is hidden, so Blender has not updated its place and Phobos would use the old one"


def _of_link(link: Any, seen: dict[str, Any], joint: dict[str, Any]) -> Iterator[str]:
    if seen["own_scale"] and not np.allclose(rest_split(link)[1], IDENTITY, atol=_TOLERANCE):
        yield "is scaled or mirrored, which Phobos does not apply to its children"
    if link.children and not np.allclose(pose_offset(link), IDENTITY, atol=1e-4):
        yield "is posed, or kept away from zero by its limits, and Phobos writes that pose as the joint's zero"
    stated = joint_of(link) if link_of(link.parent) else {}
    if joint.get("type") in AXIAL_JOINTS and "axis" in joint and "axis" not in stated:
        yield "has its joint's axis only in its bone, and Phobos reads only `joint/axis`"
    if joint.get("type") in LIMITED and section(joint, "limits").keys() - section(stated, "limits").keys():
        yield "has its joint's limits only in its bone, and Phobos reads only `joint/limits/lower` and `upper`"


def _of_shape(obj: Any, seen: dict[str, Any]) -> Iterator[str]:
    as_mesh = obj.get("geometry/type") == "mesh"
    if obj.type != "MESH":
        yield "is not a mesh object, so Phobos cannot read its shape"
    elif as_mesh and is_generated(obj) and obj.mode != "EDIT":
        yield "has modifiers or shape keys, which Phobos does not apply"
    elif not as_mesh and seen["declared"] == "mesh":
        yield f"is no longer a {obj.get('geometry/type')}, but Phobos would write one"
    elif not as_mesh and "offset" in seen:
        yield "has its origin off its centre, and Phobos centres a primitive on the origin"
    elif role_of(obj.parent) == "link" and np.allclose(rest_split(obj.parent)[1], IDENTITY, atol=_TOLERANCE):
        scale = np.array(seen["scale"])
        if seen["shear"] > _TOLERANCE:
            yield "is sheared, which Phobos cannot write"
        elif as_mesh and (scale < 0).sum() == 2:
            yield "has a negative scale on two axes, so Phobos would write it turned by 180°"
        elif as_mesh and not np.allclose(scale, obj.scale, rtol=_TOLERANCE, atol=0):
            yield "gets part of its scale from its parenting or a delta transform, which Phobos ignores"


def _of_inertials(link: Any, inertials: list[Any]) -> Iterator[str]:
    if len(inertials) > 1:
        names = ", ".join(sorted(f"`{obj.name}`" for obj in inertials))
        yield f"`{link.name}` has several inertials ({names}), which Phobos adds up wrongly."
    for obj in inertials[:1] if len(inertials) == 1 else ():
        inertia = custom_properties(obj).get("inertia")
        if "mass" not in obj or "inertia" not in obj or not isinstance(inertia, list):
            yield f"`{obj.name}` lacks the number properties `mass` and `inertia`, the only ones that Phobos reads."
            continue
        tensor = tensor_of(np.array(inertia, dtype=float))
        (frame, _), (own, stretch) = rest_split(link), rest_split(obj)
        turn = (frame[:3, :3].T @ own[:3, :3]) * np.sign(np.diag(stretch)[:3])
        # Phobos applies the inverse of the object's matrix, with its scale, twice.
        seen = np.array(obj.matrix_local, dtype=float)
        local = seen[:3, :3]
        written = (local @ local).T @ tensor @ local @ local
        if np.abs(written - turn @ tensor @ turn.T).max() > _TOLERANCE * np.abs(tensor).max():
            yield f"`{obj.name}` is rotated or scaled against its link or bone, so Phobos would write a wrong inertia."
        elif not np.allclose(seen[:3, 3], (np.linalg.pinv(rest_world(link)) @ own)[:3, 3], atol=1e-4):
            yield (
                f"`{obj.name}` is parented to a bone without Relative Parenting, so Phobos would write a wrong centre "
                "of mass."
            )
