"""Go to a finding: select its objects and frame them."""

from collections.abc import Iterator
from typing import Any

import bpy
import numpy as np
from bpy.props import StringProperty
from mathutils import Vector

from ..core.errors import KinelintError
from ..core.wording import suggestion
from ..geometry.marks import Mark
from ..geometry.transforms import apply
from ..geometry.triangle_mesh import Floats
from ..scene.figures import Figure
from ..scene.placing import rigid_world
from ..scene.properties import link_of, role_of
from ..scene.session import Item, objects_by_uid, session
from .base import Operator, paragraph, select_only

_DIALOG_WIDTH = 480


def shapes_of(link: Any) -> list[Any]:
    """The link's visuals, or its collisions if it has none."""
    found: dict[str, list[Any]] = {"visual": [], "collision": []}
    pending = [link]
    while pending:
        obj = pending.pop()
        found.get(role_of(obj), []).append(obj)
        pending += [child for child in obj.children if role_of(child) != "link"]
    return found["visual"] or found["collision"]


def viewports(context: Any) -> Iterator[Any]:
    """The viewport that was clicked in, or else all viewports."""
    if context.area and context.area.type == "VIEW_3D":
        yield context.area
    elif not bpy.app.background:
        yield from (area for window in context.window_manager.windows for area in window.screen.areas)


def reveal(context: Any, item: Item, frame: bool = True) -> None:
    """Nothing is unhidden: for a hidden object, its link is selected."""
    by_uid = objects_by_uid()
    objects = [by_uid[key] for key in item.objects if key in by_uid]
    _go_to_line(item)
    if not objects:
        return
    if context.mode == "OBJECT":
        select_only(context, [obj if obj.visible_get() else link_of(obj) or obj for obj in objects])
    if frame:
        links = [link for obj in objects if (link := link_of(obj))]
        shown = [*objects, *(shape for link in links[:20] for shape in shapes_of(link))]
        points = [apply(np.array(obj.matrix_world), np.array(obj.bound_box)) for obj in shown]
        matrix, figures = evidence_of(item, by_uid)
        framed = [figure for mark, figure in figures if mark["role"] != "context" or mark["type"] == "arrow"]
        points += [apply(matrix, part.reshape(-1, 3)) for figure in framed for part in figure]
        _frame(context, np.concatenate(points[: len(shown)]), np.concatenate(points))


def evidence_of(item: Item | None, objects: dict[int, Any]) -> tuple[Floats, list[tuple[Mark, Figure]]]:
    """The matrix that takes a finding's figures to the world, and those figures."""
    seen = getattr(item.result.model, "observed", {}) if item else {}
    if not item or not (root := objects.get(session.uids.get(seen.get("root", ""), 0))):
        return np.eye(4), []
    return rigid_world(root) @ np.diag([1 / seen["unit"]] * 3 + [1]), item.figures


def _frame(context: Any, own: Floats, with_evidence: Floats) -> None:
    """Evidence that is far larger than the part, such as an inertia in the wrong unit, is framed only in part."""
    reach = 8 * np.linalg.norm(np.ptp(own, axis=0)) or np.inf
    points = with_evidence.clip(own.min(axis=0) - reach, own.max(axis=0) + reach)
    centre, size = (points.min(axis=0) + points.max(axis=0)) / 2, float(np.linalg.norm(np.ptp(points, axis=0)))
    for area in viewports(context):
        if area.type == "VIEW_3D" and np.isfinite(size):
            space, view = area.spaces.active, area.spaces.active.region_3d
            if view.view_perspective == "CAMERA":
                view.view_perspective = "PERSP"
            if size:
                view.view_distance = max(size * 2.2 * space.lens / 50, space.clip_start * 4)
            # The sidebar covers the right of the view, whose width is 72 mm over the lens, times the distance.
            covered = next(region.width for region in area.regions if region.type == "UI") / max(area.width, 1)
            aside = view.view_rotation @ Vector((covered / 2 * view.view_distance * 72 / space.lens, 0, 0))
            view.view_location = Vector(centre.tolist()) + aside


def sheet_text_of(item: Item) -> Any:
    """The text block of the build sheet, if that is where the finding is."""
    sheet = getattr(item.result.model, "observed", {}).get("build_sheet")
    place = item.case.places[0]
    return (
        bpy.data.texts.get(sheet["name"]) if sheet and place.line and str(place.file).endswith(sheet["name"]) else None
    )


def _go_to_line(item: Item) -> None:
    if text := sheet_text_of(item):
        line = min(item.case.places[0].line or 1, len(text.lines)) - 1
        text.select_set(line, 0, line, len(text.lines[line].body))


class KINELINT_OT_show(Operator):
    """Select and frame the objects of this finding"""

    bl_idname = "kinelint.show"
    bl_label = "Show Finding"

    rule: StringProperty(name="Rule", options={"SKIP_SAVE"})
    place: StringProperty(
        name="Place",
        description="The name of a link or a joint. Leave it empty to show the first place",
        options={"SKIP_SAVE"},
    )
    key: StringProperty(description="One place in the sidebar's list", options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Any) -> None:
        for item in session.items:
            if self.key in ("", item.key) and self.rule in ("", item.finding.rule) and self.place in ("", item.subject):
                session.current, session.current_row = item, ""
                reveal(context, item)
                return
        raise KinelintError("there is no such finding. Validate first")


class KINELINT_OT_explain(Operator):
    """Show what this rule checks, why, and how to fix it"""

    bl_idname = "kinelint.explain"
    bl_label = "Explain Rule"

    rule: StringProperty(name="Rule")

    def _docs(self) -> dict[str, str]:
        from ..validation.catalogue import all_rules

        if self.rule not in (rules := all_rules()):
            raise KinelintError(f"there is no rule `{self.rule}`.{suggestion(self.rule, rules)}")
        return rules[self.rule].docs

    def invoke(self, context: Any, event: Any) -> Any:
        if self.execute(context) != {"FINISHED"}:
            return {"CANCELLED"}
        return context.window_manager.invoke_popup(self, width=_DIALOG_WIDTH)

    def draw(self, context: Any) -> None:
        self.layout.label(text=self.rule, translate=False)
        for text, icon in zip(self._docs().values(), ("VIEWZOOM", "QUESTION", "MODIFIER"), strict=True):
            paragraph(self.layout, text, _DIALOG_WIDTH - 20, icon)

    def run(self, context: Any) -> None:
        self.report({"INFO"}, " ".join(self._docs().values()))


classes = (KINELINT_OT_show, KINELINT_OT_explain)
