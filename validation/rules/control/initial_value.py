"""The rule `control.initial_value`."""

from ....analysis.tree import robot
from ....core.cases import fail
from ....model.configurations import initial_values
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, excess, named, stated_range


@rule(
    "control.initial_value",
    "warning",
    causes={"beyond": "Initial value is outside the joint's limits"},
    slack=Threshold(0.001, "As a fraction of the joint's range. It allows for a rounded limit."),
)
def initial_value(facts: RobotFacts, slack: float) -> Cases:
    """The initial position that ros2_control gives a joint is outside the joint's limits.

    Why: The joint jumps on the first step of a simulation, and MoveIt refuses to plan from that state.

    Fix: Choose an `initial_value` inside the limits.
    """
    for name, (value, element) in needs(initial_values(facts.model)).items():
        joint = robot(facts).joints[name]
        if (over := excess(joint, value)) > slack:
            yield fail(
                named(facts, "joints", name, facts.place(*element.path)),
                f"its initial value {value:g} is outside its limits, {stated_range(joint)}, so it starts in a state "
                "that it cannot reach. Fix: choose a value inside them.",
                cause="beyond",
                extent=over,
                position=value,
                draw=drawn(facts, name, value),
            )
