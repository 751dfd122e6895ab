"""Edits the text of an SDFormat file, keeping its comments and layout."""

from pathlib import Path as FilePath
from typing import Any

from ...core.data_paths import Path
from ...core.errors import UnfitEdit
from ...core.xml_editor import XmlEditor
from ...core.xml_file import Node, XmlElement, parse_xml
from ...model.dictionary import ROLES, entries
from ...model.references import slots, xml_text_refers
from ..entry_editor import EntryEditor, short
from .elements import axis_element, child_of, inertial_element, leaf, shape_element
from .joints import tidy
from .reader import Reading, read_root
from .values import is_true

_NAMING_ATTRIBUTES = ("relative_to", "attached_to", "expressed_in", "canonical_link", "placement_frame", "frame")


def edit_sdf(text: str, path: FilePath) -> "SdfEditor":
    root = parse_xml(text, str(path))
    reading, *others = read_root(root, path, {})
    if others or reading.model.stopped_by:
        raise UnfitEdit("`kinelint fix` edits only an SDFormat file that holds one model", path)
    return SdfEditor(XmlEditor(text, root), reading)


class SdfEditor(EntryEditor):
    title = "SDFormat"

    def __init__(self, xml: XmlEditor, reading: Reading) -> None:
        super().__init__(xml, reading.model, reading.nodes)
        self.axis_frames = reading.axis_frames

    def node(self, path: Path) -> Node:
        node = self.nodes.get(path)
        if node is None or (path and node.tag != str(path[0])[:-1]):
            raise UnfitEdit(f"`{path[-1]}` is not an element of its own in the file")
        if node.file != self.model.source:
            raise UnfitEdit(f"it is in the included file {node.file}; run the command on that file")
        return node

    def rewrite(self, path: Path, new: dict[str, Any]) -> None:
        node, old = self.node(path), self.entry(path)
        editable = ("inertial", *ROLES, "axis", "limits", "dynamics", "mimic", "diffuseColor")
        for key in (key for key in new if new[key] != old.get(key) and key not in editable):
            raise UnfitEdit(f"other elements may depend on its {key}, so it must be changed by hand")
        if path[0] == "joints":
            back = self.axis_frames[str(path[1])].T
            self.patch(node, *(axis_element(each, short(tidy(back @ each["axis"]))) for each in (old, new)))
        elif path[0] == "materials":
            self.patch(node, *(leaf("diffuse", each["diffuseColor"]) for each in (old, new)))
        else:
            self.rewrite_link(node, path, old, new)

    def rewrite_link(self, node: Node, path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
        if new.get("inertial") != old.get("inertial"):
            if (stated := node.find("inertial")) and is_true(stated.attributes.get("auto")):
                raise UnfitEdit("Gazebo computes this inertial from the collision shapes")
            was = inertial_element(old["inertial"]) if "inertial" in old else None
            self.patch(node, was, inertial_element(new["inertial"]))
        for role in ROLES:
            for key, shape in entries(new, role):
                written = shape_element(role, shape, shape.get("name", key))
                if before := old[role].get(key):
                    self.patch_inside(self.nodes[*path, role, key], shape_element(role, before, key), written)
                else:
                    self.xml.append(node, written)

    def patch(self, parent: Node, old: XmlElement | None, new: XmlElement) -> None:
        """Applies the difference between two generated versions of an element to the child in the file."""
        if old == new:
            return
        node = parent.find(new["tag"])
        if node and new["children"]:
            self.patch_inside(node, old or {}, new)
        elif node:  # a new pose is relative to its link, whatever the old one was; an axis stays in its frame
            self.xml.replace(node, {**new, "attributes": {} if node.tag == "pose" else node.attributes})
        elif parent.tag == "geometry" and parent.children:
            self.xml.replace(parent.children[0], new)
        else:
            self.xml.append(parent, new)

    def patch_inside(self, node: Node, old: XmlElement, new: XmlElement) -> None:
        for child in new["children"]:
            self.patch(node, child_of(old, child["tag"]), child)

    def rename(self, path: Path, name: str) -> None:
        node = self.node(() if path == ("name",) else path)
        self.xml.set_attribute(node, "name", name)
        if len(path) != 2:
            return
        collection, old, top = str(path[0]), str(path[1]), self.nodes[()]
        if node not in top.children:
            raise UnfitEdit("it is in a nested model, whose names the outer model may use too")
        beside = {key: self.model.get(key) for key in ("disabled_collisions", "build")}
        if any(holder[slot] == old for holder, slot in slots(beside, collection)):
            raise UnfitEdit(f"the SRDF or the build sheet names `{old}` too, so it must be renamed in both files")
        # Where a link and a joint share a name, a reference to a frame means the link.
        is_the_frame = collection == "links" or old not in self.model["links"]
        inside = (each for child in top.children if child.tag != "model" for each in child.walk())
        for each in (top, *inside):
            attributes = (*_NAMING_ATTRIBUTES * is_the_frame, *("joint",) * (collection == "joints"))
            for attribute in (key for key in attributes if each.attributes.get(key) == old):
                self.xml.set_attribute(each, attribute, name)
            is_end = is_the_frame and each.tag in ("parent", "child")
            if each.text == old and (is_end or xml_text_refers(collection, each.tag, each.attributes)):
                self.xml.set_text(each, old, name)
