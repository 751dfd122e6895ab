"""A bounded search of a repository for the files that may belong to a model."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_NEVER_SEARCHED = ("meshes", "textures", "build", "install", "log", "node_modules", "test", "tests")


class Search(NamedTuple):
    suffixes: tuple[str, ...]
    skipped: tuple[str, ...]  # names of folders, besides the usual ones
    most_folders: int
    skips_code: bool = True

    def files_in(self, folder: Path) -> list[Path]:
        return self._listed(folder)[0]

    def files_below(self, root: Path) -> tuple[Path, ...]:
        """The nearest first."""
        return _below(self, root, root.stat().st_mtime_ns)[0]

    def folders_named(self, name: str, root: Path) -> list[Path]:
        return [each for each in _below(self, root, root.stat().st_mtime_ns)[1] if each.name == name]

    def _listed(self, folder: Path) -> tuple[list[Path], list[Path]]:
        try:
            with os.scandir(folder) as listing:
                found = sorted(
                    (each.name, each.is_dir(follow_symlinks=False)) for each in listing if each.name[0] != "."
                )
        except OSError:
            return [], []
        files = [folder / name for name, is_folder in found if not is_folder and name.lower().endswith(self.suffixes)]
        # A package keeps its code in src/, but a workspace keeps its packages there.
        is_package = any(name in ("package.xml", "setup.py", "pyproject.toml") for name, _ in found)
        skipped = (*_NEVER_SEARCHED, *self.skipped, *["src"] * (is_package and self.skips_code))
        return files, [folder / name for name, is_folder in found if is_folder and name not in skipped]


@lru_cache(maxsize=16)
def _below(search: Search, root: Path, _stamp: int) -> tuple[tuple[Path, ...], tuple[Path, ...]]:
    """The files, and the folders."""
    found, folders = [], [root]
    for folder in folders:
        files, inner = search._listed(folder)
        found += files
        folders += inner[: max(search.most_folders - len(folders), 0)]
    return tuple(found), tuple(folders)


def root_of(path: Path) -> Path | None:
    """The repository, or else the folder that holds the file's package."""
    folders = list(path.parents)[:7]
    root = next((each for each in folders if os.path.exists(each / ".git")), None)
    return root or next((each.parent for each in folders if os.path.exists(each / "package.xml")), None)
