"""Applies the edits of a fix (see `core.cases.Edit`) to the objects that a model was read from."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

import bpy
import numpy as np

from ..core.cases import Edit
from ..core.data_paths import Path, section
from ..core.errors import ReadError, UnfitEdit
from ..core.yaml_file import parse_yaml
from ..fixes.dictionary import apply_edits
from ..model.dictionary import entries
from ..model.document import Model
from ..model.pose import identity_pose
from .links import clear_pose, shape_bone
from .materials import set_colour
from .mirroring import carried_inertia, carried_joint
from .placing import editable, hang_at_rest, rest_split, rest_world, rigid_world, set_world, staying
from .properties import (
    COLLECTIONS,
    link_of,
    remove_properties,
    role_of,
    set_geometry_type,
    set_property,
    set_role,
    sheet_of,
    store,
    stored,
    uid,
    write_properties,
)
from .scaling import apply_scale, rescale
from .transforms import IDENTITY
from .write_scene import PartMaker, but, protected, write_semantics, write_sheet

_ON_THE_LINK = ("link", "joint", "motor")
_DERIVED = ("pose", "geometry", "visual", "collision", "inertial", "approxcollision", "parent", "child", "state")


def _differs(old: Any, new: Any) -> bool:
    return old != new and repr(old) != repr(new)  # NaN is not equal to itself


def _parts(model: Mapping[str, Any]) -> Iterable[tuple[str, Path, dict[str, Any]]]:
    """Every entry that has an object or a material of its own, with its kind."""
    for collection in COLLECTIONS:
        for key, entry in entries(model, collection):
            yield collection[:-1], (collection, key), entry
    for key, link in entries(model, "links"):
        if "inertial" in link:
            yield "inertial", ("links", key, "inertial"), link["inertial"]
        for role in ("visual", "collision"):
            yield from ((role, ("links", key, role, name), shape) for name, shape in entries(link, role))


class SceneEditor:
    """Edits a copy of the dictionary as for any other format, then carries each difference over to the scene."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.unit = model.observed.get("unit", 1.0)
        self._objects = {obj.name: obj for obj in sorted(bpy.data.objects, key=lambda obj: not obj.library)}
        self._flipped: set[int] = set()
        self.changed = False

    def apply(self, edits: list[Edit]) -> None:
        """Raises UnfitEdit."""
        in_dictionary = [edit for edit in edits if "object" not in edit and edit["op"] != "flip_normals"]
        for edit in edits:
            if edit["op"] == "flip_normals":
                self._flip(self._owner(edit["path"][2], tuple(edit["path"])))
            elif "object" in edit:
                self._on_object(edit, self._object(edit["object"]))
        if in_dictionary:
            self._through_dictionary(in_dictionary)

    def _object(self, name: str | None) -> Any:
        if name not in self._objects:
            raise UnfitEdit(f"the object `{name}` no longer exists")
        return editable(self._objects[name])

    def _owner(self, kind: str, path: Path) -> Any:
        obj = self._object(self.model.locate(path).object)
        if role_of(obj) != ("link" if kind in _ON_THE_LINK else kind):
            raise UnfitEdit(f"`{obj.name}` is an instance of a collection. Change the collection's own objects")
        return obj

    def _on_object(self, edit: Edit, obj: Any) -> None:
        op = edit["op"]
        if op == "apply_scale":
            apply_scale(obj)
        elif op == "rescale":
            rescale(obj, edit["value"], edit["size"])
        elif op == "clear_pose":
            clear_pose(obj)
        elif op == "mark_visual":
            set_role(obj, "visual")
            set_geometry_type(obj, "mesh")
        elif op == "remove_joint":
            remove_properties(obj, "joint")
            store(obj, joint=None)
            shape_bone(obj, {}, self.unit)
        elif op == "align_bone":
            owned = (j for k, j in entries(self.model, "joints") if self.model.locate(("joints", k)).object == obj.name)
            joint = _in_own_axes(obj, "joint", next(owned, {}))
            _write_values(obj, "joint", {}, {key: joint[key] for key in ("axis", "limits") if key in joint})
            shape_bone(obj, joint, self.unit)
        else:
            raise UnfitEdit(f"`{op}` cannot be done in Blender")
        obj.update_tag()
        self.changed = True

    def _flip(self, obj: Any) -> None:
        if obj.type != "MESH" or obj.data.library:
            raise UnfitEdit(f"`{obj.name}` has no mesh in this file")
        if uid(obj.data) not in self._flipped:  # objects may share it
            self._flipped.add(uid(obj.data))
            obj.data.flip_normals()
            obj.data.update()
        self.changed = True

    def _through_dictionary(self, edits: list[Edit]) -> None:
        model = self.model
        work = Model(deepcopy(dict(model)), format=model.format, source=model.source)
        work.assets = type(model.assets)()
        work.assets.meshes = dict(model.assets.meshes)
        pairs = list(zip(_parts(model), _parts(work), strict=True))
        old_by_path = {path: entry for (_, path, entry), _ in pairs}
        path_of = {id(copy): path for (_, path, _), (_, _, copy) in pairs}  # `pairs` keeps these ids alive
        apply_edits(work, edits)
        maker = PartMaker(work, self.unit)
        changes: list[tuple[str, Path, Any, Any, dict[str, Any]]] = []
        for kind, path, new in _parts(work):
            link = path_of[id(work["links"][path[1]])] if len(path) > 2 else ()
            path = path_of.get(id(new), (*link, *path[2:]))
            old = old_by_path.get(path)
            ignored = _DERIVED[2:] if kind in _ON_THE_LINK else ()
            if old is None and link:
                changes.append((kind, path, self._owner("link", link), None, new))
            elif old is not None and path in model.locations and _differs(but(old, *ignored), but(new, *ignored)):
                target = self._material(path) if kind == "material" else self._owner(kind, path)
                changes.append((kind, path, target, old, new))
        for kind, path, target, old, new in changes:  # all owners are known to be editable by now
            self.changed = True
            if old is not None:
                self._change(maker, kind, path, target, old, new)
            else:
                self._add(maker, kind, target, new)
        origins = {key: model.locate(path_of[id(link)]).object for key, link in entries(work, "links")}
        self._change_model(work, edits, {key: self._objects[name] for key, name in origins.items() if name})

    def _add(self, maker: PartMaker, kind: str, link: Any, entry: dict[str, Any]) -> None:
        obj = maker.part(kind, entry, link) if kind == "inertial" else maker.shape(kind, entry, link)
        frame, stretch = rest_split(link)
        if not np.array_equal(stretch, IDENTITY):  # the entry is given in the link's rigid frame
            set_world(obj, frame @ np.array(obj.matrix_basis, dtype=float))

    def _material(self, path: Path) -> Any:
        return editable(bpy.data.materials[self.model.observed["materials"][path[1]]])

    def _change(self, maker: PartMaker, kind: str, path: Path, target: Any, old: dict, new: dict) -> None:
        if kind == "material":
            if _differs(old.get("diffuseColor"), new.get("diffuseColor")):
                set_colour(target, new.get("diffuseColor"))
            _write_values(target, kind, but(old, "diffuseColor"), but(new, "diffuseColor"))
            return
        if kind == "inertial" and (summed := self.model.observed["links"][path[1]].get("summed")):
            for other in [self._object(name) for name in summed if name != target.name]:
                with staying(other.children):
                    bpy.data.objects.remove(other)
            hang_at_rest(target, link_of(target), rest_world(target))
            old = {"name": new.get("name")}
        old, new = _in_own_axes(target, kind, old), _in_own_axes(target, kind, new)
        if kind == "link" and old["name"] != new["name"] and target.parent and "joint/name" not in target:
            target["joint/name"] = target.name  # it had the object's name, and must not change with it
        ignored = (*_DERIVED, *(("material",) if kind == "visual" and target.active_material else ()))
        ignored += ("joint",) if kind == "motor" else ()
        _write_values(target, kind, but(old, *ignored), but(new, *ignored))
        if kind == "joint" and any(_differs(old.get(key), new.get(key)) for key in ("type", "axis", "limits")):
            shape_bone(target, new, self.unit)
        if _differs(old.get("pose"), new.get("pose")) or _differs(old.get("geometry"), new.get("geometry")):
            with staying(() if kind == "link" else target.children):
                self._move(maker, kind, path, target, old, new)
        target.update_tag()

    def _move(self, maker: PartMaker, kind: str, path: Path, obj: Any, old: dict, new: dict) -> None:
        before, after = (self._in_units(entry.get("pose") or identity_pose()) for entry in (old, new))
        if kind == "link":
            own = rigid_world(obj)
            set_world(obj, own @ np.linalg.inv(before) @ after @ np.linalg.inv(own) @ rest_world(obj))
            return
        link = path[:2] if path[0] == "links" else ("links", str(new.get("link")))
        frame = rigid_world(self._owner("link", link))
        stretch = np.linalg.inv(frame @ before if "pose" in old else rigid_world(obj)) @ rest_world(obj)
        was, geometry = section(old, "geometry"), section(new, "geometry")
        if not _differs(but(was, "type", "scale"), but(geometry, "type", "scale")):
            if "type" in geometry:
                set_geometry_type(obj, geometry["type"])
            if _differs(was.get("scale"), geometry.get("scale")):
                factors = [b / a if a else b for a, b in zip(was["scale"], geometry["scale"], strict=True)]
                stretch = np.diag([*factors, 1.0]) @ stretch
        else:
            if obj.type != "MESH":
                raise UnfitEdit(f"`{obj.name}` is not a mesh object")
            material = obj.active_material
            obj.data, fault = maker.data_for(geometry, obj.name)
            obj.modifiers.clear()
            obj.active_material = material
            maker.describe(obj, geometry, fault)
            stretch = np.diag([*obj.scale, 1.0])
        set_world(obj, frame @ after @ stretch)

    def _in_units(self, pose: Mapping[str, Any]) -> Any:
        matrix = np.array(pose["matrix"], dtype=float)
        matrix[:3, 3] /= self.unit
        return matrix

    def _change_model(self, work: Model, edits: list[Edit], owners: dict[str, Any]) -> None:
        model = self.model
        changed = {key: value for key, value in but(work, *COLLECTIONS).items() if _differs(model.get(key), value)}
        for collection in ("motors", "materials"):  # those that have no object
            unplaced = [key for key in model[collection] if (collection, key) not in model.locations]
            if any(_differs(model[collection][key], work[collection].get(key)) for key in unplaced):
                placed = [key for key in model[collection] if key not in unplaced]
                changed[collection] = but(work[collection], *placed)
        if not changed:
            return
        root, self.changed = self._owner("link", ()), True
        if "name" in changed:
            set_property(root, "model/name", changed.pop("name"))
        if "build" in changed:
            write_sheet(root, _edited_sheet(root, changed.pop("build"), edits))
        if "semantics" in changed:
            changed["semantics"] = write_semantics(changed["semantics"], owners)
        for key in changed:
            remove_properties(root, f"model/{key}")
        store(root, model=section(stored(root), "model") | changed)
        root.update_tag()


