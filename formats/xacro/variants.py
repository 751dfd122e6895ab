"""Finds the sets of arguments under which a xacro file gives different robots, by trying what a project suggests."""

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from glob import escape, glob
from pathlib import Path

from ...core.errors import MissingInputError, ReadError
from ...core.xml_file import Node
from ..file_names import split_package
from ..ros.launch import LaunchFile, XacroCall, is_known
from ..ros.packages import Packages, is_folder, package_name
from ..ros.python_source import UNKNOWN
from ..urdf.reader import is_one_tree
from .expansion import PLACEHOLDER, Expansion
from .reader import expand

MAX_VARIANTS = 40
MAX_TRIALS = 150
Arguments = dict[str, str]


class VariantSearch:
    """After `run`, `variants` holds one set of arguments for each distinct robot."""

    def __init__(self, path: Path, packages: Packages, launch_files: list[LaunchFile]) -> None:
        self.path = path
        self.packages = packages
        self.launch_files = sorted(launch_files, key=lambda each: -len(os.path.commonpath([each.path, path])))
        self.variants: list[Arguments] = []
        self.included: set[str] = set()  # by the variants
        self.absent_packages: set[str] = set()
        self.needed_arguments: list[str] = []  # by the file without arguments
        self.is_cut_short = False
        self.is_complete = False  # some variant is a whole robot, not a fragment
        self._robots: set[str] = set()
        self._tried: list[tuple[dict[str, str | None], MissingInputError | None]] = []  # only the arguments that count

    def run(self, calls: list[XacroCall]) -> None:
        """`calls` are those that may be meant for this file."""
        missing: list[tuple[Arguments, MissingInputError | None]] = [({}, self.attempt({}))]
        for call in calls:
            missing.append(
                (call.arguments, self.attempt(call.arguments, is_guess=UNKNOWN in call.file.rpartition("/")[2]))
            )
        if not self.variants:
            for arguments, error in missing:
                self.complete(arguments, error)
        if self.variants:
            base = self.variants[0]
            expansion = expand(self.path, self.packages, base)[0]
            for name, value in expansion.used_arguments.items():
                for other in _names_beside(value, expansion.included):
                    self.attempt(base | {name: other}, is_guess=True)

    def attempt(self, arguments: Arguments, is_guess: bool = False) -> MissingInputError | None:
        """Keeps the arguments if they give a new robot. Returns what is missing, if that is why they do not."""
        for earlier, missing in self._tried:
            if all(arguments.get(name) == value for name, value in earlier.items()):
                return missing
        if len(self._tried) >= MAX_TRIALS or len(self.variants) >= MAX_VARIANTS:
            self.is_cut_short = True
            return None
        expansion, robot = expand(self.path, self.packages, arguments)
        relevant = {name: arguments.get(name) for name in expansion.asked_for}
        self._tried.append((relevant, robot if isinstance(robot, MissingInputError) else None))
        self.absent_packages.update(expansion.skipped_packages)
        if isinstance(robot, MissingInputError):
            self.absent_packages.update(robot.packages)
            self.needed_arguments = self.needed_arguments or robot.arguments
            return robot
        if is_guess and isinstance(robot, Node) and self.lacks_a_mesh_folder(robot):
            return None
        # A guessed value that breaks the tree is a wrong guess. The defaults are the author's own.
        if not isinstance(robot, ReadError) and robot.find("link") and (is_one_tree(robot) or not arguments):
            structure = _structure_of(robot)
            if structure not in self._robots:
                self._robots.add(structure)
                self.is_complete |= is_one_tree(robot)
                self.variants.append(_without_defaults(arguments, expansion))
                self.included.update(map(os.path.realpath, expansion.included))
        return None

    def lacks_a_mesh_folder(self, robot: Node) -> bool:
        """That marks a wrong guess. A single missing mesh is a fault of a real variant."""
        names = {node.attributes.get("filename", "").rpartition("/")[0] for node in robot.walk() if node.tag == "mesh"}
        return any(
            not (is_folder(folder / rest) or self.packages.layout(folder).source_of(rest))
            for package, rest in filter(None, map(split_package, names))
            for folder in self.packages.find(package)[:1]
        )

    def complete(self, arguments: Arguments, missing: MissingInputError | None) -> None:
        """Supplies one missing argument after the other. Once a robot is found, only declared choices are varied."""
        for name in missing.arguments if missing else ():
            if name in arguments or self.is_cut_short:
                continue
            known = len(self.variants)
            has_choices = not arguments and any(launch.choices.get(name) for launch in self.launch_files)
            for value in self.candidates(name, arguments):
                self.complete(extended := arguments | {name: value}, self.attempt(extended))
                if len(self.variants) > known and not has_choices:
                    return

    def candidates(self, name: str, arguments: Arguments) -> list[str]:
        probe = expand(self.path, self.packages, arguments | {name: PLACEHOLDER})[0]
        stated = [value for value in _defaults_in(probe).get(name, ()) if is_known(value)]
        stated += [value for launch in self.launch_files for value in launch.values_of(name)]
        return list(dict.fromkeys([*stated, *_names_beside(PLACEHOLDER, probe.included)]))


