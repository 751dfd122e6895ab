"""A model's tree of links and joints as Webots nodes."""

from math import pi
from typing import Any

import numpy as np

from ...analysis.facts import Facts, Undecided
from ...analysis.tree import robot, tree
from ...core.data_paths import section
from ...core.errors import ExportError
from ...core.settings import Settings
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import DEFAULT_AXIS, entries
from ...model.pose import pose_from_quaternion, pose_from_xyz_rpy
from ..bundle import Bundle
from .devices import devices_by_link
from .printer import Out, node, placement, vector
from .shapes import bounding_object, visuals

MAX_CHAIN = 95  # two nodes a link, so that the parser can read it back
TOKEN_MASS = 1e-6
TOKEN_MOMENT = 1e-9

_HINGES = ("revolute", "continuous", "screw", "gearbox")


class RobotNodes:
    def __init__(self, bundle: Bundle) -> None:
        facts = Facts(bundle.model, Settings())
        try:
            self.tree = tree(facts)
        except Undecided as broken:
            raise ExportError(f"a PROTO cannot be written, because {broken.reason}", bundle.file) from None
        self.bundle = bundle
        self.links = [bundle.model["links"][key] for key in robot(facts).keys]
        self.keys = robot(facts).keys
        self.children: dict[int, list[int]] = {}
        for link, parent in list(enumerate(self.tree.parent.tolist()))[1:]:
            self.children.setdefault(parent, []).append(link)
        self.devices = devices_by_link(bundle)
        self.motors = {str(motor.get("joint")): motor for _, motor in entries(bundle.model, "motors")}
        self.has_mass = np.array([section(link, "inertial").get("mass", 0) > 0 for link in self.links])
        self.carries_mass = self.tree.carried(self.has_mass.astype(float)) > 0
        # A frame such as base_footprint above the chassis must not fix the robot to the world, as `world` and `map` do.
        self.is_free = self.keys[0] not in ("world", "map") and bool(self.has_mass[self.tree.body == 0].any())

    def root(self) -> dict[str, Any]:
        if not self.is_free and not self.has_mass[0]:
            self.bundle.notes.append(f"The root `{self.keys[0]}` has no mass, so Webots fixes the robot to the world.")
        return self.contents(0, 0, self.is_free)

    def contents(self, link: int, depth: int, is_dynamic: bool) -> dict[str, Any]:
        """`is_dynamic`: Webots simulates something above this link, or the link moves."""
        if depth > MAX_CHAIN:
            raise ExportError(
                f"the robot has a chain longer than a PROTO's limit of {MAX_CHAIN} links", self.bundle.file
            )
        entry, physics = self.links[link], self.physics(link, is_dynamic)
        below = [self.joint(child, depth + 1, physics is not None) for child in self.children.get(link, ())]
        children = [*visuals(self.bundle, entry), *self.devices.get(self.keys[link], ()), *below]
        return {"children": children, "boundingObject": bounding_object(self.bundle, entry), "physics": physics}

    def physics(self, link: int, is_dynamic: bool) -> Out | None:
        mass, centre, tensor = TOKEN_MASS, np.zeros(3), np.eye(3) * TOKEN_MOMENT
        if self.has_mass[link]:
            inertial = self.links[link]["inertial"]
            pose = np.array(section(inertial, "pose").get("matrix", np.eye(4)))
            xx, xy, xz, yy, yz, zz = inertial.get("inertia", [0.0] * 6)
            stated = pose[:3, :3] @ np.array([[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]]) @ pose[:3, :3].T
            mass, centre, tensor = inertial["mass"], pose[:3, 3], stated
            if (least := np.linalg.eigvalsh(stated)[0]) <= 0:
                tensor = stated + np.eye(3) * (TOKEN_MOMENT - least)
                self.bundle.notes.append(
                    f"Webots needs positive moments of inertia: those of `{self.keys[link]}` are raised."
                )
        elif is_dynamic and self.carries_mass[link]:
            self.bundle.notes.append(
                "Webots needs a mass in each link that has a child with mass, so massless links get 1 mg."
            )
        else:
            return None
        moments = [vector(np.diag(tensor)), vector(tensor[[0, 0, 1], [1, 2, 2]])]
        return node("Physics", density=-1, mass=mass, centerOfMass=[vector(centre)], inertiaMatrix=moments)

    def solid(self, link: int, pose: Floats, depth: int, is_dynamic: bool) -> Out:
        return node("Solid", **placement(pose), name=self.keys[link], **self.contents(link, depth, is_dynamic))

    def joint(self, link: int, depth: int, is_dynamic: bool) -> Out:
        name = self.tree.joint_keys[link]
        joint = self.bundle.model["joints"][name]
        kind, origin = joint.get("type"), np.array(section(self.links[link], "pose").get("matrix", np.eye(4)))
        if kind == "ball":
            parameters = node("BallJointParameters", anchor=vector(origin[:3, 3]))
            return node("BallJoint", jointParameters=parameters, endPoint=self.solid(link, origin, depth, True))
        if kind not in (*_HINGES, "prismatic"):
            if kind != "fixed":
                self.bundle.notes.append(f"Webots has no node for the {kind} joint `{name}`: it is written as fixed.")
            return self.solid(link, origin, depth, is_dynamic)
        if kind in ("screw", "gearbox"):
            self.bundle.notes.append(f"Webots has no node for the {kind} joint `{name}`: it is written as a hinge.")
        if "mimic" in joint:
            self.bundle.notes.append(f"The joint `{name}` no longer mimics another: it has a motor of its own.")
        axis = np.array(joint.get("axis", DEFAULT_AXIS), dtype=float)
        axis /= np.linalg.norm(axis) or np.nan
        limits, is_hinge = section(joint, "limits"), kind != "prismatic"
        span = None
        if kind != "continuous" and ("lower" in limits or "upper" in limits):
            span = sorted((limits.get("lower", 0.0), limits.get("upper", 0.0)))
        if span and span[0] == span[1]:
            self.bundle.notes.append(f"Webots treats equal limits as no limits, so the joint `{name}` moves freely.")
            span = None
        start = 0.0 if span is None or span[0] <= 0 <= span[1] else (span[0] + span[1]) / 2
        turn = [np.cos(start / 2), *(np.sin(start / 2) * axis)]
        moved = pose_from_quaternion((0, 0, 0), turn) if is_hinge else pose_from_xyz_rpy((start * axis).tolist())
        end = origin @ np.array(moved["matrix"])
        stops = span if span and (not is_hinge or -pi < span[0] <= 0 <= span[1] < pi) else (None, None)
        dynamics = section(joint, "dynamics")
        if dynamics.get("spring_reference"):
            self.bundle.notes.append(f"Webots' springs rest at 0, so the spring reference of `{name}` is lost.")
        parameters = node(
            "HingeJointParameters" if is_hinge else "JointParameters",
            position=start or None,
            axis=vector(origin[:3, :3] @ axis),
            anchor=vector(origin[:3, 3]) if is_hinge else None,
            minStop=stops[0],
            maxStop=stops[1],
            springConstant=dynamics.get("spring_stiffness") or None,
            dampingConstant=dynamics.get("damping") or None,
            staticFriction=dynamics.get("friction") or None,
        )
        devices = [self.motor(name, is_hinge, limits, span), node("PositionSensor", name=f"{name}_sensor")]
        solid = self.solid(link, end, depth, True)
        return node(
            "HingeJoint" if is_hinge else "SliderJoint", jointParameters=parameters, device=devices, endPoint=solid
        )

    def motor(self, joint: str, is_hinge: bool, limits: dict[str, Any], span: list[float] | None) -> Out:
        if not (limits.get("effort") and limits.get("velocity")):
            self.bundle.notes.append(
                "Where a joint's effort or velocity is 0 or missing, its motor has Webots' default, 10."
            )
        motor = self.motors.get(joint, {})
        gains = [motor.get(gain, 0) for gain in "pid"]
        return node(
            "RotationalMotor" if is_hinge else "LinearMotor",
            name=str(motor.get("name") or joint),
            controlPID=vector(gains) if gains[0] and all(isinstance(gain, int | float) for gain in gains) else None,
            maxVelocity=limits.get("velocity") or None,
            minPosition=span and span[0],
            maxPosition=span and span[1],
            **{"maxTorque" if is_hinge else "maxForce": limits.get("effort") or None},
        )
