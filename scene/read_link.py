"""One link with its joint, shapes, inertials and sensors, from records to dictionary entries."""

from collections.abc import Mapping
from contextlib import suppress
from math import isfinite, nan
from typing import Any

import numpy as np

from ..analysis.masses import six_of, tensor_of
from ..core.data_paths import Path, section
from ..geometry.triangle_mesh import Floats, Mesh
from ..model.dictionary import GEOMETRY_TYPES, free_key
from ..model.document import Location
from ..model.pose import pose_from_matrix
from . import primitives
from .evaluation import NO_MESH, transformed
from .hierarchy import Node
from .mirroring import carried_axis, carried_inertia, carried_joint, stretch_along
from .properties import AXIAL_JOINTS, MIMIC_DEFAULTS, merged, nested, without_prefix
from .records import Bone, Record
from .transforms import IDENTITY, in_metres, pose_of, shear_of, split, split_part, tidy

_JOINT_NUMBERS = {
    "limits": ("lower", "upper", "effort", "velocity"),
    "dynamics": ("damping", "friction", "spring_stiffness", "spring_reference"),
    "mimic": ("multiplier", "offset"),
    "screw": ("thread_pitch",),
}
_STRUCTURE = ("pose", "visual", "collision", "inertial", "approxcollision", "parent", "child", "state")


