"""Copies one model into a world, under names that are free there."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from ..core.data_paths import Path, section
from ..model.dictionary import entries, shape_entries
from ..model.document import Model
from ..model.references import Slot, slots
from .world import World

_NAMED = ("links", "joints", "semantics", "sensors", "motors", "materials")
Names = dict[str, dict[str, str]]


def clashes(world: World, source: Model) -> bool:
    return any(world.free_name(key) != key for each in _NAMED[:3] for key in section(source, each) if key.strip())


def merge(world: World, source: Model, prefix: str = "") -> Names:
    """Returns the new names, by collection and old name. The source's root is left without a joint.

    What describes the source as a whole, such as its build sheet, is not copied.
    """
    model, copy = world.model, Model(deepcopy(dict(source)))
    _take_assets(world, copy, source)
    names = _new_names(world, copy, prefix)
    for collection, holder, slot in list(_references(copy)):
        holder[slot] = names[collection].get(str(holder[slot]), holder[slot])
    for path, shape in shape_entries(copy):  # simulators want shapes' names unique too
        if (link := names["links"][str(path[1])]) != path[1]:
            shape["name"] = f"{link}_{str(shape.get('name', path[3])).removeprefix(f'{path[1]}_')}"
    for collection in _NAMED:
        for key, entry in entries(copy, collection):
            name = names[collection][key]
            named = {"name": name} if name != key and entry.get("name") == key else {}
            model.setdefault(collection, {}).setdefault(name, entry | named)
    for element in copy.get("extensions") or ():
        if "name" in section(element, "attributes"):
            element["attributes"]["name"] = prefix + element["attributes"]["name"]
    for key in ("extensions", "disabled_collisions"):
        if copy.get(key):
            model.setdefault(key, []).extend(copy[key])
    for kind, value in section(copy, "annotations").items():
        known = model.setdefault("annotations", {}).setdefault(kind, value)
        if known is not value and isinstance(known, list) and isinstance(value, list):
            known.extend(value)
    _take_places(model, source, names)
    return names


def _new_names(world: World, copy: Model, prefix: str) -> Names:
    names: Names = {collection: {} for collection in _NAMED}
    used: set[str] = set()
    for collection in ("links", "joints"):
        for key, _ in entries(copy, collection):
            # Simulators take a link called `world` for the world itself.
            wanted = prefix + key if prefix or key != "world" else f"{copy.get('name') or 'robot'}_world"
            used.add(names[collection].setdefault(key, world.free_name(wanted, also_taken=used)))
    for key, entry in entries(copy, "semantics"):
        name = names["links"].get(key) if entry.get("link") == key else None
        used.add(names["semantics"].setdefault(key, name or world.free_name(prefix + key, also_taken=used)))
    for collection in ("sensors", "motors", "materials"):
        known = section(world.model, collection)
        for key, entry in entries(copy, collection):
            name = key if collection == "materials" else prefix + key
            while name in names[collection].values() or (
                name in known and (collection != "materials" or known[name] != entry | {"name": name})
            ):
                name += "_2"
            names[collection][key] = name
    return names


def _references(model: Model) -> Iterator[tuple[str, Any, Any]]:
    """Each once, although `<gazebo reference>` may name a link or a joint."""
    semantics = model.pop("semantics", None)
    for collection in ("links", "joints", "materials"):
        known = model.get(collection, {})
        found: list[Slot] = list(slots(model, collection))
        for holder, slot in found:
            is_shared = collection == "joints" and slot == "reference" and holder[slot] in model["links"]
            if isinstance(holder[slot], str) and holder[slot] in known and not is_shared:
                yield collection, holder, slot
    if semantics is not None:
        model["semantics"] = semantics
    for _, entry in entries(model, "semantics"):
        yield from _in_annotation(entry)
        for field, value in (parts := section(entry, "parts")).items():
            held = [(value, at) for at in range(len(value))] if isinstance(value, list) else [(parts, field)]
            yield from (("semantics", holder, slot) for holder, slot in held)


def _in_annotation(value: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(value, dict):
        yield from (
            (each, value, key) for each, key in (("links", "link"), ("semantics", "annotation")) if key in value
        )
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _in_annotation(item)


def _take_assets(world: World, copy: Model, source: Model) -> None:
    holders = [(section(shape, "geometry"), "filename") for _, shape in shape_entries(copy)]
    holders += [(material, "diffuseTexture") for _, material in entries(copy, "materials")]
    for holder, key in holders:
        if isinstance(holder.get(key), str):
            holder[key] = world.assets.take_in(source.assets, holder[key])


def _take_places(model: Model, source: Model, names: Names) -> None:
    def moved(path: Path) -> Path:
        is_named = len(path) > 1 and path[1] in names.get(str(path[0]), ())
        return (path[0], names[str(path[0])][str(path[1])], *path[2:]) if is_named else ()

    for path, location in source.locations.items():
        if moved(path):
            model.locations.setdefault(moved(path), location)
    for rule, cases in source.noted.items():
        for case in cases:
            places = tuple(place._replace(path=moved(place.path)) for place in case.places)
            model.note(rule, replace(case, places=places, fix=None))
