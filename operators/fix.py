"""Fix findings. Each operator is one undo step."""

from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bpy.props import BoolProperty, StringProperty

from ..core.errors import KinelintError
from ..scene.placing import object_mode
from ..scene.session import Item, current_settings, session
from .base import Operator, paragraph, tally

if TYPE_CHECKING:
    from ..core.cases import Fix

MAX_ROUNDS = 30
_DIALOG_WIDTH = 480
_MOST_LISTED = 12


def _fix_of(item: Item) -> "Fix":
    assert item.case.fix
    return item.case.fix


def _with_other_fix(item: Item) -> Item:
    other = copy(item)
    other.case = replace(item.case, fix=item.case.other_fix)
    return other


def _is_automatic(fix: "Fix") -> bool:
    return fix.safe and not fix.obstacle


def _foresee(items: list[Item]) -> None:
    """Adds to each unsafe fix the new findings that it would cause."""
    from ..fixes.trials import try_unsafe_fixes

    for result in session.results:
        chosen = [(item.finding.rule, item.case) for item in items if item.result is result]
        try_unsafe_fixes(result.model, result.report, current_settings(), chosen)


def fixable(rule: str = "", unsafe: bool = False) -> list[Item]:
    offered = [item for item in session.items if item.case.fix and item.level != "waived" and not session.file]
    offered = [item for item in offered if rule in ("", item.finding.rule)]
    # A note is often intended, so it is fixed only on request.
    return [item for item in offered if unsafe or (item.level != "note" and _is_automatic(_fix_of(item)))]


def _apply(items: list[Item], refused: dict[str, str]) -> int:
    """Applies the fixes and returns how many succeeded. All of a model's are tried at once, and one by one if that
    fails."""
    from ..fixes.ordering import OBJECTS, RENAMES, stage
    from ..model.document import Model
    from ..scene.edits import SceneEditor

    done = 0
    for result in session.results:
        group = [item for item in items if item.result is result]
        if not group or not isinstance(result.model, Model):
            continue
        editor = SceneEditor(result.model)
        if len(group) > 1 and stage(_fix_of(group[0])) != OBJECTS:
            try:
                editor.apply([edit for item in group for edit in _fix_of(item).edits])
            except KinelintError:
                pass
            else:
                done += len(group)
                continue
        for item in group:
            try:
                editor.apply(_fix_of(item).edits)
            except KinelintError as error:
                refused[item.key] = f"{_fix_of(item).description}: not done, because {error}."
            else:
                done += 1
                if stage(_fix_of(item)) == RENAMES:
                    break
    return done


def fix_repeatedly(wanted: Any) -> tuple[int, list[str]]:
    """Fixes what `wanted()` lists, one fix for each link or joint in each round, because one fix can change the
    next."""
    from ..fixes.ordering import next_batch, stage

    object_mode()
    session.validate()
    notes: list[str] = []
    refused: dict[str, str] = {}
    tried: set[tuple[str, str]] = set()
    total = 0
    for _ in range(MAX_ROUNDS):
        items = [i for i in wanted() if i.key not in refused and (i.key, _fix_of(i).description) not in tried]
        if not items:
            break
        first = min(stage(_fix_of(item)) for item in items)
        items = [item for item in items if stage(_fix_of(item)) == first]
        chosen = [
            i for result in session.results for i in next_batch((i for i in items if i.result is result), _fix_of)
        ]
        _foresee(chosen)
        notes += [f"{_fix_of(item).explained}." for item in chosen if _fix_of(item).brings]
        done = _apply(chosen, refused)
        if done + sum(item.key in refused for item in chosen) == len(chosen):
            tried |= {(item.key, _fix_of(item).description) for item in chosen}
        total += done
        session.validate()
    return total, [*notes, *refused.values()]


class Fixing(Operator):
    bl_options = {"UNDO"}

    def wanted(self) -> list[Item]:
        raise NotImplementedError

    def invoke(self, context: Any, event: Any) -> Any:
        try:
            session.validate()
        except KinelintError:
            return self.execute(context)
        if not self.wanted():
            return self.execute(context)
        _foresee(self.wanted())
        return context.window_manager.invoke_props_dialog(self, width=_DIALOG_WIDTH, confirm_text="Fix")

    def draw(self, context: Any) -> None:
        fixes = [_fix_of(item) for item in self.wanted()]
        for fix in fixes[:_MOST_LISTED]:
            paragraph(self.layout, fix.explained, _DIALOG_WIDTH - 20, "CHECKMARK" if fix.safe else "QUESTION")
        if len(fixes) > _MOST_LISTED:
            self.layout.label(text=f"and {len(fixes) - _MOST_LISTED} more", icon="BLANK1")
        if not all(fix.safe for fix in fixes):
            self.layout.label(text="This fix is unsafe: it changes the robot. Check the result.", icon="ERROR")

    def execute(self, context: Any) -> Any:
        self._fixed = 0
        outcome = Operator.execute(self, context)
        return outcome if self._fixed else {"CANCELLED"}

    def run(self, context: Any) -> None:
        self._fixed, refused = fix_repeatedly(self.wanted)
        self.report({"INFO"}, f"Fixed {self._fixed}. {tally(session.results)}" if self._fixed else "Nothing to fix")
        self.tell(refused)


class KINELINT_OT_fix(Fixing):
    """Apply the fix of this finding"""

    bl_idname = "kinelint.fix"
    bl_label = "Fix"

    rule: StringProperty(name="Rule", description="The rule whose findings to fix", options={"SKIP_SAVE"})
    place: StringProperty(
        name="Place",
        description="The name of a link or a joint. Leave it empty to fix all places",
        options={"SKIP_SAVE"},
    )
    key: StringProperty(description="One place in the sidebar's list", options={"HIDDEN", "SKIP_SAVE"})
    row: StringProperty(description="One cause in the sidebar's list", options={"HIDDEN", "SKIP_SAVE"})
    other_side: BoolProperty(
        name="Other Side",
        description="For a difference between two sides, change the twin instead",
        options={"HIDDEN", "SKIP_SAVE"},
    )

    @classmethod
    def description(cls, context: Any, properties: Any) -> str:
        item = session.find(properties.key) if properties.key else None
        fix = item and (item.case.other_fix if properties.other_side else item.case.fix)
        return fix.description if fix else "Apply the fix at every place that has one"

    def wanted(self) -> list[Item]:
        items = fixable(self.rule, unsafe=True) if self.rule or self.key or self.row else []
        if self.other_side and (self.rule or self.key):
            items = [
                _with_other_fix(item)
                for item in session.items
                if item.case.other_fix and self.rule in ("", item.finding.rule)
            ]
        items = [item for item in items if self.row in ("", item.row)]
        return [item for item in items if self.key in ("", item.key) and self.place in ("", item.subject)]

    def run(self, context: Any) -> None:
        following = session.next_up if self.key or self.row else []
        super().run(context)
        if self._fixed and not (session.current or session.current_row):
            session.move_to = following


class KINELINT_OT_fix_all(Fixing):
    """Apply every safe fix, until none is left. Fixes that change a name or the robot's physics are left out"""

    bl_idname = "kinelint.fix_all"
    bl_label = "Fix All"

    def wanted(self) -> list[Item]:
        return fixable()


classes = (KINELINT_OT_fix, KINELINT_OT_fix_all)