class LinkRead:
    """Paths start at "link", "joint", "motor" or ("sensors", index), because keys are given out model by model."""

    def __init__(self, node: Node, above: Floats, unit: float, mesh_names: Mapping[Node, str]) -> None:
        """`above` is the stretch of the parent link, which its scale passes down."""
        self.unit = unit
        self._made: dict[tuple, dict] = {}
        self.objects: dict[Path, Record] = {}
        self.bad_numbers: list[tuple[Path, str]] = []
        self.meshes: dict[str, Mesh] = {}
        self.faults: dict[str, list[str]] = {}
        self.materials: dict[int, Record] = {}
        self.sensors: list[dict[str, Any]] = []
        self.annotations: list[tuple[str, dict[str, Any]]] = []
        self.lost = [  # the objects that lack their data, each with its missing library
            (member.owner.name, member.record.lost_library)
            for member in node.members
            if member.record.lost_library and not member.record.mesh
        ]
        self.observed: dict[str, Any] = {"shapes": [], "unmarked": [], "bone": None, "root_joint": None}

        record = node.record
        rigid, self.stretch = split(above @ node.matrix, record.scale, above)
        self.frame = in_metres(rigid, unit)
        groups = self._grouped(record.properties, is_root=node.link is None)
        self.model = merged(nested(groups["model"]), section(record.store, "model"))
        self.link = self._entry(groups["link"], record, "link")
        self.link |= {"name": node.name("link"), "pose": pose_of(self.frame, record.euler)}
        self.link |= {"visual": {}, "collision": {}, "approxcollision": []}
        self.objects["link",] = node.owner
        self.observed |= {"object": record.name, "editable": node.owner is record, **_distortion(self.stretch)}
        self.observed["own_scale"] = not np.allclose(split(node.matrix, record.scale)[1], IDENTITY, atol=1e-5)

        self.joint = self._joint(node, groups["joint"]) if node.link else None
        if not node.link and groups["joint"]:
            self.observed["root_joint"] = str(groups["joint"].get("type", ""))
            self.link.setdefault("joint", nested(groups["joint"]))
        self.motor = self._entry(groups["motor"], record, "motor") or None
        if self.motor is not None:
            self.motor["name"] = node.prefix + without_prefix(self.motor.get("name", record.name))
        if record.bone:
            self._observe_bone(record)
        self._members(node, mesh_names)

    def joint_between(self, parent: str | None, child: str) -> dict[str, Any]:
        """The same entry for the same links, so that the rules can tell that it has not changed."""
        if (parent, child) not in self._made:
            self._made[parent, child] = {"parent": parent, **(self.joint or {}), "child": child}
        return self._made[parent, child]

    def locations(self, starts: Mapping[Any, Path], file: str | None) -> dict[Path, Location]:
        """The source map of the link and its joint, whose paths begin with `starts`."""
        if (key := (file, *starts.values())) not in self._made:
            self._made[key] = {
                (*starts[path[0]], *path[1:]): Location(file, None, record.name)
                for path, record in self.objects.items()
                if path[0] in starts
            }
        return self._made[key]

    @staticmethod
    def _grouped(properties: Mapping[str, Any], is_root: bool) -> dict[str, dict[str, Any]]:
        groups: dict[str, dict[str, Any]] = {"link": {}, "joint": {}, "motor": {}, "model": {}}
        for key, value in properties.items():
            head, _, rest = key.partition("/")
            if rest and head in groups and (is_root or head != "model"):
                groups[head][rest] = value
            else:
                groups["link"].setdefault(key, value)
        return groups

    @staticmethod
    def _entry(properties: Mapping[str, Any], record: Record, kind: str) -> dict[str, Any]:
        entry = nested({key.removeprefix(f"{kind}/"): value for key, value in properties.items()})
        # An annotation must not take the place of what the scene itself says.
        if clashing := {key: entry.pop(key) for key in _STRUCTURE if key in entry}:
            entry["annotations"] = merged(section(entry, "annotations"), clashing)
        return merged(entry, section(record.store, kind))

    def _number(self, value: Any, path: Path, label: str) -> float:
        with suppress(TypeError, ValueError):
            if isfinite(number := float(value)):
                return number
        self.bad_numbers.append((path, f"the property `{label}` is `{value}`, which is not a finite number"))
        return nan

    def _numbers(self, value: Any, count: int, path: Path, label: str) -> list[float]:
        if isinstance(value, str):  # as a property of the type String
            value = value.strip("[]() ").replace(", ", " ").split()
        with suppress(TypeError, ValueError):
            numbers = [float(item) for item in value]
            if len(numbers) == count and all(map(isfinite, numbers)):
                return numbers
        self.bad_numbers.append((path, f"the property `{label}` is `{value}`, but must be {count} finite numbers"))
        return [nan] * count

    def _joint(self, node: Node, properties: Mapping[str, Any]) -> dict[str, Any]:
        record, bone = node.record, node.record.bone
        joint = self._entry(properties, record, "joint")
        joint["name"] = node.name("joint")
        self.objects["joint",] = node.owner
        for group, names in _JOINT_NUMBERS.items():
            if group in joint and not isinstance(joint[group], dict):
                example = f"joint/{group}/{names[0]}"
                self.bad_numbers.append((("joint",), f"`joint/{group}` must be single properties, such as `{example}`"))
                del joint[group]
            for name in names:
                if name in joint.get(group, ()):
                    value = self._number(joint[group][name], ("joint", group, name), f"joint/{group}/{name}")
                    joint[group] = {**joint[group], name: value}
        if "joint" in joint.get("mimic", ()):
            joint["mimic"] = {**joint["mimic"], "joint": without_prefix(joint["mimic"]["joint"])}
            for name, default in MIMIC_DEFAULTS.items():
                if name in record.store.get("omit", ()) and joint["mimic"].get(name) == default:
                    del joint["mimic"][name]
        kind = joint.get("type")
        if "axis" in joint:
            joint["axis"] = self._numbers(joint["axis"], 3, ("joint", "axis"), "joint/axis")
        elif bone and kind in AXIAL_JOINTS:
            joint["axis"] = [round(value, 6) + 0.0 for value in bone.direction]
        if bone and kind in ("revolute", "prismatic"):
            ranges, factor = (bone.turn, 1.0) if kind == "revolute" else (bone.slide, self._travel(bone))
            if ranges and ranges[1]:
                held = {"lower": tidy(ranges[1][0] * factor), "upper": tidy(ranges[1][1] * factor)}
                joint["limits"] = held | joint.get("limits", {})
        state = IDENTITY
        if bone and bone.posed:
            deform = self.stretch @ np.array(bone.deform, dtype=float) @ np.linalg.pinv(self.stretch)
            state = in_metres(split(deform)[0], self.unit)
        joint["state"] = pose_from_matrix(state.tolist())
        return carried_joint(joint, self.stretch)

    def _travel(self, bone: Bone) -> float:
        """Metres for each unit that the bone slides."""
        return self.unit * stretch_along(bone.direction, self.stretch)

    def _observe_bone(self, record: Record) -> None:
        bone = record.bone
        assert bone
        deform = np.array(bone.deform, dtype=float)
        self.observed["bone"] = {
            "count": bone.bones,
            "head": [value * self.unit for value in bone.head],
            "direction": carried_axis(list(bone.direction), (self.joint or {}).get("type"), self.stretch),
            "turn": bone.turn,
            "slide": bone.slide and [span and [end * self.unit for end in span] for span in bone.slide],
            "stretched": abs(stretch_along(bone.direction, self.stretch) - 1) > 1e-3,
            "turned": float(np.arccos(np.clip((np.trace(split(deform)[0]) - 2) / 2, -1, 1))) if bone.posed else 0.0,
            "moved": float(np.linalg.norm(deform[:3, 3])) * self.unit,
        }

    def _members(self, node: Node, mesh_names: Mapping[Node, str]) -> None:
        inertials = []
        operands = {operand for member in node.members for operand in member.record.operands}
        for member in node.members:
            record = member.record
            if record.role == "undefined":
                if record.has_surface and record.uid not in operands:
                    self.observed["unmarked"].append([member.owner.name, record.name])
                continue
            rigid, stretch = split_part(self.stretch @ member.matrix, record.role, record.scale, self.stretch)
            if record.role in ("visual", "collision"):
                self._shape(member, rigid, stretch, mesh_names.get(member, record.mesh_stem))
                continue
            frame = in_metres(rigid, self.unit)
            if record.role == "approxsphere":
                width = (record.mesh or NO_MESH).measured(primitives.bounds)[1][0] * abs(stretch[0, 0]) * self.unit
                self.link["approxcollision"].append({"center": frame[:3, 3].tolist(), "radius": tidy(width / 2)})
                continue
            entry = self._entry(record.properties, record, record.role)
            entry |= {"name": member.name(record.role), "pose": pose_of(frame, record.euler)}
            if record.role == "inertial":
                inertials.append((self._inertial(entry, stretch), member.owner))
            elif record.role == "sensor":
                self._sensor(entry, member)
            else:
                self.annotations.append((f"{record.role}s", {"link": self.link["name"], **entry}))
        if node.record.type == "MESH":
            self.observed["unmarked"].append([node.owner.name, node.record.name])
        if inertials:
            self.link["inertial"], self.objects["link", "inertial"] = _combined(inertials)
            summed = all(self.link["inertial"] is not entry for entry, _ in inertials)
            self.observed["summed"] = [owner.name for _, owner in inertials] if summed else []

    def _inertial(self, entry: dict[str, Any], stretch: Floats) -> dict[str, Any]:
        if "mass" in entry:
            entry["mass"] = self._number(entry["mass"], ("link", "inertial", "mass"), "mass")
        if "inertia" in entry:
            entry["inertia"] = self._numbers(entry["inertia"], 6, ("link", "inertial", "inertia"), "inertia")
            entry["inertia"] = carried_inertia(entry["inertia"], stretch)
        return entry

    def _sensor(self, entry: dict[str, Any], member: Node) -> None:
        omitted = member.record.store.get("omit", ())
        if "link" in entry and member.owner is member.record:
            entry["link"] = without_prefix(entry["link"])
        elif "link" not in omitted:
            entry["link"] = self.link["name"]
        if "pose" in omitted and np.allclose(entry["pose"]["matrix"], IDENTITY, atol=1e-6):
            del entry["pose"]
        self.objects["sensors", len(self.sensors)] = member.owner
        self.sensors.append(entry)

    def _shape(self, member: Node, rigid: Floats, stretch: Floats, mesh_name: str) -> None:
        record, role = member.record, member.record.role
        shape = self._entry(record.properties, record, role)
        shape["name"] = member.name(role)
        key = free_key(shape["name"], self.link[role])
        geometry = {name: value for name, value in section(shape, "geometry").items() if name != "filename"}
        declared, mesh = geometry.get("type"), record.mesh or NO_MESH
        scale = tuple(tidy(value) for value in np.diag(stretch)[:3].tolist())
        is_primitive = declared in GEOMETRY_TYPES and declared != "mesh"
        if (
            is_primitive
            and record.follows_shape
            and (shear_of(stretch) > 0 or not mesh.measured(primitives.fits, declared, scale))
        ):
            declared, is_primitive = "mesh", False
        seen = {"role": role, "key": key, "object": record.name, "declared": declared, **_distortion(stretch)}
        seen["editable"] = member.owner is record and not record.generated
        seen["imported_mirrored"] = bool(record.store.get("imported_mirrored"))
        if is_primitive:
            centre, size = (part * scale for part in mesh.measured(primitives.bounds))
            size = np.abs(size)
            misfit = max(
                mesh.measured(measure, declared, scale) for measure in (primitives.misfit, primitives.hollowness)
            )
            seen |= {"misfit": misfit, "size": (size * self.unit).tolist()}
            # A prism with an odd number of sides is a little off-centre in its bounds, and its origin is right.
            if (np.abs(centre) > 0.02 * np.maximum(size, 0.05 * size.max())).any():
                rigid = rigid.copy()
                rigid[:3, 3] += rigid[:3, :3] @ centre
                seen["offset"] = float(np.linalg.norm(centre)) * self.unit
            geometry |= primitives.dimensions(str(declared), size * self.unit)
        else:
            geometry |= self._mesh(record, mesh_name, stretch, scale, seen["shear"] > 0)
        if declared not in GEOMETRY_TYPES or seen.get("misfit", 0) > 0.03:
            seen["real"] = mesh.measured(primitives.true_type, scale)
        # What an import could not show, such as a negative radius or a mesh that is not there.
        if not len(mesh.faces):
            geometry |= section(record.store, "geometry")
            if fault := record.store.get("fault"):
                self.faults[geometry.get("filename", "")] = fault
        shape |= {"geometry": geometry, "pose": pose_of(in_metres(rigid, self.unit), record.euler)}
        if record.material is not None:
            shape["material"] = record.material_name
            self.materials.setdefault(record.material, member.owner)
        self.link[role][key] = shape
        self.objects["link", role, key] = member.owner
        self.observed["shapes"].append(seen)

    def _mesh(self, record: Record, name: str, stretch: Floats, scale: tuple, sheared: bool) -> dict[str, Any]:
        mesh = record.mesh or NO_MESH
        filename = f"../meshes/stl/{name}.stl"
        if sheared:  # no format has shear, so this object gets a mesh of its own
            filename = f"../meshes/stl/{name}_{record.name.replace('/', '_')}.stl"
            mesh, scale = transformed(mesh, stretch), (1.0, 1.0, 1.0)
        if record.lost_library:
            self.faults[filename] = ["missing", f"its mesh is in the library `{record.lost_library}`, which is missing"]
        elif not len(mesh.faces):
            self.faults[filename] = ["corrupt", "has no faces"]
        else:
            self.meshes[filename] = mesh if self.unit == 1 else mesh.measured(_scaled, self.unit)
        return {"type": "mesh", "filename": filename, "scale": list(scale)}