def _in_own_axes(obj: Any, kind: str, entry: dict[str, Any]) -> dict[str, Any]:
    """The entry as the properties of a scaled or mirrored object must state it."""
    if kind == "joint":
        stretch = rest_split(obj)[1]
        return entry if np.array_equal(stretch, IDENTITY) else carried_joint(entry, np.linalg.pinv(stretch))
    if kind == "inertial" and "inertia" in entry:
        return {**entry, "inertia": carried_inertia(entry["inertia"], rest_split(obj)[1])}
    return entry


def _write_values(block: Any, kind: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    changed = {key: value for key, value in new.items() if _differs(old.get(key), value) or key not in old}
    if "name" in changed:
        name = changed["name"] = protected(changed["name"])
        if kind not in ("joint", "motor") and block.name.split("::")[-1] == old.get("name"):
            block.name = name
            if block.name == name:
                del changed["name"]
                remove_properties(block, f"{kind}/name")
                remove_properties(block, "name")
    prefix = f"{kind}/" if kind in _ON_THE_LINK else ""
    for key in changed:
        remove_properties(block, f"{kind}/{key}")
        remove_properties(block, prefix + key)
    kept = but(section(stored(block), kind), *changed)
    store(block, **{kind: kept | write_properties(block, prefix, changed)})


def _edited_sheet(root: Any, sheet: Any, edits: list[Edit]) -> Any:
    """The user's own text with the names replaced, if that says the same as `sheet`, to keep its comments."""
    text = block.as_string() if (block := sheet_of(root)) else ""
    for edit in edits:
        if edit["op"] == "rename":
            pattern = rf"(?<![\w.-]){re.escape(edit['path'][-1])}(?![\w.:-])"
            text = re.sub(pattern, edit["value"].replace("\\", "\\\\"), text)
    try:
        return text if parse_yaml(text, "").data == sheet else sheet
    except ReadError:
        return sheet
