"""Finds the files that a xacro model includes, and decides whether it may read them."""

import os
import re
from pathlib import Path

from ...core.errors import MissingInputError
from ..file_names import exists, is_file, split_package
from ..ros.packages import Packages, is_folder, package_name
from .expressions import Refused


class XacroFiles:
    def __init__(self, packages: Packages) -> None:
        self.packages = packages
        self.roots = [_project_of(packages.folder)]
        self.found: dict[str, str] = {}  # the names of the packages in use, by folder

    def find(self, package: str) -> str:
        """Expands `$(find package)`. An absent package matters only if a file must be read from it."""
        folders = self.packages.find(package) or self.packages.lookalikes(package)
        if not folders:
            return f"package://{package}"
        folder = folders[0].absolute()
        # A model may not read a distant parent folder only because that folder has the requested name.
        if folder not in self.packages.folder.parents[2:] or package_name(folder) or package in self.packages.given:
            self.roots.append(folder)
        self.found[folder.as_posix()] = package
        return folder.as_posix()

    def resolve(self, name: str, including_file: str) -> str:
        """Returns the path of a source file. Raises MissingInputError if its package is absent."""
        if packaged := split_package(name):
            if (folder := self.find(packaged[0])).startswith("package://"):
                raise missing_packages([packaged[0]])
            name = f"{folder}/{packaged[1]}"
        name = name.replace("\\", "/")
        path = os.path.normpath(Path(including_file).parent / name)
        return path if exists(path) else self.installed(name, including_file) or path

    def installed(self, name: str, including_file: str) -> str | None:
        """Looks for the file where the package's build installs it."""
        wanted = Path(name if Path(name).is_absolute() else os.path.normpath(Path(including_file).absolute()))
        folder = next((up for up in wanted.parents if up.as_posix() in self.found or package_name(up)), None)
        if folder is None:
            return None
        layout, relative = self.packages.layout(folder), wanted.relative_to(folder).as_posix()
        paths = [relative] if Path(name).is_absolute() else [f"{at}/../{name}" for at in layout.installed_as(relative)]
        for path in paths:
            if source := layout.source_of(path):
                return str(source)
            if "*" in Path(path).name and (source := layout.source_of(f"{path}/..")):
                return str(source / Path(path).name)
        return None

    def in_own_package(self, name: str, open_files: list[str]) -> str | None:
        """A copied or renamed description often keeps its old package's name. A file that is being read does not count,
        because it may include another package's file of the same name."""
        packaged, folder = split_package(name), self.packages.holder_of(Path(open_files[-1]).absolute())
        if not packaged:
            return None
        own = (
            folder / packaged[1] if folder and is_file(folder / packaged[1]) else self.packages.namesake_with(*packaged)
        )
        if not (own := own or self.packages.moved_here(*packaged)):
            return None
        return (
            None if os.path.realpath(own) in map(os.path.realpath, filter(None, open_files)) else os.path.normpath(own)
        )

    def from_other_folder(self, name: str) -> str | None:
        """Old xacro, and xacro that is given a string, start an include at the top file or the working folder."""
        top = self.packages.folder
        root = next((up for up in (top, *top.parents) if package_name(up) or is_folder(up / ".git")), top)
        return next((os.path.normpath(folder / name) for folder in (top, root) if is_file(folder / name)), None)

    def require_readable(self, name: str) -> None:
        file = Path(os.path.normpath(Path(name).absolute()))
        inside = [file.relative_to(root) for root in map(os.path.normpath, self.roots) if file.is_relative_to(root)]
        if all(any(part.startswith(".") for part in relative.parts) for relative in inside):
            raise Refused(
                f"`{name}` is hidden or outside the model's project and packages, so kinelint does not read it"
            )

    def as_written(self, filename: str) -> str:
        """Turns the absolute path that `$(find …)` gave back into a portable `package://` name."""
        bare = re.sub("^file://(/+(?=/|package://))?", "", filename)  # `file:///$(find …)` has a spare slash
        for folder in sorted(self.found, key=len, reverse=True):
            if bare.startswith(folder + "/"):
                return f"package://{self.found[folder]}{bare[len(folder) :]}"
        return bare if bare.startswith("package://") else filename


def missing_packages(names: list[str]) -> MissingInputError:
    options = " ".join(f"--package {name}=DIR" for name in names)
    needed = f"the package{'s' * (len(names) > 1)} {', '.join(f'`{name}`' for name in names)}"
    cause = f"it needs {needed}, which kinelint cannot find. Pass `{options}`, or set `packages` in kinelint.yaml"
    return MissingInputError(cause, packages=names)


def _project_of(folder: Path) -> Path:
    """The repository or workspace around a model. Without one, the parent of its package or of its own folder."""
    folders = [folder, *folder.parents]
    project = next((up for up in folders if up.name == "src" or is_folder(up / ".git")), None)
    return project or next((up for up in folders if package_name(up)), folder).parent