def may_call(call: XacroCall, path: Path) -> bool:
    """Whether a launch file's call can mean this file. Folders are not compared, since installing moves files."""
    pattern = escape(call.file.rpartition("/")[2]).replace(UNKNOWN, "*")
    package = re.match(r"\$\(find ([\w-]+)\)", call.file)
    own = next(filter(None, map(package_name, path.parents)), None)
    return bool(pattern.strip("*")) and fnmatchcase(path.name, pattern) and (not package or own in (None, package[1]))


def _structure_of(robot: Node) -> str:
    """Leaves out the names, since a robot under another prefix is no new variant."""
    nodes = [node for top in robot.children if top.tag in ("link", "joint") for node in top.walk()]
    links = {node.attributes.get("name"): index for index, node in enumerate(nodes) if node.tag == "link"}
    unnamed = [{k: v for k, v in node.attributes.items() if k not in ("name", "link", "joint")} for node in nodes]
    return repr([unnamed, [(node.tag, links.get(node.attributes.get("link"))) for node in nodes]])


def _defaults_in(expansion: Expansion) -> dict[str, list[str]]:
    defaults: dict[str, list[str]] = {}
    for node in (node for tree in expansion.trees.values() for node in tree.walk() if node.tag == "xacro:arg"):
        defaults.setdefault(node.attributes.get("name", ""), []).append(node.attributes.get("default", ""))
    return defaults


def _without_defaults(arguments: Arguments, expansion: Expansion) -> Arguments:
    """Drops the arguments that the file never reads, or that have the same value by default."""
    defaults = _defaults_in(expansion)
    return {
        name: value
        for name, value in arguments.items()
        if name in expansion.used_arguments and (name in expansion.undeclared or set(defaults.get(name, ())) != {value})
    }


def _names_beside(value: str, files: list[str]) -> Iterator[str]:
    """If the value chooses a folder or a file, as in `config/ur5/limits.yaml`, yields the other values that do."""
    if not re.fullmatch(r"[\w-]+", value):
        return
    word = re.compile(rf"(?<![A-Za-z0-9]){re.escape(value)}(?![A-Za-z0-9])")
    for file in dict.fromkeys(files):
        folder = next((up for up in Path(file).parents if package_name(up)), Path(file).parent.parent.parent)
        pieces = word.split(Path(file).relative_to(folder).as_posix())
        if len(pieces) > 1:
            first, *rest = map(re.escape, pieces)
            pattern = re.compile(first + r"(?P<value>[\w-]+)" + "(?P=value)".join(rest))
            for other in sorted(glob("*".join(map(escape, pieces)), root_dir=folder)):  # noqa: PTH207
                if found := pattern.fullmatch(Path(other).as_posix()):
                    yield found["value"]
