"""The rule `joint.actuation`."""

from math import isnan
from typing import Any

from ....core.cases import Case, Fix, blocked, fail, set_value, warn
from ....core.data_paths import section
from ....core.reasons import BAD_NUMBER
from ....geometry.arrays import number
from ....model.dictionary import DRIVEN
from ....model.document import URDF_TEXT
from ...rule import Cases, RobotFacts, rule
from ._common import of_type


@rule("joint.actuation", "error")
def actuation(facts: RobotFacts) -> Cases:
    """A joint's effort, velocity, damping or friction is negative. A warning: its effort or velocity is zero, or
    missing where it has limits.

    Why: Negative damping adds energy until the simulation explodes. A zero limit means "cannot move" to one consumer
    and "unlimited" to the next.

    Fix: Take effort and velocity from the motor's data sheet, after the gearbox.
    """
    for key, joint in of_type(facts, (*DRIVEN, "screw", "gearbox")).items():
        given, idle = section(joint, "limits"), []
        for part, name in (
            ("limits", "effort"),
            ("limits", "velocity"),
            ("dynamics", "damping"),
            ("dynamics", "friction"),
        ):
            value = number(section(joint, part).get(name), 0.0)
            if isnan(value):
                yield blocked(facts.place("joints", key, part, name), BAD_NUMBER)
            elif value < 0:
                place = facts.place("joints", key, part, name)
                effect = "simulators refuse or misread it" if part == "limits" else "the joint would gain energy"
                fix = Fix(f"Set the {name} of `{place.name}` to {-value:g}", [set_value(place.path, -value)], False)
                # SDFormat writes -1 for "no limit", so it says nothing about the real value.
                offered = None if value == -1 and part == "limits" else fix
                message = f"its {name} is {value:g}, so {effect}. Fix: give its real, positive value."
                yield fail(place, message, fix=offered, value=value)
            elif value == 0 and part == "limits" and given and (name in given or facts.model.format != "mjcf"):
                idle.append(name)
        if idle:
            yield _idle(facts, key, given, idle)


def _idle(facts: RobotFacts, key: str, given: dict[str, Any], idle: list[str]) -> Case:
    place, absent = facts.place("joints", key, "limits"), [name for name in idle if name not in given]
    if absent and facts.model.format in URDF_TEXT:
        message = f"its `<limit>` has no {' and no '.join(absent)}, which ROS's parser demands. Fix: add the motor's."
        return warn(place, message, cause="absent", missing=absent)
    message = (
        f"its {' and '.join(idle)} {'limits are' if idle[1:] else 'limit is'} 0, so some simulators cannot move it "
        "and others treat it as unlimited. Fix: give the motor's limits."
    )
    return warn(place, message, cause="zero", missing=idle)
