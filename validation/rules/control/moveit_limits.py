"""The rule `control.moveit_limits`."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from ....analysis.drives import setting_place
from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.spelling import respelling
from ....core.wording import nearest, suggestion
from ....model.extensions import is_for_other_variant, number_in, srdf_elements
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, excess, named, stated_range
from .controller_settings import repeated_key

Fault = tuple[str, str, str, tuple[float, ...]]  # the key, the cause, the message, and the positions to draw


@rule(
    "control.moveit_limits",
    "warning",
    causes={
        "unknown": ("MoveIt's limits name an unknown joint", "The limits are not applied to the joint that was meant."),
        "velocity": "MoveIt's velocity limit is above the joint's",
        "placeholder": (
            "MoveIt's velocity limits are placeholders",
            "MoveIt plans with speeds that are not the robot's.",
        ),
        "position": "MoveIt's position limits pass the joint's",
        "zero": ("MoveIt's limit is switched on, but is zero", "MoveIt cannot compute the timing of a trajectory."),
        "missing": ("MoveIt's limit is switched on, but is not given", "MoveIt reports an error, and has no limit."),
        "unread": ("MoveIt does not read a limit", "MoveIt plans without it."),
        "integer": ("MoveIt's limit is a whole number", "ROS 2 refuses it, so `move_group` does not start."),
        "continuous": ("MoveIt limits the position of a continuous joint", "MoveIt refuses that limit."),
        "repeated_key": ("YAML key is repeated", "Only one of the two values is used."),
    },
    slack=Threshold(0.02, "As a fraction of the joint's limit. Limits are often rounded differently in two places."),
)
def moveit_limits(facts: RobotFacts, slack: float) -> Cases:
    """MoveIt's `joint_limits.yaml` allows more than the joint's own limits, switches on a limit of zero, gives every
    joint a velocity of 1, or names a joint that the robot lacks. Or it lacks a limit that it switches on or the switch
    of one that it gives, misspells or repeats a key, or has a whole number where ROS 2 needs a decimal number. A higher
    velocity is a note up to twice the joint's, or if the model gives every joint the same. So is an unknown joint whose
    limits are all switched off.

    Why: The file overrides the URDF, so MoveIt plans motions that the controller refuses or cannot follow.

    Fix: Keep the values in `joint_limits.yaml` within those of the URDF.
    """
    found, joints = needs(facts.model.observed.get("moveit_limits", {})), robot(facts).joints
    spare = [key for key, joint in joints.items() if joint.type != "fixed" and key not in found["joints"]]
    virtual = {each.name for each in srdf_elements(facts.model, "virtual_joint")}
    yield from _placeholders(facts, found)
    yield from (repeated_key(found, each) for each in found["repeated"])
    for name, entry in found["joints"].items():
        if name in joints:
            values = {key: setting["value"] for key, setting in entry["settings"].items()}
            for key, cause, message, span in chain(
                _faults(joints[name], values, slack), _form(joints[name], values, found["ros_version"])
            ):
                places = named(facts, "joints", name, setting_place(found, entry["settings"][key]["line"]))
                case = fail(places, message, cause=cause, draw=drawn(facts, name, *span))
                yield excused(case, _why_faster(facts, joints[name], values) if cause == "velocity" else None)
        elif name.partition("/")[0] not in virtual and "$" not in name:
            case = fail(
                named(facts, "joints", name, setting_place(found, entry["line"])),
                "`joint_limits.yaml` names this joint, which the robot lacks."
                + (suggestion(name, spare) or " Fix: remove the entry."),
                cause="unknown",
            )
            is_slip = nearest(name, spare) and not is_for_other_variant(facts.model)
            switches = [each["value"] for key, each in entry["settings"].items() if key.startswith("has_")]
            is_off = bool(switches) and all(each is False for each in switches)
            reason = "all its limits are switched off" if is_off else None
            yield excused(case, reason if is_slip else "the entry may be for another variant of the robot")


def _why_faster(facts: RobotFacts, joint: Joint, values: dict[str, Any]) -> str | None:
    speeds = [each.limits.velocity for each in robot(facts).joints.values() if each.type == "revolute"]
    if len(speeds) > 3 and set(speeds) == {joint.limits.velocity}:
        return "every joint has the same velocity limit in the model, so MoveIt's may be the real one"
    is_near = (number_in(values["max_velocity"]) or 0) <= 2 * (joint.limits.velocity or 0)
    return "MoveIt's scaling factor usually keeps a motion below half of its limit" if is_near else None


def _placeholders(facts: RobotFacts, found: dict[str, Any]) -> Cases:
    """The Setup Assistant copies the URDF's limits once, and they stay when the URDF gets its real ones."""
    joints = robot(facts).joints
    speeds = {
        name: each["settings"].get("max_velocity", {}) for name, each in found["joints"].items() if name in joints
    }
    if all(each.get("value") == 1 for each in speeds.values()) and len({joints[n].limits.velocity for n in speeds}) > 2:
        for name, setting in speeds.items():
            yield fail(
                named(facts, "joints", name, setting_place(found, setting["line"])),
                f"MoveIt's `max_velocity` is 1 for every joint, but its own limit is {joints[name].limits.velocity}. "
                "Fix: copy the real limits, and slow the robot with a scaling factor.",
                cause="placeholder",
                draw=drawn(facts, name),
            )


