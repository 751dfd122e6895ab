"""The rule `control.controllers`."""

import re
from difflib import get_close_matches
from pathlib import PurePath
from typing import Any

from ....analysis.drives import setting_place
from ....analysis.tree import robot, tree
from ....core.cases import excused, fail
from ....core.rival_names import own_versions
from ....core.wording import listing, suggestion
from ....model.extensions import controlled_joints, extensions, gazebo_plugins, is_for_other_variant
from ...rule import Cases, RobotFacts, needs, rule
from ._common import drawn, named

_STOCK = re.compile(r"MoveIt|(position|velocity|effort)_controllers/|\w+_(drive|steering)_controller/")
Offered = dict[str, dict[str, set[str]]]
"""By joint, and then by "command" or "state": the interfaces."""


@rule(
    "control.controllers",
    "warning",
    causes={
        "unknown": "Controller names an unknown joint",
        "repeated": "Controller lists a joint twice",
        "copied": ("Controller has another controller's joint", "The joint that was meant has no controller."),
        "left_out": ("Controller skips a joint of its chain", "That joint is not commanded, and may fall."),
        "undeclared": "Controller's joint has no hardware interface",
        "interface": "Controller needs an interface that the joint lacks",
    },
)
def controllers(facts: RobotFacts) -> Cases:
    """A controller's YAML file names a joint that the robot lacks, lists a joint twice, has the joint of the controller
    that it was copied from, skips a driven joint between two that it lists, or needs an interface that the joint does
    not have. It is a note if the controller seems to be for another variant of the robot.

    Why: The controller fails when it is loaded, and none of its joints move.

    Fix: Correct the name in the YAML file, or add the interface to the joint's `<ros2_control>` or `<transmission>`.
    """
    found, joints = needs(facts.model.observed.get("controllers", [])), robot(facts).joints
    moving = [key for key, joint in joints.items() if joint.type != "fixed"]
    offered = {is_ros2: _offered(facts, is_ros2) for is_ros2 in (False, True)}
    for controller in found:
        own, title, seen = offered[controller["is_ros2"]], f"the controller `{controller['name']}`", set()
        listed = {joint["name"] for each in found if each["file"] == controller["file"] for joint in each["joints"]}
        spare = [key for key in moving if key not in listed]
        is_partly_known = any(each["name"] in joints for each in controller["joints"])
        if "Trajectory" in controller["type"] and not controller.get("is_spare"):
            yield from _left_out(facts, controller, [key for key in spare if own.get(key, {}).get("command")])
        for entry in controller["joints"]:
            name, excuse = entry["name"], None
            if name not in joints and name.rpartition("/")[2] not in joints:
                cause, message = "unknown", f"{title} names this joint, which the robot lacks, so it fails to load."
                message += suggestion(name, spare) or " Fix: correct the name."
                if not (controller["is_ros2"] or _STOCK.match(controller["type"])):
                    excuse = "a project's own controller may have joints that are not in the model"
                elif not is_partly_known and sum(key.endswith(f"_{name}") for key in moving) > 1:
                    excuse = "the robot has this joint under several prefixes, so a launch file may add them"
                elif _is_moveits(facts, controller) and is_for_other_variant(facts.model):
                    excuse = "the MoveIt package seems to be for another variant of the robot"
                elif not (get_close_matches(name, spare, 1, 0.75) or (is_partly_known and controller["is_named"])):
                    excuse = "the controller may be for a variant of the robot that has this joint"
            elif (role := (name, "state" in entry["key"])) in seen:
                cause, message = "repeated", f"{title} lists it twice. Fix: name the joint that was meant."
            elif meant := _meant(found, controller, name, spare):
                cause = "copied"
                message = (
                    f"{title} lists it, as another controller does, and none lists `{meant}`. Fix: name that joint."
                )
            else:
                seen.add(role)
                if (
                    not own
                    or controller.get("is_spare")
                    or name not in joints
                    or re.search("Broadcaster|MoveIt", controller["type"])
                ):
                    continue
                if name not in own:
                    block = "`<ros2_control>` entry" if controller["is_ros2"] else "`<transmission>`"
                    cause, message = "undeclared", f"{title} needs it, but it has no {block}. Fix: add one."
                    if joints[name].type == "fixed" or not own.keys() & {each["name"] for each in controller["joints"]}:
                        excuse = "the controller may be for another variant of the robot"
                elif lacking := _lacking(controller, own[name]):
                    cause, message = "interface", f"{title} needs its {lacking}, which it lacks. Fix: declare it."
                    if _has_alternative(found, controller, name, own[name]):
                        excuse = "another controller for this joint fits, and only one of them is loaded"
                    elif "gazebo" in PurePath(controller["file"]).parts[-3:][0] and not gazebo_plugins(facts.model):
                        excuse = "the controller is for a simulation, and this variant of the robot has no plugin"
                else:
                    continue
            places = named(facts, "joints", name, setting_place(controller, entry["line"]))
            if cause == "interface":
                places += [facts.place(*each.path) for each in controlled_joints(facts.model) if each.name == name]
            case = fail(places, message, cause=cause, group=controller["file"], draw=drawn(facts, name))
            yield excused(case, excuse)


