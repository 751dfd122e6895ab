"""STL, binary and ASCII."""

import re
from pathlib import Path

import numpy as np

from ...core.text_file import decode
from ...geometry.triangle_mesh import Floats, Mesh
from ...model.assets import AssetError
from .arrays import face_normals, stray_line, within_budget
from .numbers import floats

_HEADER = 84
_CHUNK = 8192  # facets at a time, so that they stay in the processor's cache
_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attribute", "<u2")])
_STRAY = re.compile(r"\n *+(?!vertex|facet|outer|end|solid|color|normal|loop|[-+.\d]+[e\s])([^\s\0\x1a].*)")
_VERTEX = re.compile(r"\svertex\s+([-+.\dni]\S*\s+\S+\s+\S+)")


def load(data: bytes, path: Path) -> Mesh:
    count = int.from_bytes(data[80:_HEADER], "little")
    size = _HEADER + count * _FACET.itemsize
    # Many binary files also start with "solid", so the size and the content decide.
    if size != len(data) and re.match(r"\s*solid[^\0]*?(facet|endsolid|\Z)", decode(data[:1024]), re.IGNORECASE):
        return _load_ascii(decode(data).lower())
    if len(data) < _HEADER:
        raise AssetError("corrupt", f"is cut short: it has {len(data)} bytes, and an STL's header takes {_HEADER}")
    if len(data) < size:
        held = (len(data) - _HEADER) // _FACET.itemsize
        raise AssetError("corrupt", f"is cut short or not an STL: it declares {count:,} faces and holds {held:,}")
    facets = np.frombuffer(data, _FACET, within_budget(count), _HEADER)
    corners = np.empty((3, 3 * count))  # all x, all y, all z: see `coordinates`
    for start in range(0, count, _CHUNK):
        stored = facets["corners"][start : start + _CHUNK].copy()
        corners[:, 3 * start : 3 * start + 3 * _CHUNK] = stored.reshape(-1, 3).T
    return _soup(corners.T, "binary", 1)


def _load_ascii(text: str) -> Mesh:
    if text.rfind("endsolid") < text.rfind("endfacet") or "endsolid" not in text:
        raise AssetError("corrupt", "is cut short: it has no closing `endsolid`")
    corners = floats(" ".join(_VERTEX.findall(text)))
    if len(corners) != 9 * text.count("endfacet"):
        raise ValueError("a facet does not have three vertices")
    mesh = _soup(corners.reshape(-1, 3), "ascii", text.count("endsolid"))
    mesh.stray_line = stray_line("\n" + text.replace("\t", " "), _STRAY)
    return mesh


def _soup(vertices: Floats, encoding: str, objects: int) -> Mesh:
    return Mesh(vertices, np.arange(len(vertices), dtype=np.int64).reshape(-1, 3), encoding=encoding, objects=objects)


def dump(mesh: Mesh) -> bytes:
    facets = np.zeros(len(mesh.faces), _FACET)
    facets["normal"], facets["corners"] = face_normals(mesh), mesh.vertices[mesh.faces]
    return b"Binary STL written by kinelint".ljust(80) + len(facets).to_bytes(4, "little") + facets.tobytes()
