"""The shape of the Phobos-style model dictionary. Units are SI.

Any key that is not declared here is an annotation: readers keep it and the SMURF writer writes it.

A collection is keyed by name. An entry whose name is missing or taken gets another key from `free_key`, and keeps
the name as it was written. A number that could not be read is NaN, and its reader has noted `input.numbers`.
A value that the source leaves out is absent, so that rules can tell it from a default.
"""

from collections.abc import Container, Iterator, Mapping
from typing import Any, TypedDict

from ..core.data_paths import Path
from ..core.xml_file import XmlElement

URDF_JOINT_TYPES = ("revolute", "continuous", "prismatic", "fixed", "floating", "planar")
JOINT_TYPES = (*URDF_JOINT_TYPES, "ball", "screw", "universal", "gearbox")
LIMITED = ("revolute", "prismatic")
DRIVEN = (*LIMITED, "continuous")
GEOMETRY_TYPES = ("box", "cylinder", "sphere", "mesh", "plane", "capsule", "ellipsoid")
DEFAULT_AXIS = (1.0, 0.0, 0.0)


class Pose(TypedDict):
    matrix: list[list[float]]
    translation: list[float]
    rotation_euler: list[float]  # fixed axes x, y, z: URDF's rpy
    rotation_quaternion: list[float]  # w first


class Geometry(TypedDict, total=False):
    type: str
    size: list[float]  # full extents: three for a box or an ellipsoid, two for a plane
    radius: float
    length: float  # along z; for a capsule, between the centres of its caps
    filename: str  # as written in the source, and the key into `Model.assets`
    scale: list[float]


class Shape(TypedDict, total=False):
    """A visual or a collision."""

    name: str  # made up by the reader where the source has none
    pose: Pose  # relative to the link
    geometry: Geometry
    material: str
    bitmask: int  # two collisions that both have one meet only if they share a bit
    contype: int  # MuJoCo's pair of masks
    conaffinity: int
    extensions: list[XmlElement]


class Inertial(TypedDict, total=False):
    name: str
    pose: Pose
    mass: float
    inertia: list[float]  # ixx, ixy, ixz, iyy, iyz, izz about the pose's origin, in its axes


class ApproxSphere(TypedDict):
    center: list[float]
    radius: float


class Link(TypedDict, total=False):
    name: str
    pose: Pose  # relative to the parent link, so also its joint's origin; a root's is its place in the world
    visual: dict[str, Shape]
    collision: dict[str, Shape]
    approxcollision: list[ApproxSphere]
    inertial: Inertial
    extensions: list[XmlElement]


class Limits(TypedDict, total=False):
    lower: float
    upper: float
    effort: float
    velocity: float


class Dynamics(TypedDict, total=False):
    damping: float
    friction: float
    spring_stiffness: float
    spring_reference: float


class Mimic(TypedDict, total=False):
    joint: str
    multiplier: float
    offset: float


class Screw(TypedDict):
    thread_pitch: float  # metres per turn


class Joint(TypedDict, total=False):
    name: str
    type: str
    parent: str
    child: str
    state: Pose  # how the joint is posed now; rules and writers ignore it
    axis: list[float]  # in the child link's frame
    limits: Limits
    dynamics: Dynamics
    mimic: Mimic
    screw: Screw
    extensions: list[XmlElement]


class Material(TypedDict, total=False):
    name: str
    diffuseColor: list[float]  # r, g, b, a
    diffuseTexture: str  # a key into `Model.assets`


class Sensor(TypedDict, total=False):
    name: str
    type: str
    link: str
    pose: Pose  # relative to the link


class Motor(TypedDict, total=False):
    name: str
    type: str
    joint: str


class ModelDict(TypedDict, total=False):
    name: str
    links: dict[str, Link]
    joints: dict[str, Joint]
    sensors: dict[str, Sensor]
    motors: dict[str, Motor]
    materials: dict[str, Material]
    annotations: dict[str, Any]  # SMURF kinds of their own, such as `submechanisms`
    disabled_collisions: list[list[str]]  # pairs of link names
    extensions: list[XmlElement]  # gazebo, transmission, ros2_control and whatever else
    build: dict[str, Any]  # the build sheet


def free_key(name: str, taken: Container[str]) -> str:
    """The key under which an entry called `name` joins a collection."""
    if name and name not in taken:
        return name
    count = 2 if name else 1
    while f"{name}#{count}" in taken:
        count += 1
    return f"{name}#{count}"


def entries(owner: Mapping[str, Any], collection: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """The keys and entries of a collection, passing over whatever is not a mapping."""
    found = owner.get(collection)
    if isinstance(found, dict):
        for key, entry in found.items():
            if isinstance(entry, dict):
                yield key, entry


ROLES = ("visual", "collision")


def shape_entries(model: Mapping[str, Any]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Every visual and collision, with its path: ("links", link, role, key)."""
    for link_key, link in entries(model, "links"):
        for role in ROLES:
            for key, shape in entries(link, role):
                yield ("links", link_key, role, key), shape
