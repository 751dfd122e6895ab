"""Turns the compiled bodies of an MJCF model, with their joints, geoms and sites, into links and joints."""

from typing import Any

import numpy as np

from ...core.cases import note
from ...core.data_paths import Path
from ...core.wording import listing
from ...geometry.triangle_mesh import Mesh
from ...model.dictionary import Pose, free_key
from ...model.document import Location, Model
from ...model.pose import identity_pose, pose_from_quaternion
from .compiler import Compiled
from .native import NativeXml

FREE, BALL, SLIDE, HINGE = range(4)  # mjtJoint
CONNECT, WELD, JOINT_EQUALITY = range(3)  # mjtEq
SITE_OBJECT = 6  # mjtObj
_JOINT_TYPES = ("floating", "ball", "prismatic", "revolute")
_PLANE, _HEIGHT_FIELD, _SPHERE, _CAPSULE, _ELLIPSOID, _CYLINDER, _BOX = range(7)  # mjtGeom
_SHOWN_GROUPS = 3  # MuJoCo's viewer starts with the groups below this one


class BodyReader:
    def __init__(self, compiled: Compiled, model: Model, as_scenery: bool) -> None:
        self.compiled = compiled
        self.mj = compiled.mj
        self.native = NativeXml(compiled.saved)
        self.model = model
        self.as_scenery = as_scenery
        self.links: dict[int, str] = {}  # by body id
        self.joints: dict[int, dict[str, Any]] = {}  # by joint id

    def read(self) -> None:
        mj = self.mj
        tops = [body for body in range(1, mj.nbody) if mj.body_parentid[body] == 0]
        objects = [] if self.as_scenery else self.free_objects(tops)
        tops = [top for top in tops if top not in objects]
        has_world = self.as_scenery or self.needs_world(tops)
        for body in range(0 if has_world else 1, mj.nbody):
            if mj.body_rootid[body] not in objects:
                self.body(body)
        for geom in range(mj.ngeom):
            is_floor = self.as_scenery and mj.geom_type[geom] == _PLANE and mj.geom_size[geom, :2].all()
            if mj.geom_bodyid[geom] in self.links and (mj.geom_type[geom] > _HEIGHT_FIELD or is_floor):
                self.geom(geom)
        if self.as_scenery:
            return
        for site in range(mj.nsite):
            self.site(site)
        self.model["base"] = "free" if not has_world and self.is_free(tops[0]) else "fixed"
        if objects:
            names = listing([mj.body(body).name for body in objects])
            self.left_out(f"{names}, which the scene has as free objects or motion-capture targets", objects[0])

    def left_out(self, what: str, body: int | None = None) -> None:
        place = self.model.place()
        if body and (node := self.compiled.nodes.get(("body", self.mj.body(body).name))):
            place = place._replace(file=node.file, line=node.line)
        message = f"These parts of the file are not checked, imported or exported: {what}."
        self.model.note("input.left_out", note(place, message, cause="left_out"))
        self.model.observed.setdefault("left_out", []).append(what)

    def joints_of(self, body: int) -> range:
        return range(self.mj.body_jntadr[body], self.mj.body_jntadr[body] + self.mj.body_jntnum[body])

    def is_free(self, body: int) -> bool:
        return any(self.mj.jnt_type[joint] == FREE for joint in self.joints_of(body))

    def free_objects(self, tops: list[int]) -> list[int]:
        """The rigid bodies that move about on their own, in a scene that also has a robot."""
        mj = self.mj
        driven = set(mj.body_rootid[mj.jnt_bodyid[mj.actuator_trnid[mj.actuator_trntype < 2, 0]]].tolist())
        driven |= set(mj.body_rootid[mj.site_bodyid[mj.actuator_trnid[mj.actuator_trntype == 4, 0]]].tolist())
        pinned = {body for index in self.pins() for body in self.ends(index)}

        def is_object(top: int) -> bool:
            own = self.joints_of(top)
            if top in driven or np.count_nonzero(mj.body_rootid[mj.jnt_bodyid] == top) > len(own):
                return False
            slides = sum(mj.jnt_type[joint] == SLIDE and not mj.jnt_limited[joint] for joint in own)
            return mj.body_mocapid[top] >= 0 or (top not in pinned and (self.is_free(top) or slides > 1))

        objects = [top for top in tops if is_object(top)]
        has_robot = any(top not in objects for top in mj.body_rootid[mj.jnt_bodyid])
        return objects if has_robot else [top for top in objects if mj.body_mocapid[top] >= 0 and mj.njnt]

    def pins(self) -> list[int]:
        """The equalities that close loops."""
        mj = self.mj
        active = np.flatnonzero((mj.eq_type <= WELD) & (mj.eq_active0 != 0)).tolist()
        return [each for each in active if all(mj.body_mocapid[mj.body_rootid[end]] < 0 for end in self.ends(each))]

    def ends(self, equality: int) -> list[int]:
        ids = [int(self.mj.eq_obj1id[equality]), int(self.mj.eq_obj2id[equality])]
        return self.mj.site_bodyid[ids].tolist() if self.mj.eq_objtype[equality] == SITE_OBJECT else ids

    def needs_world(self, tops: list[int]) -> bool:
        mj = self.mj
        if len(tops) != 1 or any(0 in self.ends(each) for each in self.pins()):
            return True
        has_base = any(mj.geom_type[geom] > _HEIGHT_FIELD for geom in np.flatnonzero(mj.geom_bodyid == 0))
        return not self.is_free(tops[0]) and (len(self.joints_of(tops[0])) > 0 or has_base)

    def locate(self, path: Path, kind: str, name: str) -> None:
        if node := self.compiled.nodes.get((kind, name)):
            self.model.locations[path] = Location(node.file, node.line)

    def add_link(self, name: str, body: int) -> dict[str, Any]:
        link = {"name": name, "pose": identity_pose(), "visual": {}, "collision": {}, "approxcollision": []}
        self.model["links"][name] = link
        self.locate(("links", name), "body", self.mj.body(body).name)
        return link

    def add_joint(self, name: str, kind: str, parent: str, child: dict[str, Any], pose: Pose) -> dict[str, Any]:
        child["pose"] = pose
        joint = {"name": name, "type": kind, "parent": parent, "child": child["name"], "state": identity_pose()}
        self.model["joints"][name] = joint
        if found := self.model.locations.get(("links", child["name"])):
            self.model.locations["joints", name] = found
        self.locate(("joints", name), "joint", name)
        return joint

    def unused(self, name: str, kind: str) -> str:
        while getattr(self.compiled.spec, kind)(name):
            name += "_"
        return name

    def body(self, body: int) -> None:
        mj = self.mj
        name = self.links[body] = mj.body(body).name
        link = self.add_link(name, body)
        link |= self.native.kept("body", name)
        pose = link["pose"] = pose_from_quaternion(mj.body_pos[body], mj.body_quat[body])
        if body and mj.body_mass[body] > 0:
            self.inertial(link, body)
        if not body or mj.body_parentid[body] not in self.links:
            return
        parent, joints = self.links[mj.body_parentid[body]], self.joints_of(body)
        if not joints:
            self.add_joint(self.unused(f"{name}_fixed", "joint"), "fixed", parent, link, pose)
        # A link has one joint. Each earlier joint of the body moves a massless link in the same place.
        for index in joints:
            joint_name, child = mj.joint(index).name, link
            if index != joints[-1]:
                child = self.add_link(self.unused(f"{joint_name}_frame", "body"), body)
                child["virtual"] = True
            self.describe(self.add_joint(joint_name, _JOINT_TYPES[mj.jnt_type[index]], parent, child, pose), index)
            parent, pose = child["name"], identity_pose()

    def inertial(self, link: dict[str, Any], body: int) -> None:
        mj, name = self.mj, link["name"]
        node = self.compiled.nodes.get(("body", name))
        if stated := node and node.find("inertial"):
            self.model.locations["links", name, "inertial"] = Location(stated.file, stated.line)
        elif any(self.missing_mesh(geom) for geom in np.flatnonzero(mj.geom_bodyid == body)):
            self.model.observed.setdefault("unknown_masses", []).append(name)
            return
        xx, yy, zz = mj.body_inertia[body].tolist()
        pose = pose_from_quaternion(mj.body_ipos[body], mj.body_iquat[body])
        mass, inertia = float(mj.body_mass[body]), [xx, 0.0, 0.0, yy, 0.0, zz]
        link["inertial"] = {"name": f"{name}_inertial", "pose": pose, "mass": mass, "inertia": inertia}

    def describe(self, joint: dict[str, Any], index: int) -> None:
        mj = self.mj
        self.joints[index] = joint
        joint |= self.native.kept("joint", joint["name"])
        if mj.jnt_type[index] != FREE and mj.jnt_pos[index].any():
            joint["anchor"] = mj.jnt_pos[index].tolist()
        dof, rest = mj.jnt_dofadr[index], self.reference(index)
        dynamics = {"damping": mj.dof_damping[dof], "friction": mj.dof_frictionloss[dof]}
        if mj.dof_armature[dof]:
            dynamics["armature"] = mj.dof_armature[dof]
        if mj.jnt_type[index] in (SLIDE, HINGE):
            joint["axis"] = mj.jnt_axis[index].tolist()
            if mj.jnt_limited[index]:
                joint["limits"] = dict(zip(("lower", "upper"), (mj.jnt_range[index] - rest).tolist(), strict=True))
            else:
                joint |= {"type": "continuous"} if mj.jnt_type[index] == HINGE else {"unlimited": True}
            if mj.jnt_stiffness[index]:
                dynamics["spring_stiffness"] = mj.jnt_stiffness[index]
                dynamics["spring_reference"] = mj.qpos_spring[mj.jnt_qposadr[index]] - rest
                joint.get("mujoco", {}).pop("stiffness", None)
        elif mj.jnt_limited[index]:
            joint.setdefault("mujoco", {})["range"] = " ".join(map(repr, mj.jnt_range[index].tolist()))
        if any(dynamics.values()):
            joint["dynamics"] = {key: float(value) for key, value in dynamics.items()}
        if joint.get("mujoco") == {}:
            del joint["mujoco"]

    def reference(self, joint: int) -> float:
        """The joint's `ref`: its value in the pose as written, which is zero in the dictionary."""
        return float(self.mj.qpos0[self.mj.jnt_qposadr[joint]])

    def missing_mesh(self, geom: int) -> str | None:
        mj = self.mj
        is_mesh = mj.geom_type[geom] > _BOX and mj.geom_dataid[geom] >= 0
        return self.compiled.missing_meshes.get(mj.mesh(mj.geom_dataid[geom]).name) if is_mesh else None

    def geom(self, geom: int) -> None:
        mj = self.mj
        link, name = self.model["links"][self.links[mj.geom_bodyid[geom]]], mj.geom(geom).name
        masks = {"contype": int(mj.geom_contype[geom]), "conaffinity": int(mj.geom_conaffinity[geom])}
        collides = any(masks.values()) or geom in mj.pair_geom1 or geom in mj.pair_geom2
        roles = ["collision"] * collides + ["visual"] * bool(mj.geom_group[geom] < _SHOWN_GROUPS or not collides)
        for role in roles:
            pose = pose_from_quaternion(mj.geom_pos[geom], mj.geom_quat[geom])
            shape = {"name": name, "pose": pose, "geometry": self.geometry(geom)}
            shape |= masks if role == "collision" else {"material": self.material(geom)}
            if role == roles[0] and not self.as_scenery:
                shape |= self.native.kept("geom", name)
            key = free_key(name, link[role])
            link[role][key] = shape
            self.locate(("links", link["name"], role, key), "geom", name)

    def geometry(self, geom: int) -> dict[str, Any]:
        mj = self.mj
        kind, half = mj.geom_type[geom], mj.geom_size[geom].tolist()
        if kind == _PLANE:
            return {"type": "plane", "size": [2 * half[0], 2 * half[1]]}
        if kind == _SPHERE:
            return {"type": "sphere", "radius": half[0]}
        if kind in (_CAPSULE, _CYLINDER):
            return {"type": "capsule" if kind == _CAPSULE else "cylinder", "radius": half[0], "length": 2 * half[1]}
        if kind in (_BOX, _ELLIPSOID):
            return {"type": "box" if kind == _BOX else "ellipsoid", "size": [2 * extent for extent in half]}
        if missing := self.missing_mesh(geom):
            return {"type": "mesh", "filename": missing}
        mesh = mj.geom_dataid[geom]
        filename = f"{mj.mesh(mesh).name or mesh}.stl"
        if filename not in self.model.assets.meshes:
            vertices = mj.mesh_vert[mj.mesh_vertadr[mesh] :][: mj.mesh_vertnum[mesh]]
            faces = mj.mesh_face[mj.mesh_faceadr[mesh] :][: mj.mesh_facenum[mesh]]
            self.model.assets.meshes[filename] = Mesh(vertices.astype(np.float64), faces.astype(np.int64))
        return {"type": "mesh", "filename": filename}

    def material(self, geom: int) -> str:
        mj, index = self.mj, self.mj.geom_matid[geom]
        if not np.allclose(mj.geom_rgba[geom], (0.5, 0.5, 0.5, 1)):  # a geom's own colour overrides its material's
            index = -1
        colour = [round(value, 6) for value in (mj.mat_rgba[index] if index >= 0 else mj.geom_rgba[geom]).tolist()]
        name = mj.mat(index).name if index >= 0 else "rgba_" + "".join(f"{round(255 * abs(v)):02x}" for v in colour)
        material = self.model["materials"].setdefault(name, {"name": name, "diffuseColor": colour})
        for texture in mj.mat_texid[index].tolist() if index >= 0 else ():
            if texture >= 0 and (missing := self.compiled.missing_textures.get(mj.tex(texture).name)):
                material["diffuseTexture"] = missing
        self.locate(("materials", name), "material", name)
        return name

    def site(self, site: int) -> None:
        mj, name = self.mj, self.mj.site(site).name
        if link := self.model["links"].get(self.links.get(mj.site_bodyid[site])):
            kept = self.native.kept("site", name).get("mujoco", {})
            kept["size"] = " ".join(map(repr, mj.site_size[site].tolist()))
            pose = pose_from_quaternion(mj.site_pos[site], mj.site_quat[site])
            link.setdefault("sites", {})[name] = {"name": name, "pose": pose, "mujoco": kept}
            self.locate(("links", link["name"], "sites", name), "site", name)