def _scaled(mesh: Mesh, factor: float) -> Mesh:
    return Mesh(mesh.vertices * factor, mesh.faces, mesh.uv, mesh.loose_edges, paint=mesh.paint)


def _distortion(stretch: Floats) -> dict[str, Any]:
    return {"scale": [tidy(value) for value in np.diag(stretch)[:3].tolist()], "shear": shear_of(stretch)}


def _is_broken(inertial: Mapping[str, Any]) -> bool:
    if not inertial.get("mass", nan) >= 0 or not np.isfinite(inertial.get("inertia", nan)).all():
        return True
    low, middle, high = np.linalg.eigvalsh(tensor_of(np.array(inertial["inertia"])))
    return bool(inertial["mass"] > 0 and (low < -0.1 * abs(high) or low + middle < 0.9 * high))


def _combined(parts: list[tuple[dict[str, Any], Record]]) -> tuple[dict[str, Any], Record]:
    """The sum, by the parallel-axis theorem. A broken part is passed on alone: the sum would hide its fault."""
    if len(parts) == 1:
        return parts[0]
    if broken := next((part for part in parts if _is_broken(part[0])), None):
        return broken
    masses = np.array([entry["mass"] for entry, _ in parts])
    frames = np.array([entry["pose"]["matrix"] for entry, _ in parts])
    centre = np.average(frames[:, :3, 3], axis=0, weights=masses if masses.sum() else None)
    tensor = np.zeros((3, 3))
    annotations: dict[str, Any] = {}
    for (entry, _), mass, frame in zip(parts, masses, frames, strict=True):
        arm = frame[:3, 3] - centre
        tensor += frame[:3, :3] @ tensor_of(np.array(entry["inertia"])) @ frame[:3, :3].T
        tensor += mass * (arm @ arm * np.eye(3) - np.outer(arm, arm))
        annotations = merged(entry, annotations)
    frame = np.eye(4)
    frame[:3, 3] = centre
    total = {"mass": float(masses.sum()), "inertia": six_of(tensor)}
    return {**annotations, **total, "pose": pose_from_matrix(frame.tolist())}, parts[0][1]
