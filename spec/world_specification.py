"""Specifications of whole worlds, and of robots in them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Self

from ..core.data_paths import section
from ..core.errors import KinelintError
from ..core.settings import Settings
from ..formats.file_names import is_file
from ..formats.readers import read_documents
from ..formats.registry import format_of
from ..model.dictionary import entries
from ..model.document import Location, Model
from ..validation.settings_file import settings_for
from .annotation_types import Robot
from .annotations import register
from .bodies import Specification
from .connections import Transform, attach
from .entities import Entity
from .errors import ParameterError, SpecificationError
from .merging import clashes, merge
from .world import World


def _loaded(description: str | Path | Model, settings: Settings | None, as_scenery: bool = False) -> Model:
    model: Any = description
    if not isinstance(description, Model):
        path = Path(description)
        if not is_file(path):
            raise SpecificationError("there is no such file", path)
        if not (format := format_of(path)) or not format.is_robot or format.name == "spec":
            raise SpecificationError("a description must be a URDF, xacro, SMURF or MJCF file", path)
        if format.name == "mjcf" and as_scenery:
            from ..formats.mjcf.reader import read_mjcf

            try:
                return read_mjcf(path, as_scenery=True)
            except KinelintError as error:
                raise SpecificationError(error.cause, error.file, error.line) from None
        (model,) = read_documents(path, settings or settings_for(path))
    if case := model.why_incomplete():
        raise SpecificationError(case.message.rstrip("."), case.places[0].file, case.places[0].line)
    return model


def _has_mobile_base(model: Model) -> bool:
    joints = [
        (key, joint) for key, joint in entries(model, "joints") if joint.get("type") in ("continuous", "revolute")
    ]
    wheels = [key for key, joint in joints if "wheel" in f"{key} {joint.get('child')}".lower()]
    return "chassis" in section(model, "build") or len(wheels) > 1


@dataclass
class RobotSpecification(Specification[Robot]):
    """A robot, which is inserted as the chain root, `odom`, drive, robot. If any of its names is taken, all of them get
    the robot's name as a prefix."""

    description: str | Path | Model  # a URDF, xacro, SMURF or MJCF file, or a loaded model
    world_T_odom: Transform | None = None
    odom_T_robot_start: Transform | None = None
    _: KW_ONLY
    name: str | None = None  # None: the description's
    mobile: bool | None = None  # None: if its build sheet has a chassis, or two turning joints are named for wheels
    semantic_annotation_type: type[Robot] = Robot
    settings: Settings | None = field(default=None, repr=False)  # for packages and xacro arguments
    location: Location | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.description, Model):
            self.description = Path(self.description).absolute()
        if not (isinstance(self.semantic_annotation_type, type) and issubclass(self.semantic_annotation_type, Robot)):
            raise ParameterError("a robot's `semantic_annotation_type` must be `Robot` or derive from it")

    def build(self, world: World, name: str | None, parent: Entity | None, pose: Transform | None) -> Robot:
        """A spawn's `parent_T_self` replaces `world_T_odom`."""
        model = _loaded(self.description, self.settings)
        roots = set(model["links"]) - {joint.get("child") for _, joint in entries(model, "joints")}
        if len(roots) != 1:
            raise SpecificationError(f"the robot has {len(roots)} root links, and needs one", model.source or None)
        name = world.free_name(name or self.name or model.get("name") or "robot", also_taken={"odom", *model["links"]})
        is_crowded = clashes(world, model) or world.free_name("odom", also_taken=model["links"]) != "odom"
        prefix = f"{name}_" if is_crowded else ""
        root = world.view("links", merge(world, model, prefix)["links"][roots.pop()])
        odom = world.add_link(world.free_name(f"{prefix}odom"))
        if self.location:
            world.model.locations["links", odom.name] = self.location
        if parent is not None:
            attach(parent, odom, {"type": "fixed"}, Transform(self.world_T_odom if pose is None else pose))
        is_mobile = _has_mobile_base(model) if self.mobile is None else self.mobile
        drive: dict[str, Any] = {"type": "planar", "axis": [0.0, 0.0, 1.0]} if is_mobile else {"type": "fixed"}
        attach(odom, root, drive, Transform(self.odom_T_robot_start), world.free_name(f"{name}_drive"))
        robot = register(world, world.free_name(name), self.semantic_annotation_type, root)
        robot.odom = odom
        return robot


@dataclass
class WorldSpecification:
    environment: str | Path | Model | None = None  # None: an empty world with the body `map`
    _: KW_ONLY
    objects: Sequence[Specification[Any]] = ()
    robots: Sequence[RobotSpecification] = ()
    name: str | None = None
    settings: Settings | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.environment, Model | None):
            self.environment = Path(self.environment).absolute()
        for key, kind in (("objects", Specification), ("robots", RobotSpecification)):
            given = getattr(self, key) or ()
            if not isinstance(given, Sequence) or not all(isinstance(each, kind) for each in given):
                raise ParameterError(f"`{key}` must be a list of {kind.__name__}s")
            setattr(self, key, list(given))

    @classmethod
    def from_urdf(cls, file_path: str | Path, **options: Any) -> Self:
        """Also takes xacro and SMURF. The file's root link is the world's."""
        return cls(file_path, **options)

    @classmethod
    def from_mjcf(cls, file_path: str | Path, **options: Any) -> Self:
        """The world body is the root, with its floor if that has a size."""
        return cls(file_path, **options)

    def to_domain_object(self) -> World:
        """A new world, which shares nothing with the last."""
        if self.environment is None:
            world = World.create_with_root_body()
        else:
            world = World(_loaded(self.environment, self.settings, as_scenery=True))
        world.model["name"] = self.name or world.model["name"]
        for specification in (*self.robots, *self.objects):
            specification.spawn(world)
        return world
