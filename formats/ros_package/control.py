"""The ros2_control element of a description package, and the controllers that go with it."""

from typing import Any

from ...core.data_paths import section
from ...core.xml_file import XmlElement, element
from ...model.dictionary import DRIVEN, entries
from ...model.document import Model

_CONTROLLERS = {
    "position": ("trajectory_controller", "joint_trajectory_controller/JointTrajectoryController"),
    "velocity": ("velocity_controller", "forward_command_controller/ForwardCommandController"),
    "effort": ("effort_controller", "forward_command_controller/ForwardCommandController"),
}


def _param(name: str, value: float) -> XmlElement:
    return {**element("param", {"name": name}), "text": f"{value:.15g}"}


def mock_system(model: Model) -> XmlElement:
    """Commands the position of each joint with limits, and the velocity of each one without."""
    plugin: XmlElement = {**element("plugin"), "text": "mock_components/GenericSystem"}
    system = element("ros2_control", {"name": "mock_system", "type": "system"}, element("hardware", None, plugin))
    home = section(section(model, "configurations"), str(model.get("home")))
    for key, joint in entries(model, "joints"):
        if joint.get("type") not in DRIVEN or joint.get("mimic"):
            continue
        limits, start = section(joint, "limits"), home.get(key, 0.0)
        if joint["type"] != "continuous" and "lower" in limits and "upper" in limits:
            start = min(max(start, limits["lower"]), limits["upper"])
        interfaces = (
            element("command_interface", {"name": "velocity" if joint["type"] == "continuous" else "position"}),
            element("state_interface", {"name": "position"}, _param("initial_value", start)),
            element("state_interface", {"name": "velocity"}),
        )
        system["children"].append(element("joint", {"name": joint.get("name", key)}, *interfaces))
    return system


def controllers_for(systems: list[XmlElement]) -> dict[str, Any]:
    """The parameters of the controller manager, with one controller for each kind of command."""
    joints: dict[str, list[str]] = {}
    states: dict[str, set[str]] = {}
    for joint in (child for system in systems for child in system["children"] if child["tag"] == "joint"):
        offered = {(each["tag"], each["attributes"].get("name", "")) for each in joint["children"]}
        if command := next((kind for kind in _CONTROLLERS if ("command_interface", kind) in offered), None):
            joints.setdefault(command, []).append(joint["attributes"].get("name", ""))
            own = {name for tag, name in offered if tag == "state_interface"}
            states[command] = states.get(command, own) & own
    manager: dict[str, Any] = {"update_rate": 100}
    manager["joint_state_broadcaster"] = {"type": "joint_state_broadcaster/JointStateBroadcaster"}
    found = {"controller_manager": {"ros__parameters": manager}}
    for command, names in joints.items():
        name, plugin = _CONTROLLERS[command]
        manager[name] = {"type": plugin}
        read = [kind for kind in ("position", "velocity") if kind in states[command]]
        is_trajectory = command == "position"
        uses = (
            {"command_interfaces": [command], "state_interfaces": read}
            if is_trajectory
            else {"interface_name": command}
        )
        found[name] = {"ros__parameters": {"joints": names, **uses}}
    return found


def packages_for(controllers: dict[str, Any]) -> set[str]:
    declared = controllers["controller_manager"]["ros__parameters"].values()
    return {"controller_manager", *(each["type"].partition("/")[0] for each in declared if isinstance(each, dict))}
