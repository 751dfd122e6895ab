"""Puts validation in front of Phobos's own exporter, whichever add-on is enabled first.

Blender does not announce that an add-on was enabled, so `look_for_phobos` is called from a timer and from handlers.
"""

from typing import Any

import bpy

from ..core.errors import KinelintError
from ..model.document import Model
from ..operators.base import sentence
from ..operators.import_export import refusal
from ..scene.session import Result, session

PHOBOS_EXPORT = "PHOBOS_OT_export_model"
_MOST_LISTED = 8
_gated: dict[type, Any] = {}  # each class, with its own `execute`, or None if that was inherited


def _objection(operator: Any, context: Any) -> str | None:
    from ..scene.phobos_markup import update_markup

    update_markup()
    if context.window_manager.kinelint.let_phobos_through:
        return None
    try:
        results = session.validate()
    except KinelintError as error:
        return f"nothing was exported: {error}"
    name = None if getattr(operator, "exportall", False) else getattr(operator, "modelname", None)
    chosen = [result for result in results if result.report.name == name] or results
    return next((refusal(result) for result in chosen if result.report.errors), None) or _miswritten(chosen)


def _miswritten(results: list[Result]) -> str | None:
    from ..scene.phobos_limits import differences

    models = [result.model for result in results if isinstance(result.model, Model) and not result.model.stopped_by]
    here = [model for model in models if model.observed["scene"] == bpy.context.scene.name]
    if not (found := [line for model in here for line in differences(model)]):
        return None
    title = "nothing was exported: Phobos would write a different robot from the one in the scene."
    more = [f"There are {len(found) - _MOST_LISTED} more."] if len(found) > _MOST_LISTED else []
    advice = "Use kinelint's export, which handles this: URDF or SMURF under Robot in the kinelint sidebar."
    return " \n".join([title, *found[:_MOST_LISTED], *more, advice])


def _phobos_exporter() -> Any:
    return bpy.types.Operator.bl_rna_get_subclass_py(PHOBOS_EXPORT)


def look_for_phobos() -> None:
    if not (cls := _phobos_exporter()) or cls in _gated or not hasattr(cls, "execute"):
        return
    export = cls.execute

    def execute(self: Any, context: Any) -> Any:
        if cls in _gated and (objection := _objection(self, context)):
            self.report({"ERROR"}, sentence(objection))
            return {"CANCELLED"}
        return export(self, context)

    _gated[cls] = vars(cls).get("execute")
    cls.execute = execute


def phobos_is_enabled() -> bool:
    return bool(_phobos_exporter())


def register() -> None:
    look_for_phobos()


def unregister() -> None:
    while _gated:
        cls, execute = _gated.popitem()
        if execute is None:
            delattr(cls, "execute")
        else:
            setattr(cls, "execute", execute)  # noqa: B010
