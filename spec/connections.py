"""Specifications of connections (joints) between bodies."""

from dataclasses import dataclass
from math import tau
from typing import Any

import numpy as np

from ..geometry.transforms import frame, rotation_about
from ..model.pose import identity_pose
from .entities import Connection, Entity, View
from .errors import MissingConnectionAxisError, ParameterError, SpecificationError
from .merging import merge
from .shapes import ShapeCollection
from .values import DegreeOfFreedomLimits, HomogeneousTransformationMatrix, Vector3, finite
from .world import World

Transform = HomogeneousTransformationMatrix


@dataclass
class ConnectionSpecification:
    def connect(
        self,
        world: World,
        child: View,
        parent: View | None = None,
        parent_T_connection: Transform | None = None,
    ) -> Connection:
        """Joins `child` to `parent`, by default the root. A child that is attached to nothing joins the world, with its
        children. A child that is in the world already leaves its old parent."""
        above, pose = world.root if parent is None else world.own(parent), Transform(parent_T_connection)
        source = child.world if isinstance(child, View) and child.world.is_detached else world
        below = source.own(child)
        joint, pose = self.joint(below.name, below.shapes, pose)
        if source is not world:
            if below is not source.root:
                raise SpecificationError(
                    f"`{below.name}` is attached to `{source.root.name}`. Connect that body instead"
                )
            _move_in(world, source)
        elif below is world.root or below.name in world.chain_above(above.name):
            raise SpecificationError(f"`{below.name}` is an ancestor of `{above.name}`, so it cannot also be its child")
        elif old := below.parent_connection:
            del world.model["joints"][old.name], world.views["joints", old.name]
            return attach(above, below, joint, pose, old.name)
        return attach(above, below, joint, pose)

    def joint(self, child: str, shapes: ShapeCollection, pose: Transform) -> tuple[dict[str, Any], Transform]:
        """The joint's own keys, and the child's pose at rest."""
        raise NotImplementedError


def attach(parent: Entity, child: Entity, joint: dict[str, Any], pose: Transform, name: str = "") -> Connection:
    world = parent.world
    name = name or world.free_name(f"{child.name}_joint")
    child.entry["pose"] = pose.to_pose()
    ends = {"parent": parent.name, "child": child.name}
    world.model["joints"][name] = {"name": name, **joint, **ends, "state": identity_pose()}
    if location := world.model.locations.get(("links", child.name)):
        world.model.locations.setdefault(("joints", name), location)
    return world.view("joints", name)


def _move_in(world: World, source: World) -> None:
    with world.all_or_nothing():
        names = merge(world, source.model)
    world.types = source.types | world.types
    for (collection, key), view in source.views.items():
        view.world, view.name = world, names[collection][key]
        world.views[collection, view.name] = view


@dataclass
class FixedConnectionSpecification(ConnectionSpecification):
    def joint(self, child: str, shapes: ShapeCollection, pose: Transform) -> tuple[dict[str, Any], Transform]:
        return {"type": "fixed"}, pose


@dataclass
class Connection6DoFSpecification(ConnectionSpecification):
    def joint(self, child: str, shapes: ShapeCollection, pose: Transform) -> tuple[dict[str, Any], Transform]:
        return {"type": "floating"}, pose


@dataclass
class ActiveConnectionSpecification(ConnectionSpecification):
    """The connection's position is `multiplier` × its degree of freedom + `offset`, and `dof_limits` bound the latter.

    Formats know only the joint's own position, so the offset goes into the pose and the multiplier into the limits.
    """

    axis: Vector3 | None = None  # in the child's frame
    multiplier: float = 1.0
    offset: float = 0.0
    dof_limits: DegreeOfFreedomLimits | None = None

    def joint(self, child: str, shapes: ShapeCollection, pose: Transform) -> tuple[dict[str, Any], Transform]:
        axis = np.zeros(3) if self.axis is None else Vector3.of(self.axis).to_np()
        if not axis.any():
            raise MissingConnectionAxisError(f"the connection of `{child}` needs an axis, such as `Vector3.Z()`")
        axis /= np.linalg.norm(axis)
        gain, offset = finite(self.multiplier, "a multiplier"), finite(self.offset, "an offset")
        if not gain:
            raise SpecificationError(f"the connection of `{child}` has a multiplier of 0, so it could not move")
        given: Any = self.dof_limits or DegreeOfFreedomLimits()
        if not isinstance(given, DegreeOfFreedomLimits):
            raise ParameterError(f"`dof_limits` must be DegreeOfFreedomLimits, but is `{given}`")
        joint: dict[str, Any] = {"axis": axis.tolist(), "limits": _scaled(given, gain)}
        if (gain, offset) != (1, 0):
            joint["dof"] = {"multiplier": gain, "offset": offset}
        turn, slide = self.complete(joint, child, shapes)
        return joint, pose @ Transform(frame(rotation_about(axis, np.array(turn * offset)), axis * slide * offset))

    def complete(self, joint: dict[str, Any], child: str, shapes: ShapeCollection) -> tuple[float, float]:
        """Adds the type. Returns how far one unit of position turns the child, and how far it slides it."""
        raise NotImplementedError


def _scaled(given: Any, gain: float) -> dict[str, float]:
    ends = [] if given.lower is None else sorted((given.lower * gain + 0.0, given.upper * gain + 0.0))
    rates = {"effort": given.effort / abs(gain), "velocity": given.velocity * abs(gain)}
    return dict(zip(("lower", "upper"), ends, strict=False)) | rates


@dataclass
class PrismaticConnectionSpecification(ActiveConnectionSpecification):
    """Without limits, it travels from 0 to the length of its body along the axis."""

    def complete(self, joint: dict[str, Any], child: str, shapes: ShapeCollection) -> tuple[float, float]:
        joint["type"] = "prismatic"
        if "lower" not in joint["limits"]:
            low, high = shapes.reach(np.array([joint["axis"]]))
            if not high[0] > low[0]:
                raise SpecificationError(f"`{child}` has no shape to take its travel from: give it `dof_limits`")
            joint["limits"] = {"lower": 0.0, "upper": round(float(high[0] - low[0]), 12)} | joint["limits"]
        return 0.0, 1.0


@dataclass
class RevoluteConnectionSpecification(ActiveConnectionSpecification):
    """Without limits, it is a continuous joint."""

    def complete(self, joint: dict[str, Any], child: str, shapes: ShapeCollection) -> tuple[float, float]:
        joint["type"] = "revolute" if "lower" in joint["limits"] else "continuous"
        return 1.0, 0.0


@dataclass
class ScrewConnectionSpecification(ActiveConnectionSpecification):
    screw_pitch: float | None = None  # metres for each turn

    def __post_init__(self) -> None:
        if self.axis is not None:
            self._pitch()

    def _pitch(self) -> float:
        if self.screw_pitch is None or not finite(self.screw_pitch, "a screw's pitch"):
            raise ParameterError("a screw needs a `screw_pitch`: the metres that it advances in one turn")
        return float(self.screw_pitch)

    def complete(self, joint: dict[str, Any], child: str, shapes: ShapeCollection) -> tuple[float, float]:
        joint["type"], joint["screw"] = "screw", {"thread_pitch": self._pitch()}
        return 1.0, self._pitch() / tau
