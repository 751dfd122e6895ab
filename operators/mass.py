"""Give a link, or single parts of it, a mass with the centre and inertia of the shapes."""

from math import isclose
from typing import TYPE_CHECKING, Any, NamedTuple

import bpy
import numpy as np
from bpy.props import EnumProperty, FloatProperty

from ..core.cases import set_value
from ..core.data_paths import section
from ..core.errors import KinelintError
from ..geometry.triangle_mesh import Floats
from ..model.document import Model
from ..model.pose import pose_from_xyz_rpy
from ..scene.placing import editable, hang_at_rest, rest_world, rigid_world, staying
from ..scene.properties import custom_properties, link_of, role_of, store, stored, without_prefix
from ..scene.transforms import tidy
from .base import Editing, selected
from .collisions import selected_in_models

if TYPE_CHECKING:
    from ..analysis.facts import Facts
    from ..model.document import Model


class Part(NamedTuple):
    """One shape as a solid of uniform density, in its link's frame."""

    object: Any
    volume: float
    centre: Floats
    covariance: Floats


def _object(name: str | None) -> Any:
    return bpy.data.objects.get((name or "", None)) or bpy.data.objects[name or ""]


def _parts(facts: "Facts[Model]", index: int, role: str) -> list[Part]:
    from ..analysis.solids import Solids, own_solids

    def each_alone() -> tuple[Floats, Floats, Floats]:
        return Solids(role, shapes, np.arange(len(shapes)), shapes.pose, len(shapes)).moments

    shapes = own_solids(facts)[role].shapes
    if not len(owned := shapes.of_link(index)):
        return []
    volume, centre, covariance = each_alone()
    return [
        Part(_object(facts.model.locate(shapes.paths[shape]).object), volume[shape], centre[shape], covariance[shape])
        for shape in owned
        if volume[shape] > 0
    ]


def _inertial(parts: list[Part], mass: float) -> dict[str, Any]:
    from ..analysis.masses import inertia_of, six_of

    weights = [part.volume for part in parts]
    centre = np.average([part.centre for part in parts], axis=0, weights=weights)
    spreads = [part.covariance + np.outer(part.centre - centre, part.centre - centre) for part in parts]
    tensor = inertia_of(np.average(spreads, axis=0, weights=weights)) * mass
    six = [float(f"{value:.9g}") if abs(value) > 1e-7 * np.trace(tensor) else 0.0 for value in six_of(tensor)]
    return {"mass": mass, "inertia": six, "pose": pose_from_xyz_rpy((centre.round(9) + 0.0).tolist())}


def _shares(parts: list[Part], mass: float) -> list[tuple[Part, float]]:
    volume = sum(part.volume for part in parts)
    return [(part, tidy(float(mass * part.volume / volume))) for part in parts]


def _members(link: Any) -> list[Any]:
    return [obj for obj in link.children_recursive if link_of(obj) == link]


def _remove(obj: Any) -> None:
    with staying(obj.children):
        bpy.data.objects.remove(obj)


