"""The rule `joint.actuation`."""

from math import isnan

from ....analysis.facts import fact
from ....analysis.masses import masses
from ....analysis.tree import robot
from ....core.cases import Case, Fix, blocked, excused, fail, set_value, warn
from ....core.reasons import BAD_NUMBER
from ....model.dictionary import DRIVEN
from ....model.robot import NO_LIMITS, Joint
from ....model.urdf_version import urdf_version
from ...rule import Cases, RobotFacts, rule
from ._common import of_type, why_locked


@rule(
    "joint.actuation",
    "error",
    causes={
        "negative": "Effort, velocity, damping or friction is negative",
        "minus_one": ("Effort or velocity limit is -1", "Only SDFormat defines -1, which means unlimited there."),
        "absent": (
            "Effort or velocity limit is missing",
            "ROS's URDF parser refuses a `<limit>` without effort and velocity.",
        ),
        "zero": (
            "Effort or velocity limit is zero",
            "Some simulators cannot move such a joint, and others treat it as unlimited.",
        ),
    },
)
def actuation(facts: RobotFacts) -> Cases:
    """A joint's effort, velocity, damping or friction is negative. An effort or velocity limit that is zero, -1 or
    missing from the joint's limits, is a warning. It is a note for a passive, locked or mimic joint, and for the effort
    in a model without masses. So is the effort in a model without drives, if that is in SDFormat or no joint has an
    effort.

    Why: Negative damping adds energy until the simulation explodes. A zero limit means "cannot move" to one consumer
    and "unlimited" to the next.

    Fix: Take effort and velocity from the motor's data sheet, after the gearbox.
    """
    for joint in of_type(facts, (*DRIVEN, "screw", "gearbox")):
        key, idle = joint.key, {}
        for part, name, given in (
            ("limits", "effort", joint.limits.effort),
            ("limits", "velocity", joint.limits.velocity),
            ("dynamics", "damping", joint.dynamics.damping),
            ("dynamics", "friction", joint.dynamics.friction),
        ):
            value = given or 0.0
            if isnan(value):
                yield blocked(facts.place("joints", key, part, name), BAD_NUMBER)
            elif value == -1 and part == "limits" and urdf_version(facts.model) < (1, 2):
                message = (
                    f"its {name} limit is -1. Gazebo reads that as unlimited, but other programs refuse or misread it. "
                    "Fix: give its real, positive value."
                )
                yield warn(facts.place("joints", key, part, name), message, cause="minus_one", value=value)
            elif value < 0:
                place = facts.place("joints", key, part, name)
                effect = "simulators refuse or misread it" if part == "limits" else "the joint would gain energy"
                fix = Fix(f"Set the {name} of `{place.name}` to {-value:g}", [set_value(place.path, -value)], False)
                # SDFormat writes -1 for "no limit", so it says nothing about the real value.
                offered = None if value == -1 and part == "limits" else fix
                message = f"its {name} is {value:g}, so {effect}. Fix: give its real, positive value."
                yield fail(place, message, cause="negative", alone=True, fix=offered, value=value)
            elif value == 0 and part == "limits" and (given is not None or _expects_limits(facts, joint)):
                idle[name] = given
        if idle:
            yield _idle(facts, key, list(idle), [name for name, given in idle.items() if given is None])


@fact
def _driven_joints(facts: RobotFacts) -> set[str | None]:
    blocks = [each for each in facts.model.get("extensions") or () if each["tag"] in ("transmission", "ros2_control")]
    joints = [child for block in blocks for child in block.get("children", ()) if child["tag"] == "joint"]
    return {each.get("attributes", {}).get("name") for each in joints} | {each.joint for each in robot(facts).actuators}


def _expects_limits(facts: RobotFacts, joint: Joint) -> bool:
    return joint.limits != NO_LIMITS and not facts.model.traits.optional_limits


def _idle(facts: RobotFacts, key: str, idle: list[str], absent: list[str]) -> Case:
    place = facts.place("joints", key, "limits")
    if absent and facts.model.traits.is_urdf:
        message = (
            f"its `<limit>` has no {' and no '.join(absent)}, which ROS's parser requires. Fix: add the motor's "
            "effort and velocity limits."
        )
        return warn(place, message, cause="absent", missing=absent)
    message = (
        f"its {' and '.join(idle)} {'limits are' if idle[1:] else 'limit is'} 0, so some simulators cannot move it "
        "and others treat it as unlimited. Fix: give the motor's effort and velocity limits."
    )
    case = warn(place, message, cause="zero", missing=idle)
    joint = robot(facts).joints[key]
    if joint.type != "continuous" and (reason := why_locked(facts, joint)):
        return excused(case, reason)
    if joint.mimic:
        return excused(case, "the joint follows another one, and has no motor of its own")
    if (driven := _driven_joints(facts)) and key not in driven:
        return excused(case, "no transmission, motor or `ros2_control` entry drives it, so it seems to be passive")
    if idle != ["effort"]:
        return case
    if not masses(facts).mass[1:].any():
        return excused(case, "the model has no masses, so no effort is computed for it")
    if facts.model.traits.is_sdf and not driven:
        return excused(case, "Drake marks a joint without a motor in this way")
    is_unknown = not driven and not any(each.limits.effort for each in robot(facts).joints.values())
    return excused(case, "no joint has an effort or a drive, so the model is only for planning" if is_unknown else None)