def _faults(joint: Joint, values: dict[str, Any], slack: float) -> Iterator[Fault]:
    for kind in ("velocity", "acceleration"):
        if values.get(f"has_{kind}_limits") is True and number_in(values.get(key := f"max_{kind}")) == 0:
            yield key, "zero", f"MoveIt's `{key}` is switched on and is 0. Fix: give the real limit.", ()
    speed, own = number_in(values.get("max_velocity")), joint.limits.velocity
    if values.get("has_velocity_limits") is True and speed and own and speed > own * (1 + slack) > 0:
        message = (
            f"MoveIt's `max_velocity` is {speed:g}, above its velocity limit of {own:g}. Fix: correct one of them."
        )
        yield "max_velocity", "velocity", message, ()
    for key in ("min_position", "max_position") if values.get("has_position_limits") is not False else ():
        if (end := number_in(values.get(key))) is not None and excess(joint, end) > slack / 2:
            message = f"MoveIt's `{key}` is {end:g}, outside its limits, {stated_range(joint)}."
            yield key, "position", f"{message} Fix: correct one of them.", (end,)


def _form(joint: Joint, values: dict[str, Any], ros_version: int | None) -> Iterator[Fault]:
    read = ["min_position", "max_position"]
    known = (*read, "has_velocity_limits", "has_acceleration_limits")
    misspelt_keys = {key: meant for key in values if (meant := respelling(key, known)) and meant not in values}
    for kind in ("velocity", "acceleration", "jerk"):
        if values.get(switch := f"has_{kind}_limits") is True:
            read.append(key := f"max_{kind}")
            misspelt = next((each for each in values if respelling(each, (key,))), None)
            if key not in values and (misspelt or kind != "velocity" or not joint.limits.velocity):
                yield (
                    misspelt or switch,
                    "missing",
                    f"MoveIt's `{switch}` is on, but it has no `{key}`. Fix: add it.",
                    (),
                )
        elif ros_version == 2 and switch not in values and kind != "velocity" and number_in(values.get(f"max_{kind}")):
            message = f"MoveIt 2 reads its `max_{kind}` only if `{switch}` is true. Fix: add that."
            if switch not in misspelt_keys.values():
                yield f"max_{kind}", "unread", message, ()
    for key, meant in misspelt_keys.items():
        yield key, "unread", f"MoveIt does not read its `{key}`. Fix: write `{meant}`.", ()
    for key in (key for key in read if ros_version == 2 and type(values.get(key)) is int):
        message = f"MoveIt's `{key}` is the whole number {values[key]}, which ROS 2 refuses."
        yield key, "integer", f"{message} Fix: write `{values[key]}.0`.", ()
    if joint.type == "continuous" and "max_position" in values and values.get("has_position_limits") is not False:
        message = "it is continuous, so MoveIt refuses its `max_position`. Fix: make it revolute, or remove the limit."
        yield "max_position", "continuous", message, ()