class KINELINT_OT_set_mass(Editing):
    """Give each selected link a mass, with the centre and inertia of its shapes. Select single parts to set the mass of
    only those parts"""

    bl_idname = "kinelint.set_mass"
    bl_label = "Set Mass"

    by: EnumProperty(
        name="By",
        items=[
            ("MASS", "Mass", "The mass of each link, or of its selected parts together"),
            ("DENSITY", "Density", "Compute the mass from a density and the volume of the visuals"),
        ],
    )
    mass: FloatProperty(name="Mass (kg)", default=1, min=0, precision=3)
    density: FloatProperty(
        name="Density (kg/m³)",
        description="In kg/m³. For example, PLA has 1240 and aluminium has 2700",
        default=1240,
        min=0,
    )

    def invoke(self, context: Any, event: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self, confirm_text="Set")

    def draw(self, context: Any) -> None:
        self.layout.use_property_split = True
        self.layout.row().prop(self, "by", expand=True)
        self.layout.prop(self, self.by.lower())

    def run(self, context: Any) -> None:
        from ..scene.edits import SceneEditor

        if not getattr(self, self.by.lower()) > 0:
            raise KinelintError(f"the {self.by.lower()} must be above 0")
        objects, notes = set(selected(context)), []
        with np.errstate(all="ignore"):
            plans = [
                (facts.model, {key: self._plan(facts, key, index, objects) for key, index in chosen.items()})
                for facts, chosen in selected_in_models(context)
            ]
        for model, planned in plans:
            edits = []
            for key, (_, parts, chosen) in planned.items():
                if not chosen:
                    inertial = {"name": f"{key}_inertial", **section(model["links"][key], "inertial")}
                    edits.append(set_value(("links", key, "inertial"), inertial | _inertial(parts, self._mass(parts))))
            SceneEditor(model).apply(edits)
            for link, parts, chosen in planned.values():
                if chosen:
                    notes += self._weigh_parts(model, link, parts, chosen)
                else:
                    self._note_shares(link, parts)
        self.tell(notes)

    def _plan(
        self, facts: "Facts[Model]", key: str, index: int, objects: set[Any]
    ) -> tuple[Any, list[Part], list[Part]]:
        """The link, the parts that its mass is spread over, and the selected ones unless the whole link is meant."""
        link = _object(facts.model.observed["links"][key]["object"])
        visuals, collisions = (_parts(facts, index, role) for role in ("visual", "collision"))
        if not (parts := visuals or collisions):  # a collision is only a coarse stand-in for the part
            raise KinelintError(f"`{key}` has no solid shape to compute its inertia from")
        for obj in _members(link):
            if role_of(obj) == "inertial":
                editable(obj)
        for group in (visuals, collisions) if link not in objects else ():
            if chosen := [part for part in group if part.object in objects and editable(part.object)]:
                return link, parts, chosen if len(chosen) < len(group) else []
        return link, parts, []

    def _mass(self, parts: list[Part]) -> float:
        if self.by == "MASS":
            return tidy(self.mass)
        return float(f"{self.density * sum(part.volume for part in parts):.6g}")

    def _note_shares(self, link: Any, parts: list[Part]) -> None:
        """Each part remembers its share of the link's mass, so that weighing it later replaces only that share."""
        shares = {part.object: mass for part, mass in _shares(parts, self._mass(parts))}
        for obj in _members(link):
            if role_of(obj) == "inertial" and obj.parent != link:
                hang_at_rest(obj, link, rest_world(obj))
            elif role_of(obj) in ("visual", "collision") and not obj.library:
                store(obj, mass_share=shares.get(obj))

    def _weigh_parts(self, model: Model, link: Any, parts: list[Part], chosen: list[Part]) -> list[str]:
        """Each part gets an inertial as its child. The inertials of a link add up."""
        from ..scene.write_scene import PartMaker

        inertials = [obj for obj in _members(link) if role_of(obj) == "inertial"]
        general = [obj for obj in inertials if role_of(obj.parent) not in ("visual", "collision")]
        shares = [(part, share) for part in parts if (share := stored(part.object).get("mass_share"))]
        masses = {part.object: (part, mass) for part, mass in _shares(chosen, self._mass(chosen))}
        stated = custom_properties(general[0]).get("mass") if len(general) == 1 else None
        if isinstance(stated, int | float) and shares and isclose(stated, sum(s for _, s in shares), rel_tol=1e-5):
            masses = {part.object: (part, share) for part, share in shares} | masses
            inertials.remove(general[0])
            _remove(general.pop())
        for obj in [obj for obj in inertials if obj.parent in masses]:
            _remove(obj)
        maker, frame = PartMaker(model, model.observed["unit"]), rigid_world(link)
        for holder, (part, mass) in masses.items():
            entry = {"name": f"{without_prefix(holder.name)}_inertial", **_inertial([part], mass)}
            obj = maker.part("inertial", entry, link)
            hang_at_rest(obj, holder, frame @ np.array(obj.matrix_basis, dtype=float))
            store(holder, mass_share=None)
        advice = "If it already includes the selected parts, lower its mass or delete it."
        return [f"The mass was added to that of `{obj.name}`, which was kept. {advice}" for obj in general]


classes = (KINELINT_OT_set_mass,)
