"""Put the worlds and annotation types of `kinelint.spec` into the scene."""

from collections.abc import Mapping
from typing import Any

import bpy
from bpy.props import FloatVectorProperty, StringProperty

from ..core.data_paths import section
from ..core.errors import KinelintError
from ..core.wording import suggestion
from ..model.dictionary import entries
from ..model.document import Model
from ..scene.links import attach_link
from ..scene.properties import link_of, role_of, store, stored
from ..scene.transforms import tidy, unit_of
from .base import Editing, select_only, selected


def spawn(model: Any) -> Any:
    """See `kinelint.spawn_in_scene`."""
    from ..scene.write_scene import write_scene

    model = getattr(model, "model", model)
    if not isinstance(model, Mapping) or not any(entries(model, "links")):
        raise KinelintError("only a world or a model with links can be put into the scene")
    root, _ = write_scene(model if isinstance(model, Model) else Model(model), bpy.context.scene)
    select_only(bpy.context, [root])
    bpy.ops.ed.undo_push(message=f"Spawn {model.get('name')}")
    return root


def _holder(context: Any) -> Any:
    """The selected link, or else the root of an existing world."""
    roots = (obj for obj in context.scene.objects if role_of(obj) == "link" and not link_of(obj.parent))
    chosen = link_of(next(iter(selected(context)), None))
    return chosen or next((root for root in roots if root.get("link/name", root.name) == "map"), None)


def _mount_handle(name: str, holder: Any) -> None:
    from ..spec import ANNOTATION_TYPES

    annotations = section(stored(holder), "semantics")
    for entry in annotations.values():
        if hasattr(ANNOTATION_TYPES.get(entry.get("type")), "handle") and not section(entry, "parts").get("handle"):
            entry["parts"] = section(entry, "parts") | {"handle": name}
            store(holder, semantics=annotations)
            return


class KINELINT_OT_add_annotation(Editing):
    """Add this object at the 3D cursor, on the selected link or else in the scene's world"""

    bl_idname = "kinelint.add_annotation"
    bl_label = "Add Annotated Body"

    type: StringProperty(name="Type", default="Table", options={"HIDDEN"})
    size: FloatVectorProperty(
        name="Size (m)",
        description="Use 0 for the default size of the type",
        subtype="XYZ",
        min=0,
        precision=3,
        options={"SKIP_SAVE"},
    )

    def run(self, context: Any) -> None:
        from ..scene.write_scene import write_scene
        from ..spec import ANNOTATION_TYPES, HomogeneousTransformationMatrix, Scale, World

        if not (kind := ANNOTATION_TYPES.get(self.type)):
            raise KinelintError(f"there is no type `{self.type}`.{suggestion(self.type, ANNOTATION_TYPES)}")
        self.size = [side or usual for side, usual in zip(self.size, kind.default_scale, strict=True)]
        name, number = self.type.lower(), 1
        while name in bpy.data.objects:
            name = f"{self.type.lower()}_{(number := number + 1)}"
        world, holder = World.create_with_root_body(), _holder(context)
        place = HomogeneousTransformationMatrix.from_xyz_rpy(*context.scene.cursor.location * unit_of(context.scene))
        body = kind.get_default_root_specification(Scale(*map(tidy, self.size)))
        kind.get_specification(name, body).spawn(world, parent_T_self=place)
        root, _ = write_scene(world.model, context.scene, holder.users_collection[0] if holder else None)
        (link,) = root.children
        if holder:
            attach_link(link, holder)
            bpy.data.batch_remove([root, root.data])
            if self.type == "Handle":
                _mount_handle(name, holder)
        select_only(context, [link])


classes = (KINELINT_OT_add_annotation,)
