"""Give links collision shapes that are computed from their visuals."""

from contextlib import closing
from typing import TYPE_CHECKING, Any

import bpy
import numpy as np
from bpy.props import BoolProperty, EnumProperty, IntProperty

from ..core.cases import set_value
from ..core.errors import KinelintError
from ..core.wording import count, distance, listing
from ..geometry.decomposition import FACES, PIECES, convex_pieces, prepare_pieces
from ..geometry.triangle_mesh import Mesh
from ..model.dictionary import entries, free_key
from ..model.pose import identity_pose
from ..scene.parts import hide_dense_collisions
from ..scene.placing import editable, staying
from ..scene.session import current_settings, session
from .background import InBackground, Steps
from .base import Editing, select_only, selected, selected_links

if TYPE_CHECKING:
    from ..analysis.facts import Facts
    from ..model.document import Model


def selected_in_models(context: Any) -> "list[tuple[Facts[Model], dict[str, int]]]":
    """For each model, the keys and numbers of its selected links."""
    from ..analysis.facts import Facts
    from ..analysis.tree import robot

    names, found = {editable(link).name for link in selected_links(context)}, []
    for model in session.read():
        if model.stopped_by:
            raise KinelintError(model.noted[model.stopped_by][0].message)
        facts = Facts(model, current_settings())
        keys = [key for key, seen in entries(model.observed, "links") if seen["object"] in names and seen["editable"]]
        found.append((facts, {key: robot(facts).index[key] for key in keys}))
    return found


def _surface(model: "Model", shapes: list[dict[str, Any]]) -> Mesh:
    """The shapes as one mesh, in their link's frame."""
    from ..scene.figures import shape_triangles

    parts = [part for shape in shapes for part in shape_triangles(shape, model)]
    points = np.concatenate(parts) if parts else np.zeros((0, 3))
    return Mesh(points, np.arange(len(points), dtype=np.int64).reshape(-1, 3))


def _as_shape(model: "Model", stem: str, mesh: Mesh) -> dict[str, Any]:
    from ..fixes.dictionary import keep_mesh

    if not len(mesh.faces):
        raise KinelintError(f"the visual for `{stem}` is flat, so it has no convex hull. Use a primitive")
    return {"pose": identity_pose(), "geometry": {"type": "mesh", "filename": keep_mesh(model, f"{stem}.stl", mesh)}}


