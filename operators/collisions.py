"""Give links collision shapes that are computed from their visuals."""

from typing import TYPE_CHECKING, Any

import numpy as np
from bpy.props import EnumProperty

from ..core.cases import Edit, set_value
from ..core.errors import KinelintError
from ..model.dictionary import entries
from ..scene.placing import editable
from ..scene.session import current_settings, session
from .base import Editing, selected_links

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


class KINELINT_OT_add_collision(Editing):
    """Add a collision shape around the visuals of each selected link that has none"""

    bl_idname = "kinelint.add_collision"
    bl_label = "Add Collision"

    shape: EnumProperty(
        name="Shape",
        items=[
            ("PRIMITIVE", "Primitive", "The smallest box, cylinder or sphere around the visuals"),
            ("HULL", "Convex Hull", "The smallest convex mesh that contains the visuals"),
            ("COPY", "Same as Visuals", "One collision for each visual"),
        ],
    )

    def run(self, context: Any) -> None:
        from ..scene.edits import SceneEditor

        with np.errstate(all="ignore"):
            planned = [
                (facts.model, [edit for key, index in chosen.items() for edit in self._edits(facts, key, index)])
                for facts, chosen in selected_in_models(context)
            ]
        for model, edits in planned:
            SceneEditor(model).apply(edits)
        if not any(edits for _, edits in planned):
            raise KinelintError("the selected links have a collision already, or no visual to make one from")

    def _edits(self, facts: "Facts[Model]", key: str, index: int) -> list[Edit]:
        from ..analysis.primitive_fitting import fitted_primitive
        from ..analysis.solids import own_solids

        link, visuals = facts.model["links"][key], own_solids(facts)["visual"]
        if link["collision"] or not visuals.present[index]:
            return []
        usable = [str(visuals.shapes.paths[shape][3]) for shape in visuals.shapes.of_link(index)]
        if self.shape == "HULL":
            return [{"op": "add_hull", "path": ["links", key, "collision", f"{key}_collision"], "value": usable}]
        if self.shape == "COPY":
            shapes = [{field: link["visual"][name][field] for field in ("pose", "geometry")} for name in usable]
        else:
            shapes = [fitted_primitive(visuals, index)[0]]
        named = {f"{key}_collision{number or ''}": shape for number, shape in enumerate(shapes)}
        return [set_value(("links", key, "collision", name), {"name": name, **named[name]}) for name in named]


classes = (KINELINT_OT_add_collision,)
