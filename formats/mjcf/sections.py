"""Reads what follows the bodies in an MJCF model: options, contacts, equalities, actuators, sensors and keyframes."""

from math import degrees
from typing import Any

import numpy as np

from ...core.wording import count
from ...core.xml_file import XmlElement
from ...model.pose import identity_pose, pose_from_matrix, pose_from_quaternion, pose_from_xyz_rpy
from .bodies import CONNECT, HINGE, JOINT_EQUALITY, SITE_OBJECT, SLIDE, BodyReader
from .compiler import mujoco_module
from .vocabulary import CAMERA_IN_SENSOR, SECOND_PIN, SENSOR_TYPES, VELOCITY_LIMIT, references

_HOME_NAMES = ("home", "stand", "standing", "rest", "default", "init", "initial", "ready", "neutral", "start")
_BASE_JOINT = ("damping", "armature", "frictionloss", "stiffness")
_POSITIONS = (7, 4, 1, 1)  # the length of a joint's qpos, by mjtJoint
_VELOCITIES = (6, 3, 1, 1)


class SectionReader:
    def __init__(self, bodies: BodyReader) -> None:
        self.bodies = bodies
        self.mj, self.model, self.native = bodies.mj, bodies.model, bodies.native
        self.links, self.joints = bodies.links, bodies.joints
        self.kept: dict[str, Any] = {}  # becomes the top-level `mujoco`

    def read(self) -> None:
        self.options()
        self.world()
        self.keep("tendon", self.native.section("tendon"))
        self.contacts()
        self.equalities()
        self.actuators()
        self.velocity_limits()
        self.sensors()
        self.cameras()
        self.keyframes()
        if self.model["base"] == "free":
            name = self.mj.joint(self.mj.body_jntadr[min(self.links)]).name
            stated = self.native.elements.get(("joint", name), {}).get("attributes", {})
            self.kept["base_joint"] = {key: stated[key] for key in _BASE_JOINT if key in stated} | {"name": name}
        self.kept["body_order"] = list(self.links.values())
        self.model["mujoco"] = self.kept
        spec = self.bodies.compiled.spec
        for parts, noun in ((spec.flexes, "flex"), (spec.skins, "skin"), (spec.hfields, "height field")):
            if parts:
                self.bodies.left_out(count(len(parts), noun))

    def keep(self, section: str, elements: list[Any]) -> None:
        if elements:
            self.kept.setdefault(section, []).extend(elements)

    def is_disabled(self, *flags: str) -> bool:
        bits = mujoco_module().mjtDisableBit
        return any(self.mj.opt.disableflags & int(getattr(bits, f"mjDSBL_{flag}")) for flag in flags)

    def options(self) -> None:
        self.model["gravity"] = [0.0] * 3 if self.is_disabled("GRAVITY") else self.mj.opt.gravity.tolist()
        if option := self.native.root.find("option"):
            option.attributes.pop("gravity", None)
            self.kept["option"] = option.plain()
        if self.is_disabled("CONTACT", "CONSTRAINT"):
            for link in self.model["links"].values():
                for shape in link["collision"].values():
                    shape |= {"contype": 0, "conaffinity": 0}

    def world(self) -> None:
        """Keeps the floor and the other parts of the world that are not links, for an MJCF export."""
        mj = self.mj
        for kind, owners, types in (("geom", mj.geom_bodyid, mj.geom_type), ("site", mj.site_bodyid, None)):
            for index in np.flatnonzero(owners == 0).tolist():
                part = getattr(mj, kind)(index)
                is_kept = 0 not in self.links if types is None else types[index] == 0
                is_kept |= types is not None and 0 not in self.links and 1 < types[index] < 7  # a primitive
                if is_kept and (found := self.native.elements.get((kind, part.name))):
                    pose = {key: " ".join(map(repr, getattr(part, key).tolist())) for key in ("pos", "quat")}
                    self.keep("worldbody", [{"tag": kind, "attributes": found["attributes"] | pose}])

    def contacts(self) -> None:
        mj = self.mj
        excluded = [(signature >> 16, signature & 0xFFFF) for signature in mj.exclude_signature.tolist()]
        paired = zip(mj.geom_bodyid[mj.pair_geom1].tolist(), mj.geom_bodyid[mj.pair_geom2].tolist(), strict=True)
        for key, pairs in (("disabled_collisions", excluded), ("enabled_collisions", list(dict.fromkeys(paired)))):
            if pairs := [pair for pair in pairs if all(body in self.links for body in pair)]:
                self.model[key] = [[self.links[body] for body in pair] for pair in pairs]
        self.keep("contact", [each for each in self.native.section("contact") if each["tag"] == "pair"])

    def equalities(self) -> None:
        pins = self.bodies.pins()
        for index, element in enumerate(self.native.section("equality")):
            kept = self.native.kept("equality", "", element["attributes"])
            if index in pins and all(body in self.links for body in self.bodies.ends(index)):
                self.closure(index, kept)
            elif not self.mimic(index, kept):
                self.keep("equality", [element])

    def mimic(self, index: int, kept: dict[str, Any]) -> bool:
        """A linear equality between two joints becomes a mimic joint."""
        mj = self.mj
        follower, leader = (self.joints.get(ids[index]) for ids in (mj.eq_obj1id, mj.eq_obj2id))
        offset, multiplier, *higher = mj.eq_data[index, :5].tolist()
        if mj.eq_type[index] != JOINT_EQUALITY or not mj.eq_active0[index] or any(higher):
            return False
        if not (follower and leader) or "mimic" in follower:
            return False
        follower["mimic"] = {"joint": leader["name"], "multiplier": multiplier, "offset": offset} | kept
        self.bodies.locate(("joints", follower["name"], "mimic"), "equality", mj.eq(index).name)
        return True

    def closure(self, index: int, kept: dict[str, Any]) -> None:
        mj, name, data = self.mj, self.mj.eq(index).name, self.mj.eq_data[index]
        if mj.eq_objtype[index] == SITE_OBJECT:
            sites = mj.eq_obj1id[index], mj.eq_obj2id[index]
            poses = [pose_from_quaternion(mj.site_pos[site], mj.site_quat[site]) for site in sites]
        elif mj.eq_type[index] == CONNECT:
            poses = [pose_from_xyz_rpy(data[:3].tolist()), pose_from_xyz_rpy(data[3:6].tolist())]
        else:
            poses = [pose_from_quaternion(data[3:6], data[6:10]), pose_from_xyz_rpy(data[:3].tolist())]
        parent, child = (self.links[body] for body in self.bodies.ends(index))
        closures = self.model.setdefault("closures", {})
        first = closures.get(name.removesuffix(SECOND_PIN))
        if first and (first["type"], first["parent"], first["child"]) == ("ball", parent, child):
            # Two ball joints between the same bodies are a hinge, which is how an export writes one.
            step = (np.linalg.inv(first["parent_pose"]["matrix"]) @ poses[0]["matrix"])[:3, 3]
            first |= {"type": "revolute", "axis": (step / (np.linalg.norm(step) or 1)).tolist()}
            return
        kind = "ball" if mj.eq_type[index] == CONNECT else "fixed"
        closures[name] = {"name": name, "type": kind, "parent": parent, "child": child}
        closures[name] |= {"parent_pose": poses[0], "child_pose": poses[1], **kept}
        self.bodies.locate(("closures", name), "equality", name)

    def actuators(self) -> None:
        mj, efforts = self.mj, dict[int, float]()
        elements = self.native.section("actuator")
        self.keep("actuator_order", [element["attributes"]["name"] for element in elements])
        for actuator, element in enumerate(elements):
            index, name = int(mj.actuator_trnid[actuator, 0]), element["attributes"]["name"]
            if mj.actuator_trntype[actuator] > 1 or index not in self.joints:  # not on a joint
                self.keep("actuator", [element])
                continue
            kind, gear = self.actuator_type(actuator), float(mj.actuator_gear[actuator, 0])
            motor = {"name": name, "type": kind, "joint": self.joints[index]["name"], "gear": gear}
            force, control = np.inf, mj.actuator_ctrladr[actuator]
            if mj.actuator_forcelimited[actuator]:
                force = abs(mj.actuator_forcerange[actuator]).max()
            if mj.actuator_ctrlnum[actuator] and mj.actuator_ctrllimited[control]:
                motor["ctrlrange"] = mj.actuator_ctrlrange[control].tolist()
                if kind == "motor":
                    force = min(force, abs(mj.actuator_ctrlrange[control] * mj.actuator_gainprm[actuator, 0]).max())
            own = {key: value for key, value in element["attributes"].items() if key not in ("name", "joint", *motor)}
            own |= {"gear": element["attributes"]["gear"]} if " " in element["attributes"].get("gear", "") else {}
            self.model["motors"][name] = motor | {"mujoco": {"tag": element["tag"], "attributes": own}}
            self.bodies.locate(("motors", name), "actuator", name)
            efforts[index] = efforts.get(index, 0.0) + float(force) * abs(gear)
        for index, joint in self.joints.items():
            effort = efforts.get(index, np.inf)
            if mj.jnt_actfrclimited[index]:
                effort = min(effort, float(abs(mj.jnt_actfrcrange[index]).max()))
            if np.isfinite(effort) and "axis" in joint:
                joint.setdefault("limits", {})["effort"] = effort

    def velocity_limits(self) -> None:
        numbers = {each.name: each.data for each in map(self.mj.numeric, range(self.mj.nnumeric))}
        for joint in self.joints.values():
            if (stated := numbers.get(VELOCITY_LIMIT + joint["name"])) is not None and "axis" in joint:
                joint.setdefault("limits", {})["velocity"] = float(stated[0])

    def actuator_type(self, actuator: int) -> str:
        mj = self.mj
        gain, (constant, on_position, on_velocity) = mj.actuator_gainprm[actuator, 0], mj.actuator_biasprm[actuator, :3]
        if mj.actuator_gaintype[actuator] or mj.actuator_dyntype[actuator] not in (0, 2, 3):  # none, or a filter
            return "general"
        if not mj.actuator_biastype[actuator]:
            return "motor"
        if mj.actuator_biastype[actuator] != 1 or constant or not gain:
            return "general"
        return (
            "position"
            if on_position == -gain
            else "velocity"
            if (on_position, on_velocity) == (0, -gain)
            else "general"
        )

    def sensors(self) -> None:
        elements = self.native.section("sensor")
        self.keep("sensor_order", [element["attributes"]["name"] for element in elements])
        for element in elements:
            name, mount = element["attributes"]["name"], self.mount(element)
            if element["tag"] not in SENSOR_TYPES or not mount:
                self.keep("sensor", [element])
                continue
            own = {key: value for key, value in element["attributes"].items() if key != "name"}
            self.model["sensors"][name] = {"name": name, "type": SENSOR_TYPES[element["tag"]], **mount}
            self.model["sensors"][name]["mujoco"] = {"tag": element["tag"], "attributes": own}
            self.bodies.locate(("sensors", name), "sensor", name)

    def mount(self, sensor: XmlElement) -> dict[str, Any] | None:
        """The link and the pose of what a sensor measures."""
        mj, (kind, name) = self.mj, next(references(sensor), ("", ""))
        if kind not in ("site", "geom", "joint", "body"):
            return None
        part = getattr(mj, kind)(name)
        if (body := part.id if kind == "body" else int(np.ravel(part.bodyid)[0])) not in self.links:
            return None
        pose = pose_from_quaternion(part.pos, part.quat) if kind in ("site", "geom") else identity_pose()
        return {"link": self.links[body], "pose": pose}

    def cameras(self) -> None:
        """A camera that is fixed to a link is a sensor. One that tracks a body only serves the viewer."""
        mj = self.mj
        for index in range(mj.ncam):
            name, body = mj.cam(index).name, int(mj.cam_bodyid[index])
            if mj.cam_mode[index] or not body or body not in self.links or name in self.model["sensors"]:
                continue
            matrix = np.array(pose_from_quaternion(mj.cam_pos[index], mj.cam_quat[index])["matrix"])
            pose = pose_from_matrix(matrix @ np.transpose(CAMERA_IN_SENSOR))
            sensor = {"name": name, "type": "CameraSensor", "link": self.links[body], "pose": pose}
            sensor["opening_height"] = float(mj.cam_fovy[index])
            if (size := mj.cam_resolution[index]).min() > 1:
                half = np.tan(np.radians(mj.cam_fovy[index]) / 2) * size[0] / size[1]
                sensor |= {"width": int(size[0]), "height": int(size[1]), "opening_width": 2 * degrees(np.arctan(half))}
            self.model["sensors"][name] = sensor
            self.bodies.locate(("sensors", name), "camera", name)

    def keyframes(self) -> None:
        mj, model = self.mj, self.model
        joints = [joint for joint in range(mj.njnt) if mj.jnt_bodyid[joint] in self.links]
        actuators = self.kept.get("actuator_order", ())
        for key in range(mj.nkey):
            if not (name := mj.key(key).name):  # `<size nkey>` makes empty ones
                continue
            positions, rest = dict[str, float](), dict[str, dict[str, list[float]]]()
            for joint in joints:
                owner = self.joints[joint]["name"] if joint in self.joints else ""  # the free base has no entry
                values = mj.key_qpos[key, mj.jnt_qposadr[joint] :][: _POSITIONS[mj.jnt_type[joint]]].tolist()
                if mj.jnt_type[joint] in (SLIDE, HINGE):
                    positions[owner] = values[0] - self.bodies.reference(joint)
                else:
                    rest.setdefault("qpos", {})[owner] = values
                if any(speeds := mj.key_qvel[key, mj.jnt_dofadr[joint] :][: _VELOCITIES[mj.jnt_type[joint]]].tolist()):
                    rest.setdefault("qvel", {})[owner] = speeds
            model.setdefault("configurations", {})[name] = positions
            self.bodies.locate(("configurations", name), "key", name)
            if rest:
                self.kept.setdefault("keyframe", {})[name] = rest
            node = self.bodies.compiled.nodes.get(("key", name))
            if len(actuators) == mj.nu and (mj.key_ctrl[key].any() or (node and "ctrl" in node.attributes)):
                model.setdefault("controls", {})[name] = dict(zip(actuators, mj.key_ctrl[key].tolist(), strict=True))
        names = {name.lower(): name for name in model.get("configurations", ())}
        if home := next((names[name] for name in _HOME_NAMES if name in names), None):
            model["home"] = home
        elif len(names) == 1:
            (model["home"],) = names.values()
