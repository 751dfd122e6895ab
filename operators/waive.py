"""Waive findings, and remove waivers. Each operator is one undo step."""

from typing import Any, NamedTuple

import bpy
from bpy.props import StringProperty

from ..core.errors import KinelintError
from ..core.wording import listing, suggestion
from ..scene.properties import store, stored
from ..scene.session import Item, session
from .base import Operator, paragraph

_DIALOG_WIDTH = 480


class _Target(NamedTuple):
    """What one waiver is about."""

    rule: str
    place: str
    model: str


def _targets_of(item: Item) -> list[_Target]:
    """A finding that only follows from another fault stands for the cases of several rules."""
    from ..validation.findings import place_names

    cases = item.finding.merged or [(item.finding.rule, item.case)]
    return [_Target(rule, place_names(case), item.result.report.name) for rule, case in cases]


def _scene_and_model(context: Any, target: _Target) -> tuple[Any, str]:
    items = [item for item in session.items if (item.finding.rule, item.subject) == target[:2]]
    results = [item.result for item in items] or session.results
    result = next((each for each in results if target.model in ("", each.report.name)), None)
    scene = result and bpy.data.scenes.get(getattr(result.model, "observed", {}).get("scene", ""))
    return scene or context.scene, result.report.name if result else target.model


def _other_waivers(scene: Any, target: _Target, model: str) -> list[dict[str, str]]:
    alone = len(session.results) == 1
    return [
        waiver
        for waiver in stored(scene).get("waivers", [])
        if (waiver["rule"], waiver["place"]) != target[:2] or not (alone or waiver.get("model") == model)
    ]


class Waiving(Operator):
    bl_options = {"UNDO"}

    rule: StringProperty(name="Rule")
    place: StringProperty(name="Place", description="The name of a link, joint, …. The wildcard * matches any name")
    model: StringProperty(name="Model", options={"HIDDEN", "SKIP_SAVE"})

    key: StringProperty(description="One place in the sidebar's list", options={"HIDDEN", "SKIP_SAVE"})
    row: StringProperty(description="One cause in the sidebar's list", options={"HIDDEN", "SKIP_SAVE"})

    def chosen(self) -> list[Item]:
        return [item for item in session.items if item.key == self.key or item.row == self.row]

    def targets(self) -> list[_Target]:
        if not (self.key or self.row):
            return [_Target(self.rule, self.place, self.model)]
        if not (items := self.chosen()):
            raise KinelintError("this finding no longer exists")
        return list(dict.fromkeys(target for item in items for target in _targets_of(item)))


class KINELINT_OT_waive(Waiving):
    """Accept this finding, with a reason. It then blocks neither export nor a headless run"""

    bl_idname = "kinelint.waive"
    bl_label = "Waive"

    reason: StringProperty(name="Reason", description="Why this is intended", options={"SKIP_SAVE"})

    def invoke(self, context: Any, event: Any) -> Any:
        return context.window_manager.invoke_props_dialog(self, width=_DIALOG_WIDTH, confirm_text="Waive")

    def draw(self, context: Any) -> None:
        if items := self.chosen():
            places = listing(dict.fromkeys(item.subject for item in items))
            paragraph(self.layout, f"{items[0].finding.title}, at {places}.", _DIALOG_WIDTH - 20)
        else:
            self.layout.prop(self, "rule")
            self.layout.prop(self, "place")
        field = self.layout.row()
        field.activate_init = True
        field.prop(self, "reason", placeholder="Why is this intended?")

    def run(self, context: Any) -> None:
        from ..validation.catalogue import all_rules

        following = session.next_up
        session.validate()
        targets, rules = self.targets(), all_rules()
        for target in targets:
            if target.rule not in rules:
                raise KinelintError(f"there is no rule `{target.rule}`.{suggestion(target.rule, rules)}")
            if not self.reason.strip() or not target.place:
                raise KinelintError("a waiver needs a place and a reason")
        for target in targets:
            scene, model = _scene_and_model(context, target)
            waiver = {"rule": target.rule, "place": target.place, "reason": self.reason.strip(), "model": model}
            store(scene, waivers=[*_other_waivers(scene, target, model), waiver])
        session.validate()
        if self.key or self.row:
            session.current, session.current_row, session.move_to = None, "", following


class KINELINT_OT_unwaive(Waiving):
    """Remove this waiver from the file"""

    bl_idname = "kinelint.unwaive"
    bl_label = "Remove Waiver"

    def run(self, context: Any) -> None:
        session.validate()
        targets, removed = self.targets(), 0
        for target in targets:
            scene, model = _scene_and_model(context, target)
            kept = _other_waivers(scene, target, model)
            if len(kept) < len(stored(scene).get("waivers", [])):
                store(scene, waivers=kept)
                removed += 1
        if not removed:
            rule, place, _ = targets[0]
            raise KinelintError(f"this file has no waiver of `{rule}` at `{place}`. Is it in kinelint.yaml?")
        session.validate()


classes = (KINELINT_OT_waive, KINELINT_OT_unwaive)
