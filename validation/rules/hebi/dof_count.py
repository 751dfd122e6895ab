"""The rule `hebi.dof_count`."""

from ....core.cases import fail
from ....core.wording import count
from ...rule import Cases, rule
from ._common import HebiFacts, counted, module_count


@rule("hebi.dof_count", "error")
def dof_count(facts: HebiFacts) -> Cases:
    """The number of names is not the HRDF's number of degrees of freedom: its actuators and joints.

    Why: Making the arm fails.

    Fix: List one name for each. A gripper, and the second module of a doubled joint, are in neither.
    """
    _, freedoms = counted(facts, ("hrdf",))
    if freedoms != (modules := module_count(facts)):
        message = f"it lists {count(modules, 'module')}, but the HRDF has {count(freedoms, 'degree')} of freedom"
        yield fail(facts.place("names"), f"{message}, so making the arm fails. Fix: list one for each.", dof=freedoms)
