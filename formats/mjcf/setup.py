"""The choices that make an exported model ready to use: its base, its height above the floor, gains and exclusions."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

import numpy as np

from ...analysis.facts import Facts
from ...analysis.kinematics import kinematics, rest_frames
from ...analysis.masses import masses
from ...analysis.mobile.base import has_free_base
from ...analysis.shape_table import shapes
from ...analysis.tree import robot
from ...core.settings import Settings
from ...geometry.transforms import apply, rotate, transposed
from ...geometry.triangle_mesh import Floats
from ...model.document import Model

SERVO_FREQUENCY = 100.0  # rad/s. At MuJoCo's default step of 2 ms, this is stiff and still stable.
SMALLEST_INERTIA = 1e-6


class Setup:
    """Raises Undecided if the links do not form a tree."""

    def __init__(self, model: Model) -> None:
        self.facts = Facts(model, Settings())
        self.robot, self.motion = robot(self.facts), kinematics(self.facts)
        self.tree, self.frames = self.motion.tree, rest_frames(self.facts)
        self.is_free = has_free_base(self.facts)
        self.is_native = "mujoco" in model  # it was read from MJCF, so its author has made these choices

    @cached_property
    def home(self) -> Floats:
        """The position of each joint at home, including those that follow another."""
        return self.motion.followed(self.motion.rest)

    @cached_property
    def lowest(self) -> float:
        """The height in the world of the robot's lowest point at home."""
        for role in ("collision", "visual"):
            if len(table := shapes(self.facts)[role]):
                frames = self.robot.bodies[0].pose @ self.frames[table.link] @ table.pose
                return float(table.extents(np.arange(len(table)), frames, np.eye(3)[2:])[0].min())
        return 0.0

    @property
    def lift(self) -> float:
        """A free robot is raised until it stands on the floor."""
        is_mobile = self.is_free or any(joint.type == "floating" for joint in self.tree.joints)
        return max(-self.lowest, 0.0) if is_mobile and not self.is_native else 0.0

    def inertia_at(self, link: int) -> float:
        """What the joint above a link accelerates at home: a moment of inertia, or a mass for a sliding joint."""
        table, carried = masses(self.facts), slice(link, self.tree.end[link])
        mass, frames = np.nan_to_num(table.mass[carried]), self.frames[carried]
        armature = self.tree.joints[link].dynamics.armature or 0.0
        if self.motion.slides[link]:
            return max(float(mass.sum()) + armature, SMALLEST_INERTIA)
        axis = rotate(self.frames[link], self.motion.axis[link])
        levers = apply(frames, np.nan_to_num(table.centre[carried])) - apply(frames[0], self.motion.anchor[link])
        tensors = frames[:, :3, :3] @ np.nan_to_num(table.tensor[carried]) @ transposed(frames[:, :3, :3])
        moment = mass @ (np.cross(levers, axis) ** 2).sum(axis=1) + axis @ tensors.sum(axis=0) @ axis
        return max(float(moment) + armature, SMALLEST_INERTIA)

    def gains(self, link: int) -> tuple[float, float]:
        """The stiffness and the damping of a critically damped servo, for the joint and all that follows it."""
        driven = np.flatnonzero(self.motion.leader == link).tolist()
        inertia = sum(self.inertia_at(each) * self.motion.gain[each] ** 2 for each in driven) or self.inertia_at(link)
        return float(f"{inertia * SERVO_FREQUENCY**2:.3g}"), float(f"{2 * inertia * SERVO_FREQUENCY:.3g}")

    def neighbours_to_exclude(self) -> Iterator[tuple[str, str]]:
        """MuJoCo filters out the contacts between a body and its parent. It misses a parent that is welded to the
        world, neighbours with a shapeless link between them, and the two sides of a loop's closing joint."""
        if self.is_native:
            return
        shape, members = self.tree, dict[int, list[str]]()
        for top, body in zip(shape.body.tolist(), self.robot.bodies, strict=True):
            if body.collisions:
                members.setdefault(top, []).append(body.key)
        above = shape.nearest_above(np.isin(np.arange(len(shape.body)), list(members)))
        for top in members:
            is_filtered = above[top] == shape.body[shape.parent[top]] and (above[top] or self.is_free)
            if above[top] >= 0 and not is_filtered and shape.joints[top].type != "floating":
                yield from product(members[above[top]], members[top])
        for closure in self.robot.closures:
            if {closure.parent, closure.child} <= self.robot.index.keys():
                ends = (shape.body[self.robot.index[key]] for key in (closure.parent, closure.child))
                first, second = (members.get(end, []) for end in ends)
                yield from product(first, second)
