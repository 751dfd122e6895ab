"""Array operations that the mesh formats share."""

import re
from collections.abc import Sequence

import numpy as np

from ...geometry.triangle_mesh import Floats, Ints, Look, Mesh, Paint
from ...model.assets import AssetError
from . import MAX_FACES


def fans(counts: Ints) -> Ints:
    """Triangulates polygons with these numbers of corners. Returns indices into the list of all corners."""
    triangles = np.maximum(counts - 2, 0)
    first = np.repeat(np.cumsum(counts) - counts, triangles)
    step = np.arange(triangles.sum()) - np.repeat(np.cumsum(triangles) - triangles, triangles)
    return np.stack([first, first + step + 1, first + step + 2], axis=1)


def placed(mesh: Mesh, matrix: Floats) -> Mesh:
    """A mirroring matrix would turn the faces inside out, so it also reverses their winding order."""
    if np.array_equal(matrix, np.eye(4)):
        return mesh
    order = slice(None, None, -1 if np.linalg.det(matrix[:3, :3]) < 0 else 1)
    uv = None if mesh.uv is None else mesh.uv[:, order]
    return Mesh(mesh.vertices @ matrix[:3, :3].T + matrix[:3, 3], mesh.faces[:, order], uv, paint=mesh.paint)


def joined(parts: Sequence[Mesh]) -> Mesh:
    if not parts:
        return Mesh(np.zeros((0, 3)), np.zeros((0, 3), np.int64))
    for part in parts:
        if len(part.faces) and (part.faces.min() < 0 or part.faces.max() >= len(part.vertices)):
            raise ValueError("a face's vertex index is out of range")
    offsets = np.cumsum([0] + [len(part.vertices) for part in parts])
    uv = None
    if any(part.uv is not None for part in parts):
        uv = np.concatenate([np.zeros((len(part.faces), 3, 2)) if part.uv is None else part.uv for part in parts])
    faces = np.concatenate([part.faces + offset for part, offset in zip(parts, offsets, strict=False)])
    return Mesh(
        np.concatenate([part.vertices for part in parts]), faces, uv, objects=len(parts), paint=_joined_paint(parts)
    )


def _joined_paint(parts: Sequence[Mesh]) -> Paint | None:
    if not any(part.paint for part in parts):
        return None
    looks: dict[Look, int] = {}
    faces = []
    for part in parts:
        paint = part.paint or paint_of([("", len(part.faces))])
        faces.append(np.array([looks.setdefault(look, len(looks)) for look in paint.looks], np.int64)[paint.faces])
    return Paint(np.concatenate(faces), tuple(looks))


def paint_of(runs: Sequence[tuple[str, int]]) -> Paint:
    """Each run is a material's name and the number of consecutive faces that use it."""
    names: dict[str, int] = {}
    indices = np.array([names.setdefault(name, len(names)) for name, _ in runs], np.int64)
    return Paint(np.repeat(indices, [count for _, count in runs]), tuple(map(Look, names)))


def by_look(mesh: Mesh) -> list[tuple[Look, Ints]]:
    """Groups the faces by material, and gives the materials distinct names that need no escaping."""
    if not mesh.paint or not mesh.has_colours:
        return [(Look(""), np.arange(len(mesh.faces)))]
    groups: dict[str, tuple[Look, Ints]] = {}
    for index, look in enumerate(mesh.paint.looks):
        if len(faces := np.flatnonzero(mesh.paint.faces == index)):
            name = re.sub(r"[^A-Za-z0-9_]+", "_", re.sub(r"\.\d{3}$", "", look.name)) or "material"
            name = name if name not in groups and name[0].isalpha() else f"material_{index}_{name}"
            groups[name] = look._replace(name=name, image=None if mesh.uv is None else look.image), faces
    return sorted(groups.values(), key=lambda group: not group[0].is_blank)


def stray_line(text: str, pattern: re.Pattern[str]) -> tuple[int, str] | None:
    """`text` has a newline before its first line, and the pattern's group is the line."""
    found = pattern.search(text)
    return (text.count("\n", 0, found.start() + 1), found[1].strip()[:40]) if found else None


def within_budget(faces: int) -> int:
    if faces > MAX_FACES:
        raise AssetError("unsupported", f"has more faces than the limit of {MAX_FACES:,}")
    return faces


def face_normals(mesh: Mesh) -> Floats:
    a, b, c = mesh.vertices[mesh.faces].transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    return np.divide(normals, lengths, out=np.tile([0.0, 0.0, 1.0], (len(normals), 1)), where=lengths > 0)


def rows(template: str, values: Floats | Ints) -> str:
    """Fills in the template once for each row."""
    return (template * len(values)) % tuple(values.ravel().tolist())
