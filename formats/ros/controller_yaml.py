"""Reads the YAML files of ros_control, ros2_control and MoveIt as plain data with line numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...core.data_paths import Path as DataPath
from ...core.data_paths import section
from ...core.errors import ReadError
from ...core.patterns import deferred
from ...core.spelling import near_miss, respelling
from ...core.text_file import read_text

if TYPE_CHECKING:
    from ...core.yaml_file import YamlFile

Record = dict[str, Any]

MARKER = "ros__parameters"
_MOST_BYTES = 256 * 1024
_JOINT_KEY = deferred(
    r"joints?|joint_names?|dof_names|\w*(left|right|front|rear)\w*_(wheels?|joint)(_names?)?|\w+_joints_names|"
    r"(traction|steering)_joint_name"
)
_CONTROLLER_TYPE = deferred(r"[\w-]+/\w*(Controller|Broadcaster)\w*|\w+_(controllers?|broadcaster)/\w+")
_CONTROLLERS = r"type\s*:.*(/\w*Controller|_controllers?/)|wheel_separation"
_OF_A_CONTROLLER = ("constraints", "pid", "stop_trajectory_duration", "state_publish_rate", "action_monitor_rate")
_TEMPLATE = deferred(r"\$[{(]|\{[{%]|<\w+>|@\w+@")  # launch files often fill in such a file


def parsed_if(file: Path, sign: str) -> "YamlFile | None":
    """None if the text lacks the sign, or is not YAML."""
    with suppress(ReadError):
        if re.search(sign, text := read_text(file, _MOST_BYTES)):
            return _parsed_text(text, str(file))
    return None


def syntax_error(file: Path) -> ReadError | None:
    """Why a file of controllers or joint limits is not YAML. A template is not judged."""
    try:
        text = read_text(file, _MOST_BYTES)
    except ReadError:
        return None
    try:
        if re.search(rf"{_CONTROLLERS}|has_velocity_limits|controller_names", text) and not _TEMPLATE.search(text):
            _parsed_text(text, str(file))
    except ReadError as error:
        return error
    return None


@lru_cache(maxsize=256)
def _parsed_text(text: str, file: str) -> "YamlFile":
    from ...core.yaml_file import parse_yaml

    # ROS 2 has its own parser, which adds each parameter to the node of that name, wherever it stands.
    return parse_yaml(text, file, tolerate_repeats=True, merge_mappings=MARKER in text)


def _mappings(data: object, path: DataPath = ()) -> Iterator[tuple[DataPath, Record]]:
    if isinstance(data, dict) and len(path) < 6:
        yield path, data
        for key, value in data.items():
            yield from _mappings(value, (*path, key))


def _settings(parsed: "YamlFile", path: DataPath, data: Record) -> Record:
    """By dotted name."""
    return {
        ".".join(map(str, (*inner, key))): {"value": value, "line": parsed.line((*path, *inner, key))}
        for inner, mapping in _mappings(data)
        for key, value in mapping.items()
        if not isinstance(value, dict)
    }


def _joints(parsed: "YamlFile", path: DataPath, data: Record) -> list[Record]:
    return [
        {"name": name, "key": key, "line": parsed.line((*path, key, index))}
        for key, value in data.items()
        if _JOINT_KEY.fullmatch(key)
        for index, name in enumerate(value if isinstance(value, list) else [value])
        if isinstance(name, str) and re.fullmatch(r"[\w./-]+", name)
    ]


def _name_at(path: DataPath) -> str:
    return str([key for key in ("", *path) if key != MARKER][-1]).rpartition("/")[2]


def joints_named_in(file: Path, sign: str = _CONTROLLERS) -> set[str]:
    parsed = parsed_if(file, sign)
    found = (_joints(parsed, path, data) for path, data in _mappings(parsed.data) if path) if parsed else ()
    return {joint["name"] for joints in found for joint in joints}


def controllers_in(file: Path, is_named: bool) -> list[Record]:
    """The controllers that list joints. `is_named` says that the model itself names the file."""
    if not (parsed := parsed_if(file, _CONTROLLERS)):
        return []
    types = {each["name"]: each["type"] for each in _declared(parsed)}
    return [
        {
            **{"file": str(file), "line": parsed.line(path), "name": name, "type": types.get(name, "")},
            **{"is_named": is_named, "is_ros2": MARKER in path},
            **{"joints": joints, "settings": _settings(parsed, path, data)},
        }
        for path, data in _mappings(parsed.data)
        if path and ((name := _name_at(path)) in types or "wheel_separation" in data)
        if (joints := _joints(parsed, path, data))
    ]


def _declared(parsed: "YamlFile") -> list[Record]:
    return [
        {"name": _name_at(path), "type": data["type"], "line": parsed.line((*path, "type")), "path": list(path)}
        for path, data in _mappings(parsed.data)
        if path and _CONTROLLER_TYPE.fullmatch(str(data.get("type")))
    ]


def outline_of(file: Path) -> Record | None:
    """What a file declares, and the sections of parameters that it has, whether or not the two agree."""
    if not (parsed := parsed_if(file, rf"{_CONTROLLERS}|{MARKER}")):
        return None
    mappings, declared = list(_mappings(parsed.data)), _declared(parsed)
    is_ros2 = any(MARKER in data or _misspelt_marker(data) for _, data in mappings)
    typed = [tuple(each.pop("path")) for each in declared]
    sections = [
        {"name": _name_at(path), "line": parsed.line(path[:-1] if is_ros2 else path)}
        | {"settings": _settings(parsed, path, data)}
        for path, data in mappings
        if (path[-1:] == (MARKER,) if is_ros2 else path in typed)
    ]
    outside = [
        {"name": _name_at(path), "key": key, "line": parsed.line((*path, key))}
        for path, data in (mappings if is_ros2 else ())
        if MARKER not in path and not any(respelling(str(key), (MARKER,)) for key in path)
        for key, value in data.items()
        if respelling(key, (MARKER,)) or (key != MARKER and value is not None and not isinstance(value, dict))
    ]
    outside += [] if is_ros2 else _beside_their_controller(parsed, dict(mappings), typed)
    found = {"declared": declared, "sections": sections, "outside": outside, "repeated": repeated_keys(parsed)}
    found["untyped"] = _untyped(parsed, mappings, typed)
    namespaces = sorted({_name_at(path[:-1]) for path in typed})
    gains = [
        {"name": name, "line": parsed.line((*path, name))}
        for path, data in mappings
        if _name_at(path) == "pid_gains"
        for name in data
    ]
    return {"file": str(file), "is_ros2": is_ros2, "namespaces": namespaces, "pid_gains": gains, **found}


def _untyped(parsed: "YamlFile", mappings: list[tuple[DataPath, Record]], typed: list[DataPath]) -> list[Record]:
    """The sections beside those of controllers that name a controller's class under another key than `type`."""
    beside = {path[:-1] for path in typed}
    return [
        {"name": _name_at(path), "line": parsed.line((*path, key))}
        for path, data in mappings
        if path and path[:-1] in beside and "type" not in data
        for key, value in data.items()
        if near_miss(str(key), ("type",)) and _CONTROLLER_TYPE.fullmatch(str(value))
    ]


