"""Every pose in the model, as arrays."""

from collections.abc import Iterator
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
    return {form: stack([pose.get(form) for pose in found], *shape) for form, shape in FORMS.items()}


def _remembered_forms(facts: Facts[Model], found: list[dict[str, Any]]) -> dict[str, Floats]:
    """Only the poses that are new since the last run are converted."""
    last: list[Any] = facts.remembered("poses", None, list)
    if not last or len(last[0]) != len(found):
        forms = _forms(found)
    else:
        new = [row for row, (pose, old) in enumerate(zip(found, last[0], strict=True)) if pose is not old]
        forms = {form: table.copy() for form, table in last[1].items()}
        for form, rows in _forms([found[row] for row in new]).items():
            forms[form][new] = rows
    last[:] = found, forms
    return forms


def _owners(model: Model) -> Iterator[tuple[Path, dict[str, Any]]]:
    for key, link in entries(model, "links"):
        yield ("links", key), link
        yield ("links", key, "inertial"), section(link, "inertial")
    yield from shape_entries(model)
    yield from ((("sensors", key), sensor) for key, sensor in entries(model, "sensors"))


@fact
def poses(facts: Facts[Model]) -> Poses:
    paths: list[Path] = []
    found: list[dict[str, Any]] = []
    for path, owner in _owners(facts.model):
        if isinstance(pose := owner.get("pose"), dict):
            paths.append(path)
            found.append(pose)
    forms = _forms(found) if facts.memory is None else _remembered_forms(facts, found)
    rotation = forms["matrix"][:, :3, :3]
    distortion = np.maximum.reduce(
        [
            np.abs(transposed(rotation) @ rotation - np.eye(3)).max(axis=(1, 2)),
            np.abs(np.einsum("ni,ni->n", np.cross(rotation[:, 0], rotation[:, 1]), rotation[:, 2]) - 1),
            np.abs(forms["matrix"][:, 3] - (0, 0, 0, 1)).max(axis=1),
        ]
    )
    return Poses(paths, found, forms, distortion, dict(zip(paths, range(len(paths)), strict=True)))
