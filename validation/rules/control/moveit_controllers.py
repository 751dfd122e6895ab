"""The rule `control.moveit_controllers`."""

from collections.abc import Iterator
from typing import Any

from ....analysis.drives import setting_place
from ....core.cases import fail
from ....core.spelling import near_miss
from ....core.wording import listing
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn

Record = dict[str, Any]
# By the class of a controller: MoveIt's type for it, and the name of its action.
_ACTIONS = {
    "JointTrajectoryController": (("FollowJointTrajectory",), "follow_joint_trajectory"),
    "GripperActionController": (("GripperCommand", "ParallelGripperCommand"), "gripper_cmd"),
}
_TYPES = [kind for types, _ in _ACTIONS.values() for kind in types]


@rule(
    "control.moveit_controllers",
    "warning",
    causes={
        "incomplete": "MoveIt's controller entry is incomplete",
        "name": "MoveIt calls a controller by another name",
        "action": "MoveIt uses an action that the controller lacks",
        "joints": "MoveIt and the controller list different joints",
    },
)
def moveit_controllers(facts: RobotFacts) -> Cases:
    """An entry in MoveIt's list of controllers lacks its `action_ns`, `type` or `joints`, misspells its type, or
    disagrees with the controller of that name. In MoveIt 1, a driver may offer the action under any name.

    Why: MoveIt plans the motion, and then finds no controller to execute it.

    Fix: Give the entry the controller's own name and joints. A trajectory controller needs
    `type: FollowJointTrajectory` and `action_ns: follow_joint_trajectory`.
    """
    found = facts.model.observed.get("controllers", [])
    entries = needs([each for each in found if each["type"] == "MoveIt"])
    for entry in entries:
        offered = [each for each in found if each["type"] != "MoveIt" and each["is_ros2"] == entry["is_moveit2"]]
        marks = [mark for joint in entry["joints"][:12] for mark in drawn(facts, joint["name"])]
        for line, cause, message, other in _faults(entry, offered, {each["name"] for each in entries}):
            places = [setting_place(entry, line), *(setting_place(each, each["line"]) for each in other)]
            places = [place._replace(kind="controller", name=entry["name"]) for place in places]
            yield fail(places, message, cause=cause, draw=marks)


def _joints(controller: Record) -> set[str]:
    return {each["name"] for each in controller["joints"]}


def _faults(entry: Record, offered: list[Record], listed: set[str]) -> Iterator[tuple[int, str, str, list[Record]]]:
    settings, name = entry["settings"], entry["name"].rpartition("/")[2]
    is_simple = "action_ns" in settings or settings.get("type", {}).get("value") in _TYPES
    lacking = [key for key in ("action_ns", "type", "joints") if settings.get(key, {}).get("value") is None]
    lacking += ["name"] * (not entry["is_moveit2"] and "name" not in settings)
    # MoveIt 1 has other controller managers too, whose entries have neither an action nor a type.
    if lacking and (entry["is_moveit2"] or is_simple):
        yield entry["line"], "incomplete", f"its entry lacks {listing(lacking)}, so MoveIt skips it. Fix: add that.", []
    own = [each for each in offered if each["name"] == name]
    if not own and (meant_type := near_miss(str(settings.get("type", {}).get("value")), _TYPES)):
        message = f"MoveIt has no type `{settings['type']['value']}`. Did you mean `{meant_type}`?"
        yield settings["type"]["line"], "action", message, []
    if not own and "$" not in name and entry["is_moveit2"]:  # in ROS 1, a driver often offers the action itself
        alike = (each for each in offered if each["name"] not in listed and _joints(each) == _joints(entry))
        if meant := [each for each in alike if each["type"].rpartition("/")[2] in _ACTIONS][:1]:
            message = (
                f"ros2_control has no such controller, but `{meant[0]['name']}` has its joints. Fix: use one name."
            )
            yield entry["line"], "name", message, meant
    if len(own) != 1 or (kind := own[0]["type"].rpartition("/")[2]) not in _ACTIONS:
        return
    types, action = _ACTIONS[kind]
    for key, allowed in (("type", types), ("action_ns", (action,))):
        if (value := settings.get(key, {}).get("value")) and value not in allowed:
            message = f"MoveIt's `{key}` is `{value}`, but the controller is a `{kind}`. Fix: write `{allowed[0]}`."
            yield settings[key]["line"], "action", message, own
    is_partial = own[0]["settings"].get("allow_partial_joints_goal", {}).get("value") is True
    odd = _joints(entry) - _joints(own[0]) if is_partial else _joints(entry) ^ _joints(own[0])
    if odd and entry["joints"] and kind == "JointTrajectoryController":
        message = (
            f"only one of MoveIt and the controller lists {listing(sorted(odd))} for it, so it rejects every goal."
        )
        yield settings["joints"]["line"], "joints", f"{message} Fix: list the same joints in both files.", own
