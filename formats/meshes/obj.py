"""Wavefront OBJ."""

import re
from pathlib import Path

import numpy as np

from ...core.text_file import decode
from ...geometry.triangle_mesh import Floats, Ints, Mesh, Paint
from .arrays import by_look, face_normals, fans, paint_of, rows, stray_line
from .numbers import floats, integers, words_per_line

_KEYWORDS = (
    "v vn vt f vp vc l p o g s usemtl mtllib usemap maplib mg cstype deg bmat step curv curv2 surf parm trim hole scrv "
    "sp end con bevel c_interp d_interp lod shadow_obj trace_obj ctech stech call csh fo"
)
_STRAY = re.compile(rf"\n(?!(?:{'|'.join(_KEYWORDS.split())})(?:\s|$))([^\s\0\x1a].*)")


def load(data: bytes, path: Path) -> Mesh:
    text = "\n" + decode(data).replace("\t", " ")
    if "\\" in text and "\\\n" in text:  # a continued line; empty lines are added to preserve the line numbers
        text = re.sub(r"(?m)^(?:.*\\\n)+.*", lambda m: m[0].replace("\\\n", " ") + "\n" * m[0].count("\n"), text)
    if "\n " in text:
        text = re.sub(r"\n +", "\n", text)
    if "#" in text:  # comments are usually at the top, so the rest need not be searched
        end = text.find("\n", text.rfind("#")) + 1 or len(text)
        text = re.sub(r"#.*", "", text[:end]) + text[end:]
    vertices = _table(_records(text, "v"), 3)
    polygons = _records(text, "f")
    counts = words_per_line(listed := "\n".join(polygons))[: len(polygons)]
    corners = _corners(listed, int(counts.sum()))
    triangles = fans(counts)
    faces = _from_zero(corners[:, 0], counts, text, "v")[triangles]
    uv = None
    if corners.shape[1] > 1 and corners[:, 1].any() and len(points := _table(_records(text, "vt"), 2)):
        uv = points[_from_zero(corners[:, 1], counts, text, "vt").clip(0, len(points) - 1)][triangles]
    edges, paint, stray = _loose_edges(text, len(vertices)), _paint(text, counts), stray_line(text, _STRAY)
    return Mesh(vertices, faces, uv, edges, objects=_count_objects(text), paint=paint, stray_line=stray)


def _paint(text: str, counts: Ints) -> Paint | None:
    if len(parts := re.split(r"\nusemtl (.*)", text)) == 1:
        return None
    ends = np.cumsum([0, *(part.count("\nf ") for part in parts[::2])])
    triangles = np.diff(np.concatenate([[0], np.cumsum(np.maximum(counts - 2, 0))])[ends]).tolist()
    return paint_of([(name.strip(), n) for name, n in zip(["", *parts[1::2]], triangles, strict=True) if n])


def _records(text: str, keyword: str) -> list[str]:
    return re.findall(rf"\n{keyword} (.*)", text)


def _table(records: list[str], width: int) -> Floats:
    """The first numbers of each record. A weight or a colour may follow them."""
    values = floats(text := "\n".join(records))
    if len(values) == width * len(records):
        return values.reshape(-1, width)
    counts = words_per_line(text)
    if len(values) != counts.sum() or (counts < (1 if width == 2 else width)).any():
        raise ValueError("a vertex has too few numbers")
    columns = np.arange(width)
    return values.take((counts.cumsum() - counts)[:, None] + columns, mode="clip") * (columns < counts[:, None])


def _corners(text: str, count: int) -> Ints:
    """One row for each corner: vertex, then texture coordinate and normal where the file has them, else 0."""
    slashes = text.count("/")
    values = integers(text.replace("//", "/0/").replace("/", " "))
    width = len(values) // max(count, 1)
    if width and len(values) == width * count == slashes + count and (width != 2 or not re.search(r"/\d*/", text)):
        return values.reshape(count, width)
    mixed = [[int(index or 0) for index in (word + "/").split("/")[:2]] for word in text.split()]
    return np.array(mixed, dtype=np.int64).reshape(-1, 2)


def _from_zero(indices: Ints, counts: Ints, text: str, keyword: str) -> Ints:
    """A negative index counts back from the last record before its face."""
    if not (indices < 0).any():
        return indices - 1
    is_face = np.array(re.findall(rf"\n(f|{keyword}) ", text)) == "f"
    before = np.repeat(np.cumsum(~is_face)[is_face], counts)
    return np.where(indices < 0, indices + before, indices - 1)


def _loose_edges(text: str, vertices: int) -> Ints | None:
    lines = [[int(word.split("/")[0]) - 1 for word in record.split()] for record in _records(text, "l")]
    edges = [line[at : at + 2] for line in lines for at in range(len(line) - 1)]
    edges = [edge for edge in edges if min(edge) >= 0 and max(edge) < vertices]
    return np.array(edges, dtype=np.int64) if edges else None


def _count_objects(text: str) -> int:
    return max(sum("\nf " in part for part in re.split(r"\n[og](?=\s)", text)), 1)


def dump(mesh: Mesh, library: str = "") -> bytes:
    """`library` names the file that holds `dump_materials`."""
    count = len(mesh.faces)
    parts = ["# Written by kinelint\n", f"mtllib {library}\n" * bool(library)]
    parts += [rows("v %.9g %.9g %.9g\n", mesh.vertices), rows("vn %.4f %.4f %.4f\n", face_normals(mesh))]
    corner, columns = " %d//%d", [mesh.faces, np.repeat(np.arange(count), 3).reshape(-1, 3)]
    if mesh.uv is not None:
        parts.append(rows("vt %.7g %.7g\n", mesh.uv.reshape(-1, 2)))
        corner = " %d/%d/%d"
        columns.insert(1, np.arange(3 * count).reshape(-1, 3))
    corners = np.stack(columns, axis=2) + 1
    for look, faces in by_look(mesh):
        parts += [f"usemtl {look.name}\n" * (not look.is_blank), rows(f"f{corner * 3}\n", corners[faces])]
    return "".join(parts).encode()


def dump_materials(mesh: Mesh) -> bytes:
    lines = ["# Written by kinelint"]
    for look, _ in by_look(mesh):
        if not look.is_blank:
            red, green, blue, alpha = look.colour or (1, 1, 1, 1)
            lines += [f"newmtl {look.name}", f"Kd {red:.6g} {green:.6g} {blue:.6g}", f"d {alpha:.6g}"]
            lines += [f"map_Kd {look.image_name}"] if look.image else []
    return "\n".join([*lines, ""]).encode()
