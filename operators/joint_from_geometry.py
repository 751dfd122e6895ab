"""Take a joint's origin, axis and limits from the shapes of its parts."""

from math import degrees, pi
from typing import Any

import bmesh
import numpy as np
from bpy.props import BoolProperty, FloatProperty, IntProperty, StringProperty

from ..core.data_paths import section
from ..core.errors import KinelintError
from ..core.wording import count, distance
from ..geometry.round_features import Circle, rims, selected_circle, shared_axes
from ..geometry.transforms import apply
from ..scene.links import attach_link, clear_pose, joint_of
from ..scene.mirroring import carried_axis
from ..scene.parts import likely_parent, links_below, world_meshes
from ..scene.placing import editable, pose_offset, rest_split, rest_world, set_world, shown_world, staying
from ..scene.properties import ancestors, link_of, root_of
from ..scene.transforms import unit_of
from .base import Editing, paragraph, select_only, selected_links, sentence
from .joints import write_joint

_COAXIAL = 0.002  # as a share of the smaller link's size


def _circle_in_edit_mode(context: Any) -> Circle:
    points, outline, normals = list[Any](), list[Any](), list[Any]()
    for obj in context.objects_in_mode:
        mesh, world = bmesh.from_edit_mesh(obj.data), shown_world(obj)
        number = {vertex: row for row, vertex in enumerate((v for v in mesh.verts if v.select), len(points))}
        points += [apply(world, np.array(vertex.co)) for vertex in number]
        edges = (edge for edge in mesh.edges if edge.select and sum(face.select for face in edge.link_faces) < 2)
        outline += [[number[vertex] for vertex in edge.verts] for edge in edges]
        normals += [np.array(face.normal) @ np.linalg.pinv(world[:3, :3]) for face in mesh.faces if face.select]
    circle = selected_circle(np.array(points), np.array(outline, dtype=np.int64).reshape(-1, 2), np.array(normals))
    if not circle:
        raise KinelintError("the selection is not round. Select the rim or the face of one hole or shaft")
    return circle


def _shared_axes(parent: Any, child: Any) -> list[Circle]:
    sides = [world_meshes([link]) for link in (parent, child)]
    size = min(max((float(np.linalg.norm(np.ptp(m.vertices, axis=0))) for m in side), default=0) for side in sides)
    first, second = ([circle for mesh in side for circle in rims(mesh)] for side in sides)
    if not (axes := shared_axes(first, second, _COAXIAL * size)):
        raise KinelintError(
            f"`{parent.name}` and `{child.name}` have no holes or shafts on a common axis. "
            "Select a rim in Edit Mode instead"
        )
    return axes


