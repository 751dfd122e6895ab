"""Reads the XML elements that the dictionary keeps as they are: `extensions` and the SRDF's elements."""

from collections.abc import Iterator, Mapping
from math import isfinite
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.cases import Place
from ..core.data_paths import Path, section

if TYPE_CHECKING:
    from .document import Model


class Element(NamedTuple):
    """An element with its path in the dictionary. Whatever is malformed reads as absent."""

    data: Mapping[str, Any]
    path: Path

    @property
    def tag(self) -> str:
        return str(self.data.get("tag") or "")

    @property
    def text(self) -> str:
        return str(self.data.get("text") or "").strip()

    @property
    def name(self) -> str:
        return self.get("name")

    def get(self, attribute: str) -> str:
        return str(section(self.data, "attributes").get(attribute, ""))

    def children(self, *tags: str) -> "list[Element]":
        return _elements(self.data.get("children"), (*self.path, "children"), tags)

    def child(self, *tags: str) -> "Element | None":
        return next(iter(self.children(*tags)), None)

    def walk(self) -> "Iterator[Element]":
        pending = [self]
        while pending:
            yield (element := pending.pop())
            if element.data.get("children"):
                pending += reversed(element.children())

    def descendants(self, tag: str) -> "list[Element]":
        """Those with this tag, in the file's order. It is quicker than `walk`, which wraps every element."""
        found, children = list[Element](), self.data.get("children")
        for index, each in enumerate(children if isinstance(children, list) else ()):
            if isinstance(each, dict) and (each.get("tag") == tag or each.get("children")):
                child = Element(each, (*self.path, "children", index))
                found += [child] * (each.get("tag") == tag) + child.descendants(tag)
        return found

    def param(self, name: str) -> "Element | None":
        """A `<param name="…">`, as ros2_control has them."""
        return next((each for each in self.children("param") if each.name == name), None)


def _elements(listed: object, path: Path, tags: tuple[str, ...]) -> list[Element]:
    return [
        Element(each, (*path, index))
        for index, each in enumerate(listed if isinstance(listed, list) else ())
        if isinstance(each, dict) and (not tags or each.get("tag") in tags)
    ]


def extensions(owner: Mapping[str, Any], *tags: str, path: Path = ()) -> list[Element]:
    """The extensions of a model, or those of its entry at `path`."""
    return _elements(owner.get("extensions"), (*path, "extensions"), tags)


def srdf_elements(model: Mapping[str, Any], *tags: str) -> list[Element]:
    return _elements(section(model, "srdf").get("elements"), ("srdf", "elements"), tags)


def is_for_moveit(model: "Model") -> bool:
    """Whether the robot's SRDF is where MoveIt keeps one. Other programs, such as Pinocchio, read SRDF files too."""
    folders = PurePath(model.observed.get("srdf", "")).parts[-4:-1]
    return "config" in folders[-2:] or any("moveit" in folder.lower() for folder in folders)


def is_for_other_variant(model: "Model") -> bool:
    """Whether the MoveIt package was made for another file, and for a robot with links that this one lacks."""
    return not model.observed.get("srdf_is_own") and len(model.observed.get("srdf_unknown_links", ())) > 1


def controlled_joints(model: Mapping[str, Any]) -> list[Element]:
    """The `<joint>` elements of all `<ros2_control>` blocks."""
    return [joint for block in extensions(model, "ros2_control") for joint in block.children("joint")]


def gazebo_plugins(model: Mapping[str, Any]) -> list[Element]:
    """The plugins of the model and of its sensors."""
    return [each for block in extensions(model, "gazebo") for each in block.descendants("plugin")]


def all_plugins(model: "Model") -> list[Element]:
    """As `gazebo_plugins`, with those of an SDFormat file's sensors."""
    of_sensors = (each for _, sensor in simulated_sensors(model) for each in sensor.children("plugin"))
    return list({each.path: each for each in (*gazebo_plugins(model), *of_sensors)}.values())


def plugin_place(model: "Model", plugin: Element, setting: Element) -> Place:
    return model.place(*setting.path)._replace(kind="plugin", name=plugin.name)


def plugin_sources(model: "Model") -> list[object]:
    """The parts of the model and of its controller files that may name plugins."""
    observed = model.observed.keys() & {"controller_files", "sdf_sensors"}
    return [*extensions(model, "gazebo", "ros2_control"), *observed]


def simulated_sensors(model: "Model") -> list[tuple[str, Element]]:
    """Each `<sensor>` of a URDF's `<gazebo>` elements or of an SDFormat file, with the link that carries it."""
    found = [
        (block.get("reference"), each) for block in extensions(model, "gazebo") for each in block.children("sensor")
    ]
    for key, data in model.observed.get("sdf_sensors", {}).items():
        link = str(section(section(model, "sensors"), key).get("link"))
        found.append((link, Element(data, ("sensors", key, "source"))))
    return found


def kept_joints(model: Mapping[str, Any]) -> set[str]:
    """The fixed joints that Gazebo is told not to remove."""
    blocks = extensions(model, "gazebo")
    return {each.get("reference") for each in blocks if each.child("preserveFixedJoint", "disableFixedJointLumping")}


def number_in(value: object) -> float | None:
    """The finite number that a text, an element's text or a YAML value holds."""
    try:
        number = float(value.text if isinstance(value, Element) else str(value))
    except ValueError:
        return None
    return number if isfinite(number) else None
