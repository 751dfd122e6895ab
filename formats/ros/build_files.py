"""Reads which libraries a repository builds with CMake, and which classes it declares for pluginlib."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ...core.errors import ReadError
from ...core.text_file import read_text
from ..folder_search import Search, root_of

_SEARCH = Search((".xml", "cmakelists.txt"), ("include", "launch", "urdf", "models", "assets"), most_folders=600)
_MOST_BYTES = 256 * 1024


class Library(NamedTuple):
    folder: Path  # of its CMakeLists.txt
    sources: list[Path]


class Class(NamedTuple):
    file: Path  # the plugin description
    package: Path
    type: str  # its name in C++


class BuildFiles:
    """Those of a model's repository. Each kind is read once, when it is first needed."""

    def __init__(self, model_file: Path) -> None:
        self.files = _SEARCH.files_below(root) if (root := root_of(model_file.absolute())) else ()

    @cached_property
    def classes(self) -> dict[str, Class]:
        return _declared_classes(self.files)

    @cached_property
    def libraries(self) -> dict[str, Library]:
        return _built_libraries(self.files)


def text_of(file: Path) -> str:
    """Empty if the file cannot be read."""
    with suppress(ReadError):
        return read_text(file, _MOST_BYTES)
    return ""


def library_name(file_name: str) -> str:
    return file_name.removeprefix("lib").removesuffix(".so")


def _declared_classes(files: tuple[Path, ...]) -> dict[str, Class]:
    """pluginlib finds a class by its `name`, or by its `type` if it has no name."""
    packages, found = {file.parent for file in files if file.name in ("package.xml", "manifest.xml")}, {}
    for file in (file for file in files if file.suffix == ".xml"):
        package = next((folder for folder in file.parents[:2] if folder in packages), None)
        for tag in re.findall(r"<class\s[^>]*>", text_of(file)) if package else ():
            attributes = dict(re.findall(r"""(\w+)\s*=\s*["']([^"']*)""", tag))
            kind = attributes.get("type", "")
            found[attributes.get("name") or kind] = Class(file, package or file.parent, kind)
    return found


def _built_libraries(files: tuple[Path, ...]) -> dict[str, Library]:
    """By name. A library's sources are known only where its `add_library` lists them."""
    found = {}
    for file in (file for file in files if file.name == "CMakeLists.txt"):
        text = re.sub(r"#.*", "", text_of(file))
        if project := re.search(r"(?i)\bproject\s*\(\s*([\w-]+)", text):
            text = text.replace("${PROJECT_NAME}", project[1])
        for name in re.findall(r"OUTPUT_NAME\s\s*\"?([\w.-]+)[\s)\"]", text):
            found[name] = Library(file.parent, [])
        for name, rest in re.findall(r"(?i)add_library\s*\(\s*\"?([\w.-]+)(?=[\s)\"])([^)]*)", text):
            sources = re.findall(r"(?<![\w./-])/?([\w./-]+\.(?:cpp|cc|cxx))\b", rest)
            found[name] = Library(file.parent, [file.parent / source.lstrip("/") for source in sources])
    return found