class KINELINT_OT_joint_from_geometry(Editing):
    """Make a revolute joint about the axis that two selected links share, or in Edit Mode about the selected rim or
    face of a hole or shaft"""

    bl_idname = "kinelint.joint_from_geometry"
    bl_label = "Joint from Geometry"

    candidate: IntProperty(
        name="Shared Axis",
        description="Which of the axes that the parts share. The first has the largest rims",
        default=1,
        min=1,
        options={"SKIP_SAVE"},
    )
    swap: BoolProperty(
        name="Swap Parent and Child", description="For two links that are not attached yet", options={"SKIP_SAVE"}
    )
    flip: BoolProperty(name="Reverse the Axis", options={"SKIP_SAVE"})
    find_limits: BoolProperty(
        name="Limits from Contact",
        description="End the range where the link, or what it carries, first touches the rest of the robot",
        default=True,
    )
    effort: FloatProperty(name="Effort (N·m)", description="For a joint that has none yet", default=10, min=0)
    velocity: FloatProperty(name="Velocity (rad/s)", description="For a joint that has none yet", default=1, min=0)

    offered: StringProperty(description="What the dialog says of the parts", options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Any, event: Any) -> Any:
        try:
            parent, child = self._ends(context)
            axes = [] if context.mode == "EDIT_MESH" else _shared_axes(parent, child)
        except KinelintError:
            return self.execute(context)  # which gives the reason
        sizes = [
            f"{distance(2 * each.radius * unit_of(context.scene))} on axis {n}" for n, each in enumerate(axes[:8], 1)
        ]
        self.offered = f"{child.name} will turn on {parent.name}."
        self.offered += f" They share rims of {', '.join(sizes)}." * bool(sizes)
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set")

    def draw(self, context: Any) -> None:
        paragraph(self.layout, self.offered, 280)
        self.layout.use_property_split = True
        names = ("candidate", "swap", "flip", "find_limits", "effort", "velocity")
        for name in names[context.mode == "EDIT_MESH" :]:
            self.layout.prop(self, name)

    def execute(self, context: Any) -> Any:
        try:
            self._picked = _circle_in_edit_mode(context) if context.mode == "EDIT_MESH" else None
        except KinelintError as error:
            self.report({"ERROR"}, sentence(str(error)))
            return {"CANCELLED"}
        return Editing.execute(self, context)

    def _ends(self, context: Any) -> tuple[Any, Any]:
        links = selected_links(context)
        if len(links) == 1 and (parent := link_of(links[0].parent)):
            return parent, links[0]
        if len(links) != 2:
            raise KinelintError("select the two links that the joint connects, or one link that has a parent")
        parent = likely_parent(links)
        child = links[parent == links[0]]
        if parent not in ancestors(child):
            parent, child = (child, parent) if self.swap else (parent, child)
        if (present := link_of(child.parent)) and present != parent:
            raise KinelintError(f"`{child.name}` is attached to `{present.name}`. Use Attach to Link to change that")
        return parent, child

    def _shared(self, parent: Any, child: Any, unit: float) -> tuple[Circle, str]:
        axes = _shared_axes(parent, child)
        self.candidate = min(self.candidate, len(axes))
        circle = axes[self.candidate - 1]
        return circle, f"shared axis {self.candidate} of {len(axes)}, {distance(2 * circle.radius * unit)} across"

    def run(self, context: Any) -> None:
        parent, child = self._ends(context)
        for obj in (child, *child.children):
            editable(obj)
        unit, notes = unit_of(context.scene), list[str]()
        circle, source = (self._picked, "the selection") if self._picked else self._shared(parent, child, unit)
        inward = np.linalg.pinv(shown_world(child) @ pose_offset(child))
        origin, axis = apply(inward, circle.centre), inward[:3, :3] @ circle.axis * (-1 if self.flip else 1)
        if link_of(child.parent) != parent:
            attach_link(child, parent)
        world = rest_world(child)
        world[:3, 3] = apply(world, origin)
        with staying(child.children):
            set_world(child, world)
        clear_pose(child)
        old = joint_of(child)
        limits = {"lower": -pi / 2, "upper": pi / 2, "effort": self.effort, "velocity": self.velocity}
        limits |= section(old, "limits") if old.get("type") in ("revolute", "continuous") else {}
        axis = [round(value, 6) + 0.0 for value in (axis / np.linalg.norm(axis)).tolist()]
        if self.find_limits:
            context.view_layer.update()
            with np.errstate(all="ignore"):
                limits |= self._limits(child, axis, notes)
        write_joint(child, {"type": "revolute", "axis": axis, "limits": limits}, unit)
        select_only(context, [child])
        span = f"from {degrees(limits['lower']):.0f}° to {degrees(limits['upper']):.0f}°"
        self.report({"INFO"}, f"{child.name} turns on {parent.name} about {source}, {span}")
        self.tell(notes)

    def _limits(self, child: Any, axis: list[float], notes: list[str]) -> dict[str, float]:
        from ..geometry.free_turn import free_turn

        moving, world = links_below(child), shown_world(child)
        still = [link for link in links_below(root_of(child)) if link not in moving]
        rigid = world @ np.linalg.pinv(stretch := rest_split(child)[1])
        about = rigid[:3, :3] @ carried_axis(axis, "revolute", stretch)
        (lower, upper), overlapping = free_turn(
            world_meshes(moving), world_meshes(still), world[:3, 3], about / np.linalg.norm(about)
        )
        if overlapping:
            pairs = count(overlapping, "pair")
            notes.append(f"The limits of `{child.name}` ignore {pairs} of parts that overlap already.")
        if lower is None or upper is None:
            notes.append(f"`{child.name}` can turn all the way round. Its limits are ±180°; Set Joint changes them.")
            lower, upper = -pi, pi
        return {"lower": round(lower, 4), "upper": round(upper, 4)}


classes = (KINELINT_OT_joint_from_geometry,)
