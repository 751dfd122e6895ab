"""Edits the text of an MJCF file. It changes only values that an element states itself, never a default class."""

from collections.abc import Sequence
from math import degrees
from pathlib import Path as FilePath
from typing import Any

import numpy as np

from ...analysis.masses import tensor_of
from ...core.cases import Edit
from ...core.data_paths import Path, section
from ...core.errors import UnfitEdit
from ...core.xml_editor import XmlEditor
from ...core.xml_file import Node, element, parse_xml, words_of
from ..entry_editor import short
from .compiler import compile_mjcf
from .reader import model_of

_ORIENTATIONS = ("quat", "euler", "axisangle", "xyaxes", "zaxis")
_DYNAMICS = {"damping": "damping", "friction": "frictionloss", "armature": "armature"}


def edit_mjcf(text: str, path: object) -> "MjcfEditor":
    return MjcfEditor(text, FilePath(str(path)))


class MjcfEditor:
    def __init__(self, text: str, path: FilePath) -> None:
        parse_xml(text, str(path))  # an edit needs exact positions, so the text must be well-formed
        self.compiled = compile_mjcf(text, path)
        self.model = model_of(self.compiled, path)
        self.xml = XmlEditor(text, self.compiled.root)
        self.own = set(self.compiled.root.walk())
        self.indirect = {  # what these hold is moved or copied, so its values are not the compiled ones
            node for each in self.own if each.tag in ("frame", "replicate") for node in each.children
        }
        self.exclusions: list[Any] = []

    def result(self) -> str:
        if self.exclusions:
            if contact := self.compiled.root.find("contact"):
                for each in self.exclusions:
                    self.xml.append(contact, each)
            else:
                self.xml.append(self.compiled.root, element("contact", None, *self.exclusions))
            self.exclusions = []
        return self.xml.result()

    def apply(self, edits: Sequence[Edit]) -> None:
        """Makes all of the edits, or raises UnfitEdit and makes none."""
        changes: dict[Node, dict[str, Any]] = {}
        exclusions, entries = [], dict[Path, dict[str, Any]]()
        for edit in edits:
            path = tuple(edit.get("path", ()))
            if edit["op"] == "exclude_pair":
                if any(("body", name) in self.compiled.made_up for name in path[1:]):
                    raise UnfitEdit("a body that has no name cannot be excluded")
                exclusions.append(element("exclude", {"body1": path[1], "body2": path[2]}))
            elif edit["op"] == "set" and (path[0], *path[2:3]) in (("joints", "limits"), ("links", "inertial")):
                values = edit["value"] if len(path) == 3 else {path[3]: edit["value"]}
                entries.setdefault(path[:3], {}).update(values if len(path) <= 4 else self.refuse(path))
            elif edit["op"] == "set" and path[0] == "joints" and path[2:] == ("axis",):
                changes.setdefault(self.stating("joint", path, "axis"), {})["axis"] = edit["value"]
            elif edit["op"] == "set" and path[0] == "joints" and path[2] == "dynamics" and path[-1] in _DYNAMICS:
                name = _DYNAMICS[str(path[-1])]
                changes.setdefault(self.stating("joint", path, name), {})[name] = edit["value"]
            else:
                self.refuse(path)
        for path, values in entries.items():
            node, attributes = self.limits(path, values) if path[0] == "joints" else self.inertial(path, values)
            changes.setdefault(node, {}).update(attributes)
        self.exclusions += exclusions
        for node, attributes in changes.items():
            for name, value in attributes.items():
                self.xml.set_attribute(node, name, None if value is None else _words(value))

    def refuse(self, path: Path) -> Any:
        raise UnfitEdit("in MJCF, kinelint edits only joint ranges, axes, dynamics, inertials and exclusions")

    def stating(self, kind: str, path: Path, attribute: str = "") -> Node:
        node = self.compiled.nodes.get((kind, str(path[1])))
        if node not in self.own or node is None:
            raise UnfitEdit(f"the {kind} `{path[1]}` is not written in this file")
        if node in self.indirect and kind == "joint":
            raise UnfitEdit(f"the joint `{path[1]}` is inside a `<frame>` or a `<replicate>`")
        if attribute and attribute not in node.attributes:
            raise UnfitEdit(
                f"the {kind} `{path[1]}` takes its `{attribute}` from a default class, which others may share"
            )
        return node

    def limits(self, path: Path, values: dict[str, Any]) -> tuple[Node, dict[str, Any]]:
        joint = self.model["joints"][path[1]]
        old, new = section(joint, "limits"), section(joint, "limits") | values
        if any(old.get(key) != new.get(key) for key in ("effort", "velocity")) or not {"lower", "upper"} <= old.keys():
            self.refuse(path)
        node, rest = self.stating("joint", path, "range"), float(section(joint, "mujoco").get("ref", 0))
        in_degrees = joint["type"] != "prismatic" and self.compiled.in_degrees
        return node, {
            "range": [degrees(new[end] + rest) if in_degrees else new[end] + rest for end in ("lower", "upper")]
        }

    def inertial(self, path: Path, values: dict[str, Any]) -> tuple[Node, dict[str, Any]]:
        if not (node := self.stating("body", path).find("inertial")):
            raise UnfitEdit(f"MuJoCo derives the inertial of `{path[1]}` from its geoms")
        old = self.model["links"][path[1]]["inertial"]
        if not np.isclose(float(node.attributes["mass"]), old["mass"]):
            raise UnfitEdit(f"the compiler's settings change the mass that `{path[1]}` states")
        new, attributes = old | values, dict[str, Any]()
        if new["mass"] != old["mass"]:
            attributes["mass"] = new["mass"]
        if (new["pose"], new["inertia"]) != (old["pose"], old["inertia"]):
            pose = np.array(new["pose"]["matrix"])
            tensor = pose[:3, :3] @ tensor_of(np.array(new["inertia"])) @ pose[:3, :3].T
            attributes |= dict.fromkeys((*_ORIENTATIONS, "diaginertia")) | {"pos": pose[:3, 3].tolist()}
            attributes["fullinertia"] = tensor[[0, 1, 2, 0, 0, 1], [0, 1, 2, 1, 2, 2]].tolist()
        return node, attributes


def _words(value: Any) -> str:
    return words_of(short(np.ravel(value).tolist()))
