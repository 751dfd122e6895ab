"""Create and edit the build sheet that is saved in the .blend."""

from typing import Any

import bpy

from ..core.errors import KinelintError
from ..core.wording import count
from ..model.document import Model
from ..scene.placing import editable
from ..scene.session import current_settings, objects_by_uid, session
from .base import Operator
from .import_export import chosen_result


def _model_and_root(context: Any) -> tuple[Model, Any]:
    session.validate()
    model = chosen_result("", context).model
    if model.stopped_by or not isinstance(model, Model):
        raise KinelintError("there is no robot in this file yet")
    return model, objects_by_uid()[session.uids[model.observed["root"]]]


class KINELINT_OT_create_sheet(Operator):
    """Write a first build sheet from the robot's wheels and chassis, and keep it in this file"""

    bl_idname = "kinelint.create_sheet"
    bl_label = "Create Build Sheet"
    bl_options = {"UNDO"}

    def run(self, context: Any) -> None:
        from ..analysis.mobile.sheet_draft import first_sheet
        from ..formats.build_sheet import sheet_text
        from ..scene.write_scene import write_sheet

        model, root = _model_and_root(context)
        if saved := model.observed.get("build_sheet"):
            raise KinelintError(f"this robot has the sheet `{saved['name']}`. Delete that text to start again")
        sheet = model.get("build") or first_sheet(model, current_settings())
        text = write_sheet(editable(root), sheet_text(sheet))
        session.validate()
        self.report({"INFO"}, f"Wrote `{text.name}` with {count(len(sheet.get('parts') or ()), 'part')}")


def _text_editor(context: Any) -> Any:
    """A Text Editor that is open, or a new one beside the viewport. A maximised viewport cannot be split, and gets a
    window."""

    def areas() -> list[Any]:
        return [area for window in context.window_manager.windows for area in window.screen.areas]

    before = areas()
    if editor := next((area for area in before if area.type == "TEXT_EDITOR"), None):
        return editor
    if bpy.ops.screen.area_split.poll():  # type: ignore[call-arg]
        bpy.ops.screen.area_split(direction="VERTICAL", factor=0.4)
    if len(areas()) == len(before):
        bpy.ops.wm.window_new()
    editor = next(area for area in areas() if area not in before)
    editor.type = "TEXT_EDITOR"
    return editor


class KINELINT_OT_edit_sheet(Operator):
    """Open the build sheet in a Text Editor"""

    bl_idname = "kinelint.edit_sheet"
    bl_label = "Edit Build Sheet"

    def run(self, context: Any) -> None:
        model, _ = _model_and_root(context)
        if not (saved := model.observed.get("build_sheet")):
            raise KinelintError("this robot has no build sheet in this file. Use Create Build Sheet")
        if bpy.app.background:
            raise KinelintError(f"there is no window. The sheet is the text `{saved['name']}`")
        space, text = _text_editor(context).spaces.active, bpy.data.texts[saved["name"]]
        space.text, space.show_word_wrap, space.top = text, True, max(text.current_line_index - 10, 0)


classes = (KINELINT_OT_create_sheet, KINELINT_OT_edit_sheet)
