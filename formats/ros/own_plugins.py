"""Compares the plugins that a robot names with those that its repository builds and declares."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.errors import ReadError
from ...core.text_file import read_text
from ...model.document import Model
from ...model.extensions import extensions, gazebo_plugins, simulated_sensors
from ..folder_search import Search, root_of

_SEARCH = Search((".xml", "cmakelists.txt"), ("include", "launch", "urdf", "models", "assets"), most_folders=600)
_STOCK_CLASS = re.compile(
    r"(gazebo_ros2?_control|(gz|ign)_ros2_control|(mock|fake)_components|(position|velocity|effort)_controllers|"
    r"joint_state_\w+|joint_trajectory_controller|diff_drive_controller|forward_command_controller)/"
)
_STOCK_LIBRARY = re.compile(r"gazebo_ros|(gz|ign)_ros2_control|gz-sim|ignition-gazebo|[A-Z]\w+Plugin$")
_MOST_BYTES = 256 * 1024


def misnamed_plugins(model: Model, path: Path) -> Iterator[Case]:
    classes = [each for each in _classes_named(model) if not _STOCK_CLASS.match(each.name) and "$" not in each.name]
    libraries = [each for each in _libraries_named(model) if not _STOCK_LIBRARY.match(_target(each.name))]
    if not (classes or libraries) or not (root := root_of(path.absolute())):
        return
    files = _SEARCH.files_below(root)
    if classes and (declared := _declared_classes(files)):
        manifests = " ".join(_text(file) for file in files if file.name == "package.xml")
        for place in (each for each in classes if each.name not in declared):
            if meant := _class_meant(place.name, declared, set(re.findall(r"depend>\s*([\w-]+)\s*</", manifests))):
                message = f"the repository declares no such class, but {declared[meant].name} declares `{meant}`."
                yield fail(place, f"{message} Fix: use that name.", cause="class", group=place.name)
    built = _built_libraries(files) if libraries else set()
    for place in (each for each in libraries if _target(each.name) not in built):
        spare = built - {_target(each.name) for each in libraries}
        if meant := _library_meant(_target(place.name), spare):
            message = f"the repository builds no such library, but it builds `lib{meant}.so`. Fix: use that name."
            yield fail(place, message, cause="library", group=place.name)


def _classes_named(model: Model) -> Iterator[Place]:
    named = [each for block in extensions(model, "ros2_control") for each in block.descendants("plugin")]
    named += [each for plugin in gazebo_plugins(model) for each in plugin.children("robotSimType")]
    yield from (model.place(*each.path)._replace(kind="plugin", name=each.text) for each in named if each.text)
    for file in model.observed.get("controller_files", ()):
        yield from (Place("plugin", each["type"], None, file["file"], each["line"]) for each in file["declared"])


def _libraries_named(model: Model) -> Iterator[Place]:
    of_sensors = (each for _, sensor in simulated_sensors(model) for each in sensor.children("plugin"))
    for plugin in {each.path: each for each in (*gazebo_plugins(model), *of_sensors)}.values():
        if re.fullmatch(r"lib[\w.-]+\.so", plugin.get("filename")):
            yield model.place(*plugin.path)._replace(kind="plugin", name=plugin.get("filename"))


def _target(library: str) -> str:
    return library.removeprefix("lib").removesuffix(".so")


def _text(file: Path) -> str:
    with suppress(ReadError):
        return read_text(file, _MOST_BYTES)
    return ""


def _declared_classes(files: tuple[Path, ...]) -> dict[str, Path]:
    """pluginlib finds a class by its `name`, or by its `type` if it has no name."""
    packages, found = {file.parent for file in files if file.name in ("package.xml", "manifest.xml")}, {}
    for file in (file for file in files if file.suffix == ".xml" and not packages.isdisjoint(file.parents[:2])):
        for tag in re.findall(r"<class\s[^>]*>", _text(file)):
            attributes = dict(re.findall(r"""(\w+)\s*=\s*["']([^"']*)""", tag))
            found[attributes.get("name") or attributes.get("type", "")] = file
    return found


def _class_meant(name: str, declared: dict[str, Path], dependencies: set[str]) -> str | None:
    package, own = (parts := re.split("/|::", name))[0], parts[-1]
    of_package = [each for each in declared if re.split("/|::", each)[0] == package]
    if of_package:
        return next(iter(get_close_matches(name, of_package, 1, 0.9)), None)
    namesakes = (each for each in declared if re.split("/|::", each)[-1] == own)
    return None if package in dependencies else next(namesakes, None)


def _built_libraries(files: tuple[Path, ...]) -> set[str]:
    found = set()
    for text in (re.sub(r"#.*", "", _text(file)) for file in files if file.name == "CMakeLists.txt"):
        if project := re.search(r"(?i)\bproject\s*\(\s*([\w-]+)", text):
            text = text.replace("${PROJECT_NAME}", project[1])
        found |= set(re.findall(r"(?i)(?:add_library\s*\(|OUTPUT_NAME\s)\s*\"?([\w.-]+)[\s)\"]", text))
    return found


def _library_meant(target: str, built: set[str]) -> str | None:
    """One that differs in style, by a prefix or by a slip. Plugins of one family differ by a whole word."""
    by_letters = {re.sub(r"[_-]", "", each.lower()): each for each in sorted(built)}
    letters = re.sub(r"[_-]", "", target.lower())
    longer = [each for each in by_letters if each.endswith(letters) and len(letters) > 11]
    return next((by_letters[each] for each in longer or get_close_matches(letters, by_letters, 1, 0.94)), None)
