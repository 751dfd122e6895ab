"""COLLADA. Only positions, faces and texture coordinates are parsed; skins and strips are left to pycollada.

`<unit>` is applied. `<up_axis>` is not: RViz, Gazebo and Pinocchio take the file's axes as the link's, and the robots
that people publish rely on that.
"""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from ...core.text_file import decode
from ...core.xml_file import MAX_DEPTH, declared_encoding, without_declaration
from ...geometry.triangle_mesh import Floats, Ints, Look, Mesh
from ...model.assets import AssetError
from ...model.pose import pose_from_quaternion
from .arrays import by_look, face_normals, fans, joined, paint_of, placed, rows, within_budget
from .numbers import floats, integer_column, integers

MAX_NODES = 200_000
_LONG = 2000  # bytes
_ARRAY = re.compile(rb"<(?:float_array[^<>]*|p)>")


class _NotPlain(Exception):
    """The file uses a part of COLLADA that only pycollada reads."""


def load(data: bytes, path: Path) -> Mesh:
    root = parse(data)
    unit = root.find("{*}asset/{*}unit")
    metres = 1.0 if unit is None else float(unit.get("meter", "1").replace(",", "."))
    try:
        mesh = joined(list(_Scene(root).parts()))
    except _NotPlain:
        mesh = load_with_pycollada(data)
    return (
        mesh
        if metres == 1
        else Mesh(mesh.vertices * metres, mesh.faces, mesh.uv, objects=mesh.objects, paint=mesh.paint)
    )


def parse(data: bytes) -> Element:
    markup, arrays = without_arrays(data)
    if b"<!ENTITY" in markup or b"<\0!\0E\0N" in data[:65536] or (b"\0" in data[:4] and "<!ENTITY" in decode(data)):
        raise AssetError("unsupported", "declares XML entities, which kinelint does not expand in a mesh")
    try:
        root = ElementTree.fromstring(markup)
        for element in root.iterfind(".//*[@kinelint-array]") if arrays else ():
            element.text = arrays[int(element.attrib["kinelint-array"])]  # type: ignore[assignment]
    except (ElementTree.ParseError, ValueError, LookupError):
        try:
            root = ElementTree.fromstring(without_declaration(decode(data, declared_encoding(data))))
        except ElementTree.ParseError as error:
            if not re.search(rb"</COLLADA>", data[-4096:]) and b"<COLLADA" in data[:4096]:
                raise AssetError("corrupt", "is cut short: `<COLLADA>` is never closed") from None
            raise ValueError(error) from None
    if _tag(root) != "COLLADA":
        raise ValueError(f"it starts with `<{_tag(root)}>`")
    return root


def without_arrays(data: bytes) -> tuple[bytes, list[memoryview]]:
    """Nearly all of a file is long lists of numbers. For speed, they bypass the XML parser and are not even copied."""
    pieces, arrays, kept = list[bytes](), list[memoryview](), 0
    at = 0
    while found := _ARRAY.search(data, at):
        start = found.end()
        at = max(data.find(b"<", start), start)
        if (
            at - start > _LONG
            and data[start - 2] != ord("/")
            and data.startswith(b"</", at)
            and _is_bare(data, start, at)
        ):
            pieces += [data[kept : start - 1], b' kinelint-array="%d">' % len(arrays)]
            arrays.append(memoryview(data)[start:at])
            kept = at
    return b"".join([*pieces, data[kept:]]), arrays


def _is_bare(data: bytes, start: int, end: int) -> bool:
    return data.find(b"&", start, end) < 0 and data.find(b">", start, end) < 0


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


