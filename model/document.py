"""A dictionary together with where it came from: what every reader makes and every rule and writer takes."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..core.cases import Case, Place
from ..core.data_paths import Path, section
from .assets import Assets
from .source_traits import TRAITS, Traits
from .urdf_version import urdf_version

_KINDS = {"links": "link", "joints": "joint", "sensors": "sensor", "motors": "motor", "materials": "material"}


class Location(NamedTuple):
    file: str | None = None
    line: int | None = None
    object: str | None = None


class Document(dict[str, Any]):
    """Anything that can be validated: a robot, a Webots PROTO or a HEBI config."""

    def __init__(self, data: Mapping[str, Any] | None = None, *, format: str = "dictionary", source: str = "") -> None:
        super().__init__(data or {})
        self.format = format  # blend, urdf, xacro, smurf, mjcf, spec or dictionary for robots; proto; hebi
        self.source = source  # the file, as the user named it
        self.locations: dict[Path, Location] = {}  # the source map; a path without an entry has its nearest prefix's
        self.noted: dict[str, list[Case]] = {}  # what the reader saw and the dictionary cannot show, by rule id
        self.stopped_by: str | None = None

    @property
    def traits(self) -> Traits:
        traits = TRAITS.get(self.format) or Traits()
        is_newest = "extensions" in self and urdf_version(self) == (1, 2)
        return traits._replace(optional_limits=True) if is_newest else traits

    def note(self, rule: str, case: Case) -> None:
        self.noted.setdefault(rule, []).append(case)

    def give_up(self, rule: str, case: Case) -> None:
        """Records why the document cannot be checked. That finding cannot be ignored, and the other rules are
        unknown."""
        self.note(rule, case)
        self.stopped_by = rule

    def why_incomplete(self) -> Case | None:
        """The fault that stopped the reader, or that made it leave out an entry."""
        if self.stopped_by:
            return self.noted[self.stopped_by][0]
        return next((case for case in self.noted.get("input.readable", ()) if case.evidence.get("left_out")), None)

    def locate(self, path: Path) -> Location:
        for end in range(len(path), -1, -1):
            if found := self.locations.get(path[:end]):
                return found
        return Location(self.source or None)

    def place(self, *path: str | int) -> Place:
        """The place of a value. It is named for the link, joint, sensor, motor or material that holds the value."""
        file, line, blender_object = self.locate(path)
        kind, name = self.describe(path)
        return Place(kind, name, blender_object, file, line, path)

    def describe(self, path: Path) -> tuple[str, str]:
        return "model", str(self.get("name") or "")


class Model(Document):
    """A robot: a dictionary as docs/model.md describes it, with its source map and its meshes and textures."""

    def __init__(self, data: Mapping[str, Any] | None = None, *, format: str = "dictionary", source: str = "") -> None:
        empty = {} if data is not None else {"name": "", **{collection: {} for collection in _KINDS}}
        super().__init__(data or empty, format=format, source=source)
        self.assets = Assets()
        self.observed: dict[str, Any] = {}  # plain data about the source itself, for the rules of its format
        self.waivers: list[dict[str, str]] = []  # those saved with the model: rule, place, reason
        self.readable_part: Model | None = None  # of a model that could not be read; it is only for checking

    def describe(self, path: Path) -> tuple[str, str]:
        if len(path) >= 2 and path[0] in _KINDS:
            entry = section(section(self, str(path[0])), str(path[1]))
            return _KINDS[str(path[0])], str(entry.get("name") or path[1])
        if len(path) >= 2 and path[0] == "closures":
            return "loop", str(path[1])
        if len(path) >= 3 and path[:2] == ("build", "parts"):
            return "part", str(path[2])
        if path[:2] == ("build", "chassis"):
            return "chassis", "chassis"
        if path[:1] == ("build",):
            return "sheet", str(path[1]) if len(path) > 1 else ""
        if len(path) >= 2 and path[0] == "semantics":
            return "annotation", str(path[1])
        return super().describe(path)
