"""Edits the text of a URDF, keeping its comments and layout."""

from typing import Any

from ...core.data_paths import Path, section
from ...core.errors import UnfitEdit
from ...core.xml_editor import XmlEditor
from ...core.xml_file import Node, XmlElement
from ...model.dictionary import entries
from ...model.document import Model
from ...model.references import slots, xml_attribute_refers, xml_text_refers
from ..entry_editor import EntryEditor
from . import elements as elements
from .reader import UrdfReader
from .schema import DIMENSIONS


def edit_urdf(text: str, path: object) -> "UrdfEditor":
    reader = UrdfReader(Model(format="urdf", source=str(path)))
    return UrdfEditor(text, reader.read_text(text), reader.nodes)


class UrdfEditor(EntryEditor):
    title = "URDF"

    def __init__(self, text: str, model: Model, nodes: dict[Path, Node]) -> None:
        super().__init__(XmlEditor(text, nodes[()]), model, nodes)

    def rewrite(self, path: Path, new: dict[str, Any]) -> None:
        node, old = self.nodes[path], self.entry(path)
        if path[0] == "joints":
            self.patch(node, *(elements.joint_element(joint, joint.get("origin")) for joint in (old, new)))
        elif path[0] == "materials":
            self.patch(node, elements.material_element(old), elements.material_element(new))
        else:
            self.rewrite_link(node, path, old, new)

    def rewrite_link(self, node: Node, path: Path, old: dict[str, Any], new: dict[str, Any]) -> None:
        if "inertial" in new:
            was = elements.inertial_element(old["inertial"]) if "inertial" in old else None
            self.patch_child(node, was, elements.inertial_element(new["inertial"]))
        origins = [elements.origin_element(link.get("pose")) for link in (old, new)]
        for key, joint in entries(self.model, "joints") if origins[0] != origins[1] else ():
            if joint.get("child") == path[1] and "origin" not in joint:
                self.patch_child(self.nodes["joints", key], *origins)
        for role in ("visual", "collision"):
            for key, shape in entries(new, role):
                if section(shape, "geometry").get("type", "box") not in DIMENSIONS and key not in old[role]:
                    raise UnfitEdit(f"URDF has no {shape['geometry']['type']}")
                written = elements.shape_element(role, shape, shape.get("name"))
                if before := old[role].get(key):
                    self.patch(
                        self.nodes[*path, role, key], elements.shape_element(role, before, before["name"]), written
                    )
                else:
                    self.xml.append(node, written)

    def patch(self, node: Node, old: XmlElement, new: XmlElement) -> None:
        """Applies the difference between two generated versions of an element to the element in the file."""
        was, now = old.get("attributes", {}), new.get("attributes", {})
        for name in was | now:
            if was.get(name) != now.get(name):
                self.xml.set_attribute(node, name, now.get(name))
                if name == "rpy":
                    self.xml.set_attribute(node, "quat_xyzw", None)
        earlier = {child["tag"]: child for child in reversed(old.get("children", []))}
        later = {child["tag"]: child for child in reversed(new.get("children", []))}
        for tag, child in reversed(later.items()):
            if node.tag == "geometry" and node.children and tag not in earlier:
                self.xml.replace(node.children[0], child)
            else:
                self.patch_child(node, earlier.get(tag), child)

    def patch_child(self, parent: Node, old: XmlElement | None, new: XmlElement) -> None:
        if old == new:
            return
        if node := parent.find(new["tag"]):
            self.patch(node, old or {}, new)
        else:
            self.xml.append(parent, new)

    def rename(self, path: Path, name: str) -> None:
        if (() if path == ("name",) else path) not in self.nodes:
            raise UnfitEdit(f"`{path[-1]}` is not written in the URDF")
        self.xml.set_attribute(self.nodes[() if path == ("name",) else path], "name", name)
        if len(path) != 2:
            return
        collection, old = str(path[0]), str(path[1])
        beside = {key: self.model.get(key) for key in ("disabled_collisions", "build")}
        in_stance = collection == "joints" and old in section(section(self.model, "build"), "stance")
        if in_stance or any(holder[slot] == old for holder, slot in slots(beside, collection)):
            raise UnfitEdit(f"the SRDF or the build sheet names `{old}` too, so it must be renamed in both files")
        root = self.nodes[()]
        for top in root.children:
            for node in top.walk():
                for attribute, value in node.attributes.items():
                    is_definition = node is top and attribute == "name"
                    # Where a link and a joint share a name, Gazebo's reference is taken to mean the link.
                    is_links = attribute == "reference" and collection == "joints" and old in self.model["links"]
                    if (
                        value == old
                        and not (is_definition or is_links)
                        and xml_attribute_refers(collection, node.tag, attribute)
                    ):
                        self.xml.set_attribute(node, attribute, name)
                if node.text == old and xml_text_refers(collection, node.tag, node.attributes):
                    self.xml.set_text(node, old, name)
