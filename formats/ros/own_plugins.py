"""Compares the plugins that a robot names with those that its repository builds and declares."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...model.document import Model
from ...model.extensions import all_plugins, extensions, gazebo_plugins
from .build_files import BuildFiles, library_name, text_of
from .plugin_code import unread_parameters

_STOCK_CLASS = re.compile(
    r"(gazebo_ros2?_control|(gz|ign)_ros2_control|(mock|fake)_components|(position|velocity|effort)_controllers|"
    r"joint_state_\w+|joint_trajectory_controller|diff_drive_controller|forward_command_controller)/"
)
_NEVER_OWN = re.compile(r"(gazebo|gz|ign)_ros2?_control|gz-sim|ignition-gazebo")
_STOCK_LIBRARY = re.compile(rf"gazebo_ros|{_NEVER_OWN.pattern}|[A-Z]\w+Plugin$")


def plugin_faults(model: Model, path: Path) -> Iterator[Case]:
    classes = [each for each in _classes_named(model) if not _STOCK_CLASS.match(each.name) and "$" not in each.name]
    libraries = [each for each in _libraries_named(model) if not _STOCK_LIBRARY.match(library_name(each.name))]
    if not classes and all(_NEVER_OWN.search(each.get("filename")) for each in all_plugins(model)):
        return
    build = BuildFiles(path)
    yield from unread_parameters(model, build)
    if classes and (declared := build.classes):
        manifests = " ".join(text_of(file) for file in build.files if file.name == "package.xml")
        for place in (each for each in classes if each.name not in declared):
            if meant := _class_meant(place.name, declared, set(re.findall(r"depend>\s*([\w-]+)\s*</", manifests))):
                message = f"the repository declares no such class, but {declared[meant].file.name} declares `{meant}`."
                yield fail(place, f"{message} Fix: use that name.", cause="class", group=place.name)
    built = set(build.libraries) if libraries else set()
    for place in (each for each in libraries if library_name(each.name) not in built):
        spare = built - {library_name(each.name) for each in libraries}
        if meant := _library_meant(library_name(place.name), spare):
            message = f"the repository builds no such library, but it builds `lib{meant}.so`. Fix: use that name."
            yield fail(place, message, cause="library", group=place.name)


def _classes_named(model: Model) -> Iterator[Place]:
    named = [each for block in extensions(model, "ros2_control") for each in block.descendants("plugin")]
    named += [each for plugin in gazebo_plugins(model) for each in plugin.children("robotSimType")]
    yield from (model.place(*each.path)._replace(kind="plugin", name=each.text) for each in named if each.text)
    for file in model.observed.get("controller_files", ()):
        yield from (Place("plugin", each["type"], None, file["file"], each["line"]) for each in file["declared"])


def _libraries_named(model: Model) -> Iterator[Place]:
    for plugin in all_plugins(model):
        if re.fullmatch(r"lib[\w.-]+\.so", plugin.get("filename")):
            yield model.place(*plugin.path)._replace(kind="plugin", name=plugin.get("filename"))


def _class_meant(name: str, declared: Collection[str], dependencies: set[str]) -> str | None:
    package, own = (parts := re.split("/|::", name))[0], parts[-1]
    of_package = [each for each in declared if re.split("/|::", each)[0] == package]
    if of_package:
        return next(iter(get_close_matches(name, of_package, 1, 0.9)), None)
    namesakes = (each for each in declared if re.split("/|::", each)[-1] == own)
    return None if package in dependencies else next(namesakes, None)


def _library_meant(target: str, built: set[str]) -> str | None:
    """One that differs in style, by a prefix or by a slip. Plugins of one family differ by a whole word."""
    by_letters = {re.sub(r"[_-]", "", each.lower()): each for each in sorted(built)}
    letters = re.sub(r"[_-]", "", target.lower())
    longer = [each for each in by_letters if each.endswith(letters) and len(letters) > 11]
    return next((by_letters[each] for each in longer or get_close_matches(letters, by_letters, 1, 0.94)), None)
