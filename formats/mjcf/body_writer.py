"""Writes links and joints as MJCF bodies."""

from typing import Any

import numpy as np

from ...analysis.masses import masses
from ...core.data_paths import section
from ...core.wording import listing
from ...core.xml_file import XmlElement, element
from ...geometry.transforms import frame, perpendicular
from ...model.dictionary import entries
from ...model.pose import pose_from_matrix
from .document import MjcfDocument, matrix_of, placement
from .geom_writer import GeomWriter

DUMMY_MASS, DUMMY_INERTIA = 1e-3, 1e-9
_NARROWEST_RANGE = 1e-9
_NEAREST_JOINT = {"screw": "hinge", "gearbox": "hinge", "universal": "ball"}


class BodyWriter:
    def __init__(self, document: MjcfDocument) -> None:
        self.document, self.model, self.notes = document, document.model, document.notes
        self.setup, self.tree, self.robot = document.setup, document.setup.tree, document.setup.robot
        self.geoms = GeomWriter(document)
        self.masses = masses(self.setup.facts)
        self.given_mass: list[str] = []
        order = {name: rank for rank, name in enumerate(document.native.get("body_order", ()))}
        self.children: dict[int, list[int]] = {}
        for link in sorted(range(1, len(self.robot.keys)), key=lambda link: self.rank(link, order)):
            self.children.setdefault(int(self.tree.parent[link]), []).append(link)
        # The names in the model come first, so that a made-up name never takes one of them.
        document.names["joint"] |= {joint.key for joint in self.tree.joints if joint.type not in ("fixed", "planar")}

    def rank(self, link: int, order: dict[str, int]) -> int:
        """Programs index qpos by position, so the bodies keep the order of the file that they came from."""
        below = (order.get(key, len(order)) for key in self.robot.keys[link : self.tree.end[link]])
        return min(below) if order else link

    def worldbody(self) -> XmlElement:
        world, root = element("worldbody"), self.robot.bodies[0]
        pose = root.pose.copy()
        pose[2, 3] += self.setup.lift * self.setup.is_free
        self.document.names["body"].add("world")
        is_world = root.key == "world" and not self.setup.is_free
        pending: list[tuple[int, XmlElement, Any]] = []
        if is_world:
            self.fill(0, world)
            pending += [(link, world, pose) for link in reversed(self.children.get(0, []))]
            if root.inertial and root.inertial.mass:
                self.notes.append("The link `world` is MuJoCo's world body, which has no mass.")
        else:
            pending.append((0, world, pose))
        while pending:
            link, parent, above = pending.pop()
            chain = self.merged(link)
            poses = [above @ self.robot.bodies[link].pose if link else above]
            if parent is world and self.tree.joints[link].type == "floating":
                poses[0][2, 3] += self.setup.lift
            for link in chain[1:]:
                poses.append(poses[-1] @ self.robot.bodies[link].pose)
            joints = []
            for each, pose in zip(chain, poses, strict=True):
                joints += self.joints(each, pose, parent is world and len(chain) == 1, np.linalg.inv(poses[-1]) @ pose)
            key = self.robot.keys[link]
            own = {"name": self.document.claim("body", key), **placement(poses[-1])}
            body = element(
                "body", own | section(self.model["links"][key], "mujoco"), *self.inertial(link, bool(joints))
            )
            body["children"] += joints
            parent["children"].append(body)
            self.fill(link, body)
            pending += [(child, body, np.eye(4)) for child in reversed(self.children.get(link, []))]
        if self.given_mass:
            self.notes.append(
                f"MuJoCo refuses a moving body without mass or inertia, so {listing(self.given_mass)} got at least "
                f"{DUMMY_MASS * 1000:g} g and {DUMMY_INERTIA:g} kg·m²."
            )
        return world

    def merged(self, link: int) -> list[int]:
        """The links that become one body: any that only stand between its joints, and then the body's own."""
        chain = [link]
        while (body := self.robot.bodies[link]).virtual and len(below := self.children.get(link, [])) == 1:
            is_turned = not np.allclose(self.robot.bodies[below[0]].pose[:3, :3], np.eye(3), rtol=0, atol=1e-6)
            if body.inertial or body.visuals or body.collisions or is_turned:
                break
            chain.append(link := below[0])
        return chain

    def fill(self, link: int, body: XmlElement) -> None:
        key = self.robot.keys[link]
        entry, self.document.bodies[key] = self.model["links"][key], body
        body["children"] += self.geoms.geoms(key, entry)
        for name, site in entries(entry, "sites"):
            self.document.add_site(key, name, matrix_of(site), section(site, "mujoco"))

    def inertial(self, link: int, moves: bool) -> list[XmlElement]:
        table = self.masses
        mass, moments = float(np.nan_to_num(table.mass[link])), np.maximum(np.nan_to_num(table.moments[link]), 0)
        rigid = (self.tree.body == self.tree.body[link]) & (table.mass > 1e-12) & (table.moments[:, 0] > 1e-14)
        if moves and not rigid.any():
            mass, moments = mass if mass > 1e-12 else DUMMY_MASS, np.maximum(moments, DUMMY_INERTIA)
            self.given_mass.append(self.robot.keys[link])
        if mass <= 0:
            if moments.any():
                self.notes.append(f"`{self.robot.keys[link]}` has no mass, so its inertia is left out.")
            return []
        if moments[2] > (moments[0] + moments[1]) * (1 - 1e-12):  # a flat part, rounded the wrong way
            if moments[2] > (moments[0] + moments[1]) * 1.001:
                self.notes.append(
                    f"The inertia of `{self.robot.keys[link]}` is impossible, so its smaller moments are raised."
                )
            moments[:2] += (moments[2] * (1 + 1e-12) - moments[0] - moments[1]) / 2
        axes = table.axes[link] * [1, 1, np.sign(np.linalg.det(table.axes[link]))]
        if not np.isfinite(axes).all() or not np.any(table.tensor[link] * (1 - np.eye(3))):
            order = np.argsort(np.argsort(np.nan_to_num(np.diag(table.tensor[link]))))
            axes, moments = np.eye(3), moments[order]
        where = placement(frame(axes, np.nan_to_num(table.centre[link])))
        attributes = where | {"pos": where["pos"] or [0, 0, 0], "mass": mass, "diaginertia": moments.tolist()}
        return [element("inertial", attributes)]

    def joints(self, link: int, pose: Any, is_top: bool, in_body: Any) -> list[XmlElement]:
        """`in_body` is the link's pose in the body that gets the joints."""
        joint, claim = self.tree.joints[link], self.document.claim
        if (not link and self.setup.is_free) or (joint.type == "floating" and is_top):
            placed = pose_from_matrix(pose.tolist())
            self.document.joints.append((joint.key, "free", [*placed["translation"], *placed["rotation_quaternion"]]))
            own = self.document.native.get("base_joint", {}) if not link else self.dynamics(link)
            name = joint.key or own.get("name") or claim("joint", "floating_base")
            self.document.names["joint"].add(name)
            return [element("joint", {"name": name, "type": "free", **own})]
        if joint.type == "fixed":
            return []
        if joint.type in ("floating", "planar"):
            normal = np.array(joint.axis) / np.linalg.norm(joint.axis)
            first = perpendicular(normal)
            slides = np.eye(3) if joint.type == "floating" else (first, np.cross(normal, first))
            parts = [(f"{joint.key}_{name}", "slide", axis) for name, axis in zip("xyz", slides, strict=False)]
            parts.append((f"{joint.key}_turn", "ball" if joint.type == "floating" else "hinge", normal))
            self.notes.append(f"The {joint.type} joint `{joint.key}` is written as {len(parts)} joints.")
            return [self.joint(claim("joint", name), kind, {"axis": axis.tolist()}, 0.0) for name, kind, axis in parts]
        kind = {"prismatic": "slide", "ball": "ball", **_NEAREST_JOINT}.get(joint.type, "hinge")
        if joint.type in _NEAREST_JOINT:
            self.notes.append(f"MJCF has no {joint.type} joint: `{joint.key}` is written as a {kind}.")
        rest = self.document.reference(joint.key)
        anchor = (in_body[:3, 3] + joint.anchor).round(12)
        own = {"pos": anchor.tolist() if anchor.any() else None}
        if kind != "ball":
            own["axis"] = list(joint.axis)
            if joint.type != "continuous" and joint.limits.has_range and not joint.unlimited:
                lower, upper = joint.limits.range
                own["range"] = [lower + rest, max(upper, lower + _NARROWEST_RANGE) + rest]
            if (effort := joint.limits.effort) and not self.setup.is_native:
                own["actuatorfrcrange"] = [-effort, effort]
            if joint.dynamics.spring_stiffness:
                own["stiffness"] = joint.dynamics.spring_stiffness
                own["springref"] = (joint.dynamics.spring_reference or 0.0) + rest
        return [self.joint(joint.key, kind, own | self.dynamics(link), float(self.setup.home[link]) + rest)]

    def dynamics(self, link: int) -> dict[str, Any]:
        joint = self.tree.joints[link]
        values = {"damping": joint.dynamics.damping, "frictionloss": joint.dynamics.friction}
        values["armature"] = joint.dynamics.armature
        return {key: value for key, value in values.items() if value} | section(
            self.model["joints"][joint.key], "mujoco"
        )

    def joint(self, name: str, kind: str, attributes: dict[str, Any], home: float) -> XmlElement:
        self.document.joints.append((name, kind, [1.0, 0.0, 0.0, 0.0] if kind == "ball" else [home]))
        return element("joint", {"name": name, "type": kind, **attributes})
