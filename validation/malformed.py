"""Finds the wrongly typed parts of a dictionary that no rule could even walk through."""

from collections.abc import Iterator
from copy import copy
from typing import Any

from ..core.cases import fail
from ..core.data_paths import Path, dotted, section
from ..model.dictionary import entries
from ..model.document import Document, Model

_COLLECTIONS = ("links", "joints", "sensors", "motors", "materials")
Faults = Iterator[tuple[Path, str, Any]]  # where, what belongs there, and what is there


def stopped_if_malformed(document: Document) -> Document:
    """The document itself, or a copy that says why it cannot be checked."""
    if document.stopped_by or not isinstance(document, Model) or not (faults := list(_faults(document))):
        return document
    stopped = copy(document)
    stopped.noted = {}
    for path, wanted, found in faults:
        message = f"`{dotted(path)}` must be {wanted}, but is `{str(found)[:60]}`. Fix: give a value of that type."
        stopped.give_up("constraints.kind", fail(document.place(*path), message, cause="malformed", path=list(path)))
    return stopped


def _faults(model: Model) -> Faults:
    for key in ("disabled_collisions", "enabled_collisions"):
        pairs = model.get(key)
        if pairs and not (_is_list(pairs) and all(_is_list(pair) and len(pair) == 2 for pair in pairs)):
            yield (key,), "a list of pairs of link names", pairs
    yield from _of_xml(model.get("extensions"), ("extensions",))
    for collection in _COLLECTIONS:
        yield from _of_collection(model, (), collection)
    for key, link in entries(model, "links"):
        for role in ("visual", "collision"):
            yield from _of_collection(link, ("links", key), role)


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _of_collection(owner: dict[str, Any], path: Path, collection: str) -> Faults:
    for key, entry in section(owner, collection).items():
        if not isinstance(key, str):
            yield (*path, collection), "keyed by text", key
        elif isinstance(entry, dict) and "extensions" in entry:
            yield from _of_xml(entry["extensions"], (*path, collection, key, "extensions"))


def _of_xml(elements: Any, path: Path) -> Faults:
    if elements is not None and not _is_list(elements):
        yield path, "a list of XML elements", elements
        return
    for index, element in enumerate(elements or ()):
        attributes = element.get("attributes", {}) if isinstance(element, dict) else None
        texts = (
            [element.get("tag"), element.get("text", ""), *attributes.values()] if isinstance(attributes, dict) else [0]
        )
        if all(isinstance(text, str) for text in texts):
            yield from _of_xml(element.get("children", ()), (*path, index, "children"))
        else:
            yield (*path, index), "an XML element whose `tag`, `text` and `attributes` are text", element
