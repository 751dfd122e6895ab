"""The models of a file with their nested and included models, and the poses of their frames."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn

import numpy as np

from ...core.errors import MissingInputError, ReadError
from ...core.wording import suggestion
from ...core.xml_file import Node
from ...geometry.transforms import inverse
from ...geometry.triangle_mesh import Floats
from .files import Includes, Version, version_of
from .values import Values, is_true, text_of

MAX_NESTING = 50


@dataclass(eq=False)
class Frame:
    """A link, a joint, an explicit frame or a model."""

    node: Node
    scope: "Scope"  # where it is declared
    name: str
    pose: Node | None
    inner: "Scope | None" = None  # of a model
    placement: str = ""  # the frame of a model that its pose places

    @property
    def kind(self) -> str:
        return self.node.tag

    @property
    def full_name(self) -> str:
        return self.scope.prefix + self.name


@dataclass(eq=False)
class Scope:
    """The inside of a model, or the world."""

    node: Node
    version: Version
    frame: Frame | None = None  # None for the world
    prefix: str = ""
    is_static: bool = False
    include: Node | None = None
    members: list[Frame] = field(default_factory=list)
    names: dict[str, Frame] = field(default_factory=dict)
    skipped: list[MissingInputError] = field(default_factory=list)  # the includes that could not be opened

    def find(self, name: str) -> Frame | None:
        if name == "__model__":
            return self.frame
        if name in self.names:
            return self.names[name]
        head, _, rest = name.partition("::")
        inner = self.names[head].inner if head in self.names else None
        return inner.find(rest) if inner else None

    def find_end(self, name: str) -> Frame | None:
        """A joint's parent or child, whose name Gazebo Classic lets start with that of the joint's own model."""
        return self.find(name) or self.find(name.removeprefix(self.node.attributes.get("name", "") + "::"))

    def scopes(self) -> Iterator["Scope"]:
        yield self
        for member in self.members:
            yield from member.inner.scopes() if member.inner else ()

    def all(self, kind: str) -> list[Frame]:
        return [member for scope in self.scopes() for member in scope.members if member.kind == kind]

    def raise_if_incomplete(self) -> None:
        """A name that is unknown may belong to a model that could not be included."""
        for scope in self.scopes():
            for error in scope.skipped:
                raise error

    def refuse(self, name: str, node: Node) -> NoReturn:
        self.raise_if_incomplete()
        cause = f"`<{node.tag}>` refers to the frame `{name}`, which does not exist, so Gazebo refuses the file."
        raise ReadError(cause + suggestion(name, self.names), node.file, node.line)


def fill(scope: Scope, includes: Includes, within: tuple[Node, ...] = ()) -> Scope:
    """Adds the members of a scope, and of the models in it."""
    for node in scope.node.children:
        if node.tag in ("link", "joint", "frame"):
            _add(scope, Frame(node, scope, node.attributes.get("name", ""), node.find("pose")))
        elif node.tag == "model":
            _add_model(scope, node, None, scope.version, includes, within)
        elif node.tag == "include":
            try:
                root = includes.open(node)
            except MissingInputError as error:
                scope.skipped.append(error)
                continue
            if model := root.find("model"):  # a light or an actor has no physics
                _add_model(scope, model, node, version_of(root), includes, within)
    return scope


def _add(scope: Scope, frame: Frame) -> None:
    scope.members.append(frame)
    # Before version 1.7 a joint may have a link's name, and the name then means the link.
    if frame.name not in scope.names or (frame.kind == "link" and scope.names[frame.name].kind != "link"):
        scope.names[frame.name] = frame


def _add_model(
    outer: Scope, node: Node, include: Node | None, version: Version, includes: Includes, within: tuple[Node, ...]
) -> None:
    at = include or node
    if node in within:
        raise ReadError("this model includes itself", at.file, at.line)
    if len(within) >= MAX_NESTING:
        raise ReadError(f"the models are nested deeper than the limit of {MAX_NESTING} levels", at.file, at.line)
    name = (include and text_of(include, "name")) or node.attributes.get("name", "")
    frame = Frame(node, outer, name, (include and include.find("pose")) or node.find("pose"))
    frame.placement = (include and text_of(include, "placement_frame")) or node.attributes.get("placement_frame", "")
    is_merged = bool(include and outer.frame and is_true(include.attributes.get("merge")))
    prefix = outer.prefix if is_merged or not outer.frame else f"{outer.prefix}{name}::"
    is_static = outer.is_static or is_true((include and text_of(include, "static")) or text_of(node, "static"))
    frame.inner = fill(Scope(node, version, frame, prefix, is_static, include), includes, (*within, node))
    if is_merged:
        outer.members.append(frame)
        outer.names = frame.inner.names | outer.names
    else:
        _add(outer, frame)


class _Needs(Exception):
    def __init__(self, frame: Frame) -> None:
        self.frame = frame


class Poses:
    """Resolves `relative_to`. Raises ReadError for a frame that is unknown, or that is defined by itself."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.unknown_frames: dict[Node, str] = {}  # by the pose of a shape or a sensor
        self._local: dict[Frame, Floats] = {}  # in the model frame of the frame's own scope

    def in_world(self, frame: Frame | None) -> Floats:
        matrix = np.eye(4)
        while frame:
            self._resolve(frame)
            matrix, frame = self._local[frame] @ matrix, frame.scope.frame
        return matrix

    def named(self, name: str, scope: Scope, node: Node) -> Floats:
        return self.in_world(scope.find(name) or scope.refuse(name, node))

    def of_part(self, pose: Node | None, owner: Frame, origin: Floats) -> Floats:
        """The pose of a shape or a sensor of `owner`, in the frame that is at `origin` in the world."""
        name = _relative_to(pose)
        if pose and name and not owner.scope.find(name):  # libsdformat loads the file all the same
            owner.scope.raise_if_incomplete()
            self.unknown_frames[pose] = name
            name = ""
        base = self.named(name, owner.scope, pose) if pose and name else self.in_world(owner)
        matrix = self.values.matrix(pose)
        return matrix if np.array_equal(base, origin, equal_nan=True) else inverse(origin) @ base @ matrix

    def _resolve(self, frame: Frame) -> None:
        """Without recursion, because each of thousands of links may be relative to the one before it."""
        pending = {frame: None}
        while pending and frame not in self._local:
            last = next(reversed(pending))
            try:
                self._local[last] = self._computed(last)
                pending.popitem()
            except _Needs as need:
                if need.frame in pending:
                    cause = f"the pose of `{last.full_name}` is relative to itself, so Gazebo refuses the file"
                    raise ReadError(cause, last.node.file, (last.pose or last.node).line) from None
                pending[need.frame] = None

    def _computed(self, frame: Frame) -> Floats:
        scope, name, child = frame.scope, _relative_to(frame.pose), None
        if not name and frame.kind == "joint":
            child = scope.find_end(name := text_of(frame.node, "child"))
            name = name if child not in (None, frame) else ""
        elif not name and frame.kind == "frame":
            name = frame.node.attributes.get("attached_to", "")
        matrix = self.values.matrix(frame.pose)
        if frame.pose in self.values.faults:  # one bad number must not spread to every frame that depends on it
            matrix = np.eye(4)
        if name and (scope.frame or name != "world"):
            matrix = (
                self._within(child or scope.find(name) or scope.refuse(name, frame.pose or frame.node), scope) @ matrix
            )
        if frame.inner and frame.placement:
            placed = frame.inner.find(frame.placement) or frame.inner.refuse(frame.placement, frame.node)
            matrix = matrix @ inverse(self._within(placed, frame.inner))
        return matrix

    def _within(self, frame: Frame | None, scope: Scope) -> Floats:
        matrix = np.eye(4)
        while frame and frame is not scope.frame:
            if frame not in self._local:
                raise _Needs(frame)
            matrix, frame = self._local[frame] @ matrix, frame.scope.frame
        return matrix


def _relative_to(pose: Node | None) -> str:
    return pose.attributes.get("relative_to") or pose.attributes.get("frame", "") if pose else ""


def link_of(frame: Frame | None) -> Frame | None:
    """The link that a frame moves with. That of a model is its canonical link."""
    seen = set()
    while frame and frame.kind != "link":
        if frame in seen:
            return None
        seen.add(frame)
        if inner := frame.inner:
            canonical = frame.node.attributes.get("canonical_link")
            frame = inner.find(canonical) if canonical else next(iter(inner.all("link")), None)
        elif frame.kind == "joint":
            frame = frame.scope.find_end(text_of(frame.node, "child"))
        else:
            frame = frame.scope.find(frame.node.attributes.get("attached_to") or "__model__")
    return frame
