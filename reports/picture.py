"""A simplified mesh of a robot for the HTML report, in the root link's frame with all joints at zero."""

from base64 import b64encode
from typing import TYPE_CHECKING, Any

import numpy as np

from ..analysis.facts import Facts, Undecided
from ..analysis.kinematics import Kinematics, kinematics, zero_frames
from ..analysis.shape_table import Shapes, shapes
from ..analysis.tree import robot, tree
from ..core.data_paths import section
from ..formats.meshes.arrays import fans, joined
from ..geometry.arrays import stack
from ..geometry.mesh_measures import welded
from ..geometry.shape_kinds import BOX, CAPSULE, CYLINDER
from ..geometry.transforms import apply
from ..geometry.triangle_mesh import Floats, Mesh
from ..model.dictionary import entries
from ..model.document import Model

if TYPE_CHECKING:
    from ..core.settings import Settings

MOST_TRIANGLES = 30_000  # of meshes; primitives are never thinned
_FINEST = 400  # cells across the robot
_GREY = (0.62, 0.65, 0.7)
_SECTORS = 20


def picture(model: Model, settings: "Settings") -> dict[str, Any] | None:
    """The picture, or None if nothing was read or the links' poses cannot be computed."""
    if model.stopped_by:
        return None
    facts = Facts(model, settings)
    try:
        with np.errstate(all="ignore"):
            return _picture(facts)
    except Undecided:
        return None


