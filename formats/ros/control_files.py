"""Finds the controller YAML and MoveIt's joint limits of a robot, and keeps what they say in `model.observed`.

One repository often has many robots. A file belongs to this one if a plugin names it, or if it names the robot's joints
and its path does not name another robot.
"""

import os
import re
from pathlib import Path
from typing import Any

from ...core.cases import Place, warn
from ...core.data_paths import section
from ...core.patterns import deferred
from ...model.dictionary import entries
from ...model.document import Model
from ...model.extensions import extensions, gazebo_plugins, is_for_moveit
from ..folder_search import Search, root_of
from .controller_yaml import (
    controllers_in,
    joints_named_in,
    moveit_controllers_in,
    moveit_limits_in,
    outline_of,
    solvers_in,
    syntax_error,
)
from .packages import Packages, package_name, ros_version

_YAML = (".yaml", ".yml")
_SEARCH = Search((*_YAML, ".urdf", ".xacro"), ("include",), most_folders=1500)
# Words of a path that do not tell one robot from another.
_COMMON = deferred(
    r"ros2?|urdf|xacro|yaml|yml|robots?|description|config|params?|control|controllers?|gazebo|gz|ign|sim|bringup|"
    r"moveit|macros?|common|base|joints?|drive|diff|arm|position|velocity|effort|trajectory|hardware|wheels?"
)


def attach_control_files(model: Model, path: Path, given: dict[str, Path]) -> None:
    path, srdf = Path(os.path.normpath(path.absolute())), model.observed.get("srdf", "")
    is_controlled = bool(extensions(model, "ros2_control", "transmission"))
    named = _named_files(model, Packages(path.parent, given))
    beside = [path.parent / "config", *[path.parent.parent / "config"] * (path.parent.name == "urdf"), path.parent]
    of_srdf = [Path(srdf).parent, Path(srdf).parent.with_name("config")] if Path(srdf).parent.name else []
    of_moveit = [file for folder in dict.fromkeys(of_srdf) for file in _yaml_in(folder)] if is_for_moveit(model) else []
    can_move = any(joint.get("type") != "fixed" for _, joint in entries(model, "joints"))
    best, others = _files_near(model, path) if is_controlled or (can_move and root_of(path)) else ([], [])
    # MoveIt's package adds the hardware interface to a plain description.
    others += [file for file in of_moveit if _share_known(model, joints_named_in(file)) >= 0.5]
    own = named or best
    files = list(dict.fromkeys([*own, *best, *others]))
    found = [
        each | {"is_spare": file not in own or not is_controlled}
        for file in files
        for each in controllers_in(file, is_named=file in named)
    ]
    for file in of_moveit:
        listed = moveit_controllers_in(file)
        joints = {joint["name"] for each in listed for joint in each["joints"]}
        # A list in which every name is wrong has no joints, but its sections do.
        found += listed if listed and _share_known(model, joints or joints_named_in(file, "joints")) else []
    if found:
        model.observed["controllers"] = found
    if outlines := [each for file in files if (each := outline_of(file))]:
        model.observed["controller_files"] = outlines
        if replaced := _own_packages(outlines, path):
            model.observed["own_controller_packages"] = replaced
    for file in (folder / "joint_limits.yaml" for folder in of_srdf or beside):
        limits = moveit_limits_in(file) if "moveit_limits" not in model.observed and os.path.isfile(file) else None
        if limits and _share_known(model, set(limits["joints"])) >= 0.5:
            model.observed["moveit_limits"] = limits | {"ros_version": ros_version(file)}
    if solvers := next((each for file in of_moveit if file.stem == "kinematics" and (each := solvers_in(file))), None):
        model.observed["moveit_solvers"] = solvers
    if (extensions(model, "gazebo") or "sdf_sensors" in model.observed) and (version := ros_version(path)):
        model.observed["ros_version"] = version
    _note_syntax_errors(model, [*named, *of_moveit, *(_yaml_in(beside[-2]) if is_controlled else ())])


def _own_packages(outlines: list[dict[str, Any]], path: Path) -> list[str]:
    """The controllers' packages that are in the repository. One may have the name of a standard package."""
    names, root = {each["type"].partition("/")[0] for file in outlines for each in file["declared"]}, root_of(path)
    return sorted(name for name in names if root and name in map(package_name, _SEARCH.folders_named(name, root)))


