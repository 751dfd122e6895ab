"""The rule `control.moveit_limits`."""

from collections.abc import Iterator
from typing import Any

from ....analysis.drives import setting_place
from ....analysis.tree import robot
from ....core.cases import excused, fail
from ....core.wording import nearest, suggestion
from ....model.extensions import number_in, srdf_elements
from ....model.robot import Joint
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import drawn, excess, named, stated_range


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
    },
    slack=Threshold(0.02, "As a fraction of the joint's limit. Limits are often rounded differently in two places."),
)
def moveit_limits(facts: RobotFacts, slack: float) -> Cases:
    """MoveIt's `joint_limits.yaml` allows more than the joint's own limits, switches on a limit of zero, gives
    every joint a velocity of 1, or names a joint that the robot lacks.

    Why: The file overrides the URDF, so MoveIt plans motions that the controller refuses or cannot follow.

    Fix: Keep the values in `joint_limits.yaml` within those of the URDF.
    """
    found, joints = needs(facts.model.observed.get("moveit_limits", {})), robot(facts).joints
    spare = [key for key, joint in joints.items() if joint.type != "fixed" and key not in found["joints"]]
    virtual = {each.name for each in srdf_elements(facts.model, "virtual_joint")}
    yield from _placeholders(facts, found)
    for name, entry in found["joints"].items():
        if name in joints:
            values = {key: setting["value"] for key, setting in entry["settings"].items()}
            for key, cause, message, span in _faults(joints[name], values, slack):
                places = named(facts, "joints", name, setting_place(found, entry["settings"][key]["line"]))
                yield fail(places, message, cause=cause, draw=drawn(facts, name, *span))
        elif name.partition("/")[0] not in virtual and "$" not in name:
            case = fail(
                named(facts, "joints", name, setting_place(found, entry["line"])),
                "`joint_limits.yaml` names this joint, which the robot lacks."
                + (suggestion(name, spare) or " Fix: remove the entry."),
                cause="unknown",
            )
            yield excused(case, None if nearest(name, spare) else "the entry may be for another variant of the robot")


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


def _faults(joint: Joint, values: dict[str, Any], slack: float) -> Iterator[tuple[str, str, str, tuple[float, ...]]]:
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