class KINELINT_OT_add_collision(InBackground, Editing):
    """Add collision shapes around the visuals of each selected link, and measure how far they depart from them"""

    bl_idname = "kinelint.add_collision"
    bl_label = "Add Collision"

    shape: EnumProperty(
        name="Shape",
        items=[
            ("PRIMITIVE", "Primitive", "The smallest box, cylinder or sphere around the visuals"),
            ("HULL", "Convex Hull", "The smallest convex mesh that contains the visuals"),
            ("COPY", "Same as Visuals", "One collision for each visual"),
            ("DECOMPOSE", "Convex Pieces", "Several convex meshes that follow concave shapes, such as a jaw"),
            ("PART_HULLS", "Hull for Each Part", "One convex hull for each selected visual, or each of the link's"),
            ("CAPSULE", "Capsule", "A capsule around the visuals. URDF has no capsules, but MJCF and SDFormat do"),
        ],
    )
    pieces: IntProperty(name="Pieces", description="The most pieces for each link", default=PIECES, min=1, max=256)
    faces: IntProperty(name="Faces", description="The most triangles in each piece", default=FACES, min=12, max=1024)
    replace: BoolProperty(
        name="Replace",
        description="Delete the collision shapes that the links have. Otherwise, such links are skipped",
        options={"SKIP_SAVE"},
    )
    in_background: BoolProperty(options={"HIDDEN", "SKIP_SAVE"})

    def invoke(self, context: Any, event: Any) -> Any:
        self.in_background = True
        return context.window_manager.invoke_props_dialog(self, confirm_text="Add")

    def draw(self, context: Any) -> None:
        self.layout.use_property_split = True
        for name in ("shape", *(("pieces", "faces") if self.shape == "DECOMPOSE" else ()), "replace"):
            self.layout.prop(self, name)

    def execute(self, context: Any) -> Any:
        waits, self.in_background = self.in_background and self.shape == "DECOMPOSE", False
        return self.start(context) if waits else Editing.execute(self, context)

    def prepare(self, context: Any) -> Steps:
        names = [obj.name for obj in selected(context)]
        meshes = [(key, _surface(facts.model, visuals)) for facts, key, visuals in self._targets(context)[0]]
        for number, (key, mesh) in enumerate(meshes):
            with closing(prepare_pieces(mesh, self.pieces, self.faces)) as waiting:
                for _ in waiting:
                    yield number / len(meshes), f"Decomposing {key}"
        select_only(bpy.context, [bpy.data.objects[name] for name in names if name in bpy.data.objects])

    def _targets(self, context: Any) -> "tuple[list[tuple[Facts[Model], str, list[dict[str, Any]]]], list[str]]":
        """The links to work on, each with its visuals, and the names of those that are skipped."""
        from ..analysis.solids import own_solids

        names, targets, skipped = {obj.name for obj in selected(context)}, [], []
        with np.errstate(all="ignore"):
            for facts, chosen in selected_in_models(context):
                model, visuals = facts.model, own_solids(facts)["visual"]
                for key, index in chosen.items():
                    link, paths = model["links"][key], [visuals.shapes.paths[s] for s in visuals.shapes.of_link(index)]
                    if self.shape == "PART_HULLS" and model.observed["links"][key]["object"] not in names:
                        paths = [path for path in paths if model.locate(path).object in names] or paths
                    if link["collision"] and not self.replace:
                        skipped.append(key)
                    elif visuals.present[index]:
                        targets.append((facts, key, [link["visual"][path[3]] for path in paths]))
        if not targets:
            raise KinelintError(
                "the selected links have a collision already, or no visual to make one from"
                + ". Tick Replace to make new ones" * bool(skipped)
            )
        return targets, skipped

    def run(self, context: Any) -> None:
        from ..scene.edits import SceneEditor

        targets, skipped = self._targets(context)
        edits: dict[Any, list[Any]] = {}
        departures, old = [], []
        with np.errstate(all="ignore"):
            for facts, key, visuals in targets:
                model, shapes = facts.model, self._shapes(facts, key, visuals)
                present = model["links"][key]["collision"]
                owners = [model.locate(("links", key, "collision", name)).object for name in present]
                old += [editable(bpy.data.objects[name or ""]) for name in owners]
                for number, shape in enumerate(shapes):
                    name = f"{key}_collision{number or ''}"
                    path = ("links", key, "collision", free_key(name, present))
                    edits.setdefault(id(model), [model]).append(set_value(path, {"name": name, **shape}))
                departures.append(self._departure(model, key, visuals, shapes))
        for obj in dict.fromkeys(old):  # first, so that their names are free
            with staying(obj.children):
                bpy.data.objects.remove(obj)
        for model, *planned in edits.values():
            SceneEditor(model).apply(planned)
        if self.shape == "COPY":
            hide_dense_collisions(selected_links(context) if self.is_interactive else [])
        notes = [text for _, text in sorted(departures, reverse=True)]
        for text in reversed(notes):  # the status bar keeps the last one
            self.report({"INFO"}, text.replace("`", ""))
        self.tell([f"Skipped {listing(skipped)}. Tick Replace to replace their collision shapes."] if skipped else [])
        session.notes += notes

    def _shapes(self, facts: "Facts[Model]", key: str, visuals: list[dict[str, Any]]) -> list[dict[str, Any]]:
        from ..analysis.primitive_fitting import fitted_capsule, fitted_primitive
        from ..analysis.solids import own_solids
        from ..analysis.tree import robot
        from ..geometry.mesh_measures import hull_of

        model = facts.model
        if self.shape == "COPY":
            return [{field: visual[field] for field in ("pose", "geometry")} for visual in visuals]
        if self.shape == "PRIMITIVE":
            return [fitted_primitive(own_solids(facts)["visual"], robot(facts).index[key])[0]]
        if self.shape == "CAPSULE":
            return [fitted_capsule(_surface(model, visuals).vertices)]
        if self.shape == "DECOMPOSE":
            meshes = convex_pieces(_surface(model, visuals), self.pieces, self.faces)
        else:
            groups = [visuals] if self.shape == "HULL" else [[visual] for visual in visuals]
            meshes = [hull_of(_surface(model, group).vertices) for group in groups]
        return [_as_shape(model, f"{key}_collision{number or ''}", mesh) for number, mesh in enumerate(meshes)]

    def _departure(self, model: "Model", key: str, visuals: list[Any], shapes: list[Any]) -> tuple[float, str]:
        from ..scene.departure import farthest_outside

        beyond = uncovered = 0.0
        if self.shape != "COPY":
            visual, collision = _surface(model, visuals), _surface(model, shapes)
            beyond, uncovered = (
                round(farthest_outside(collision, visual), 4),
                round(farthest_outside(visual, collision), 4),
            )
        figures = f"up to {distance(beyond)} outside the visual"
        figures += f", which sticks out by up to {distance(uncovered)}" if uncovered else ""
        return max(beyond, uncovered), f"`{key}` has {count(len(shapes), 'shape')}, {figures}."


classes = (KINELINT_OT_add_collision,)
