"""Reads a SMURF: its URDF, merged with its annotation files."""

from collections.abc import Iterator
from math import isfinite, nan
from pathlib import Path as FilePath
from typing import TYPE_CHECKING, Any

from ...core.cases import Place, fail
from ...core.data_paths import Path, section
from ...core.errors import ReadError
from ...core.wording import suggestion
from ...core.xml_file import read_xml
from ...core.yaml_file import YamlFile, read_yaml
from ...model.dictionary import entries, free_key
from ...model.document import Location, Model
from ...model.pose import pose_from_quaternion, pose_from_xyz_rpy
from ..file_names import is_file
from ..registry import Inspection
from ..urdf.reader import read_urdf
from ..urdf.srdf import read_pairs
from ..urdf.unsupported import MODELLED, OTHER_GEOMETRY_TYPES, OTHER_JOINT_TYPES

if TYPE_CHECKING:
    from ...core.settings import Settings

MAX_FILES = 1000
TOP_LEVEL_KINDS = ("build", "semantics", "disabled_collisions", "webots", "hebi")
"""The annotation kinds that are top-level keys of the dictionary. Other custom kinds go under `annotations`."""

_OLD_KINDS = {"visual": "visuals", "collision": "collisions"}
_MATCHED_KINDS = ("links", "joints", "materials", "visuals", "collisions")
# Keys that only the URDF may set. Phobos repeats some of them, such as the names of a link's shapes.
_URDF_ONLY = {
    "links": ("pose", "visual", "collision", "visuals", "collisions"),
    "joints": ("parent", "child", "origin", "state"),
    "visuals": ("link", "pose"),
    "collisions": ("link", "pose"),
    "materials": (),
}


def inspect_smurf(path: FilePath) -> Inspection:
    return Inspection("model", _listed_files(read_yaml(path), path))


def _listed_files(index: YamlFile, path: FilePath) -> list[FilePath]:
    names = index.data.get("files") if isinstance(index.data, dict) else None
    if not isinstance(names, list) or not all(isinstance(name, str) and "\0" not in name for name in names):
        raise ReadError(
            "a SMURF needs `files`: a list of one URDF and any annotation files", path, index.line(("files",))
        )
    if len(names) > MAX_FILES:
        raise ReadError(f"the SMURF lists more files than the limit of {MAX_FILES:,}", path, index.line(("files",)))
    return [path.parent / name.replace("\\", "/") for name in names]


def read_smurf(path: FilePath, settings: "Settings") -> Model:
    index = read_yaml(path)
    files = _listed_files(index, path)
    urdfs = [file for file in files if file.suffix.lower() == ".urdf"]
    if len(urdfs) != 1:
        raise ReadError(f"`files` lists {len(urdfs)} URDFs, and a SMURF has one", path, index.line(("files",)))
    if not is_file(urdfs[0]):
        line = index.line(("files", files.index(urdfs[0])))
        raise ReadError(
            f"the SMURF's URDF, `{urdfs[0].name}`, does not exist (looked in {urdfs[0].parent})", path, line
        )
    model = read_urdf(urdfs[0], settings)
    model.format, model.source, model.observed["urdf"] = "smurf", str(path), str(urdfs[0])
    _read_index(model, index)
    listed = section(index.data, "kinelint").get("top_level")
    top_level = (*TOP_LEVEL_KINDS, *(listed if isinstance(listed, list) else ()))
    for file in dict.fromkeys(files):
        try:
            if not is_file(file):
                raise ReadError(
                    f"the annotation file `{file.name}` does not exist", path, index.line(("files", files.index(file)))
                )
            if file.suffix.lower() == ".srdf":
                read_pairs(model, read_xml(file))
            elif file not in urdfs:
                _Annotations(model, read_yaml(file), top_level).apply()
        except ReadError as error:
            place = Place("file", file.name, None, error.file, error.line)
            model.note(
                "input.readable",
                fail(place, f"{error.cause}. Its annotations are not checked.", cause="annotation_file", alone=True),
            )
    if section(model, "annotations").keys() & {"submechanisms", "joints"}:
        from .loops import add_closures

        add_closures(model)
    return model


