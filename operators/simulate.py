"""Test Drive: validates with the simulation trials, which run in a child process."""

from typing import Any

from ..core.errors import KinelintError
from ..scene.session import session
from .base import Operator, sentence, tally
from .validate import advance


class Drive:
    is_running = False
    should_stop = False


class KINELINT_OT_simulate(Operator):
    """Simulate every robot in MuJoCo, as it would be exported. Nothing in the file changes"""

    bl_idname = "kinelint.simulate"
    bl_label = "Test Drive"

    def run(self, context: Any) -> None:
        session.notes = []
        for _ in session.run(simulate=True):
            pass
        self.report({"INFO"}, tally(session.results))

    def invoke(self, context: Any, event: Any) -> Any:
        if session.progress is not None:
            return {"CANCELLED"}
        session.notes, session.progress = [], 0.0
        Drive.is_running, Drive.should_stop = True, False
        self._running = session.run(simulate=True)
        self._timer = context.window_manager.event_timer_add(0.03, window=context.window)
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Any, event: Any) -> Any:
        if event.type == "ESC" or Drive.should_stop:
            self.cancel(context)
            self.report({"INFO"}, "Test drive stopped")
            return {"CANCELLED"}
        if event.type != "TIMER":
            return {"PASS_THROUGH"}
        try:
            finished = advance(self._running, seconds=0.005)
        except Exception as error:
            self.cancel(context)
            if not isinstance(error, KinelintError):
                raise
            self.report({"ERROR"}, sentence(str(error)))
            return {"CANCELLED"}
        if finished:
            self.cancel(context)
            self.report({"INFO"}, tally(session.results))
            return {"FINISHED"}
        context.workspace.status_text_set(f"Test drive: {session.progress:.0%}. Esc stops")
        for area in context.screen.areas:
            area.tag_redraw()
        return {"PASS_THROUGH"}

    def cancel(self, context: Any) -> None:
        context.window_manager.event_timer_remove(self._timer)
        context.workspace.status_text_set(None)
        self._running.close()  # this ends the child process
        session.progress, Drive.is_running = None, False
        session.changed()


class KINELINT_OT_stop_simulation(Operator):
    """Stop the test drive"""

    bl_idname = "kinelint.stop_simulation"
    bl_label = "Stop"
    bl_options = {"INTERNAL"}

    def run(self, context: Any) -> None:
        Drive.should_stop = True


classes = (KINELINT_OT_simulate, KINELINT_OT_stop_simulation)