class _Scene:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = {(_tag(element), "#" + id): element for element in root.iter() if (id := element.get("id"))}
        self.geometries: dict[Element, Mesh] = {}
        self.faces = self.nodes = 0

    def target(self, tag: str, url: str | None) -> Element:
        if (tag, url) not in self.by_id:
            raise _NotPlain
        return self.by_id[tag, url or ""]

    def parts(self) -> Iterator[Mesh]:
        chosen = self.root.find("{*}scene/{*}instance_visual_scene")
        scene = None if chosen is None else self.by_id.get(("visual_scene", chosen.get("url", "")))
        if scene is None:
            scene = self.root.find("{*}library_visual_scenes/{*}visual_scene")
        if scene is None:
            return map(self.geometry, self.root.findall("{*}library_geometries/{*}geometry"))
        return self.below(scene, np.eye(4), 0)

    def below(self, node: Element, matrix: Floats, depth: int) -> Iterator[Mesh]:
        self.nodes += 1
        if depth > MAX_DEPTH or self.nodes > MAX_NODES:
            raise AssetError("unsupported", f"has nodes beyond the limit of {MAX_DEPTH} levels or {MAX_NODES:,} in all")
        for child in node:
            if (step := _transform(child)) is not None:
                matrix = matrix @ step
        for child in node:
            tag = _tag(child)
            if tag == "node":
                yield from self.below(child, matrix, depth + 1)
            elif tag == "instance_node":
                yield from self.below(self.target("node", child.get("url")), matrix, depth + 1)
            elif tag == "instance_geometry":
                mesh = self.geometry(self.target("geometry", child.get("url")))
                self.faces = within_budget(self.faces + len(mesh.faces))
                if len(mesh.faces):
                    yield placed(_bound(mesh, child), matrix)
            elif tag == "instance_controller":
                raise _NotPlain

    def geometry(self, geometry: Element) -> Mesh:
        if geometry not in self.geometries:
            self.geometries[geometry] = _read_geometry(geometry)
        return self.geometries[geometry]


def _bound(mesh: Mesh, instance: Element) -> Mesh:
    """A geometry names its materials by symbols, and each instance says which material a symbol stands for."""
    ids = {each.get("symbol"): each.get("target", "")[1:] for each in instance.iterfind(".//{*}instance_material")}
    if not mesh.paint or not ids:
        return mesh
    looks = tuple(Look(ids.get(look.name, look.name)) for look in mesh.paint.looks)
    return Mesh(mesh.vertices, mesh.faces, mesh.uv, paint=mesh.paint._replace(looks=looks))


def _transform(element: Element) -> Floats | None:
    tag, matrix = _tag(element), np.eye(4)
    if tag == "matrix":
        return floats(element.text).reshape(4, 4)
    if tag == "translate":
        matrix[:3, 3] = floats(element.text)
    elif tag == "scale":
        matrix[:3, :3] *= floats(element.text)
    elif tag == "rotate":
        *axis, degrees = floats(element.text)
        if length := np.linalg.norm(axis):
            half = np.radians(degrees) / 2
            turn = [np.cos(half), *(np.sin(half) * np.array(axis) / length)]
            return np.array(pose_from_quaternion((0, 0, 0), turn)["matrix"])
    elif tag in ("lookat", "skew"):
        raise _NotPlain
    else:
        return None
    return matrix


def _read_geometry(geometry: Element) -> Mesh:
    holder = geometry.find("{*}mesh")
    if holder is None:
        return joined([])
    sources = {"#" + source.get("id", ""): source for source in holder.findall("{*}source")}
    shared = {entry.get("semantic"): entry.get("source", "") for entry in holder.findall("{*}vertices/{*}input")}
    if shared.get("POSITION") not in sources:
        raise _NotPlain
    tables: dict[str, Floats] = {}
    faces, uvs, runs = [], [], []
    for primitive in holder:
        if _tag(primitive) in ("tristrips", "trifans") or primitive.find("{*}ph") is not None:
            raise _NotPlain
        if _tag(primitive) not in ("triangles", "polylist", "polygons"):
            continue
        inputs = primitive.findall("{*}input")
        first = {entry.get("semantic"): entry for entry in reversed(inputs)}
        if "VERTEX" not in first:
            raise _NotPlain
        width = 1 + max(int(entry.get("offset", "0")) for entry in inputs)
        faces.append(_corners(primitive, width, first["VERTEX"]))
        runs.append((primitive.get("material", ""), len(faces[-1])))
        source, indices = shared.get("TEXCOORD", ""), faces[-1]
        if "TEXCOORD" in first:
            source, indices = first["TEXCOORD"].get("source", ""), _corners(primitive, width, first["TEXCOORD"])
        if source in sources and source not in tables:
            tables[source] = _table(sources[source], 2)
        points = tables.get(source)
        uvs.append(points.take(indices, axis=0, mode="clip") if points is not None and len(points) else None)
    if not faces:
        return joined([])
    uv = None
    if any(part is not None for part in uvs):
        filled = (np.zeros((len(f), 3, 2)) if part is None else part for f, part in zip(faces, uvs, strict=True))
        uv = np.concatenate(list(filled))
    return Mesh(_table(sources[shared["POSITION"]], 3), np.concatenate(faces), uv, paint=paint_of(runs))


