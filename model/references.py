"""Where a model refers to its links, joints and materials by name."""

from collections.abc import Iterator
from typing import Any

from ..core.data_paths import section
from .dictionary import entries

Slot = tuple[Any, Any]
"""A mapping or list, and the key or index under which it holds a name."""

# By collection: the (tag, attribute) pairs of URDF and its extensions that hold such a name. A tag of None is any.
XML_ATTRIBUTES: dict[str, tuple[tuple[str | None, str], ...]] = {
    "links": ((None, "link"), ("gazebo", "reference")),
    "joints": (
        (None, "joint"),
        ("gazebo", "reference"),
        ("joint", "name"),
        ("gap_joint", "name"),
        ("passive_joint", "name"),
    ),
    "materials": (("material", "name"),),
}
# Plugins name them in the text of tags of their own, such as <bodyName> and <left_joint>.
_XML_WORDS = {"links": ("link", "frame", "body"), "joints": ("joint",), "materials": ()}
_DATA_WORDS = {"links": ("link", "frame"), "joints": ("joint", "stance"), "materials": ("material",)}


def xml_attribute_refers(collection: str, tag: str, attribute: str) -> bool:
    return any(pair in XML_ATTRIBUTES.get(collection, ()) for pair in ((None, attribute), (tag, attribute)))


def xml_text_refers(collection: str, tag: str, attributes: dict[str, str]) -> bool:
    label = (attributes.get("name", "") if tag == "param" else tag).lower()
    return any(word in label for word in _XML_WORDS.get(collection, ()))


def slots(model: dict[str, Any], collection: str) -> Iterator[Slot]:
    """Every place that may hold the name of an entry of the collection."""
    for _, joint in entries(model, "joints"):
        if collection == "links":
            yield from ((joint, end) for end in ("parent", "child") if end in joint)
        elif collection == "joints" and "joint" in section(joint, "mimic"):
            yield joint["mimic"], "joint"
    if collection == "materials":
        for _, link in entries(model, "links"):
            for role in ("visual", "collision"):
                yield from ((shape, "material") for _, shape in entries(link, role) if "material" in shape)
    if collection == "links":
        for pairs in ("disabled_collisions", "enabled_collisions"):
            yield from ((pair, side) for pair in model.get(pairs) or () for side in range(len(pair)))
        yield from ((each, end) for _, each in entries(model, "closures") for end in ("parent", "child") if end in each)
    for extension in model.get("extensions") or ():
        yield from _xml_slots(extension, collection)
    for key, value in model.items():
        if key not in ("links", "joints", "materials", "extensions"):
            yield from _data_slots(value, _DATA_WORDS.get(collection, ()), False)


def _xml_slots(element: dict[str, Any], collection: str) -> Iterator[Slot]:
    tag, attributes = element.get("tag", ""), element.get("attributes") or {}
    yield from ((attributes, name) for name in attributes if xml_attribute_refers(collection, tag, name))
    if element.get("text") and xml_text_refers(collection, tag, attributes):
        yield element, "text"
    for child in element.get("children") or ():
        yield from _xml_slots(child, collection)


def _data_slots(value: Any, words: tuple[str, ...], refers: bool) -> Iterator[Slot]:
    """Annotations are free in form, so the key tells: `link`, `links`, `jointnames_active`."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        here = any(word in str(key).lower() for word in words) if isinstance(value, dict) else refers
        if here and isinstance(value[key], str):
            yield value, key
        else:
            yield from _data_slots(value[key], words, here)
