"""The rule `hebi.dof_count`."""

from ....core.cases import fail
from ....core.wording import count
from ...rule import Cases, rule
from ._common import HebiFacts, counted, module_count


@rule("hebi.dof_count", "error", causes={"mismatch": "Module count does not match the HRDF"})
def dof_count(facts: HebiFacts) -> Cases:
    """The number of module names differs from the HRDF's degrees of freedom (its actuators and joints).

    Why: hebi-py cannot create the arm.

    Fix: List one name for each degree of freedom. A gripper and the second module of a doubled joint appear in
    neither list.
    """
    _, freedoms = counted(facts, ("hrdf",))
    if freedoms != (modules := module_count(facts)):
        message = f"it lists {count(modules, 'module')}, but the HRDF has {count(freedoms, 'degree')} of freedom"
        yield fail(
            facts.place("names"),
            f"{message}, so the arm cannot be created. Fix: list one module for each degree of freedom.",
            cause="mismatch",
            alone=True,
            dof=freedoms,
        )