def _corners(primitive: Element, width: int, input: Element) -> Ints:
    """M×3: for each corner of each triangle, its index into one of the `width` inputs."""
    lists, offset = [entry.text for entry in primitive.findall("{*}p")], int(input.get("offset", "0"))
    text = (
        lists[0]
        if len(lists) == 1
        else b" ".join(each.encode() if isinstance(each, str) else each or b"" for each in lists)
    )
    corners, total = integer_column(text, width, offset)
    if _tag(primitive) == "triangles":
        if total % (3 * width):
            raise ValueError("a list of triangles ends with an incomplete triangle")
        return corners.reshape(-1, 3)
    if _tag(primitive) == "polylist":
        counts = integers(primitive.findtext("{*}vcount"))
    else:
        counts = np.array(
            [len(each.split() if isinstance(each, str) else integers(each)) // width for each in lists], np.int64
        )
    if (counts < 0).any() or (counts > total).any() or counts.sum() * width != total:
        raise ValueError("a list of polygons does not have the number of corners that it declares")
    return corners.reshape(-1, 3) if (counts == 3).all() else corners[fans(counts)]


def _table(source: Element, width: int) -> Floats:
    accessor = source.find("{*}technique_common/{*}accessor")
    stride = width if accessor is None else int(accessor.get("stride", width))
    if stride < width or (accessor is not None and accessor.get("offset", "0") != "0"):
        raise _NotPlain
    found: str | memoryview = source.findtext("{*}float_array") or ""
    text = found.encode() if isinstance(found, str) else bytes(found)
    # Exporters in some locales write decimal commas, and Assimp, which ROS loads meshes with, accepts them.
    values = floats(text.replace(b",", b"."))
    if len(values) % stride:
        raise ValueError(f"the source `{source.get('id')}` ends with an incomplete point")
    return values.reshape(-1, stride)[:, :width]


def load_with_pycollada(data: bytes) -> Mesh:
    """The result is in the file's own units."""
    import collada
    from collada.common import DaeBrokenRefError, DaeUnsupportedError

    document = collada.Collada(io.BytesIO(data), ignore=[DaeUnsupportedError, DaeBrokenRefError])
    bound = list(document.scene.objects("geometry")) if document.scene else []
    skins = list(document.scene.objects("controller")) if document.scene else []
    bound += [skin.geometry for skin in skins if hasattr(skin, "geometry")]
    parts = []
    for geometry in bound:
        order = slice(None, None, -1 if np.linalg.det(geometry.matrix[:3, :3]) < 0 else 1)
        for primitive in geometry.primitives():
            triangles = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
            if isinstance(triangles, collada.triangleset.BoundTriangleSet) and len(triangles):
                faces = triangles.vertex_index.astype(np.int64)[:, order]
                paint = paint_of([(getattr(triangles.material, "id", ""), len(faces))])
                uv = (
                    triangles.texcoordset[0][triangles.texcoord_indexset[0]][:, order]
                    if triangles.texcoordset
                    else None
                )
                parts.append(Mesh(triangles.vertex.astype(np.float64), faces, uv, paint=paint))
    if not parts and any(isinstance(error, DaeUnsupportedError) for error in document.errors):
        raise AssetError("unsupported", "uses a part of COLLADA that kinelint does not read")
    return joined(parts)


def _source(name: str, values: Floats, axes: str) -> str:
    parameters = "".join(f'<param name="{axis}" type="float"/>' for axis in axes)
    return (
        f'<source id="{name}"><float_array id="{name}-array" count="{values.size}">'
        f"{rows('%.9g ', values.ravel()).rstrip()}</float_array>\n"
        f'<technique_common><accessor source="#{name}-array" count="{len(values)}" stride="{len(axes)}">'
        f"{parameters}</accessor></technique_common></source>\n"
    )


def _materials(looks: list[Look]) -> str:
    images = effects = materials = ""
    for look in looks:
        name, parameters = look.name, ""
        diffuse = f"<color>{' '.join(f'{value:.6g}' for value in look.colour or (1, 1, 1, 1))}</color>"
        if look.image:
            images += f'<image id="{name}-image"><init_from>{look.image_name}</init_from></image>'
            parameters = (
                f'<newparam sid="{name}-surface"><surface type="2D"><init_from>{name}-image</init_from></surface>'
                f'</newparam><newparam sid="{name}-sampler"><sampler2D><source>{name}-surface</source></sampler2D>'
                "</newparam>"
            )
            diffuse = f'<texture texture="{name}-sampler" texcoord="UV"/>'
        effects += (
            f'<effect id="{name}-effect"><profile_COMMON>{parameters}<technique sid="common"><lambert>'
            f"<diffuse>{diffuse}</diffuse></lambert></technique></profile_COMMON></effect>\n"
        )
        materials += (
            f'<material id="{name}-material" name="{name}"><instance_effect url="#{name}-effect"/></material>\n'
        )
    libraries = {"images": images, "effects": effects, "materials": materials}
    return "".join(f"<library_{kind}>{text}</library_{kind}>\n" for kind, text in libraries.items() if text)


def dump(mesh: Mesh) -> bytes:
    count = len(mesh.faces)
    sources = _source("positions", mesh.vertices, "XYZ") + _source("normals", face_normals(mesh).round(4), "XYZ")
    inputs = '<input semantic="VERTEX" source="#vertices" offset="0"/>'
    inputs += '<input semantic="NORMAL" source="#normals" offset="1"/>'
    columns = [mesh.faces.ravel(), np.repeat(np.arange(count), 3)]
    if mesh.uv is not None:
        sources += _source("uv", mesh.uv.reshape(-1, 2), "ST")
        inputs += '<input semantic="TEXCOORD" source="#uv" offset="2" set="0"/>'
        columns.append(np.arange(3 * count))
    corners, groups, triangles, bound = np.stack(columns, axis=1).reshape(count, -1), by_look(mesh), "", ""
    for look, faces in groups:
        symbol = "" if look.is_blank else f' material="{look.name}"'
        indices = rows("%d ", corners[faces].ravel()).rstrip()
        triangles += f'<triangles count="{len(faces)}"{symbol}>{inputs}\n<p>{indices}</p></triangles>\n'
        if symbol:
            points = '<bind_vertex_input semantic="UV" input_semantic="TEXCOORD" input_set="0"/>' * bool(look.image)
            bound += (
                f'<instance_material symbol="{look.name}" target="#{look.name}-material">{points}</instance_material>'
            )
    instance = '<instance_geometry url="#mesh"/>'
    if bound:
        bound = f"<bind_material><technique_common>{bound}</technique_common></bind_material>"
        instance = f'<instance_geometry url="#mesh">{bound}</instance_geometry>'
    # The dates are required, and fixed so that the same mesh gives the same bytes.
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><contributor><authoring_tool>kinelint</authoring_tool></contributor>
<created>1970-01-01T00:00:00</created><modified>1970-01-01T00:00:00</modified>
<unit name="meter" meter="1"/><up_axis>Z_UP</up_axis></asset>
{_materials([look for look, _ in groups if not look.is_blank])}<library_geometries><geometry id="mesh"><mesh>
{sources}<vertices id="vertices"><input semantic="POSITION" source="#positions"/></vertices>
{triangles}</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="scene"><node id="node">{instance}</node></visual_scene>
</library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
""".encode()
