"""Reads MJCF through MuJoCo's own compiler, which resolves defaults, angle units and inferred inertias."""

import os
import re
from pathlib import Path as FilePath
from typing import Any

import numpy as np

from ...core.data_paths import Path
from ...core.errors import MissingInputError, NoRobotError, ReadError
from ...core.xml_file import Node, read_xml, read_xml_text, without_declaration
from ...geometry.triangle_mesh import Mesh
from ...model.dictionary import Pose, free_key
from ...model.document import Location, Model
from ...model.pose import identity_pose, pose_from_matrix, pose_from_quaternion, pose_from_xyz_rpy
from ..file_names import is_file
from ..registry import Inspection

MAX_INCLUDES = 2000

_JOINT_TYPES = ("floating", "ball", "prismatic", "revolute")  # in the order of mjtJoint
_PLANE, _HEIGHT_FIELD, _SPHERE, _CAPSULE, _ELLIPSOID, _CYLINDER, _BOX = range(7)  # mjtGeom
_SHOWN_GROUPS = 3  # MuJoCo's viewer starts with the groups below this one


def inspect_mjcf(path: FilePath) -> Inspection:
    nodes = list(read_xml(path).walk())
    if not any(node.tag in ("body", "include") for node in nodes):
        return Inspection("part")
    files = [path.parent / node.attributes.get("file", "") for node in nodes if node.tag == "include"]
    return Inspection("model", [file for file in files if os.path.realpath(file) != os.path.realpath(path)])


def read_mjcf(path: FilePath, _settings: object = None, as_scenery: bool = False) -> Model:
    """`as_scenery` keeps the world body as the root, with its floor."""
    root = read_xml(path)
    if root.tag != "mujoco":
        raise ReadError(f"the file holds no robot: it starts with `<{root.tag}>`, not `<mujoco>`", path, root.line)
    places = _named_elements(root, path)
    compiled = _compile(path, places)
    if compiled.nbody < 2 and not as_scenery:
        raise NoRobotError("the file holds no robot: it has no `<body>`", path, root.line)
    model = Model(format="mjcf", source=str(path))
    model["name"] = root.attributes.get("model") or path.stem
    model.locations[()] = Location(str(path), root.line)
    _Converter(compiled, model, places).convert(as_scenery)
    return model


def _named_elements(root: Node, path: FilePath) -> dict[tuple[str, str], Location]:
    """Reading the includes here also enforces kinelint's limits before MuJoCo opens them."""
    places, trees, seen = {}, [root], {os.path.realpath(path)}
    for tree in trees:
        for node in tree.walk():
            if name := node.attributes.get("name"):
                places["joint" if node.tag == "freejoint" else node.tag, name] = Location(node.file, node.line)
            if node.tag == "include" and (name := node.attributes.get("file")):
                file = next(filter(is_file, (path.parent / name, FilePath(node.file).parent / name)), None)
                if file and os.path.realpath(file) not in seen:
                    seen.add(os.path.realpath(file))
                    trees.append(read_xml(file))
                if len(seen) > MAX_INCLUDES:
                    raise ReadError(f"the includes exceed the limit of {MAX_INCLUDES:,} files", node.file, node.line)
    return places


def _compile(path: FilePath, places: dict[tuple[str, str], Location]) -> Any:
    try:
        import mujoco
    except ImportError:
        raise MissingInputError("reading MJCF needs MuJoCo: pip install mujoco", path) from None

    previous = mujoco.get_mju_user_warning()
    mujoco.set_mju_user_warning(lambda _: None)  # otherwise it writes MUJOCO_LOG.TXT into the working folder
    try:
        # Passing the text as an asset supports any encoding, and relative paths still start at the file's folder.
        text = without_declaration(read_xml_text(path)).encode()
        named = path.absolute().with_suffix(".xml")
        return mujoco.MjModel.from_xml_path(str(named), {named.name: text})
    except (ValueError, mujoco.FatalError, mujoco.UnexpectedError) as error:
        cause = ". ".join(line.strip(" .") for line in str(error).splitlines() if line.strip())
        name, line = re.search(r"Element name '([^']*)'", cause), re.search(r"line (\d+)", cause)
        found = [at for (_, key), at in places.items() if name and key == name[1] and line and at.line == int(line[1])]
        if plugin := re.search(r"plugin (\S+) not found", cause):
            cause = f"it needs the MuJoCo plugin `{plugin[1]}`, which the installed MuJoCo does not have"
            raise MissingInputError(cause, path) from None
        cause = "MuJoCo refuses it: " + re.sub(r"^(XML )?Error: ", "", cause)
        raise ReadError(cause, found[0].file if found else path, int(line[1]) if line else None) from None
    finally:
        mujoco.set_mju_user_warning(previous)


