"""Mark a scene up as Phobos would: links, roles and geometry types."""

from typing import Any

import bpy
import numpy as np
from bpy.props import BoolProperty, EnumProperty, StringProperty

from ..core.errors import KinelintError
from ..core.wording import listing
from ..model.dictionary import GEOMETRY_TYPES
from ..scene.evaluation import GEOMETRY_OBJECTS, Evaluation
from ..scene.links import attach_link, link_maker
from ..scene.parts import likely_parent
from ..scene.placing import editable, reparent, rest_split, set_world, shown_world
from ..scene.primitives import true_type
from ..scene.properties import (
    ancestors,
    custom_properties,
    link_of,
    role_of,
    set_geometry_type,
    set_role,
    store,
    without_prefix,
)
from ..scene.transforms import split
from .base import Editing, paragraph, select_only, selected, selected_links
from .sensors import type_named_in


def mark_shape(objects: list[Any], role: str | None, kind: str = "AUTO") -> None:
    """Gives the objects a role, unless that is None, and a geometry type. "AUTO" is the primitive that each is."""
    evaluation = Evaluation(bpy.context.scene)
    try:
        scales = [tuple(np.diag(rest_split(editable(obj))[1])[:3]) for obj in objects]
        kinds = [
            true_type(evaluation.mesh(obj), scale) if kind == "AUTO" else kind
            for obj, scale in zip(objects, scales, strict=True)
        ]
    finally:
        evaluation.close()
    for obj, found in zip(objects, kinds, strict=True):
        if role:
            set_role(obj, role)
        if not role or "geometry/type" not in custom_properties(obj):
            set_geometry_type(obj, found)
            primitive = found if found != "mesh" else None
            store(obj, detected_type=kind == "AUTO" and primitive, chosen_type=kind != "AUTO" and primitive)
        obj.update_tag()


def has_shape(obj: Any) -> bool:
    return obj.type in GEOMETRY_OBJECTS


def adopt(objects: list[Any], link: Any) -> None:
    """Attaches the objects to the link without moving them. Unmarked meshes become visuals."""
    for obj in objects:
        if role_of(obj) == "link":
            attach_link(obj, link)
        elif not any(above in objects for above in ancestors(obj)):
            reparent(obj, link)
    mark_shape([obj for obj in objects if role_of(obj) == "undefined" and has_shape(obj)], "visual")


def default_model_name() -> str:
    return bpy.path.clean_name(bpy.path.display_name_from_filepath(bpy.data.filepath)) or "robot"


class KINELINT_OT_make_link(Editing):
    """Make one link (a rigid part) from the selected objects. Meshes without a role become its visuals"""

    bl_idname = "kinelint.make_link"
    bl_label = "Make Link"

    name: StringProperty(
        name="Name", description="Leave it empty to use the name of the active object", options={"SKIP_SAVE"}
    )
    origin: EnumProperty(
        name="Origin",
        description="Where the link's joint is",
        items=[("OBJECT", "Active Object", "The active object's origin"), ("CURSOR", "3D Cursor", "")],
    )
    align: EnumProperty(name="Axes", items=[("WORLD", "World", ""), ("OBJECT", "Active Object", "")])
    each: BoolProperty(
        name="One for Each Object",
        description="Make a link at each selected object, parented as the objects are",
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Any, event: Any) -> Any:
        """A dialog, because the redo panel starts collapsed and is lost at the next click."""
        return context.window_manager.invoke_props_dialog(self, confirm_text="Make")

    def draw(self, context: Any) -> None:
        self.layout.use_property_split = True
        self.layout.prop(self, "name")
        self.layout.row().prop(self, "origin", expand=True)
        self.layout.row().prop(self, "align", expand=True)
        self.layout.prop(self, "each")

    def run(self, context: Any) -> None:
        objects = [editable(obj) for obj in selected(context) if role_of(obj) != "link"]
        if not objects:
            raise KinelintError("select the objects of one rigid part first")
        groups = [[obj] for obj in sorted(objects, key=lambda obj: len([*ancestors(obj)]))] if self.each else [objects]
        with link_maker() as make:
            links = [self._link(context, make, group) for group in groups]
        select_only(context, links)

    def _link(self, context: Any, make: Any, objects: list[Any]) -> Any:
        first = objects[0]
        stem = bpy.path.clean_name(without_prefix(first.name).removeprefix("visual_"))
        name = self.name if self.name and not self.each else f"{stem}_link"
        link = make(name, first.users_collection[0], max(max(obj.dimensions) for obj in objects) / 2 or 0.1)
        if link.name != name and self.name:
            link["link/name"] = name
        world = split(shown_world(first), first.scale)[0]
        if self.align == "WORLD":
            world[:3, :3] = np.eye(3)
        if self.origin == "CURSOR" and not self.each:
            world[:3, 3] = context.scene.cursor.location
        set_world(link, world)
        top = next((above for above in reversed([*ancestors(first)]) if above in objects), first)
        if above := link_of(top):
            attach_link(link, above)
        else:
            link["model/name"] = default_model_name()
        adopt(objects, link)
        return link


