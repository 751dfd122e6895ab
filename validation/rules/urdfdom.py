"""The rule about what ROS's parser refuses, though other programs accept it."""

from collections.abc import Iterator
from typing import Any

from ...core.cases import Place, fail
from ...core.data_paths import Path, section
from ...model.dictionary import DRIVEN, entries
from ...model.extensions import extensions, number_in
from ...model.urdf_version import urdf_version
from ..rule import Cases, RobotFacts, rule
from .control._common import drawn

_NUMBERS = {
    "safety_controller": ("k_velocity", "k_position", "soft_lower_limit", "soft_upper_limit"),
    "calibration": ("rising", "falling"),
}


@rule(
    "urdfdom.refuses",
    "warning",
    only="is_urdf",
    causes={
        "repeated_material": "Material is defined twice",
        "unnamed_material": ("Material has no name", "urdfdom reports an error, and drops the link's other shapes."),
        "empty_dynamics": "`<dynamics>` is empty",
        "incomplete_limit": "`<limit>` of a joint that does not move is incomplete",
        "number": "Safety controller or calibration has an invalid number",
    },
)
def refuses(facts: RobotFacts) -> Cases:
    """A URDF has something that most simulators overlook, but ROS's parser does not: a material that is defined twice
    or has no `name`, an empty `<dynamics>`, a fixed joint's `<limit>` without effort and velocity, or an invalid number
    in a `<safety_controller>` or `<calibration>`.

    Why: urdfdom refuses the whole robot, so robot_state_publisher, RViz, MoveIt and Gazebo do not load it.

    Fix: Remove the element, or complete it. A file of materials is often included twice.
    """
    for key, material in entries(facts.model, "materials"):
        if (name := material.get("name")) and name != key and name in facts.model["materials"]:
            places = [facts.place("materials", each) for each in (key, name)]
            message = "it is defined twice at the top level, so urdfdom refuses the robot. Fix: define it once."
            yield fail([*places, *_includes(facts, places[0])], message, cause="repeated_material")
    for key, joint in entries(facts.model, "joints"):
        for path, cause, message in _faults(facts, key, joint):
            message = f"{message}, so urdfdom refuses the robot. Fix: correct it, or remove it."
            yield fail(facts.place(*path), message, cause=cause, draw=drawn(facts, key))


def _includes(facts: RobotFacts, place: Place) -> list[Place]:
    """Where the material's file is included, if that happens more than once."""
    found = [at for file, *at in facts.model.observed.get("include_places", ()) if file == place.file]
    return [place._replace(file=file, line=line, path=()) for file, line in found] if found[1:] else []


def _faults(facts: RobotFacts, key: str, joint: dict[str, Any]) -> Iterator[tuple[Path, str, str]]:
    path = ("joints", key)
    # `input.unknown_element` reports a misspelt attribute, which the reader keeps as an extension.
    if joint.get("dynamics") == {} and "extensions" not in joint:
        yield (*path, "dynamics"), "empty_dynamics", "its `<dynamics>` has neither damping nor friction"
    is_incomplete = "limits" in joint and not {"effort", "velocity"} <= section(joint, "limits").keys()
    if is_incomplete and joint.get("type") not in DRIVEN and urdf_version(facts.model) < (1, 2):
        yield (*path, "limits"), "incomplete_limit", "its `<limit>` lacks the effort or the velocity"
    for each in extensions(joint, *_NUMBERS, path=path) if "extensions" in joint else ():
        for name in (name for name in _NUMBERS[each.tag] if each.get(name) and number_in(each.get(name)) is None):
            yield each.path, "number", f"`{name}` of its `<{each.tag}>` is `{each.get(name)[:40]}`"