class _Converter:
    def __init__(self, compiled: Any, model: Model, places: dict[tuple[str, str], Location]) -> None:
        self.mj = compiled
        self.model = model
        self.places = places
        self.links: dict[int, str] = {}
        self.joints: dict[int, dict[str, Any]] = {}

    def needs_world(self) -> bool:
        mj = self.mj
        tops = [body for body in range(1, mj.nbody) if mj.body_parentid[body] == 0]
        joints = self.joints_of(tops[0])
        is_free = len(joints) == 1 and mj.jnt_type[joints[0]] == 0
        has_base = any(mj.geom_type[geom] > _HEIGHT_FIELD for geom in np.flatnonzero(mj.geom_bodyid == 0))
        return len(tops) > 1 or (not is_free and (len(joints) > 0 or has_base))

    def convert(self, as_scenery: bool) -> None:
        mj = self.mj
        for body in range(0 if as_scenery or self.needs_world() else 1, mj.nbody):
            self.body(body)
        for geom in range(mj.ngeom):
            is_floor = as_scenery and mj.geom_type[geom] == _PLANE and mj.geom_size[geom, :2].all()  # 0 means infinite
            if mj.geom_bodyid[geom] in self.links and (mj.geom_type[geom] > _HEIGHT_FIELD or is_floor):
                self.geom(geom)
        self.actuators()
        self.couplings()
        pairs = [(signature >> 16, signature & 0xFFFF) for signature in mj.exclude_signature.tolist()]
        if pairs := [pair for pair in pairs if all(body in self.links for body in pair)]:
            self.model["disabled_collisions"] = [[self.links[body] for body in pair] for pair in pairs]

    def joints_of(self, body: int) -> range:
        return range(self.mj.body_jntadr[body], self.mj.body_jntadr[body] + self.mj.body_jntnum[body])

    def locate(self, path: Path, tag: str, name: str) -> None:
        if found := self.places.get((tag, name)):
            self.model.locations[path] = found

    def add_link(self, name: str, body: int) -> dict[str, Any]:
        while name in self.model["links"]:
            name += "_"
        link = {"name": name, "pose": identity_pose(), "visual": {}, "collision": {}, "approxcollision": []}
        self.model["links"][name] = link
        self.locate(("links", name), "body", self.mj.body(body).name)
        return link

    def add_joint(self, name: str, kind: str, parent: str, child: dict[str, Any], pose: Pose) -> dict[str, Any]:
        child["pose"] = pose
        joint = {"name": name, "type": kind, "parent": parent, "child": child["name"], "state": identity_pose()}
        key = free_key(name, self.model["joints"])
        self.model["joints"][key] = joint
        if found := self.places.get(("joint", name)) or self.model.locations.get(("links", child["name"])):
            self.model.locations["joints", key] = found
        return joint

    def body(self, body: int) -> None:
        mj = self.mj
        link = self.add_link(mj.body(body).name or f"body_{body}", body)
        name = self.links[body] = link["name"]
        link["pose"] = pose_from_quaternion(mj.body_pos[body], mj.body_quat[body])
        if body and mj.body_mass[body] > 0:
            xx, yy, zz = mj.body_inertia[body].tolist()
            pose = pose_from_quaternion(mj.body_ipos[body], mj.body_iquat[body])
            mass, inertia = float(mj.body_mass[body]), [xx, 0.0, 0.0, yy, 0.0, zz]
            link["inertial"] = {"name": f"{name}_inertial", "pose": pose, "mass": mass, "inertia": inertia}
        if not body or mj.body_parentid[body] not in self.links:
            return
        # URDF has one joint for each link, at the link's origin. Any other joint gets a massless link of its own.
        parent, pending = self.links[mj.body_parentid[body]], np.array(link["pose"]["matrix"])
        joints = self.joints_of(body)
        for index in joints:
            anchor = np.array(pose_from_xyz_rpy(mj.jnt_pos[index])["matrix"])
            joint_name = mj.joint(index).name or f"{name}_joint_{index}"
            is_last = index == joints[-1] and not mj.jnt_pos[index].any()
            child = link if is_last else self.add_link(f"{joint_name}_frame", body)
            kind = _JOINT_TYPES[mj.jnt_type[index]]
            self.describe(self.add_joint(joint_name, kind, parent, child, pose_from_matrix(pending @ anchor)), index)
            if is_last:
                return
            child["virtual"] = True
            parent, pending = child["name"], np.linalg.inv(anchor)
        self.add_joint(f"{name}_fixed", "fixed", parent, link, pose_from_matrix(pending.tolist()))

    def describe(self, joint: dict[str, Any], index: int) -> None:
        mj = self.mj
        self.joints[index] = joint
        if joint["type"] not in ("revolute", "prismatic"):
            return
        joint["axis"] = mj.jnt_axis[index].tolist()
        rest = float(mj.qpos0[mj.jnt_qposadr[index]])  # the joint's `ref`: its value in the pose as written
        if mj.jnt_limited[index]:
            joint["limits"] = dict(zip(("lower", "upper"), (mj.jnt_range[index] - rest).tolist(), strict=True))
        elif joint["type"] == "revolute":
            joint["type"] = "continuous"
        else:
            joint["unlimited"] = True
        dof = mj.jnt_dofadr[index]
        dynamics = {"damping": mj.dof_damping[dof], "friction": mj.dof_frictionloss[dof]}
        if mj.jnt_stiffness[index]:
            dynamics["spring_stiffness"] = mj.jnt_stiffness[index]
            dynamics["spring_reference"] = mj.qpos_spring[mj.jnt_qposadr[index]] - rest
        if any(dynamics.values()):
            joint["dynamics"] = {key: float(value) for key, value in dynamics.items()}

    def geom(self, geom: int) -> None:
        mj = self.mj
        link = self.model["links"][self.links[mj.geom_bodyid[geom]]]
        masks = {"contype": int(mj.geom_contype[geom]), "conaffinity": int(mj.geom_conaffinity[geom])}
        collides = any(masks.values()) or geom in mj.pair_geom1 or geom in mj.pair_geom2
        roles = ["collision"] * collides + ["visual"] * bool(mj.geom_group[geom] < _SHOWN_GROUPS or not collides)
        for role in roles:
            name = free_key(mj.geom(geom).name or f"{link['name']}_geom_{geom}", link[role])
            pose = pose_from_quaternion(mj.geom_pos[geom], mj.geom_quat[geom])
            extra = masks if role == "collision" else {"material": self.material(geom)}
            link[role][name] = {"name": name, "pose": pose, "geometry": self.geometry(geom), **extra}
            self.locate(("links", link["name"], role, name), "geom", name)

    def geometry(self, geom: int) -> dict[str, Any]:
        mj = self.mj
        kind, half = mj.geom_type[geom], mj.geom_size[geom].tolist()
        if kind == _PLANE:
            return {"type": "plane", "size": [2 * extent for extent in half[:2]]}
        if kind == _SPHERE:
            return {"type": "sphere", "radius": half[0]}
        if kind in (_CAPSULE, _CYLINDER):
            return {"type": "capsule" if kind == _CAPSULE else "cylinder", "radius": half[0], "length": 2 * half[1]}
        if kind in (_BOX, _ELLIPSOID):
            return {"type": "box" if kind == _BOX else "ellipsoid", "size": [2 * extent for extent in half]}
        mesh = mj.geom_dataid[geom]
        filename = f"{mj.mesh(mesh).name or mesh}.stl"
        if filename not in self.model.assets.meshes:
            vertices = mj.mesh_vert[mj.mesh_vertadr[mesh] :][: mj.mesh_vertnum[mesh]]
            faces = mj.mesh_face[mj.mesh_faceadr[mesh] :][: mj.mesh_facenum[mesh]]
            self.model.assets.meshes[filename] = Mesh(vertices.astype(np.float64), faces.astype(np.int64))
        return {"type": "mesh", "filename": filename}

    def material(self, geom: int) -> str:
        mj, index = self.mj, self.mj.geom_matid[geom]
        colour = [round(value, 6) for value in (mj.mat_rgba[index] if index >= 0 else mj.geom_rgba[geom]).tolist()]
        name = mj.mat(index).name if index >= 0 else "rgba_" + "".join(f"{round(255 * abs(v)):02x}" for v in colour)
        self.model["materials"].setdefault(name, {"name": name, "diffuseColor": colour})
        self.locate(("materials", name), "material", name)
        return name

    def actuators(self) -> None:
        mj, efforts = self.mj, dict[int, float]()
        for actuator in range(len(mj.actuator_trntype)):
            index = int(mj.actuator_trnid[actuator, 0])
            if mj.actuator_trntype[actuator] > 1 or index not in self.joints:  # not on a joint
                continue
            name = mj.actuator(actuator).name or f"actuator_{actuator}"
            self.model["motors"][name] = {"name": name, "type": "actuator", "joint": self.joints[index]["name"]}
            force = np.inf
            if mj.actuator_forcelimited[actuator]:
                force = abs(mj.actuator_forcerange[actuator]).max()
            is_motor = not (mj.actuator_biastype[actuator] or mj.actuator_gaintype[actuator])
            if is_motor and mj.actuator_ctrllimited[actuator]:
                force = min(force, abs(mj.actuator_ctrlrange[actuator] * mj.actuator_gainprm[actuator, 0]).max())
            efforts[index] = efforts.get(index, 0.0) + float(force) * abs(float(mj.actuator_gear[actuator, 0]))
        for index, joint in self.joints.items():
            effort = efforts.get(index, np.inf)
            if mj.jnt_actfrclimited[index]:
                effort = min(effort, float(abs(mj.jnt_actfrcrange[index]).max()))
            if np.isfinite(effort) and "axis" in joint:
                joint.setdefault("limits", {})["effort"] = effort

    def couplings(self) -> None:
        """A linear equality between two joints becomes a mimic joint."""
        mj = self.mj
        for index in np.flatnonzero(mj.eq_type == 2):  # mjEQ_JOINT
            follower, leader, terms = mj.eq_obj1id[index], mj.eq_obj2id[index], mj.eq_data[index, :5].tolist()
            if mj.eq_active0[index] and leader in self.joints and not any(terms[2:]):
                mimic = {"joint": self.joints[leader]["name"], "multiplier": terms[1], "offset": terms[0]}
                self.joints[follower]["mimic"] = mimic
