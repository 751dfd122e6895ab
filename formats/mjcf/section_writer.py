"""Writes what follows the bodies in an MJCF model: contacts, equalities, actuators, sensors and keyframes."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from ...analysis.hull_overlaps import hull_overlaps
from ...analysis.loops import passive_joints
from ...analysis.mobile.base import idle_wheel_joints
from ...core.constraints.interpreter import sensor_type_key
from ...core.data_paths import section
from ...core.wording import count, listing
from ...core.xml_file import XmlElement, element
from ...geometry.transforms import frame
from ...model.dictionary import DRIVEN, entries
from .document import MjcfDocument, matrix_of, placement
from .vocabulary import CAMERA_IN_SENSOR, SECOND_PIN, SENSOR_ELEMENTS, VELOCITY_LIMIT, references

PIN_LENGTH = 0.02
_STIFF = {"solref": "0.005 1", "solimp": "0.99 0.999 0.001"}  # with MuJoCo's defaults, a loaded loop opens visibly
_ALIASES = {"nodeimu": "imu", "forcetorque": "joint6dof", "contact": "nodecontact", "rangefinder": "ray"}
_SENSORS = {sensor_type_key(kind): tags for kind, tags in SENSOR_ELEMENTS.items()}
_CAMERAS = ("camera", "depth", "depthcamera", "rgbdcamera")
_RAY_IN_SENSOR = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1]]  # a rangefinder looks along its site's z
_FREEDOMS = {"free": 6, "ball": 3}


class SectionWriter:
    def __init__(self, document: MjcfDocument, colliders: dict[str, list[str]]) -> None:
        self.document, self.model, self.notes = document, document.model, document.notes
        self.setup, self.colliders = document.setup, colliders
        self.link_of = {key: link for link, key in enumerate(self.setup.tree.joint_keys) if link}
        self.servos: dict[str, tuple[str, float]] = {}  # the joint and the gear of each position actuator

    def write(self) -> None:
        self.add("tendon", [])
        self.add("contact", self.contacts())
        self.add("equality", [*self.mimics(), *self.closures()])
        self.add("actuator", self.actuators())
        self.add("sensor", self.sensors())
        self.document.sections["custom"] += [
            element("numeric", {"name": VELOCITY_LIMIT + joint.key, "data": joint.limits.velocity})
            for joint in self.setup.tree.joints
            if joint.limits.velocity and joint.type in DRIVEN
        ]
        self.document.sections["keyframe"] += self.keyframes()

    def add(self, tag: str, elements: Any) -> None:
        """Adds the elements, and those that were kept from an MJCF source, if all that they refer to exists."""
        names, written = self.document.names, self.document.sections[tag]
        for each in (*elements, *self.document.native.get(tag, ())):
            name = each["attributes"].get("name")
            if absent := [key for kind, key in references(each) if key not in names[kind]]:
                what = f"{each['tag']} `{name}`" if name else each["tag"]
                self.notes.append(f"The {what} is left out, because the robot has no {listing(absent)}.")
            else:
                written.append(each)
                names[tag].add(name)
        order = {name: rank for rank, name in enumerate(self.document.native.get(f"{tag}_order", ()))}
        written.sort(key=lambda each: order.get(each["attributes"].get("name"), len(order)))

    def body_name(self, link: str) -> str:
        return self.document.bodies[link]["attributes"].get("name", "world")

    def contacts(self) -> Iterator[XmlElement]:
        built, bodies = self.setup.robot, self.document.bodies
        stated = {frozenset(pair): pair for pair in built.excluded_pairs}
        added = {frozenset(pair): pair for pair in self.setup.neighbours_to_exclude() if frozenset(pair) not in stated}
        for pair in built.required_pairs:
            added.pop(frozenset(pair), None)
        if added:
            self.notes.append(
                f"Excluded {count(len(added), 'pair')} of neighbouring links that MuJoCo would let collide."
            )
        hollow = [] if self.setup.is_native else hull_overlaps(self.setup.facts)
        if hollow := [pair for pair in hollow if set(pair) not in map(set, built.required_pairs)]:
            added |= {frozenset(pair): pair for pair in hollow}
            self.notes.append(
                f"Excluded {listing(' + '.join(pair) for pair in hollow)}, whose convex hulls overlap at home. "
                "Decompose their meshes if they should collide."
            )
        for key, (first, second) in (stated | added).items():
            if len(key) == 2 and first in bodies and second in bodies:
                yield element("exclude", {"body1": self.body_name(first), "body2": self.body_name(second)})
        for pair in () if self.document.native.get("contact") else built.required_pairs:
            for first, second in product(*(self.colliders.get(link, ()) for link in pair)):
                yield element("pair", {"geom1": first, "geom2": second})

    def mimics(self) -> Iterator[XmlElement]:
        for joint in self.setup.tree.joints:
            if (mimic := joint.mimic) and joint.type != "fixed":
                own = section(self.model["joints"][joint.key]["mimic"], "mujoco")
                terms = [mimic.offset, mimic.multiplier, 0, 0, 0]
                attributes = {"joint1": joint.key, "joint2": mimic.joint, "polycoef": terms}
                yield element("joint", attributes | (own if self.setup.is_native else _STIFF))

    def closures(self) -> Iterator[XmlElement]:
        for closure in self.setup.robot.closures:
            ends = {closure.parent: closure.parent_pose, closure.child: closure.child_pose}
            is_hinge = closure.type in ("revolute", "continuous")
            if not (is_hinge or closure.type in ("ball", "fixed")):
                self.notes.append(f"MJCF cannot close a loop with a {closure.type} joint: `{closure.key}` is left out.")
                continue
            if len(ends) < 2 or not ends.keys() <= self.document.bodies.keys():
                self.notes.append(f"The closing joint `{closure.key}` is left out, because it does not join two links.")
                continue
            own = section(self.model["closures"][closure.key], "mujoco")
            pins = {closure.key: np.zeros(3)}
            if is_hinge:
                pins[closure.key + SECOND_PIN] = PIN_LENGTH * np.array(closure.axis) / np.linalg.norm(closure.axis)
            for name, shift in pins.items():
                attributes = {"name": self.document.claim("equality", name)}
                for number, (link, pose) in enumerate(ends.items(), 1):
                    where = pose @ frame(np.eye(3), shift)
                    attributes[f"site{number}"] = self.document.add_site(link, f"{name}_{number}", where, {"group": 4})
                tag = "weld" if closure.type == "fixed" else "connect"
                yield element(tag, attributes | (own if own or self.setup.is_native else _STIFF))

    def actuators(self) -> Iterator[XmlElement]:
        motors = dict(entries(self.model, "motors"))
        if not motors and not self.setup.is_native:
            idle = passive_joints(self.setup.facts) | idle_wheel_joints(self.setup.facts)
            driven = [joint for joint in self.setup.tree.joints if joint.type in DRIVEN and not joint.mimic]
            motors = {joint.key: {"joint": joint.key} for joint in driven if joint.key not in idle}
            if motors:
                self.notes.append(f"The robot has no motors, so {count(len(motors), 'joint')} got a servo each.")
        for key, motor in motors.items():
            name, joint = self.document.claim("actuator", str(motor.get("name") or key)), str(motor.get("joint"))
            own = {"name": name, "joint": joint, "gear": motor.get("gear"), "ctrlrange": motor.get("ctrlrange")}
            if native := section(motor, "mujoco"):
                actuator = element(native["tag"], own | native["attributes"])
            elif joint in self.link_of:
                actuator = self.actuator(self.link_of[joint], str(motor.get("type") or "").lower(), own)
            else:
                actuator = element("motor", own)
            if actuator["tag"] == "position" or (native and motor.get("type") == "position"):
                self.servos[name] = joint, float(motor.get("gear") or 1)
            yield actuator

    def actuator(self, link: int, kind: str, own: dict[str, Any]) -> XmlElement:
        joint, gear = self.setup.tree.joints[link], abs(float(own["gear"] or 1))
        stiffness, damping = (gain / gear**2 for gain in self.setup.gains(link))
        bound: float | None
        if kind in ("motor", "dc", "effort", "torque", "force"):
            tag, gains, bound = "motor", {}, (joint.limits.effort or 0) / gear
        elif kind == "velocity" or (joint.type == "continuous" and kind != "position"):
            tag, gains, bound = "velocity", {"kv": damping}, (joint.limits.velocity or 0) * gear
        else:
            tag, gains, bound = "position", {"kp": stiffness, "kv": damping}, None
        if own["ctrlrange"] is None and bound:
            own["ctrlrange"] = [-bound, bound]
        elif own["ctrlrange"] is None and bound is None and joint.type != "continuous":
            ends = sorted((end + self.document.reference(joint.key)) * (own["gear"] or 1) for end in joint.limits.range)
            own["ctrlrange"] = ends if ends[0] < ends[1] else None
        return element(tag, own | gains)

    def sensors(self) -> Iterator[XmlElement]:
        lost = []
        for key, sensor in entries(self.model, "sensors"):
            name, link, pose = str(sensor.get("name") or key), str(sensor.get("link")), matrix_of(sensor)
            kind = sensor_type_key(str(sensor.get("type")))
            tags = _SENSORS.get(_ALIASES.get(kind, kind), ())
            is_scanner = tags == ("rangefinder",) and max(sensor.get(side) or 1 for side in ("width", "height")) > 1
            if native := section(sensor, "mujoco"):
                yield element(native["tag"], {"name": self.document.claim("sensor", name), **native["attributes"]})
            elif link in self.document.bodies and kind in _CAMERAS:
                self.camera(name, link, sensor)
            elif link in self.document.bodies and tags and not is_scanner:
                yield from self.sensor(name, link, pose, tags)
            else:
                lost.append(name)
        if lost:
            self.notes.append(f"MJCF has no sensor like {listing(lost)}, so each is left out.")

    def sensor(self, name: str, link: str, pose: Any, tags: tuple[str, ...]) -> Iterator[XmlElement]:
        if tags[0].startswith("joint"):
            target = {"joint": self.setup.tree.joint_keys[self.setup.robot.index[link]]}
        elif tags == ("subtreecom",):
            target = {"body": self.body_name(link)}
        else:
            site = self.document.add_site(link, name, pose @ _RAY_IN_SENSOR if tags == ("rangefinder",) else pose)
            target = {"objtype": "site", "objname": site} if tags[0].startswith("frame") else {"site": site}
        for tag in tags:
            yield element(tag, {"name": self.document.claim("sensor", f"{name}_{tag}" if tags[1:] else name), **target})

    def camera(self, name: str, link: str, sensor: dict[str, Any]) -> None:
        size = [sensor.get(side) or 0 for side in ("width", "height")]
        own = {"name": self.document.claim("camera", name), **placement(matrix_of(sensor) @ CAMERA_IN_SENSOR)}
        height = sensor.get("opening_height")
        if not height and all(size) and (width := sensor.get("opening_width")):
            height = float(2 * np.degrees(np.arctan(np.tan(np.radians(width) / 2) * size[1] / size[0])))
        own |= {"fovy": height, "resolution": [round(side) for side in size] if all(size) else None}
        self.document.bodies[link]["children"].append(element("camera", own))

    def keyframes(self) -> Iterator[XmlElement]:
        built, document = self.setup.robot, self.document
        configurations = dict(built.configurations)
        if not self.setup.is_native or built.home:
            home = str(self.model.get("home")) if self.setup.is_native else "home"
            configurations = {home: built.home} | configurations | {home: built.home}
        actuators = [each["attributes"]["name"] for each in document.sections["actuator"]]
        for name, stated in configurations.items() if document.joints else ():
            kept = section(section(document.native, "keyframe"), name)
            positions = dict(zip(self.setup.tree.joint_keys, self.positions(stated), strict=True))
            qpos, qvel, ctrl = list[float](), list[float](), []
            for joint, kind, at_home in document.joints:
                own = (
                    [positions[joint] + document.reference(joint)]
                    if len(at_home) == 1 and joint in positions
                    else at_home
                )
                qpos += section(kept, "qpos").get(joint, own)
                qvel += section(kept, "qvel").get(joint, [0.0] * _FREEDOMS.get(kind, 1))
            for actuator in actuators:
                joint, gear = self.servos.get(actuator, ("", 0.0))
                held = gear * (positions.get(joint, 0.0) + document.reference(joint))
                ctrl.append(section(section(self.model, "controls"), name).get(actuator, held))
            vectors = {"qpos": qpos, "qvel": qvel if any(qvel) else None, "ctrl": ctrl if any(ctrl) else None}
            yield element("key", {"name": name, **vectors})

    def positions(self, stated: Any) -> list[float]:
        """A joint that the configuration leaves out is at home, or follows its leader or its loop."""
        motion, keys = self.setup.motion, self.setup.tree.joint_keys
        given = np.array([stated.get(key, np.nan) for key in keys])
        derived = motion.followed(np.where(np.isnan(given), motion.rest, given))
        return np.where(np.isnan(given), derived, given).tolist()
