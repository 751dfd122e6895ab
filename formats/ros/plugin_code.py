"""Compares the parameters that a robot gives its repository's own plugins with those that their C++ sources read."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...core.cases import Case, fail
from ...core.spelling import respelling, rewording
from ...model.document import Model
from ...model.extensions import Element, all_plugins, extensions, plugin_place
from ..folder_search import Search
from .build_files import BuildFiles, library_name, text_of

_CODE = Search((".cpp", ".cc", ".cxx", ".h", ".hh", ".hpp"), (), most_folders=200, skips_code=False)
_MOST_FILES = 400
_FROM_SDF = re.compile(
    r'(?:HasElement|GetElement\w*|FindElement|Get<[^(;]*>|[sS]df\w*(?:<[^(;]*>)?)\s*\([^"();]*"(\w+)"'
)
_FROM_HARDWARE = re.compile(r'hardware_parameters\s*(?:\[|\.\w+\s*\()\s*"(\w+)"')


class Source(NamedTuple):
    package: Path
    read: dict[str, Path]  # the parameters, each with the file that reads it


Use = tuple[Element, dict[str, Element], Source]  # the plugin or the hardware, and the parameters that it is given


def unread_parameters(model: Model, build: BuildFiles) -> Iterator[Case]:
    """A parameter is unread if its name is nowhere in the code of the plugin's package, because a base class or a
    helper may read it too."""
    for owner, given, source in (*_gazebo_plugins(model, build), *_hardware(model, build)):
        spare = [name for name in source.read if name not in given]
        for name, element in given.items():
            meant = respelling(name, spare) or (rewording(name, spare) if _is_a_choice(element) else None)
            if meant and name not in source.read and not _is_in_code(name, source.package):
                yield fail(
                    [plugin_place(model, owner, each) for each in (element, owner)],
                    f"it is given `{name}`, but {source.read[meant].name} reads `{meant}`. Fix: use that name.",
                    cause="parameter",
                    group=name,
                )


def _is_a_choice(parameter: Element) -> bool:
    """A switch or a zero is often the default anyway."""
    return parameter.text.lower().strip("0. \t\n") not in ("", "true", "false")


def _gazebo_plugins(model: Model, build: BuildFiles) -> Iterator[Use]:
    for plugin in all_plugins(model):
        if plugin.children() and (library := build.libraries.get(library_name(plugin.get("filename")))):
            source = Source(library.folder, _read_in(library.sources, _FROM_SDF))
            yield plugin, {each.tag: each for each in plugin.walk() if each is not plugin}, source


def _hardware(model: Model, build: BuildFiles) -> Iterator[Use]:
    blocks = [(block, each) for block in extensions(model, "ros2_control") for each in block.children("hardware")]
    for block, hardware in blocks:
        plugin = hardware.child("plugin")
        if plugin and hardware.child("param") and (found := build.classes.get(plugin.text)):
            definition = re.compile(rf"\b{re.escape(found.type.rpartition('::')[2])}::")
            files = [file for file in _code_in(found.package) if definition.search(text_of(file))]
            source = Source(found.package, _read_in(files, _FROM_HARDWARE))
            yield block, {each.name: each for each in hardware.children("param")}, source


def _read_in(files: list[Path], call: re.Pattern[str]) -> dict[str, Path]:
    return {name: file for file in files for name in call.findall(re.sub(r"(?m)^\s*//.*", "", text_of(file)))}


def _code_in(package: Path) -> tuple[Path, ...]:
    return _CODE.files_below(package)[:_MOST_FILES]


def _is_in_code(name: str, package: Path) -> bool:
    return any(f'"{name}"' in text_of(file) for file in _code_in(package))