def _picture(facts: Facts[Model]) -> dict[str, Any] | None:
    frames, bodies, shape = zero_frames(facts), robot(facts).bodies, tree(facts)
    drawn = []
    for link in range(len(bodies)):
        table = next((table for table in shapes(facts).values() if len(table.of_link(link))), None)
        drawn += [(link, table, int(row)) for row in table.of_link(link)] if table else []
    surfaces = [_surface(table, row) for _, table, row in drawn]
    reach = [
        apply(frames[link], surface.vertices[:: max(len(surface.vertices) // 500, 1)])
        for (link, _, _), surface in zip(drawn, surfaces, strict=True)
    ]
    size = float(np.ptp(np.concatenate([frames[:, :3, 3], *reach]), axis=0).max())
    if not size < 1e12:
        return None
    _thin(surfaces, [index for index, (_, table, row) in enumerate(drawn) if row in table.meshes], size)
    parts: dict[tuple[int, tuple[float, ...]], list[Mesh]] = {}
    for (link, table, row), surface in zip(drawn, surfaces, strict=True):
        parts.setdefault((link, _colour(facts.model, table.sources[row].material)), []).append(surface)
    return {
        "links": [
            {
                "name": body.name,
                "key": body.key,
                "parent": int(parent),
                "frame": frame[:3].round(6).tolist(),
                "joint": _joint(kinematics(facts), link),
            }
            for link, (body, parent, frame) in enumerate(zip(bodies, shape.parent, frames, strict=True))
        ],
        "parts": [_packed(link, colour, joined(meshes)) for (link, colour), meshes in parts.items()],
        "owners": _owners(facts),
    }


def _joint(motion: Kinematics, link: int) -> dict[str, Any] | None:
    """What the page needs to move the joint above a link."""
    if not motion.upper[link] > motion.lower[link]:
        return None
    fields = ("axis", "anchor", "slides", "lower", "upper", "leader", "gain", "offset")
    return {"name": motion.tree.joint_keys[link], **{field: getattr(motion, field)[link].tolist() for field in fields}}


def _owners(facts: Facts[Model]) -> list[tuple[str, str, int]]:
    """The link at which a joint, sensor, motor, material, annotation or part of the build is shown."""
    model, index = facts.model, robot(facts).index
    by_joint = {key: link for link, key in enumerate(tree(facts).joint_keys) if key}
    owners = [("joint", str(model["joints"][key].get("name") or key), link) for key, link in by_joint.items()]
    holders = {"sensor": (model, "sensors"), "motor": (model, "motors"), "annotation": (model, "semantics")}
    for kind, holder in (holders | {"part": (section(model, "build"), "parts")}).items():
        for key, entry in entries(*holder):
            link = index.get(str(entry.get("link", key)), by_joint.get(str(entry.get("joint"))))
            owners += [] if link is None else [(kind, key, link)]
    owners += [("loop", each.key, index[each.child]) for each in robot(facts).closures if each.child in index]
    for link, body in enumerate(robot(facts).bodies):
        used = dict.fromkeys(visual.material for visual in body.visuals if visual.material)
        owners += [("material", name, link) for name in used]
    return owners


def _colour(model: Model, material: str | None) -> tuple[float, ...]:
    given = stack([section(section(model, "materials"), str(material)).get("diffuseColor")], 4)[0, :3]
    return tuple(given.clip(0, 1).round(2).tolist()) if np.isfinite(given).all() else _GREY


def _surface(table: Shapes, row: int) -> Mesh:
    """In the link's frame."""
    half, kind = table.half[row], table.kind[row]
    if row in table.meshes:
        mesh = table.meshes[row].measured(welded)
        mesh = Mesh(mesh.vertices * table.scale[row], mesh.faces)
    elif kind == BOX:
        mesh = _turned([(np.sqrt(2), -1), (np.sqrt(2), 1)], 4, half)
    elif kind == CYLINDER:
        mesh = _turned([(1, -1), (1, 1)], _SECTORS, half)
    else:
        angles = np.linspace(-np.pi / 2, np.pi / 2, 12)
        cap = half[0] / half[2] if kind == CAPSULE else 1.0
        mesh = _turned(
            np.stack([np.cos(angles), cap * np.sin(angles) + (1 - cap) * np.sign(angles)], 1), _SECTORS, half
        )
    return Mesh(apply(table.pose[row], mesh.vertices), mesh.faces)


def _turned(profile: Any, sectors: int, half: Floats) -> Mesh:
    """A profile of (radius, height) swept about z, closed at both ends."""
    angles = (np.arange(sectors) + 0.5) * 2 * np.pi / sectors
    vertices = np.array([(r * np.cos(a), r * np.sin(a), z) for r, z in profile for a in angles]) * half
    rings = np.arange(len(vertices)).reshape(-1, sectors)
    beside = np.roll(rings, -1, axis=1)
    quads = np.stack([rings[:-1], beside[:-1], beside[1:], rings[1:]], axis=-1).reshape(-1, 4)
    lid = fans(np.array([sectors]))
    return Mesh(vertices, np.concatenate([quads[:, :3], quads[:, [0, 2, 3]], rings[0][lid], rings[-1][lid]]))


def _thin(surfaces: list[Mesh], chosen: list[int], size: float) -> None:
    """Merges the vertices in ever coarser cells, until the chosen surfaces fit the budget."""
    cell = size / _FINEST
    while sum(len(surfaces[index].faces) for index in chosen) > MOST_TRIANGLES and 0 < cell < size:
        for index in chosen:
            surfaces[index] = _clustered(surfaces[index], cell)
        cell *= 1.25


def _clustered(mesh: Mesh, cell: float) -> Mesh:
    if len(mesh.faces) < 50:
        return mesh
    cells = ((mesh.vertices - mesh.vertices.min(axis=0)) / cell).astype(np.int64).clip(0, 2**21 - 1)
    _, merged, counts = np.unique(cells @ [1 << 42, 1 << 21, 1], return_inverse=True, return_counts=True)
    vertices = np.stack([np.bincount(merged, along) for along in mesh.vertices.T], axis=1) / counts[:, None]
    faces = np.sort(merged[mesh.faces], axis=1)  # the viewer lights both sides, so the winding may go
    faces = faces[(faces[:, 0] < faces[:, 1]) & (faces[:, 1] < faces[:, 2])]
    _, first = np.unique(faces @ [1 << 42, 1 << 21, 1], return_index=True)
    return Mesh(vertices, faces[first]) if len(first) else mesh


def _packed(link: int, colour: tuple[float, ...], mesh: Mesh) -> dict[str, Any]:
    """Vertices as 16-bit steps from `low`, and indices as 16 or 32 bits, both little-endian in base64."""
    used, faces = np.unique(mesh.faces.ravel(), return_inverse=True)
    vertices = mesh.vertices[used]
    low, step = vertices.min(axis=0), float(np.ptp(vertices, axis=0).max()) / 65535 or 1.0
    is_wide = len(used) > 65535
    return {
        "link": link,
        "colour": colour,
        "low": low.tolist(),
        "step": step,
        "wide": is_wide,
        "vertices": b64encode(np.rint((vertices - low) / step).astype("<u2").tobytes()).decode(),
        "faces": b64encode(faces.astype("<u4" if is_wide else "<u2").tobytes()).decode(),
    }
