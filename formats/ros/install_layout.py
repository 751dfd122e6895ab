"""Maps a package's installed files to its sources, by reading CMakeLists.txt and setup.py without running them.

In ROS 2, `$(find package)` and `package://` mean `share/package` after installation, which can differ from the source.
"""

import ast
import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import pairwise
from pathlib import Path, PurePosixPath

from ...core.errors import ReadError
from ...core.patterns import deferred
from ...core.text_file import read_text
from .python_source import MAX_SOURCE_BYTES, MAX_TEXT, UNKNOWN, PythonSource

_COMMAND = deferred(r"(?im)^[ \t]*(install|set|file|ament_auto_package)[ \t]*\(([^()]*)\)")
_WORD = deferred(r'"([^"]*)"|(\S+)')
_SHARE = deferred(r"share/[^/]+(?:/(.*))?")
_KEYWORDS = [
    "DESTINATION",
    "RENAME",
    "PATTERN",
    "REGEX",
    "FILES_MATCHING",
    "PERMISSIONS",
    "FILE_PERMISSIONS",
    "DIRECTORY_PERMISSIONS",
    "OPTIONAL",
    "USE_SOURCE_PERMISSIONS",
    "COMPONENT",
    "CONFIGURATIONS",
]
_VARIABLES = {
    "PROJECT_NAME": "package",
    "CMAKE_PROJECT_NAME": "package",
    "CATKIN_PACKAGE_SHARE_DESTINATION": "share/package",
    "CMAKE_INSTALL_DATADIR": "share",
    "CMAKE_INSTALL_DATAROOTDIR": "share",
    "CMAKE_INSTALL_PREFIX": ".",
    "CMAKE_CURRENT_SOURCE_DIR": ".",
    "CMAKE_CURRENT_LIST_DIR": ".",
    "CMAKE_SOURCE_DIR": ".",
    "PROJECT_SOURCE_DIR": ".",
}
Installed = tuple[
    PurePosixPath, PurePosixPath
]  # a path in `share/package`, and its source; the last part may be a glob


class InstallLayout:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._cmake = _commands_in(folder / "CMakeLists.txt")
        self.entries = [*_from_cmake(self._cmake), *_from_setup(folder / "setup.py")]

    def may_generate(self, installed: str) -> bool:
        """Whether a custom command writes a file with this suffix into a folder of this name."""
        path = PurePosixPath(installed)
        output = rf"\bOUTPUT\s+\S*/{re.escape(path.parent.name)}/\S*{re.escape(path.suffix)}\s"
        return bool(path.suffix and not (self.folder / path.parent).exists() and re.search(output, self._cmake))

    def source_of(self, installed: str) -> Path | None:
        """Returns the existing file or folder that is installed under this path."""
        sources = (self.folder / moved for moved in _moved(installed, self.entries))
        return next(filter(os.path.exists, sources), None)

    def installed_as(self, source: str) -> list[str]:
        return list(_moved(source, [(origin, target) for target, origin in self.entries]))


def _moved(path: str, entries: list[Installed]) -> Iterator[str]:
    parts = PurePosixPath(os.path.normpath(path).replace("\\", "/")).parts
    for start, end in entries:
        length = len(start.parts)
        if len(parts) >= length and all(map(fnmatchcase, parts, start.parts)):
            base = end.with_name(parts[length - 1]) if length and "*" in end.name else end
            yield base.joinpath(*parts[length:]).as_posix()


def _commands_in(file: Path) -> str:
    try:
        return re.sub(r"#.*", "", read_text(file, MAX_SOURCE_BYTES))
    except ReadError:
        return ""


def _from_cmake(text: str) -> Iterator[Installed]:
    variables = dict(_VARIABLES)
    for command, arguments in _COMMAND.findall(text):
        expanded = re.sub(r"\$\{(\w+)\}", lambda found: variables.get(found[1], UNKNOWN), arguments[:MAX_TEXT])
        kind, *words = [quoted or bare for quoted, bare in _WORD.findall(expanded[:MAX_TEXT])] or [""]
        if command.lower() == "set":
            variables[kind] = " ".join(words)[:1000]
        elif kind == "GLOB" and words:
            variables[words[0]] = " ".join(words[1:])[:1000]
        elif kind == "INSTALL_TO_SHARE":
            yield from (entry for word in words for entry in _entry("share/package", word))
        elif kind in ("DIRECTORY", "FILES", "PROGRAMS"):
            following = dict(pairwise(words))
            end = next((index for index, word in enumerate(words) if word in _KEYWORDS), 0)
            for source in words[:end]:
                yield from _entry(following.get("DESTINATION", ""), source, following.get("RENAME"))


def _from_setup(file: Path) -> Iterator[Installed]:
    """Finds the pairs of `data_files`, wherever the script builds them."""
    script = PythonSource(file)
    for node in script.nodes:
        if isinstance(node, ast.Tuple) and len(node.elts) == 2:
            destination, files = node.elts
            for source in script.items(files) or _summands(files):
                yield from _entry(script.text(destination), script.text(source))


def _summands(node: ast.expr) -> list[ast.expr]:
    return [each for each in ast.walk(node) if isinstance(each, ast.Call)] if isinstance(node, ast.BinOp) else [node]


def _entry(destination: str, source: str, new_name: str | None = None) -> Iterator[Installed]:
    share = _SHARE.fullmatch(PurePosixPath(destination).as_posix())
    origin = PurePosixPath(source)
    if share and UNKNOWN not in source + (share[1] or "") and not origin.is_absolute():
        # CMake installs the contents of `folder/`, but the folder itself for `folder`.
        yield PurePosixPath(share[1] or "", "" if source.endswith("/") else new_name or origin.name), origin
