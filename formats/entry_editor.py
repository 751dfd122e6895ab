"""Shared by the URDF and SDFormat editors. Edits change a copy of an entry, and the difference goes into the text."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ..core.cases import Edit
from ..core.data_paths import Path, copied, store
from ..core.errors import UnfitEdit
from ..core.xml_editor import XmlEditor
from ..core.xml_file import Node
from ..model.document import Model

_NEEDS_BLENDER = {
    "exclude_pair": "the file has no place for it; add a `<disable_collisions>` element to the SRDF",
    "add_hull": "it needs a new mesh file; import the robot into Blender and apply it there",
    "flip_normals": "it changes the mesh file, not the URDF; import the robot into Blender and apply it there",
}


class EntryEditor(ABC):
    """`nodes` is the reader's map from paths to elements. Each link, joint or material takes one `apply`."""

    title: str  # of the format

    def __init__(self, xml: XmlEditor, model: Model, nodes: dict[Path, Node]) -> None:
        self.xml, self.model, self.nodes = xml, model, nodes

    @abstractmethod
    def rewrite(self, path: Path, new: dict[str, Any]) -> None: ...

    @abstractmethod
    def rename(self, path: Path, name: str) -> None: ...

    def result(self) -> str:
        return self.xml.result()

    def apply(self, edits: Sequence[Edit]) -> None:
        """Makes all of the edits, or raises UnfitEdit and makes none."""
        splices, appended = self.xml.splices, self.xml.appended
        self.xml.splices, self.xml.appended = {}, {}
        try:
            changed: dict[Path, dict[str, Any]] = {}
            for edit in edits:
                path = tuple(edit.get("path", ()))
                if edit["op"] not in ("set", "rename"):
                    raise UnfitEdit(_NEEDS_BLENDER.get(edit["op"], "it can only be done in Blender"))
                if edit["op"] == "rename" or path == ("name",):
                    self.rename(path, str(edit["value"]))
                elif len(path) > 2 and path[0] in ("links", "joints", "materials") and path[:2] in self.nodes:
                    if path[:2] not in changed:
                        changed[path[:2]] = copied(self.entry(path))
                    store(changed[path[:2]], path[2:], short(edit["value"]))
                else:
                    raise UnfitEdit(f"`{'.'.join(map(str, path))}` is not written in the {self.title} file")
            for path, entry in changed.items():
                self.rewrite(path, entry)
            if not (self.xml.splices or self.xml.appended):
                raise UnfitEdit(f"{self.title} has no place for that value")
            splices |= self.xml.splices
            for parent, added in self.xml.appended.items():
                appended.setdefault(parent, []).extend(added)
        except (ValueError, TypeError, KeyError):
            raise UnfitEdit(f"{self.title} has no place for that value") from None
        finally:
            self.xml.splices, self.xml.appended = splices, appended

    def entry(self, path: Path) -> dict[str, Any]:
        return self.model[str(path[0])][path[1]]


def short(value: Any) -> Any:
    """People read and edit this file, so computed numbers get twelve digits."""
    if isinstance(value, dict):
        return {key: short(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [short(item) for item in value]
    return float(f"{value:.12g}") if isinstance(value, float) else value
