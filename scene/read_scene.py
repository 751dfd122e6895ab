"""The open Blender file as model dictionaries with their source maps. Nothing in the file is changed."""

from collections.abc import Container, Iterator
from typing import Any

import bpy
import numpy as np

from ..core.cases import Place, fail, unknown
from ..core.data_paths import Path, section
from ..core.errors import KinelintError
from ..core.wording import count
from ..formats.blend.transfer import SceneAssets
from ..geometry.triangle_mesh import Mesh
from ..model.dictionary import entries, free_key
from ..model.document import Location, Model
from ..model.pose import pose_from_matrix
from .evaluation import Evaluation
from .hierarchy import NEEDS_A_LINK, Hierarchy, Node, sort_objects
from .materials import MaterialRead, read_material
from .properties import BUILD_SHEET, COLLECTIONS, merged, sheet_of, stored, uid, uids_of, without_prefix
from .read_link import LinkRead
from .records import Record, needs_evaluation, read_record
from .transforms import IDENTITY, unit_of


class SceneReader:
    """Keep one reader for a file: a later read reuses every link and mesh that has not changed."""

    def __init__(self) -> None:
        self.uids: dict[str, int] = {}  # of the objects that the source maps name
        self._records: dict[int, Record] = {}
        self._meshes: dict[bytes, Mesh] = {}
        self._links: dict[tuple[int, int, str], tuple[tuple, LinkRead]] = {}  # each with what it was read from
        self._materials: dict[int, MaterialRead] = {}
        self._hierarchies: dict[int, tuple[set[int], Hierarchy]] = {}  # by scene, with the uids of its objects

    def read(self, touched: Container[int] | None = None, source: str | None = None) -> list[Model]:
        """`touched` holds the uids of all that changed since the last read; without it, everything is compared."""
        self._source = bpy.data.filepath if source is None else source
        self._touched = touched
        self._before = self._records, self._meshes, self._links, self._materials
        self._records, self._links, self._materials = {}, {}, {}
        self._meshes = {} if touched is None else dict(self._meshes)
        self._objects: dict[int, Any] = {}
        try:
            return self._models()
        except KinelintError as error:
            self._hierarchies.clear()
            return [self._empty("input.readable", f"{error.cause}.")]
        finally:
            self._objects, self._before = {}, ({}, {}, {}, {})

    def record(self, key: int) -> Record | None:
        return self._records.get(key)

    def _models(self) -> list[Model]:
        scenes = [scene for scene in bpy.data.scenes if scene.name != "resources"] or list(bpy.data.scenes)
        scenes.sort(key=lambda scene: scene != bpy.context.scene)
        surveys = [(scene, self._survey(scene)) for scene in scenes]
        self.uids = {record.name: record.uid for record in self._records.values()}
        if self._touched is not None:
            used = {id(record.mesh) for record in self._records.values()}
            self._meshes = {key: mesh for key, mesh in self._meshes.items() if id(mesh) in used}
        roots: dict[tuple[int, int], tuple[Any, Node]] = {}
        for scene, hierarchy in surveys:
            for root in hierarchy.roots:
                roots.setdefault((root.owner.uid, root.record.uid), (scene, root))
        loose = list({node.record.uid: node for _, hierarchy in surveys for node in hierarchy.loose}.values())
        if not roots:
            return [self._without_links(loose)]
        models = [self._model(root, scene) for scene, root in roots.values()]
        for model in models:
            self._add_file_facts(model, loose, len(models))
        return models

    def _survey(self, scene: Any) -> Hierarchy:
        objects = dict(zip(uids_of(scene.objects), scene.objects.values(), strict=True))
        keys, hierarchy = self._hierarchies.pop(uid(scene), (set(), None))
        if hierarchy and self._touched is not None and objects.keys() == keys:
            changed = self._read_records(scene, objects, scene.objects.keys())
            if all(new.sorts_like(old) for old, new in changed):
                hierarchy.replace(changed)
                self._hierarchies[uid(scene)] = keys, hierarchy
                return hierarchy
        objects = {key: obj for key, obj in objects.items() if not obj.name.startswith("resource::")}
        in_scene, pending = set(objects), list(objects.values())
        while pending:
            obj = pending.pop()
            collection = obj.instance_collection if obj.instance_type == "COLLECTION" else None
            for other in (obj.parent, *(collection.all_objects if collection else ())):
                if other and uid(other) not in objects:
                    objects[uid(other)] = other
                    pending.append(other)
        self._read_records(scene, objects, [obj.name for obj in objects.values()])
        records = {key: self._records[key] for key in objects}
        hierarchy = sort_objects(records, in_scene)
        if not any(record.instanced for record in records.values()):
            self._hierarchies[uid(scene)] = set(objects), hierarchy
        return hierarchy

    def _read_records(self, scene: Any, objects: dict[int, Any], names: list[str]) -> list[tuple[Record, Record]]:
        """Returns the old and the new record of each known object that has changed."""
        known, touched, stale, changed = self._before[0], self._touched, [], []
        for (key, obj), name in zip(objects.items(), names, strict=True):
            old = known.get(key)
            if key in self._records:  # by way of another scene
                changed += [(old, self._records[key])] if old and old is not self._records[key] else []
            elif (
                touched is not None
                and old
                and not (key in touched or old.parent in touched or old.material in touched or old.instanced)
                and (old.parent is None or old.parent in objects)
                and old.name == name
            ):
                self._records[key] = old
            else:
                stale.append(obj)
        evaluation = Evaluation(scene, self._before[1])
        try:
            evaluation.prepare(filter(needs_evaluation, stale))
            for obj in stale:
                record = read_record(obj, evaluation)
                if (old := known.get(record.uid)) and not old.same_as(record):
                    changed.append((old, record))
                elif old:
                    record = old
                self._records[record.uid] = record
        finally:
            evaluation.close()
        self._meshes |= evaluation.meshes
        self._objects |= objects
        return changed

    def _empty(self, rule: str, message: str, blender_object: str | None = None) -> Model:
        model = Model(format="blend", source=self._source)
        name = bpy.path.basename(self._source) or "unsaved"
        place = Place("file", name, blender_object, self._source or None)
        model.give_up(rule, fail(place, message, cause="no_links" if rule == "scene.has_model" else "unreadable"))
        return model

    def _without_links(self, loose: list[Node]) -> Model:
        if lost := next((node.record.lost_library for node in loose if node.record.lost_library), None):
            return self._empty("input.readable", _lost(lost))
        message = "no object is a link, so there is no robot to check."
        if marked := sum(node.record.role in NEEDS_A_LINK for node in loose):
            message += f" {count(marked, 'object')} marked as part of a robot, but without a parent link."
            message = message.replace(" marked", " are marked" if marked > 1 else " is marked")
        rig = next((node.record for node in loose if node.record.bone and node.record.bone.bones > 1), None)
        if rig and rig.bone:
            message += (
                f" `{rig.name}` is one armature with {rig.bone.bones} bones, which is not a set of links: each link is"
                " an armature of its own. Fix: select it and use Mark Up > Armature to Links in the kinelint sidebar."
            )
        else:
            message += (
                " Fix: select the meshes of one rigid part and use Mark Up > Make Link in the kinelint sidebar, or set"
                " the property `phobostype` to `link`. Each link is an armature with one bone; a single armature with"
                " many bones is not a set of links."
            )
        return self._empty("scene.has_model", message, rig.name if rig else None)

    def _link_reads(self, root: Node, unit: float) -> Iterator[tuple[Node, LinkRead]]:
        names = _MeshNames()
        pending = [(root, IDENTITY)]
        while pending:
            node, above = pending.pop()
            mesh_names = {member: names.of(member.record) for member in node.meshes} if node.meshes else {}
            inputs = (node.makeup, above.tobytes(), unit, *mesh_names.values())
            known = self._before[2].get(key := (node.owner.uid, node.record.uid, node.prefix))
            if not known or known[0] != inputs:
                known = inputs, LinkRead(node, above, unit, mesh_names)
            self._links[key], read = known, known[1]
            yield node, read
            for child in reversed(node.children):
                pending.append((child, read.stretch))

    def _model(self, root: Node, scene: Any) -> Model:
        model = Model(format="blend", source=self._source)
        model.assets = SceneAssets()
        model.observed = {"links": {}, "unit": unit_of(scene), "scene": scene.name, "root": root.owner.name}
        model.locations[()] = self._location(root.owner)
        keys: dict[Node, str] = {}
        extra: dict[str, Any] = {}
        added: set[int] = set()
        for node, read in self._link_reads(root, unit_of(scene)):
            key = keys[node] = free_key(read.link["name"], model["links"])
            self._add_link(model, key, node, read, keys[node.link] if node.link else None)
            for material, user in read.materials.items():
                if material not in added and self._add_material(model, key, material, user):
                    added.add(material)
            extra = merged(read.model, extra) if read.model else extra
            for name, entry in entries(node.record.store, "semantics") if node.record.store else ():
                name = free_key(node.prefix + name, model.setdefault("semantics", {}))
                model["semantics"][name] = {**entry, "link": key}
                model.locations["semantics", name] = self._location(node.owner)
            if node.record.has_sheet and (text := sheet_of(self._objects[node.record.uid])):
                if not isinstance(text, bpy.types.Text):
                    owner = f"the custom property `{BUILD_SHEET}` of `{node.record.name}`"
                    raise KinelintError(f"{owner} is not a text block. Delete it, and use Create Build Sheet")
                model.observed.setdefault("build_sheet", {"name": text.name, "text": text.as_string()})
        for name, value in extra.items():
            if name in COLLECTIONS or (name in ("annotations", "semantics") and name in model):
                if isinstance(value, dict):
                    model[name] = {**value, **model[name]} if name != "annotations" else _joined(value, model[name])
            else:
                model[name] = str(value) if name == "name" else value
        _rehang_sensors(model)
        _refer_within_instances(model, {key: node.prefix for node, key in keys.items() if node.prefix})
        if isinstance(imported := root.record.store.get("imported"), dict):
            model.observed["imported"] = imported
        saved = stored(scene)
        model.waivers = saved.get("waivers", [])
        files = [bpy.path.abspath(saved["constraints"])] if saved.get("constraints") else []
        model.observed["settings"] = {"profile": saved.get("profile"), "constraints": files}
        return model

    def _location(self, record: Record) -> Location:
        return Location(self._source or None, None, record.name)

    def _add_link(self, model: Model, key: str, node: Node, read: LinkRead, parent: str | None) -> None:
        model["links"][key] = read.link
        model.observed["links"][key] = read.observed
        starts: dict[Any, Path] = {"link": ("links", key)}
        if read.joint is not None:
            starts["joint"] = _add(model, "joints", read.joint_between(parent, key))
        if read.motor is not None:
            joint = {"joint": read.joint["name"]} if read.joint else {}
            model.locations[_add(model, "motors", read.motor | joint)] = self._location(node.owner)
        for index, sensor in enumerate(read.sensors):
            path = _add(model, "sensors", sensor)
            model.locations[path] = self._location(read.objects["sensors", index])
            if sensor.get("link", key) != key:
                model.observed.setdefault("sensors_elsewhere", {})[path[1]] = key
        model.locations |= read.locations(starts, self._source or None)
        for path, message in read.bad_numbers:
            place = model.place(*starts[path[0]], *path[1:])
            model.note(
                "input.numbers",
                fail(place, f"{message}. Fix: correct it under Custom Properties.", cause="invalid", alone=True),
            )
        for kind, entry in read.annotations:
            model.setdefault("annotations", {}).setdefault(kind, []).append(entry)
        assert isinstance(model.assets, SceneAssets)
        model.assets.meshes |= read.meshes
        model.assets.faults |= read.faults
        for name, library in read.lost:
            place = Place("object", name, name, self._source or None)
            model.note("input.readable", fail(place, _lost(library), cause="lost_library", alone=True))

    def _add_material(self, model: Model, link: str, key: int, user: Record) -> bool:
        """Returns whether the material has kept its name, so that its other users need no change."""
        if key not in self._materials:
            fresh = self._touched is None or key in self._touched or key not in self._before[3]
            material = fresh and next(each for each in bpy.data.materials if uid(each) == key)
            self._materials[key] = read_material(material) if material else self._before[3][key]
        read = self._materials[key]
        entry, assets = read.entry, model.assets
        assert isinstance(assets, SceneAssets)
        if texture := entry.get("diffuseTexture"):
            while read.image and assets.images.setdefault(texture, read.image) != read.image:
                texture = texture.replace("../textures/", "../textures/_")
            entry = {**entry, "diffuseTexture": texture}
            if read.fault:
                assets.faults[texture] = read.fault
        # A second import has `red.001`, which is still called `red`, unless another `red` is in this model.
        block, name = read.block, str(entry["name"])
        if model["materials"].get(name, entry) != entry:
            name = block
        model["materials"].setdefault(name, {**entry, "name": name} if name != entry["name"] else entry)
        model.locations.setdefault(("materials", name), self._location(user))
        model.observed.setdefault("materials", {})[name] = block
        if name != block:
            visuals = model["links"][link]["visual"]
            renamed = {k: {**v, "material": name} if v.get("material") == block else v for k, v in visuals.items()}
            model["links"][link] = {**model["links"][link], "visual": renamed}
        return name == block

    def _add_file_facts(self, model: Model, loose: list[Node], models: int) -> None:
        strays = [node for node in loose if node.record.role in NEEDS_A_LINK]
        model.observed["strays"] = [[node.owner.name, node.record.role] for node in strays]
        model.waivers = [each for each in model.waivers if models == 1 or each.get("model") == model["name"]]
        for library in {node.record.lost_library for node in loose if node.record.lost_library}:
            model.note("input.readable", unknown(model.place(), _lost(library), cause="lost_library", alone=True))
        for node in loose:
            record = node.record
            if record.role not in (*NEEDS_A_LINK, "undefined"):
                entry = {"name": without_prefix(record.name), **record.properties}
                model["annotations"] = _joined(section(model, "annotations"), {f"{record.role}s": [entry]})


