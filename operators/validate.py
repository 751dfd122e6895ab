"""Validate, check another file, and clear."""

from collections.abc import Generator
from time import monotonic
from typing import Any, cast

from bpy.props import StringProperty

from ..core.errors import KinelintError
from ..core.wording import count
from ..formats.registry import import_patterns
from ..scene.session import session
from .base import FileToRead, Operator, file_named, sentence, tally

SLICE = 0.08  # seconds of work between two looks at the keyboard


def advance(running: Generator[float, None, None], seconds: float = SLICE) -> bool:
    """Works for one slice of time. True when the run is over."""
    deadline, session.progress = monotonic() + seconds, None
    for progress in running:
        if monotonic() > deadline:
            session.progress = progress
            return False
    return True


class Validating(Operator):
    """Runs the session's validation: at once from a script, and in slices with progress and Esc from a button."""

    interval, work_slice = 0.01, SLICE  # in seconds
    busy_text, stopped_text = "Validating", "Validation stopped"

    def steps(self) -> Generator[float, None, None]:
        raise NotImplementedError

    def say(self) -> None:
        raise NotImplementedError

    def should_stop(self) -> bool:
        return False

    def run(self, context: Any) -> None:
        session.notes = []
        for _ in self.steps():
            pass
        self.say()

    def invoke(self, context: Any, event: Any) -> Any:
        if session.progress is not None:
            return {"CANCELLED"}
        session.notes, session.progress = [], 0.0
        self._running = self.steps()
        self._timer = context.window_manager.event_timer_add(self.interval, window=context.window)
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Any, event: Any) -> Any:
        if event.type == "ESC" or self.should_stop():
            self.cancel(context)
            self.report({"INFO"}, self.stopped_text)
            return {"CANCELLED"}
        if event.type != "TIMER":
            return {"PASS_THROUGH"}
        try:
            finished = advance(self._running, self.work_slice)
        except Exception as error:
            self.cancel(context)
            if not isinstance(error, KinelintError):
                raise
            self.report({"ERROR"}, sentence(str(error)))
            return {"CANCELLED"}
        if finished:
            self.cancel(context)
            self.say()
            return {"FINISHED"}
        context.workspace.status_text_set(f"{self.busy_text}: {session.progress:.0%}. Esc stops")
        for area in context.screen.areas:
            area.tag_redraw()
        return {"PASS_THROUGH"}

    def cancel(self, context: Any) -> None:
        context.window_manager.event_timer_remove(self._timer)
        context.workspace.status_text_set(None)
        self._running.close()  # this also ends a child process
        session.progress = None
        session.changed()


class KINELINT_OT_validate(Validating):
    """Check every robot in this file"""

    bl_idname = "kinelint.validate"
    bl_label = "Validate"

    def steps(self) -> Generator[float, None, None]:
        return session.run()

    def say(self) -> None:
        failed = any(result.report.errors for result in session.results)
        self.report({"WARNING" if failed else "INFO"}, tally(session.results))


class KINELINT_OT_check_file(Operator, FileToRead):
    """Check a robot, a Webots PROTO or a HEBI config without importing it"""

    bl_idname = "kinelint.check_file"
    bl_label = "Check File"

    filter_glob: StringProperty(
        default="*.urdf;*.xacro;*.smurf;*.xml;*.mjcf;*.proto;*.cfg;*.yaml;*.blend", options={"HIDDEN"}
    )

    def run(self, context: Any) -> None:
        session.notes = []
        self.report({"INFO"}, tally(session.check_file(file_named(self.filepath))))


class KINELINT_OT_compare(Operator, FileToRead):
    """Compare the robot with a file, and draw the file's robot as a ghost. Clear ends the comparison"""

    bl_idname = "kinelint.compare"
    bl_label = "Compare with File"

    filter_glob: StringProperty(default=f"{import_patterns()};*.blend", options={"HIDDEN"})

    def run(self, context: Any) -> None:
        from .. import api
        from ..reports.diff import robot_diff

        file = api.load(file_named(self.filepath))[0]
        robot_diff(file, file)  # refuses what is no robot, with the reason
        session.notes, session.compared = [], cast("api.Model", file)
        session.validate()
        found = [item for item in session.items if item.finding.rule == "copies.drifted"]
        if session.compared is None:
            raise KinelintError(session.notes[0])
        self.report(
            {"INFO"}, f"Found {count(len(found), 'physical difference')}" if found else "They are the same robot"
        )


class KINELINT_OT_clear(Operator):
    """Remove the findings and their highlights"""

    bl_idname = "kinelint.clear"
    bl_label = "Clear"

    def run(self, context: Any) -> None:
        session.clear()


classes = (KINELINT_OT_validate, KINELINT_OT_check_file, KINELINT_OT_compare, KINELINT_OT_clear)
