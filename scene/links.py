"""Makes link objects, and keeps a link's bone in step with its joint."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import hypot, isfinite, remainder, tau
from typing import Any

import bpy
from mathutils import Matrix, Vector

from ..core.data_paths import section
from .mirroring import stretch_along
from .placing import object_mode, own_data, reparent, rest_split, staying
from .properties import (
    custom_properties,
    nested,
    remove_properties,
    role_of,
    root_of,
    set_role,
    store,
    stored,
    without_prefix,
)
from .records import allowed_ranges, read_bone
from .transforms import unit_of

TURNING, SLIDING = ("revolute", "continuous"), ("prismatic",)


@contextmanager
def link_maker() -> Iterator[Any]:
    """Gives `make(name, collection, length)`. Bones can only be added in Edit Mode, so one is made and then copied."""
    object_mode()
    layer = bpy.context.view_layer
    active, selected = layer.objects.active, list(layer.objects.selected)
    pattern = bpy.data.armatures.new(".kinelint")
    holder = bpy.data.objects.new(".kinelint", pattern)
    bpy.context.scene.collection.objects.link(holder)
    for obj in selected:
        obj.select_set(False)
    layer.objects.active = holder
    bpy.ops.object.mode_set(mode="EDIT")
    bone = pattern.edit_bones.new("Bone")
    bone.tail, bone.use_relative_parent = (0, 0, 1), True
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.data.objects.remove(holder)
    layer.objects.active = active
    for obj in selected:
        obj.select_set(True)

    def make(name: str, collection: Any, length: float) -> Any:
        data = pattern.copy()
        data.name, data.display_type = name, "STICK"
        link = bpy.data.objects.new(name, data)
        collection.objects.link(link)
        data.transform(Matrix.Scale(max(length, 1e-4), 4))
        link.show_in_front = True
        set_role(link, "link")
        return link

    try:
        yield make
    finally:
        bpy.data.armatures.remove(pattern)


def attach_link(link: Any, parent: Any) -> None:
    """A link that had no joint gets a fixed one."""
    reparent(link, parent)
    remove_properties(link, "model/name")
    store(link, joint={key: value for key, value in section(stored(link), "joint").items() if key != "parent"})
    if not joint_of(link):
        link["joint/name"], link["joint/type"] = joint_name(link), "fixed"
        shape_bone(link, joint_of(link), unit_of(bpy.context.scene))
    link.update_tag()


def joint_name(link: Any) -> str:
    return without_prefix(link.get("link/name", link.name)).removesuffix("_link") + "_joint"


def pose_bone(link: Any) -> Any:
    return link.pose.bones[0] if link.type == "ARMATURE" and link.pose and len(link.pose.bones) == 1 else None


def joint_of(link: Any) -> dict[str, Any]:
    """The joint's properties as they stand, unchecked."""
    return section(nested(custom_properties(link)), "joint")


def limits_of(joint: Mapping[str, Any]) -> tuple[float, float] | None:
    lower, upper = (section(joint, "limits").get(end) for end in ("lower", "upper"))
    usable = isinstance(lower, int | float) and isinstance(upper, int | float) and isfinite(lower + upper)
    return (lower, upper) if usable and lower <= upper and joint.get("type") != "continuous" else None  # type: ignore


