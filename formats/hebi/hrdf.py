"""Reads an HRDF: its degrees of freedom, through branches and includes, and what hebi-py would refuse."""

import os
from itertools import pairwise
from pathlib import Path

from ...core.errors import ReadError
from ...core.wording import listing, suggestion
from ...core.xml_file import Node, read_xml
from ..file_names import is_absolute, is_file
from .formulas import is_formula, is_rotation, is_vector
from .hrdf_schema import ATTRIBUTES, CHOICES, ELEMENTS, FORMULAS, OUTPUT_SINCE, REQUIRED, VERSIONS
from .results import Contents, Fault

MAX_INCLUDES = 1000
MAX_DEPTH = 100

_REFUSED = "so hebi-py refuses the file."


def read_hrdf(path: Path) -> Contents:
    walk = _Walk()
    freedoms = walk.file(path, [], 0)
    walk.hrdf.count = freedoms if walk.is_complete else None
    walk.hrdf.faults = list(dict.fromkeys(walk.hrdf.faults))  # a leg may be included six times
    return walk.hrdf


class _Walk:
    def __init__(self) -> None:
        self.hrdf = Contents()
        self.is_complete = True
        self.includes = 0
        self.version = 0  # the minor version of the file being read
        self.tags: set[str] = set()

    def lose(self, node: Node, message: str) -> int:
        """A fault that may hide degrees of freedom."""
        self.hrdf.add(node, message)
        self.is_complete = False
        return 0

    def file(self, path: Path, including: list[str], depth: int) -> int:
        try:
            root = read_xml(path)
        except ReadError as error:
            self.hrdf.faults.append(Fault(f"{error.cause}.", error.file, error.line))
            self.is_complete = False
            return 0
        if root.tag != "robot":
            return self.lose(root, f"it starts with `<{root.tag}>`, and an HRDF starts with `<robot>`.")
        version, outer = root.attributes.get("version", VERSIONS[0]), self.version
        if version not in VERSIONS:
            self.hrdf.add(root, f"its version `{version}` is not one from {VERSIONS[0]} to {VERSIONS[-1]}, {_REFUSED}")
        self.version = VERSIONS.index(version) if version in VERSIONS else len(VERSIONS)
        self.attributes(root)
        freedoms = self.chain(root, [*including, os.path.realpath(path)], depth)
        self.version = outer
        return freedoms

    def chain(self, parent: Node, including: list[str], depth: int) -> int:
        if depth > MAX_DEPTH:
            return self.lose(
                parent, f"its branches and includes are nested deeper than the limit of {MAX_DEPTH} levels."
            )
        if parent.text:
            self.hrdf.add(parent, f"`<{parent.tag}>` holds the text `{parent.text[:40]}`, {_REFUSED} Fix: remove it.")
        for last, node in pairwise(parent.children):
            if last.find("output") or (last.tag == "end-effector" and node.tag != "include"):
                self.hrdf.add(node, f"`<{node.tag}>` follows a `<{last.tag}>` that ends the chain, {_REFUSED}")
        return sum(self.element(node, including, depth) for node in parent.children)

    def element(self, node: Node, including: list[str], depth: int) -> int:
        if node.tag not in ELEMENTS:
            return self.lose(
                node, f"`<{node.tag}>` is not a valid element here, {_REFUSED}{suggestion(node.tag, ELEMENTS)}"
            )
        self.needs_version(node, f"`<{node.tag}>`", ELEMENTS[node.tag])
        self.attributes(node)
        freedoms = self.include(node, including, depth) if node.tag == "include" else 0
        for index, child in enumerate(node.children):
            if child.tag != "output" or node.tag not in ("rigid-body", "bracket"):
                self.lose(child, f"`<{node.tag}>` cannot hold `<{child.tag}>`, {_REFUSED}")
                continue
            if node.tag == "bracket" and (index or child.attributes):
                self.hrdf.add(child, f"a bracket has one `<output>`, without attributes, {_REFUSED}")
            self.needs_version(child, "`<output>`", OUTPUT_SINCE)
            self.attributes(child)
            freedoms += self.chain(child, including, depth + 1)
        return freedoms + (node.tag in ("actuator", "joint"))

    def include(self, node: Node, including: list[str], depth: int) -> int:
        name = node.attributes.get("path")
        self.includes += 1
        if name is None:
            self.is_complete = False
            return 0
        path = Path(node.file).parent / name
        if is_absolute(name):
            return self.lose(node, f"the include `{name}` is absolute, {_REFUSED} Fix: make it relative.")
        if not is_file(path):
            return self.lose(
                node, f"the include `{name}` does not exist, {_REFUSED} Its path is relative to this file's folder."
            )
        if os.path.realpath(path) in including:
            return self.lose(node, f"`{name}` includes itself, directly or through other files. Fix: break the cycle.")
        if self.includes > MAX_INCLUDES:
            return self.lose(node, f"it has more includes than the limit of {MAX_INCLUDES:,}.")
        return self.file(path, including, depth + 1)

    def needs_version(self, node: Node, what: str, since: int) -> None:
        if since > self.version:
            needed = VERSIONS[since]
            self.hrdf.add(node, f'{what} needs HRDF {needed}, {_REFUSED} Fix: write `<robot version="{needed}">`.')

    def attributes(self, node: Node) -> None:
        given, known = node.attributes, ATTRIBUTES[node.tag]
        if missing := [name for name in REQUIRED.get(node.tag, ()) if name not in given]:
            self.hrdf.add(node, f"`<{node.tag}>` lacks {listing(missing)}, {_REFUSED}")
        for name, value in given.items():
            if name not in known:
                self.hrdf.add(node, f"`<{node.tag}>` has no attribute `{name}`, {_REFUSED}{suggestion(name, known)}")
                continue
            self.needs_version(node, f"`{name}` on `<{node.tag}>`", known[name])
            self.value(node, name, value)
            if name.endswith("_offset") and name.removesuffix("_offset") in given:
                self.hrdf.add(node, f"`<{node.tag}>` has both `{name[:-7]}` and `{name}`, {_REFUSED} Fix: keep one.")
            if name in ("mesh_rot", "mesh_trans") and "mesh_path" not in given:
                self.hrdf.add(node, f"`<{node.tag}>` has `{name}` without `mesh_path`, {_REFUSED}")

    def value(self, node: Node, name: str, value: str) -> None:
        shown = f'`<{node.tag} {name}="{value[:60]}">`'
        if choices := CHOICES.get((node.tag, name)):
            self.choice(node, shown, value, choices)
        elif name in FORMULAS and not is_formula(value):
            # Version 1.0.0 has no formulas: it reads what it can of a number.
            effect = _REFUSED if self.version else "so hebi-py misreads it."
            self.hrdf.add(node, f"{shown} is neither a number nor a formula of `pi + - * / ( )`, {effect}")
        elif "trans" in name and not is_vector(value):
            self.hrdf.add(
                node, f"{shown} is not three numbers with spaces between them, so hebi-py refuses or misreads it."
            )
        elif name.endswith("rot") and not is_rotation(value):
            self.hrdf.add(node, f"{shown} is neither a rotation matrix nor like `Ry(pi/2)*Rz(pi)`, {_REFUSED}")
        elif name.endswith("rot") and "R" in value:
            self.needs_version(node, shown, 1)
        elif name == "tag":
            if value in self.tags:
                self.hrdf.add(node, f"{shown} repeats a tag, {_REFUSED} Fix: make it unique.")
            self.tags.add(value)

    def choice(self, node: Node, shown: str, value: str, choices: dict[str, int]) -> None:
        match = next((choice for choice in choices if choice.lower() == value.lower()), None)
        advice = suggestion(value, choices)
        if match is None and node.tag == "actuator":  # HEBI adds types
            self.hrdf.add(
                node, f"{shown} is not a type that hebi-py 2.16 knows, so that version refuses the file.{advice}", False
            )
        elif match is None:
            self.hrdf.add(
                node,
                f"{shown} is not a known value, {_REFUSED}{advice or f' The known values are {listing(choices)}.'}",
            )
        else:
            self.needs_version(node, shown, choices[match])
            if match != value:
                self.hrdf.add(node, f"{shown} loads with a warning about its letter case. Fix: write `{match}`.", False)