class _MeshNames:
    """One file name for each mesh: objects that share their data share the file."""

    def __init__(self) -> None:
        self.taken: dict[str, Mesh | None] = {}

    def of(self, record: Record) -> str:
        name = stem = record.mesh_stem
        number = 1
        while self.taken.setdefault(name, record.mesh) is not record.mesh:
            number += 1
            name = f"{stem}_{number}"
        return name


def _add(model: Model, collection: str, entry: dict[str, Any]) -> Path:
    key = free_key(str(entry["name"]), model[collection])
    model[collection][key] = entry
    return collection, key


def _lost(library: str) -> str:
    return (
        f"the linked library `{library}` is missing, so its objects cannot be checked. Fix: restore the file, or use "
        "File > External Data > Find Missing Files."
    )


def _joined(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    lists = {kind for kind in first if isinstance(first[kind], list) and isinstance(second.get(kind), list)}
    return {**first, **second, **{kind: first[kind] + second[kind] for kind in lists}}


def _refer_within_instances(model: Model, prefixes: dict[str, str]) -> None:
    """In one of several instances, a mimic or a sensor refers to the joint of the same instance. `prefixes` is by
    link."""
    if not prefixes:
        return

    def within(entry: dict[str, Any], link: Any) -> dict[str, Any]:
        name = f"{prefixes.get(str(link), '')}{entry.get('joint')}"
        return {**entry, "joint": name} if "joint" in entry and name in model["joints"] else entry

    for key, joint in entries(model, "joints"):
        if "mimic" in joint:
            model["joints"][key] = {**joint, "mimic": within(joint["mimic"], joint["child"])}
    for key, sensor in entries(model, "sensors"):
        model["sensors"][key] = within(sensor, sensor.get("link"))


def _rehang_sensors(model: Model) -> None:
    """A sensor whose `link` is not its parent gets its pose in that link's frame."""
    parents = {joint["child"]: joint["parent"] for joint in model["joints"].values()}

    def frame(link: Any) -> Any:
        result = IDENTITY
        for _ in model["links"]:
            if link in model["links"]:
                result, link = np.array(model["links"][link]["pose"]["matrix"]) @ result, parents.get(link)
        return result

    for key, holder in model.observed.pop("sensors_elsewhere", {}).items():
        sensor = model["sensors"][key]
        if "pose" in sensor and sensor["link"] in model["links"]:
            matrix = np.linalg.inv(frame(sensor["link"])) @ frame(holder) @ sensor["pose"]["matrix"]
            model["sensors"][key] = {**sensor, "pose": pose_from_matrix(matrix.tolist())}