def _read_index(model: Model, index: YamlFile) -> None:
    if (name := index.data.get("modelname")) not in (None, "") and not isinstance(name, dict | list):
        model["name"] = str(name)
        model.locations["name",] = Location(index.file, index.line(("modelname",)))
    for key, value in index.data.items():
        if key not in ("modelname", "files", "kinelint", *MODELLED) and value not in (None, ""):
            model[key] = value
            model.locations[key,] = Location(index.file, index.line((key,)))


class _Annotations:
    def __init__(self, model: Model, file: YamlFile, top_level: tuple[Any, ...]) -> None:
        self.model = model
        self.file = file
        self.top_level = top_level

    def apply(self) -> None:
        data = self.file.data
        if data is not None and not isinstance(data, dict):
            raise ReadError("an annotation file must map kinds, such as `sensors`, to their entries", self.file.file, 1)
        if data and "build" not in data and self.file.file.endswith((".build.yaml", ".build.yml")):
            self.store(self.model, ("build",), data, ())
            return
        for written, value in (data or {}).items():
            kind = str(_OLD_KINDS.get(written, written))
            if kind in _MATCHED_KINDS:
                self.match(kind, written, value)
            elif kind in ("sensors", "motors"):
                for source, entry in self.entries(written, value):
                    self.add(kind, entry, source)
            elif kind in self.top_level and kind not in MODELLED:
                self.store(self.model, (kind,), value, (written,))
            else:
                self.gather(kind, value, (written,))

    def entries(self, kind: str, value: Any) -> Iterator[tuple[Path, dict[str, Any]]]:
        if isinstance(value, dict) and all(isinstance(entry, dict) for entry in value.values()):
            listed: Any = [(key, {"name": key} | entry) for key, entry in value.items()]
        else:
            listed = enumerate(value if isinstance(value, list) else [] if value is None else [None])
        for key, entry in listed:
            if isinstance(entry, dict) and not isinstance(entry.get("name"), dict | list):
                yield (kind, key), entry | {"name": "" if entry.get("name") is None else str(entry["name"])}
            else:
                message = f"`{kind}` must be a list of entries, each with a `name`. This entry is ignored."
                self.model.note(
                    "input.readable",
                    fail(self.place("annotation", kind, (kind, key)), message, cause="annotation_entry", alone=True),
                )

    def match(self, kind: str, written: str, value: Any) -> None:
        named: dict[str, list[tuple[Path, dict[str, Any]]]] = {}
        for path, target in _targets(self.model, kind):
            named.setdefault(target["name"], []).append((path, target))
        for source, entry in self.entries(written, value):
            name = entry["name"]
            if kind == "materials" and name and name not in named:
                self.model["materials"][name] = {"name": name}
                self.model.locations["materials", name] = Location(self.file.file, self.file.line(source))
                named[name] = [(("materials", name), self.model["materials"][name])]
            targets = named.get(name, [])
            for path, target in [pair for pair in targets if pair[0][1] == str(entry.get("link"))] or targets:
                self.lay_over(kind, target, path, entry, source)
            if not targets and entry.get("cut_joint") is True:  # it closes a loop, so the URDF cannot have it
                self.gather(kind, [entry], source)
            elif not targets:
                message = f"the URDF has no {kind[:-1]} of this name, so the annotation has no effect."
                place = self.place(kind[:-1], name, source)
                self.model.note(
                    "structure.references", fail(place, message + suggestion(name, named), cause="unknown", alone=True)
                )
                self.gather(kind, [entry], source)

    def lay_over(self, kind: str, target: dict[str, Any], path: Path, entry: dict[str, Any], source: Path) -> None:
        """The URDF's value takes precedence, unless it is a substitute for one that URDF cannot store."""
        for key, value in entry.items():
            if key in _URDF_ONLY[kind] or key == "extensions":
                continue
            if key == "diffuseColor" and isinstance(value, dict):
                value = [value.get(channel, 1.0) for channel in "rgba"]
            is_truer = (key == "type" and value in OTHER_JOINT_TYPES) or (
                key == "geometry" and section(entry, key).get("type") in OTHER_GEOMETRY_TYPES
            )
            if is_truer or key not in target or key == "approxcollision":
                self.store(target, (*path, key), value, (*source, key))
            elif isinstance(value, dict) and isinstance(target[key], dict):
                for inner in [inner for inner in value if inner not in target[key]]:
                    self.store(target[key], (*path, key, inner), value[inner], (*source, key, inner))

    def add(self, kind: str, entry: dict[str, Any], source: Path) -> None:
        path = (kind, free_key(entry["name"], self.model[kind]))
        self.store(self.model[kind], path, entry, source)
        for key in ("link", "joint"):
            if isinstance(entry.get(key), int):
                entry[key] = str(entry[key])
        if "position_offset" in entry or "orientation_offset" in entry:
            position = self.offset(entry, path, "position_offset", {"x": 0.0, "y": 0.0, "z": 0.0})
            turn = self.offset(entry, path, "orientation_offset", {"w": 1.0, "x": 0.0, "y": 0.0, "z": 0.0})
            entry["pose"] = pose_from_quaternion(position, turn)
        elif self.is_own_origin(entry):
            origin, zero = entry.pop("origin"), {"x": 0.0, "y": 0.0, "z": 0.0}
            entry["pose"] = pose_from_xyz_rpy(*(self.offset(origin, path, key, zero) for key in ("xyz", "rpy")))

    def is_own_origin(self, entry: dict[str, Any]) -> bool:
        """An origin in another form, or relative to another link, stays an annotation."""
        origin = section(entry, "origin")
        if not origin or not origin.keys() <= {"xyz", "rpy", "relative_to"}:
            return False
        link = entry.get("link") or root_of(self.model)
        return str(origin.get("relative_to", link)) == link

    def offset(self, entry: dict[str, Any], path: Path, key: str, default: dict[str, float]) -> list[float]:
        given = entry.pop(key, None) or default
        values = [given.get(axis) for axis in default] if isinstance(given, dict) else given
        if isinstance(values, list) and len(values) == len(default):  # noqa: SIM102
            if all(type(value) in (int, float) and isfinite(value) for value in values):
                return [float(value) for value in values]
        message = f"`{key}` must give a finite number for each of {', '.join(default)}."
        self.model.note(
            "input.numbers",
            fail(
                self.model.place(*path, key)._replace(path=(*path, "pose")), message, cause="not_a_number", alone=True
            ),
        )
        return [nan] * len(default)

    def gather(self, kind: str, value: Any, source: Path) -> None:
        """Several files may add to one kind."""
        annotations = self.model.setdefault("annotations", {})
        known = annotations.get(kind)
        if isinstance(known, list) and isinstance(value, list):
            for item in value:
                self.model.locations["annotations", kind, len(known)] = Location(self.file.file, self.file.line(source))
                known.append(item)
        else:
            merged = known | value if isinstance(known, dict) and isinstance(value, dict) else value
            self.store(annotations, ("annotations", kind), merged, source)

    def store(self, owner: dict[str, Any], path: Path, value: Any, source: Path) -> None:
        owner[str(path[-1])] = value
        self.map_lines(path, value, source)

    def map_lines(self, path: Path, value: Any, source: Path) -> None:
        self.model.locations[path] = Location(self.file.file, self.file.line(source))
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            self.map_lines((*path, key), value[key], (*source, key))

    def place(self, kind: str, name: str, source: Path) -> Place:
        return Place(kind, name, None, self.file.file, self.file.line(source))


def root_of(model: Model) -> str | None:
    children = [joint.get("child") for _, joint in entries(model, "joints")]
    return next((key for key, _ in entries(model, "links") if key not in children), None)


def _targets(model: Model, kind: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    if kind in ("visuals", "collisions"):
        for link_key, link in entries(model, "links"):
            yield from ((("links", link_key, kind[:-1], key), shape) for key, shape in entries(link, kind[:-1]))
    else:
        yield from (((kind, key), entry) for key, entry in entries(model, kind))
