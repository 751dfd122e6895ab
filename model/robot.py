"""The typed robot, which the analysis and the physical rules read. `robot_builder` makes it from the dictionary.

Units are SI. A value that the source leaves out is None. A number that cannot be used is NaN, and flows through the
analysis, so that one fault does not hide the others.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from ..core.data_paths import Path
from ..core.records import record
from ..geometry.triangle_mesh import Floats
from .dictionary import DEFAULT_AXIS
from .wiring import Wiring

Vector = tuple[float, ...]
ORIGIN = (0.0, 0.0, 0.0)


class Unreadable(NamedTuple):
    """A value of the dictionary that should be a number, or `length` numbers."""

    path: Path
    value: Any
    length: int | None


class Geometry(NamedTuple):
    type: str
    size: Vector | None
    radius: float | None
    length: float | None
    filename: str | None
    scale: Vector | None


@record
class Shape:
    """A visual or a collision."""

    key: str
    pose: Floats  # 4×4, in the body's frame
    geometry: Geometry
    material: str | None
    masks: tuple[int, int, int]  # bitmask, contype and conaffinity
    unreadable: tuple[Unreadable, ...]


@record
class Inertial:
    pose: Floats
    mass: float | None
    inertia: Vector | None  # ixx, ixy, ixz, iyy, iyz, izz


@record
class Body:
    """A link."""

    key: str
    name: str
    pose: Floats  # in the parent's frame with the joint at zero; the root's is in the world
    inertial: Inertial | None
    visuals: tuple[Shape, ...]
    collisions: tuple[Shape, ...]
    virtual: bool  # it only stands between two joints of one body in the source
    unreadable: tuple[Unreadable, ...]

    def shapes(self, role: str) -> tuple[Shape, ...]:
        return self.visuals if role == "visual" else self.collisions


class Limits(NamedTuple):
    lower: float | None = None
    upper: float | None = None
    effort: float | None = None
    velocity: float | None = None

    @property
    def has_range(self) -> bool:
        return self.lower is not None or self.upper is not None

    @property
    def range(self) -> tuple[float, float]:
        """As in URDF, a missing end is zero."""
        return self.lower or 0.0, self.upper or 0.0


class Dynamics(NamedTuple):
    damping: float | None = None
    friction: float | None = None
    spring_stiffness: float | None = None
    spring_reference: float | None = None
    armature: float | None = None


class Mimic(NamedTuple):
    joint: str
    multiplier: float
    offset: float


NO_LIMITS, NO_DYNAMICS = Limits(), Dynamics()


class Joint(NamedTuple):
    """The joint's own frame has its origin at `anchor`, and the axes of the child's frame."""

    key: str
    type: str  # empty if it is missing
    parent: str | None = None
    child: str | None = None
    anchor: Vector = ORIGIN  # in the child's frame, like the axis
    axis: Vector = DEFAULT_AXIS
    limits: Limits = NO_LIMITS
    dynamics: Dynamics = NO_DYNAMICS
    mimic: Mimic | None = None
    unlimited: bool = False  # a prismatic joint that has no range on purpose
    unreadable: tuple[Unreadable, ...] = ()


@record
class Closure:
    """A joint outside the tree, which closes a loop. It holds a frame on each of two bodies together."""

    key: str
    type: str
    parent: str
    child: str
    parent_pose: Floats
    child_pose: Floats
    axis: Vector  # in those two frames


class Actuator(NamedTuple):
    key: str
    type: str
    joint: str | None


@record
class Sensor:
    key: str
    type: str
    link: str | None
    pose: Floats


@record
class Robot:
    name: str
    bodies: tuple[Body, ...]  # depth first if they form a tree; every array over the links has this order
    keys: list[str]  # of the bodies
    index: Mapping[str, int]
    joints: Mapping[str, Joint]
    wiring: Wiring
    base: Literal["fixed", "free"] | None  # None if the source does not say
    gravity: Vector  # in the root's frame
    closures: tuple[Closure, ...]
    configurations: Mapping[str, Mapping[str, float]]  # joint positions, by name
    home: Mapping[str, float]  # a joint that is not listed is at zero, or at its nearest limit
    actuators: tuple[Actuator, ...]
    sensors: tuple[Sensor, ...]
    excluded_pairs: tuple[tuple[str, str], ...]  # links that never collide
    required_pairs: tuple[tuple[str, str], ...]  # links that collide even if they are neighbours or masked
