"""Finds the controller YAML and MoveIt's joint limits of a robot, and keeps what they say in `model.observed`.

One repository often has many robots. A file belongs to this one if a plugin names it, or if it names the robot's joints
and its path does not name another robot.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ...core.data_paths import Path as DataPath
from ...core.data_paths import section
from ...core.errors import ReadError
from ...core.text_file import read_text
from ...model.document import Model
from ...model.extensions import extensions, gazebo_plugins
from ..folder_search import Search
from .packages import Packages

_MOST_BYTES = 256 * 1024
_SEARCH = Search((".yaml", ".yml", ".urdf", ".xacro"), ("include",), most_folders=1500)
_JOINT_KEY = re.compile(
    r"joints?|joint_names?|dof_names|\w*(left|right|front|rear)\w*_(wheels?|joint)(_names?)?|\w+_joints_names"
)
_CONTROLLER_TYPE = re.compile(r"[\w-]+/\w*(Controller|Broadcaster)\w*")
# Words of a path that do not tell one robot from another.
_COMMON = re.compile(
    r"ros2?|urdf|xacro|yaml|yml|robots?|description|config|params?|control|controllers?|gazebo|gz|ign|sim|bringup|"
    r"moveit|macros?|common|base|joints?|drive|diff|arm|position|velocity|effort|trajectory|hardware|wheels?"
)


def attach_control_files(model: Model, path: Path, given: dict[str, Path]) -> None:
    path = Path(os.path.normpath(path.absolute()))
    named = _named_files(model, Packages(path.parent, given))
    found = [each for file in named for each in _controllers_in(file, is_named=True)]
    if not named and extensions(model, "ros2_control", "transmission"):
        found = _controllers_near(model, path)
    srdf = model.observed.get("srdf", "")
    beside = [path.parent / "config", *[path.parent.parent / "config"] * (path.parent.name == "urdf"), path.parent]
    for folder in [Path(srdf).parent] if srdf else beside:
        if "moveit_limits" not in model.observed and os.path.isfile(file := folder / "joint_limits.yaml"):
            _attach_moveit_limits(model, file)
    if "moveit" in srdf.lower():
        found += [each for file in _SEARCH.files_in(Path(srdf).parent) for each in _moveit_controllers(model, file)]
    if found:
        model.observed["controllers"] = found


def _named_files(model: Model, packages: Packages) -> list[Path]:
    files = []
    for name in (each.text for plugin in gazebo_plugins(model) for each in plugin.children("parameters")):
        if inside := re.fullmatch(r"(?:package://([\w-]+)|\$\(find ([\w-]+)\))/(.+)", name):
            files += [folder / inside[3] for folder in packages.find(inside[1] or inside[2])[:1]]
        else:
            files.append(packages.folder / name)
    return [file for file in dict.fromkeys(files) if file.suffix in (".yaml", ".yml") and os.path.isfile(file)]


def _controllers_near(model: Model, path: Path) -> list[dict[str, Any]]:
    folders = list(path.parents)[:7]
    root = next((each for each in folders if os.path.exists(each / ".git")), None)
    if root is None:
        package = next((each for each in folders if os.path.exists(each / "package.xml")), None)
        root = package.parent if package else None
    if root is None:  # a loose file: only its own folder, and a `config` beside it or beside its folder
        nearby = [path.parent, path.parent / "config", *[path.parent.parent / "config"] * (path.parent.name == "urdf")]
        root, files = path.parent.parent, tuple(file for folder in nearby for file in _SEARCH.files_in(folder))
    else:
        files = _SEARCH.files_below(root)
    joints, fitting = section(model, "joints"), {}
    for file in files:
        controllers = _controllers_in(file, is_named=False) if file.suffix in (".yaml", ".yml") else []
        names = {joint["name"] for each in controllers for joint in each["joints"]}
        if names and 2 * len(names & joints.keys()) >= len(names):
            fitting[file] = controllers
    own = _words(path.relative_to(root)) | _words(model.get("name"))
    robots = {word for file in files if file.suffix in (".urdf", ".xacro") for word in _words(file.relative_to(root))}
    words = {file: _words(file.relative_to(root)) for file in fitting}
    ranks = {
        file: (len(words[file] & own), len(Path(os.path.commonpath([file, path])).parts))
        for file in fitting
        if not words[file] & robots - own - _words(root.name)
    }
    return [each for file in ranks if ranks[file] == max(ranks.values()) for each in fitting[file]]


def _words(name: object) -> set[str]:
    return {word for word in re.findall(r"[a-z0-9]+", str(name).lower()) if not _COMMON.fullmatch(word)}


def _parsed(file: Path, sign: str) -> Any:
    """None if the text lacks the sign, or is not YAML. Launch files often fill in such a file as a template."""
    with suppress(ReadError):
        if re.search(sign, text := read_text(file, _MOST_BYTES)):
            return _parsed_text(text, str(file))
    return None


@lru_cache(maxsize=256)
def _parsed_text(text: str, file: str) -> Any:
    from ...core.yaml_file import parse_yaml

    return parse_yaml(text, file, tolerate_repeats=True)


def _mappings(data: object, path: DataPath = ()) -> Iterator[tuple[DataPath, dict[str, Any]]]:
    if isinstance(data, dict) and len(path) < 6:
        yield path, data
        for key, value in data.items():
            yield from _mappings(value, (*path, key))


def _controllers_in(file: Path, is_named: bool) -> list[dict[str, Any]]:
    parsed = _parsed(file, r"type\s*:.*/\w*Controller|wheel_separation")
    mappings = [(path, data) for path, data in _mappings(parsed and parsed.data) if path]
    names = {path: str([key for key in ("", *path) if key != "ros__parameters"][-1]) for path, _ in mappings}
    names = {path: name.rpartition("/")[2] for path, name in names.items()}
    types = {names[path]: data["type"] for path, data in mappings if _CONTROLLER_TYPE.fullmatch(str(data.get("type")))}
    found = []
    for path, data in mappings:
        joints = [
            {"name": name, "key": key, "line": parsed.line((*path, key, index))}
            for key, value in data.items()
            if _JOINT_KEY.fullmatch(key)
            for index, name in enumerate(value if isinstance(value, list) else [value])
            if isinstance(name, str) and re.fullmatch(r"[\w./-]+", name)
        ]
        if joints and (names[path] in types or "wheel_separation" in data):
            settings = {
                ".".join(map(str, (*inner, key))): {"value": value, "line": parsed.line((*path, *inner, key))}
                for inner, mapping in _mappings(data)
                for key, value in mapping.items()
                if not isinstance(value, dict)
            }
            found.append(
                {
                    "file": str(file),
                    "line": parsed.line(path),
                    "name": names[path],
                    "type": types.get(names[path], ""),
                    "is_named": is_named,
                    "is_ros2": "ros__parameters" in path,
                    "joints": joints,
                    "settings": settings,
                }
            )
    return found


def _moveit_controllers(model: Model, file: Path) -> list[dict[str, Any]]:
    """The lists of joints by which MoveIt chooses a controller."""
    sign = "controller_list|controller_names"
    parsed: Any = _parsed(file, sign) if "controller" in file.name and file.suffix == ".yaml" else None
    entries = []
    for path, data in _mappings(parsed and parsed.data):
        if isinstance(listed := data.get("controller_list"), list):
            entries += [((*path, "controller_list", index), each) for index, each in enumerate(listed)]
        if isinstance(names := data.get("controller_names"), list):
            entries += [((*path, str(name)), data.get(str(name))) for name in names]
    found: list[dict[str, Any]] = [
        {
            **{"file": str(file), "line": parsed.line(path), "name": str(entry.get("name") or path[-1])},
            **{"type": "MoveIt", "is_named": False, "is_ros2": False, "settings": {}},
            "joints": [
                {"name": name, "key": "joints", "line": parsed.line((*path, "joints", index))}
                for index, name in enumerate(entry["joints"])
                if isinstance(name, str) and "$" not in name
            ],
        }
        for path, entry in entries
        if isinstance(entry, dict) and isinstance(entry.get("joints"), list)
    ]
    return found if any(joint["name"] in model["joints"] for each in found for joint in each["joints"]) else []


def _attach_moveit_limits(model: Model, file: Path) -> None:
    parsed = _parsed(file, "has_(velocity|position|acceleration)_limits")
    listed = section(parsed.data, "joint_limits") if parsed and isinstance(parsed.data, dict) else {}
    if listed and 2 * len(listed.keys() & section(model, "joints").keys()) >= len(listed):
        joints = {
            name: {
                "line": parsed.line(("joint_limits", name)),
                "settings": {
                    key: {"value": value, "line": parsed.line(("joint_limits", name, key))}
                    for key, value in section(listed, name).items()
                },
            }
            for name in listed
        }
        model.observed["moveit_limits"] = {"file": str(file), "joints": joints}
