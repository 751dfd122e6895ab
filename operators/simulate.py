"""Test Drive: validates with the simulation trials, which run in a child process."""

from collections.abc import Generator
from typing import Any

from ..scene.session import session
from .base import Operator, tally
from .validate import Validating


class Drive:
    is_running = False
    should_stop = False


class KINELINT_OT_simulate(Validating):
    """Simulate every robot in MuJoCo, as it would be exported. Nothing in the file changes"""

    bl_idname = "kinelint.simulate"
    bl_label = "Test Drive"

    interval, work_slice = 0.03, 0.005
    busy_text, stopped_text = "Test drive", "Test drive stopped"

    def steps(self) -> Generator[float, None, None]:
        return session.run(simulate=True)

    def say(self) -> None:
        self.report({"INFO"}, tally(session.results))

    def should_stop(self) -> bool:
        return Drive.should_stop

    def invoke(self, context: Any, event: Any) -> Any:
        if "RUNNING_MODAL" in (outcome := Validating.invoke(self, context, event)):
            Drive.is_running, Drive.should_stop = True, False
        return outcome

    def cancel(self, context: Any) -> None:
        Drive.is_running = False
        Validating.cancel(self, context)


class KINELINT_OT_stop_simulation(Operator):
    """Stop the test drive"""

    bl_idname = "kinelint.stop_simulation"
    bl_label = "Stop"
    bl_options = {"INTERNAL"}

    def run(self, context: Any) -> None:
        Drive.should_stop = True


classes = (KINELINT_OT_simulate, KINELINT_OT_stop_simulation)
