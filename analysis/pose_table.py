"""Every pose in the model, as arrays."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from ..core.data_paths import Path, section
from ..core.records import record
from ..geometry.arrays import stack
from ..geometry.transforms import transposed
from ..geometry.triangle_mesh import Floats
from ..model.dictionary import entries, shape_entries
from ..model.document import Model
from .facts import Facts, fact

FORMS = {"matrix": (4, 4), "translation": (3,), "rotation_euler": (3,), "rotation_quaternion": (4,)}
# Looser than `pose.rigid`: past this, whatever is computed from the pose would be wrong too.
_USABLE_DISTORTION = 0.02
_FARTHEST = 1e15
_POSES_AT_ONCE = 256  # so many stay in the processor's cache while their four forms are read, which halves the time


@record
class Poses:
    paths: list[Path]  # of the owners: a link, an inertial, a shape or a sensor
    entries: list[dict[str, Any]]
    forms: dict[str, Floats]
    distortion: Floats  # how far each matrix is from a rigid transform
    rows: dict[Path, int]

    @cached_property
    def _usable_matrices(self) -> Floats:
        matrix = self.forms["matrix"]
        usable = (self.distortion < _USABLE_DISTORTION) & (np.abs(matrix).max(axis=(1, 2)) < _FARTHEST)
        table = np.concatenate([np.where(usable[:, None, None], matrix, np.nan), np.full((1, 4, 4), np.nan)])
        table.flags.writeable = False
        return table

    def matrix(self, owner: Path) -> Floats:
        """The pose's matrix. It is NaN if the pose is missing, unreadable or far from rigid."""
        return self._usable_matrices[self.rows.get(owner, -1)]


def _forms(found: list[dict[str, Any]]) -> dict[str, Floats]:
    forms = {form: np.empty((len(found), *shape)) for form, shape in FORMS.items()}
    for start in range(0, len(found), _POSES_AT_ONCE):
        rows = slice(start, start + _POSES_AT_ONCE)
        for form, shape in FORMS.items():
            forms[form][rows] = stack([pose.get(form) for pose in found[rows]], *shape)
    return forms


def _distortion(matrix: Floats) -> Floats:
    rotation = matrix[:, :3, :3]
    return np.maximum.reduce(
        [
            np.abs(transposed(rotation) @ rotation - np.eye(3)).max(axis=(1, 2)),
            np.abs(np.einsum("ni,ni->n", np.cross(rotation[:, 0], rotation[:, 1]), rotation[:, 2]) - 1),
            np.abs(matrix[:, 3] - (0, 0, 0, 1)).max(axis=1),
        ]
    )


def _owners(model: Mapping[str, Any]) -> Iterator[tuple[Path, dict[str, Any]]]:
    for key, link in entries(model, "links"):
        yield ("links", key), link
        yield ("links", key, "inertial"), section(link, "inertial")
    yield from shape_entries(model)
    yield from ((("sensors", key), sensor) for key, sensor in entries(model, "sensors"))


def _stated(model: Mapping[str, Any]) -> dict[Path, dict[str, Any]]:
    return {path: pose for path, owner in _owners(model) if isinstance(pose := owner.get("pose"), dict)}


def _updated(last: Poses, stated: dict[Path, dict[str, Any]]) -> Poses:
    """A copy with these poses, all of which have a row. Only those that are new are converted."""
    new = {row: pose for path, pose in stated.items() if last.entries[row := last.rows[path]] is not pose}
    rows, found, distortion = list(new), list(last.entries), last.distortion.copy()
    forms = {form: table.copy() for form, table in last.forms.items()}
    for row, pose in new.items():
        found[row] = pose
    for form, values in _forms(list(new.values())).items():
        forms[form][rows] = values
    distortion[rows] = _distortion(forms["matrix"][rows])
    return Poses(last.paths, found, forms, distortion, last.rows)


@fact
def poses(facts: Facts[Model]) -> Poses:
    model, links = facts.model, dict(section(facts.model, "links"))
    last: dict[str, Any] = facts.remembered("poses", None, dict)
    if last.get("version") is facts.version:
        moved = {key: link for key, link in links.items() if link is not last["links"][key]}
        table = _updated(last["table"], _stated({"links": moved, "sensors": model.get("sensors")}))
    elif (paths := list(stated := _stated(model))) and last and paths == last["table"].paths:
        table = _updated(last["table"], stated)
    else:
        forms = _forms(found := list(stated.values()))
        table = Poses(paths, found, forms, _distortion(forms["matrix"]), {path: row for row, path in enumerate(paths)})
    last.update(version=facts.version, links=links, table=table)
    return table
