"""Operators whose slow part runs while Blender stays responsive."""

from collections.abc import Generator
from typing import Any

from ..core.errors import KinelintError
from .base import sentence

Steps = Generator[tuple[float, str], None, None]  # yields the share that is done, and what is being worked on


class InBackground:
    """`start` runs `prepare` a step at a time, and then `execute`. Only `execute` may change the scene."""

    running: tuple[float, str] | None = None  # for the sidebar

    def prepare(self, context: Any) -> Steps:
        raise NotImplementedError

    def start(self: Any, context: Any) -> Any:
        if InBackground.running:
            self.report({"WARNING"}, "Another tool is still working. Esc stops it")
            return {"CANCELLED"}
        InBackground.running = 0.0, self.bl_label
        self._steps = self.prepare(context)
        self._timer = context.window_manager.event_timer_add(0.2, window=context.window)
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self: Any, context: Any, event: Any) -> Any:
        if event.type == "ESC":
            self.cancel(context)
            self.report({"INFO"}, f"{self.bl_label} was stopped. Nothing has changed")
            return {"CANCELLED"}
        if event.type != "TIMER":
            return {"PASS_THROUGH"}
        try:
            step = next(self._steps, None)
        except Exception as error:
            self.cancel(context)
            if not isinstance(error, KinelintError):
                raise
            self.report({"ERROR"}, sentence(str(error)))
            return {"CANCELLED"}
        if step is None:
            self.cancel(context)
            return self.execute(context)
        if step != InBackground.running:
            InBackground.running = step
            context.workspace.status_text_set(f"{step[1]}: {step[0]:.0%}. Esc stops")
        _redraw(context)
        return {"PASS_THROUGH"}

    def cancel(self: Any, context: Any) -> None:
        if timer := getattr(self, "_timer", None):  # Blender also calls this when a file browser is closed
            context.window_manager.event_timer_remove(timer)
            context.workspace.status_text_set(None)
            self._steps.close()
            self._timer = InBackground.running = None
            _redraw(context)


def _redraw(context: Any) -> None:
    for area in context.screen.areas if context.screen else ():
        for sidebar in (region for region in area.regions if region.type == "UI"):
            sidebar.tag_redraw()