def _left_out(facts: RobotFacts, controller: dict[str, Any], spare: list[str]) -> Cases:
    built, listed = robot(facts), {each["name"]: each["line"] for each in controller["joints"]}
    if not (spare and built.wiring.sound and listed.keys() <= built.joints.keys()):
        return
    shape = tree(facts)
    links = [link for link, key in enumerate(shape.joint_keys) if key in listed]
    for link, key in ((link, key) for link, key in enumerate(shape.joint_keys) if key in spare):
        is_below = any(each < link < shape.end[each] for each in links)
        if is_below and any(link < each < shape.end[link] for each in links) and not built.joints[key].mimic:
            yield fail(
                named(facts, "joints", key, setting_place(controller, min(listed.values()))),
                f"the controller `{controller['name']}` lists joints before and after it, but no controller lists it. "
                "Fix: add it.",
                cause="left_out",
                draw=drawn(facts, key),
            )


def _meant(found: list[dict[str, Any]], controller: dict[str, Any], joint: str, spare: list[str]) -> str | None:
    """`joint2_controller` was copied from `joint1_controller`, and still has `joint1`."""
    meant = next((each for each in own_versions(joint, controller["name"]) if each in spare), None)
    others = (each for each in found if each is not controller and each["file"] == controller["file"])
    return meant if meant and any(entry["name"] == joint for each in others for entry in each["joints"]) else None


def _is_moveits(facts: RobotFacts, controller: dict[str, Any]) -> bool:
    return PurePath(controller["file"]).parent == PurePath(facts.model.observed.get("srdf", "")).parent


def _offered(facts: RobotFacts, is_ros2: bool) -> Offered:
    found: Offered = {}
    if is_ros2:
        for joint in controlled_joints(facts.model):
            for kind in ("command", "state"):
                names = {each.name for each in joint.children(f"{kind}_interface")}
                found.setdefault(joint.name, {}).setdefault(kind, set()).update(names)
        return found
    for element in extensions(facts.model, "transmission"):
        texts = " ".join(each.text for each in element.walk() if each.tag == "hardwareInterface")
        names = {name.lower() for name in re.findall(r"(Position|Velocity|Effort)JointInterface", texts)}
        for joint in element.children("joint", "rightJoint", "leftJoint", "flexJoint", "rollJoint", "gap_joint"):
            own = found.setdefault(joint.name, {})
            if names:
                own.setdefault("command", set()).update(names)
    return found


def _lacking(controller: dict[str, Any], offered: dict[str, set[str]]) -> str:
    def setting(key: str) -> set[str]:
        value = controller["settings"].get(key, {}).get("value") or []
        return {each for each in (value if isinstance(value, list) else [value]) if str(each).isidentifier()}

    needed = {
        "command": setting("command_interfaces") | setting("interface_name"),
        "state": setting("state_interfaces"),
    }
    if family := re.match(r"(position|velocity|effort)_controllers/", controller["type"]):
        needed["command"].add(family[1])
    elif controller["type"].startswith("diff_drive_controller/"):
        needed["command"].add("velocity")
        values = {key: each["value"] for key, each in controller["settings"].items()}
        if values.get("open_loop") is not True:
            needed["state"].add("velocity" if values.get("position_feedback") is False else "position")
    lacking = ((kind, sorted(needed[kind] - offered[kind])) for kind in offered)
    return " and ".join(f"{kind} interface {listing(names)}" for kind, names in lacking if names)


def _has_alternative(found: list[dict[str, Any]], own: dict[str, Any], name: str, offered: dict[str, set[str]]) -> bool:
    others = (
        each
        for each in found
        if each is not own and not each.get("is_spare") and not re.search("Broadcaster|MoveIt", each["type"])
    )
    return any(not _lacking(each, offered) for each in others if name in (joint["name"] for joint in each["joints"]))
