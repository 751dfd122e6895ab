"""Finds ROS packages without ROS."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.errors import ReadError
from ...core.patterns import deferred
from ...core.text_file import read_text
from ..file_names import is_file
from ..folder_search import Search, root_of

if TYPE_CHECKING:
    from .install_layout import InstallLayout

MAX_SEARCH_DEPTH = 4
MAX_SEARCH_FOLDERS = 5000

_MODEL_FOLDERS = Search((), (), MAX_SEARCH_FOLDERS)
_GENERAL_WORDS = {"description", "gazebo", "support", "robot", "ros", "ros2", "sim", "common", "sensors", "urdf"}
_NAME = deferred(r"<name>\s*([^<\s]+)\s*</name>")


def package_name(folder: Path) -> str | None:
    """Returns the name in a folder's package.xml. A rosbuild package has a manifest.xml, and its folder's name."""
    try:
        text = read_text(folder / "package.xml", 1024 * 1024)
    except ReadError:
        return folder.name if is_file(folder / "manifest.xml") else None
    found = _NAME.search(re.sub(r"<!--.*?(-->|\Z)", "", text, flags=re.DOTALL))
    return found[1] if found else None


def ros_version(file: Path) -> int | None:
    """1 or 2, by the build tool of the package that holds the file. None for a package of both, or without one."""
    for folder in list(file.parents)[:6]:
        with suppress(ReadError):
            tools = set(re.findall(r">\s*(ament|catkin)\w*\s*<", read_text(folder / "package.xml", 1024 * 1024)))
            return None if len(tools) != 1 else 2 if "ament" in tools else 1
    return None


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)


class Packages:
    """The packages that are visible from the folder of one model."""

    def __init__(self, folder: Path, given: Mapping[str, Path] | None = None) -> None:
        self.folder = Path(os.path.normpath(folder.absolute()))
        self.given = dict(given or {})
        self._found: dict[str, list[Path]] = {}
        self._lookalikes: dict[str, list[Path]] = {}
        self._namesakes: dict[str, list[Path]] = {}
        self._indexes: dict[Path, dict[str, Path]] = {}
        self._layouts: dict[Path, InstallLayout] = {}

    def find(self, name: str) -> list[Path]:
        """Returns the package's folders, best first. The copy that contains the model precedes installed ones."""
        if name not in self._found:
            if name in self.given:
                self._found[name] = [Path(self.given[name])]
            elif name in ("", ".", "..") or "/" in name:
                self._found[name] = []
            else:
                self._found[name] = list(dict.fromkeys(self._known(name))) or list(self._in_workspace(name))
        return self._found[name]

    def lookalikes(self, name: str) -> list[Path]:
        """Returns nearby folders of that name that have no package.xml. They count only if they hold the file."""
        if name not in self._lookalikes:
            beside = [] if name in self.given else [up / name for up, _ in self._enclosing]
            self._lookalikes[name] = list(filter(is_folder, beside))
        return self._lookalikes[name]

    def model_folder_with(self, name: str, file: str) -> Path | None:
        """This file in a folder of that name anywhere in the repository. Gazebo's path may lead to any of them."""
        if name not in self._namesakes:
            root = root_of(self.folder / "model")
            self._namesakes[name] = _MODEL_FOLDERS.folders_named(name, root) if root else []
        return next((folder / file for folder in self._namesakes[name] if is_file(folder / file)), None)

    def namesake_with(self, name: str, file: str, likeness: float = 0.8) -> Path | None:
        """This file in a package of the same workspace whose name is like that of an absent package."""
        from difflib import get_close_matches

        roots = [up for up, _ in self._enclosing[:7] if is_folder(up / ".git")][:1]
        roots += [up.parent for up, declared in self._enclosing if declared][:1]
        known = self._index(roots[0]) if roots else {}
        return next(
            (
                known[each] / file
                for each in get_close_matches(name, known, 10, likeness)
                if is_file(known[each] / file)
            ),
            None,
        )

    def moved_here(self, name: str, file: str) -> Path | None:
        """The file of that name in the model's own package, if that seems to have replaced an absent package: it does
        not depend on it, and a word of the absent package's name is in its own name or in the file's path. Outside any
        package, the file is looked for in the usual folders of meshes."""
        folder, own = next(((up, declared) for up, declared in self._enclosing[:6] if declared), (self.folder, None))
        words, wanted = set(name.split("_")) - _GENERAL_WORDS, Path(file).name
        if not own:  # an export from CAD that was taken out of its package
            holders = (top / inner for top in (folder, folder.parent) for inner in ("meshes", "assets"))
            return next((each / wanted for each in holders if is_file(each / wanted)), None)
        if not words:
            return None
        with suppress(ReadError):
            manifest = folder / ("package.xml" if is_file(folder / "package.xml") else "manifest.xml")
            if not re.search(rf"""[>"']\s*{re.escape(name)}\s*[<"']""", read_text(manifest, 1024 * 1024)):
                homes = (at for at, _, names in islice(os.walk(folder), 500) if wanted in names)
                found = [at for at in homes if words & {*re.split(r"[_/\\]", f"{own}/{os.path.relpath(at, folder)}")}]
                return Path(found[0], wanted) if len(found) == 1 else None
        return None

    def layout(self, folder: Path) -> "InstallLayout":
        from .install_layout import InstallLayout

        if folder not in self._layouts:
            self._layouts[folder] = InstallLayout(folder)
        return self._layouts[folder]

    def holder_of(self, file: Path) -> Path | None:
        """The package that a path leads into."""
        return next((folder for folder in file.parents if package_name(folder)), None)

    def source_of(self, file: Path) -> Path | None:
        """The file that its package's build installs under this path."""
        folder = self.holder_of(file)
        return self.layout(folder).source_of(file.relative_to(folder).as_posix()) if folder else None

    @cached_property
    def _enclosing(self) -> list[tuple[Path, str | None]]:
        real = Path(os.path.realpath(self.folder))
        folders = dict.fromkeys([self.folder, *self.folder.parents, real, *real.parents])
        return [(folder, package_name(folder)) for folder in folders]

    def _known(self, name: str) -> Iterator[Path]:
        yield from (folder for folder, declared in self._enclosing if declared == name)
        for root in _paths_in("ROS_PACKAGE_PATH"):
            if is_folder(root / name):
                yield root / name
            elif found := self._index(root).get(name):
                yield found
        yield from (
            root / "share" / name for root in _paths_in("AMENT_PREFIX_PATH") if is_folder(root / "share" / name)
        )
        if plain := [folder for folder, declared in self._enclosing if folder.name == name and declared != name]:
            yield from self._in_workspace(name)  # a repository is often named for a package in it
            yield from plain
        yield from self._gazebo_models(name)

    def _gazebo_models(self, name: str) -> Iterator[Path]:
        """Those beside the model, or in a folder `models` of its repository, and then those on Gazebo's paths."""
        for folder, _ in self._enclosing[:4]:
            yield from (each for each in (folder / name, folder / "models" / name) if is_file(each / "model.config"))
            if is_folder(folder / ".git"):
                break
        for variable in ("GZ_SIM_RESOURCE_PATH", "IGN_GAZEBO_RESOURCE_PATH", "GAZEBO_MODEL_PATH", "SDF_PATH"):
            yield from (root / name for root in _paths_in(variable) if is_folder(root / name))

    def _in_workspace(self, name: str) -> Iterator[Path]:
        for folder, declared in self._enclosing:
            if package_name(folder / name) == name:
                yield folder / name
            elif declared and (found := self._index(folder.parent, depth=1).get(name)):  # noqa: SIM114
                yield found
            elif (folder.name == "src" or is_folder(folder / ".git")) and (found := self._index(folder).get(name)):
                yield found

    def _index(self, root: Path, depth: int = MAX_SEARCH_DEPTH) -> dict[str, Path]:
        key = root / str(depth)
        if key not in self._indexes:
            index = self._indexes[key] = {}
            queue = [(root, 0)]
            for folder, level in queue:
                if name := package_name(folder):
                    index.setdefault(name, folder)
                if (not name or not level) and level < depth and len(queue) < MAX_SEARCH_FOLDERS:
                    queue += [(inner, level + 1) for inner in _folders_in(folder)]
        return self._indexes[key]


def _paths_in(variable: str) -> list[Path]:
    return [Path(entry) for entry in os.environ.get(variable, "").split(os.pathsep) if entry]


def _folders_in(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as listing:
            return sorted(Path(entry) for entry in listing if entry.is_dir() and not entry.name.startswith("."))
    except OSError:
        return []