def _selected_links(context: Any) -> list[Any]:
    return list(dict.fromkeys(filter(None, map(link_of, selected(context)))))


class KINELINT_OT_attach(Editing):
    """Attach the selected objects and links to one of the selected links. Nothing moves"""

    bl_idname = "kinelint.attach"
    bl_label = "Attach to Link"

    parent: StringProperty(
        name="Parent",
        description="The link that carries the others. Leave it empty for the active object's link",
        search=lambda self, context, text: [link.name for link in _selected_links(context)],
        options={"SKIP_SAVE"},
    )

    def invoke(self, context: Any, event: Any) -> Any:
        """The viewport makes the last click active and the Outliner the first, so the order says nothing."""
        if not (links := _selected_links(context)) or len(selected(context)) < 2:
            return self.execute(context)
        self.parent = likely_parent([link for link in links if link.select_get()] or links).name
        return context.window_manager.invoke_props_dialog(self, confirm_text="Attach")

    def draw(self, context: Any) -> None:
        # The text comes first, because the dialog opens with its first row under the pointer, and Enter acts on that.
        parent = self.parent or context.view_layer.objects.active.name
        names = [obj.name for obj in selected(context) if obj.name != parent]
        paragraph(self.layout, f"{parent} will carry {listing(names)}.", 280)
        self.layout.use_property_split = True
        self.layout.prop(self, "parent")

    def run(self, context: Any) -> None:
        active = bpy.data.objects.get(self.parent) if self.parent else context.view_layer.objects.active
        if self.parent and not link_of(active):
            raise KinelintError(f"there is no link `{self.parent}`")
        link, objects = link_of(active), [editable(obj) for obj in selected(context) if obj != active]
        if not link or not objects:
            raise KinelintError("select the objects to attach first, and the parent link last")
        objects = [obj for obj in objects if obj != link]
        if above := next((obj for obj in objects if obj in [*ancestors(link)]), None):
            raise KinelintError(f"`{link.name}` is a descendant of `{above.name}`, so it cannot also be its parent")
        adopt(objects, link)
        self.report({"INFO"}, f"{link.name} now carries {listing(obj.name for obj in objects)}".replace("`", ""))


class KINELINT_OT_set_role(Editing):
    """Set the role of the selected objects in the robot"""

    bl_idname = "kinelint.set_role"
    bl_label = "Set Role"

    role: EnumProperty(
        name="Role",
        items=[
            ("visual", "Visual", "A shape that is displayed"),
            ("collision", "Collision", "A shape that is used for collisions"),
            ("inertial", "Inertial", "The link's mass, centred at this object's origin"),
            ("sensor", "Sensor", "A sensor, at this object's origin"),
            ("link", "Link", "An armature with one bone. For meshes, use Make Link"),
            ("undefined", "None", "Not a part of the robot"),
        ],
    )

    def run(self, context: Any) -> None:
        objects, is_shape = [editable(obj) for obj in selected(context)], self.role in ("visual", "collision")
        if not objects:
            raise KinelintError("select the objects first")
        for obj in objects:
            if is_shape and not has_shape(obj) and not obj.instance_collection:
                raise KinelintError(f"`{obj.name}` has no surface, so it cannot be a {self.role}")
            if self.role == "link" and has_shape(obj):
                raise KinelintError(f"`{obj.name}` is a shape. Use Make Link to give it a link")
        if is_shape:
            mark_shape(objects, self.role)
        notes = []
        for obj in objects:
            set_role(obj, self.role)
            if self.role == "sensor" and "type" not in obj:
                obj["type"] = type_named_in(obj) or "IMU"
                notes.append(f"`{obj.name}` got the sensor type {obj['type']}. Change it under Active Object.")
            obj.update_tag()
        self.tell(notes)


class KINELINT_OT_set_geometry_type(Editing):
    """Set whether the selected visuals and collisions are exported as primitives or as meshes"""

    bl_idname = "kinelint.set_geometry_type"
    bl_label = "Set Geometry Type"

    type: EnumProperty(
        name="Type",
        items=[
            ("AUTO", "Detect", "Export a box, cylinder or sphere while the mesh has that shape, and a mesh otherwise"),
            *((kind, kind.title(), "") for kind in GEOMETRY_TYPES),
        ],
    )

    def run(self, context: Any) -> None:
        if not (objects := [obj for obj in selected(context) if role_of(obj) in ("visual", "collision")]):
            raise KinelintError("select visuals or collisions first")
        mark_shape(objects, None, self.type)


class KINELINT_OT_select_links(Editing):
    """Select this link, or the links that hold the selected shapes"""

    bl_idname = "kinelint.select_links"
    bl_label = "Select Link"
    bl_options = {"UNDO"}

    name: StringProperty(options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Any) -> None:
        named = link_of(bpy.data.objects.get(self.name))
        select_only(context, [named] if named else selected_links(context))


classes = (
    KINELINT_OT_select_links,
    KINELINT_OT_make_link,
    KINELINT_OT_attach,
    KINELINT_OT_set_role,
    KINELINT_OT_set_geometry_type,
)
