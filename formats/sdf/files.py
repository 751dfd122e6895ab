"""Finds and opens SDFormat files: through model.config, and through the URIs of includes. Nothing is downloaded."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from ...core.errors import MissingInputError, ReadError
from ...core.lenient_xml import read_lenient
from ...core.xml_file import Node
from ..file_names import is_file, split_package
from ..registry import Inspection
from ..ros.packages import Packages, is_folder
from .values import children, text_of

CONFIG = "model.config"
MAX_INCLUDES = 10_000
MAX_INCLUDED_ELEMENTS = 1_000_000
_TEMPLATES = (".in", ".jinja", ".erb", ".em", ".xacro")
Version = tuple[int, ...]


def is_xml(head: str) -> bool:
    """Chemists use the suffix .sdf too, and the simulator Stage uses .world."""
    return head.lstrip("\ufeff \t\r\n")[:1] in ("<", "")


def inspect_sdf(path: Path) -> Inspection:
    if path.name == CONFIG:
        return Inspection("foreign")  # the file that it names is checked
    if (root := read_lenient(path).root).tag not in ("sdf", "gazebo") or not (root.find("model") or root.find("world")):
        return Inspection("part")  # a light, or a template for some other file
    if not root.find("model") and all(map(_is_backdrop, children(root, "world"))):
        return Inspection("part")
    listed = _listed_in(path.with_name(CONFIG)) if is_file(path.with_name(CONFIG)) else []
    return Inspection("part" if path in listed[:-1] and path != listed[-1] else "model")


def _is_backdrop(world: Node) -> bool:
    """It has only Gazebo's own sun and floor, and models from a server. A robot is spawned into it later."""
    uris = [text_of(include, "uri") for include in children(world, "include")]
    return not world.find("model") and all(re.match(r"model://(sun|ground_plane)/?$|https?://", uri) for uri in uris)


def version_of(node: Node) -> Version:
    return tuple(int(part) for part in re.findall(r"\d{1,4}", node.attributes.get("version", ""))[:2])


def _listed_in(config: Path) -> list[Path]:
    """The files that a model.config names, with the newest version last."""
    try:
        entries = children(read_lenient(config).root, "sdf")
    except ReadError:  # Gazebo's XML parser is more lenient, and most faults are in the description
        return [file for file in [config.with_name("model.sdf")] if is_file(file)]
    return [config.parent / entry.text for entry in sorted(entries, key=version_of) if entry.text]


def model_file(path: Path) -> Path:
    """The SDFormat file that a model's folder or its model.config stands for."""
    config = path / CONFIG if is_folder(path) else path
    if config.name != CONFIG:
        return path
    if not (listed := _listed_in(config)):
        raise ReadError("this file is missing or broken, or it has no `<sdf>` that names the model's file", config)
    return listed[-1]


def require_sdf(root: Node) -> Node:
    if root.tag == "gazebo" or (root.tag == "sdf" and () < version_of(root) < (1, 2)):
        cause = "this version of SDFormat is too old for kinelint. Convert the file with `gz sdf -p`"
        raise MissingInputError(cause, root.file, root.line)
    if root.tag != "sdf":
        raise ReadError(f"the file is not SDFormat: it starts with `<{root.tag}>`, not `<sdf>`", root.file, root.line)
    if not version_of(root):
        raise ReadError("`<sdf>` has no `version`, so Gazebo refuses the file", root.file, root.line)
    return root


def sdf_inputs(path: Path, _models: object) -> list[Path] | None:
    """Only the reader can tell where an include leads, so a file that has one is read every time."""
    return (
        None
        if model_file(path) != path or any(node.tag == "include" for node in read_lenient(path).root.walk())
        else []
    )


class Includes:
    """Opens the includes of one file, and enforces the limits over all of them together."""

    def __init__(self, packages: Mapping[str, Path]) -> None:
        self.given = packages
        self._packages: dict[Path, Packages] = {}
        self._roots: dict[str, tuple[Node, int]] = {}
        self._count = self._elements = 0

    def open(self, include: Node) -> Node:
        """Raises MissingInputError if the model may well exist, but not where kinelint can see it."""
        file = model_file(self._locate(include))
        templates = (file.name + ending for ending in _TEMPLATES if is_file(file.with_name(file.name + ending)))
        if not is_file(file) and (template := next(templates, None)):
            cause = f"it includes `{file.name}`, which the build makes from `{template}`. Build it first"
            raise MissingInputError(cause, include.file, include.line)
        if (key := os.path.realpath(file)) not in self._roots:
            root = read_lenient(file).root
            if root.tag == "robot":
                cause = f"it includes the URDF `{file.name}`, which kinelint reads only by itself"
                raise MissingInputError(cause, include.file, include.line)
            self._roots[key] = require_sdf(root), sum(1 for _ in root.walk())
        root, size = self._roots[key]
        self._count, self._elements = self._count + 1, self._elements + size
        if self._count > MAX_INCLUDES or self._elements > MAX_INCLUDED_ELEMENTS:
            limits = f"{MAX_INCLUDES:,} models or {MAX_INCLUDED_ELEMENTS:,} elements"
            raise ReadError(f"the includes exceed the limit of {limits}", include.file, include.line)
        return root

    def _locate(self, include: Node) -> Path:
        uri, folder = text_of(include, "uri"), Path(include.file).parent
        at = include.file, include.line
        if not uri:
            raise ReadError("`<include>` has no `<uri>`", *at)
        local = uri.replace("\\", "/").removeprefix("file://")
        if not (packaged := split_package(uri)):
            if "://" in local or local.startswith("//"):
                raise MissingInputError(f"it includes `{uri}`, and kinelint does not download files", *at)
            if os.path.exists(folder / local):
                return folder / local
        name, rest = packaged or local.partition("/")[::2]  # Gazebo looks for a bare name among its models too
        packages = self._packages.setdefault(folder, Packages(folder, self.given))
        for each in (*packages.find(name), *packages.lookalikes(name)):
            if is_file(each / rest) or is_file(each / rest / CONFIG):
                return each / rest
        cause = f"it includes `{uri}`, which kinelint cannot find. Pass `--package {name}=DIR`"
        raise MissingInputError(f"{cause}, or set GZ_SIM_RESOURCE_PATH", *at, packages=[name])