def _yaml_in(folder: Path) -> list[Path]:
    return [file for file in _SEARCH.files_in(folder) if file.suffix in _YAML]


def _share_known(model: Model, joints: set[str]) -> float:
    return len(joints & section(model, "joints").keys()) / max(len(joints), 1)


def _note_syntax_errors(model: Model, files: list[Path]) -> None:
    for file in dict.fromkeys(files):
        if error := syntax_error(file):
            place = Place("file", file.name, None, str(file), error.line)
            message = f"{error.cause}. ROS cannot load its settings. Fix: correct this line."
            model.note("input.readable", warn(place, message, cause="sidecar", alone=True))
            model.observed.setdefault("unreadable_files", []).append(str(file))


def _named_files(model: Model, packages: Packages) -> list[Path]:
    """The files in the `<parameters>` of the plugins. Those that their package lacks are noted."""
    files = []
    for element in (each for plugin in gazebo_plugins(model) for each in plugin.children("parameters")):
        if inside := re.fullmatch(r"(?:package://([\w-]+)|\$\(find ([\w-]+)\))/(.+)", element.text):
            found = [folder / inside[3] for folder in packages.find(inside[1] or inside[2])[:1]]
            if not found and (other := packages.namesake_with(inside[1] or inside[2], inside[3], likeness=0.7)):
                model.observed.setdefault("missing_parameters", []).append([list(element.path), str(other)])
        else:
            found = [packages.folder / element.text]
        for file in (file for file in found if file.suffix in _YAML):
            if os.path.isfile(source := file if os.path.isfile(file) else packages.source_of(file) or file):
                files.append(source)
            elif (inside or Path(element.text).is_absolute()) and _is_in_its_package(file, inside, packages):
                model.observed.setdefault("missing_parameters", []).append([list(element.path), str(file)])
    return list(dict.fromkeys(files))


def _is_in_its_package(file: Path, inside: re.Match[str] | None, packages: Packages) -> bool:
    """A plain folder may have the name of a package that is elsewhere."""
    holder = packages.holder_of(file)
    return bool(holder and (not inside or holder in packages.find(inside[1] or inside[2])))


def _files_near(model: Model, path: Path) -> tuple[list[Path], list[Path]]:
    """The controller files that fit best, and the others that name no other robot, such as those for its hardware."""
    root = root_of(path)
    if root is None:  # a loose file: only its own folder, and a `config` beside it or beside its folder
        nearby = [path.parent, path.parent / "config", *[path.parent.parent / "config"] * (path.parent.name == "urdf")]
        root, files = path.parent.parent, tuple(file for folder in nearby for file in _SEARCH.files_in(folder))
    else:
        files = _SEARCH.files_below(root)
    named = {file: joints for file in files if file.suffix in _YAML and (joints := joints_named_in(file))}
    fitting = [file for file, joints in named.items() if _share_known(model, joints) >= 0.5]
    fitting = fitting or [file for file, joints in named.items() if len(named) <= 2 and _are_renamed(model, joints)]
    if not fitting:
        return [], []
    own = _words(path.relative_to(root)) | _words(model.get("name"))
    robots = {word for file in files if file.suffix in (".urdf", ".xacro") for word in _words(file.relative_to(root))}
    words = {file: _words(file.relative_to(root)) for file in fitting}
    ranks = {
        file: (len(words[file] & own), len(Path(os.path.commonpath([file, path])).parts))
        for file in fitting
        if not words[file] & robots - own - _words(root.name)
    }
    best = [file for file in ranks if ranks[file] == max(ranks.values())]
    return best, [file for file in ranks if file not in best and ranks[file][0] == ranks[best[0]][0]]


def _are_renamed(model: Model, joints: set[str]) -> bool:
    """Whether each of the names is like one of the robot's moving joints."""
    from difflib import get_close_matches

    moving = [key for key, joint in section(model, "joints").items() if joint.get("type") != "fixed"]
    return len(joints) <= len(moving) <= 100 and all(get_close_matches(name, moving, 1, 0.75) for name in joints)


def _words(name: object) -> set[str]:
    return {word for word in re.findall(r"[a-z0-9]+", str(name).lower()) if not _COMMON.fullmatch(word)}