def shape_bone(link: Any, joint: Mapping[str, Any], unit: float) -> None:
    """Points the bone along the axis from the link's origin, and limits it as the joint is limited."""
    if link.type == "ARMATURE" and not (link.pose and link.pose.bones):
        bpy.context.view_layer.update()  # a new armature has no pose before it is evaluated
    if not pose_bone(link):
        return
    bone, axis = link.data.bones[0], joint.get("axis", ())
    direction = bone.matrix_local.col[1].xyz
    usable = isinstance(axis, list) and len(axis) == 3 and 0 < hypot(*axis) < 1e30
    wanted = Vector(axis).normalized() if usable else direction
    if (wanted - direction).length > 1e-6 or bone.head_local.length > 0:
        turn = direction.rotation_difference(wanted).to_matrix().to_4x4()
        with staying(() if bone.use_relative_parent else link.children):
            own_data(link).transform(turn @ Matrix.Translation(-link.data.bones[0].head_local))
            link.data.update_tag()
    pose, kind, limits = pose_bone(link), joint.get("type"), limits_of(joint)
    for old in [each for each in pose.constraints if each.type in ("LIMIT_LOCATION", "LIMIT_ROTATION")]:
        pose.constraints.remove(old)
    if kind not in (*TURNING, *SLIDING, "fixed"):
        return
    slide, turn = pose.constraints.new("LIMIT_LOCATION"), pose.constraints.new("LIMIT_ROTATION")
    for limit in (slide, turn):
        limit.owner_space, limit.use_transform_limit = "LOCAL", True
    turn.euler_order = "YXZ"  # with y in the middle, a turn past 90° would be read as two others
    for name in "xyz":
        for limit, switch in ((slide, "use_min_"), (slide, "use_max_"), (turn, "use_limit_")):
            setattr(limit, switch + name, True)
    if kind in TURNING:
        turn.use_limit_y = bool(limits and limits[1] - limits[0] < tau and max(map(abs, limits)) < tau)
        turn.min_y, turn.max_y = limits if limits and turn.use_limit_y else (0, 0)
    elif kind in SLIDING:
        slide.use_min_y = slide.use_max_y = bool(limits and max(map(abs, limits)) / unit < 1000)
        slide.min_y, slide.max_y = (end / unit for end in limits) if limits and slide.use_min_y else (0, 0)


def clear_pose(link: Any) -> None:
    if pose := pose_bone(link):
        pose.matrix_basis = Matrix()


def set_slide_range(pose: Any, span: Sequence[float]) -> None:
    for limit in pose.constraints:
        if limit.type == "LIMIT_LOCATION":
            limit.min_y, limit.max_y = span


def _travel(link: Any) -> float:
    """Metres for each unit that the link's bone slides."""
    return unit_of(bpy.context.scene) * stretch_along(link.data.bones[0].matrix_local.col[1][:3], rest_split(link)[1])


def position_of(link: Any) -> float:
    """Where the joint is drawn: radians, or metres for a prismatic joint. A range that excludes zero holds it at a
    limit."""
    if not (pose := pose_bone(link)):
        return 0.0
    turn, slide = (spans and spans[1] for spans in allowed_ranges(pose))
    if joint_of(link).get("type") in SLIDING:
        return (min(max(pose.location.y, slide[0]), slide[1]) if slide else pose.location.y) * _travel(link)
    angle = pose.rotation_euler.y if pose.rotation_mode == "YXZ" else pose.matrix_basis.to_euler("YXZ").y
    if not turn or turn[0] <= angle <= turn[1]:
        return angle
    # Blender takes the nearest allowed angle around the circle.
    middle = (turn[0] + turn[1]) / 2
    return min(max(middle + remainder(angle - middle, tau), turn[0]), turn[1])


def set_position(link: Any, position: float) -> None:
    """Poses the joint within its limits. The joints that mimic it follow."""
    root = root_of(link)
    followers: dict[str, list[tuple[Any, dict[str, Any]]]] = {}
    for other in root.children_recursive if root else ():
        if role_of(other) == "link" and (mimic := section(joint_of(other), "mimic")):
            followers.setdefault(without_prefix(mimic.get("joint")), []).append((other, mimic))
    pending = [(link, position)]
    while pending:
        link, position = pending.pop()
        joint, pose = joint_of(link), pose_bone(link)
        if not pose:
            continue
        slides, bone = joint.get("type") in SLIDING, read_bone(link)
        held = bone and bone.turn and not slides and bone.turn[1]
        if limits := limits_of(joint) or held:
            position = min(max(position, limits[0]), limits[1])
        if slides:
            travel = _travel(link)
            if limits and abs(travel / unit_of(bpy.context.scene) - 1) > 1e-3:  # the constraint is scaled with the link
                set_slide_range(pose, [end / travel for end in limits])
            pose.location = (0, position / travel, 0)
        else:
            pose.rotation_mode, pose.rotation_euler = "YXZ", (0, position, 0)
        for other, mimic in followers.pop(without_prefix(joint.get("name", link.name)), ()):
            gain, offset = mimic.get("multiplier", 1), mimic.get("offset", 0)
            if isinstance(gain, int | float) and isinstance(offset, int | float):
                pending.append((other, position * gain + offset))