def _beside_their_controller(
    parsed: "YamlFile", mappings: dict[DataPath, Record], typed: list[DataPath]
) -> list[Record]:
    """In ROS 1, the settings that follow a controller which lacks them, but are not indented below it."""
    return [
        {"name": name, "key": key, "line": parsed.line((*path, key))}
        for path in dict.fromkeys(each[:-1] for each in typed)
        for name, key in pairwise(mappings[path])
        if (*path, name) in typed and key in _OF_A_CONTROLLER and key not in mappings[*path, name]
    ]


def _misspelt_marker(data: Record) -> bool:
    return any(respelling(key, (MARKER,)) for key in data)


def repeated_keys(parsed: "YamlFile") -> list[Record]:
    """Without those inside a repeated mapping, which are the same mistake."""
    paths = {path for path, _ in parsed.repeated}
    return [
        {"key": str(path[-1]), "line": line, "first": parsed.line(path)}
        for path, line in parsed.repeated
        if not any(path[:end] in paths for end in range(1, len(path))) and MARKER not in path[-1:]
    ]


def moveit_controllers_in(file: Path) -> list[Record]:
    """The controllers among which MoveIt chooses. One that is listed without its section has no joints."""
    is_candidate = "controller" in file.name and file.suffix == ".yaml"
    if not (parsed := parsed_if(file, "controller_list|controller_names") if is_candidate else None):
        return []
    entries: list[tuple[DataPath, object, bool]] = []
    for path, data in _mappings(parsed.data):
        if isinstance(listed := data.get("controller_list"), list):
            entries += [((*path, "controller_list", index), each, False) for index, each in enumerate(listed)]
        for index, name in enumerate(names if isinstance(names := data.get("controller_names"), list) else ()):
            own = data.get(str(name))
            entries.append(
                ((*path, str(name)) if own else (*path, "controller_names", index), own or {"name": name}, True)
            )
    return [
        {
            **{"file": str(file), "line": parsed.line(path), "name": str(entry.get("name") or path[-1])},
            **{"type": "MoveIt", "is_named": False, "is_ros2": False, "is_moveit2": is_moveit2},
            "joints": [each for each in _joints(parsed, path, entry) if each["key"] == "joints"],
            "settings": _settings(parsed, path, entry),
        }
        for path, entry, is_moveit2 in entries
        if isinstance(entry, dict)
    ]


def moveit_limits_in(file: Path) -> Record | None:
    parsed = parsed_if(file, "has_(velocity|position|acceleration)_limits")
    if not parsed or not isinstance(parsed.data, dict):
        return None
    listed = section(parsed.data, "joint_limits")
    joints = {
        name: {"line": parsed.line(path), "settings": _settings(parsed, path, section(listed, name))}
        for name in listed
        for path in [("joint_limits", name)]
    }
    return {"file": str(file), "joints": joints, "repeated": repeated_keys(parsed)}


def solvers_in(file: Path) -> Record | None:
    """The groups to which MoveIt's `kinematics.yaml` gives a solver."""
    if not (parsed := parsed_if(file, "kinematics_solver")):
        return None
    groups = [
        {"name": _name_at(path), "line": parsed.line(path)}
        | {"solver": str(data["kinematics_solver"]), "solver_line": parsed.line((*path, "kinematics_solver"))}
        for path, data in _mappings(parsed.data)
        if path and "kinematics_solver" in data
    ]
    return {"file": str(file), "groups": groups}
