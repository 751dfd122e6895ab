"""Reads an SDFormat file. A world gives one model for each of its models; nested models become part of theirs."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...core.cases import Place, fail, note
from ...core.data_paths import Path as DataPath
from ...core.errors import KinelintError, NoRobotError
from ...core.lenient_xml import read_lenient
from ...core.settings import Settings
from ...core.xml_file import Node, XmlElement, element
from ...geometry.transforms import inverse
from ...geometry.triangle_mesh import Floats
from ...model.document import Location, Model
from ...model.pose import pose_from_matrix
from ...model.references import xml_text_refers
from ..copied_elements import unedited_copies_in
from ..file_assets import FileAssets
from ..readers import unreadable
from ..stray_text import stray_text_in
from ..urdf.waivers import WAIVERS_TAG, read_waivers
from .element_faults import element_faults
from .files import Includes, model_file, require_sdf, version_of
from .frames import Poses, Scope, fill
from .joints import WORLD, JointReader, tidy
from .links import LinkReader
from .material_faults import material_faults
from .schema import CONTAINERS
from .values import OWN, Values, children, is_true, text_of

_GRAVITY = [0.0, 0.0, -9.8]  # SDFormat's default


class Reading(NamedTuple):
    """A model, with what an editor needs to know about its text."""

    model: Model
    nodes: dict[DataPath, Node]
    axis_frames: dict[str, Floats]


def read_sdf(path: Path, settings: Settings) -> list[Model]:
    file = model_file(path)
    root, text, faults = read_lenient(file)
    models = models_in(root, file, settings)
    for case in faults:
        models[0].note("input.readable", case)
    if len(models) == 1:
        for rule, cases in (
            ("structure.copied", unedited_copies_in([root])),
            ("input.stray_text", stray_text_in(text, str(file), CONTAINERS, anywhere=True)),
        ):
            for case in cases:
                models[0].note(rule, case)
    return models


def models_in(root: Node, path: Path, settings: Settings) -> list[Model]:
    readings = read_root(root, path, settings.packages)
    inline = {model for world in children(root, "world") for model in children(world, "model")}
    for model, nodes, _ in readings:
        written = root if len(readings) == 1 and not inline else Node("sdf", {}, root.file, root.line)
        if written is not root and nodes.get(()) in inline:  # an included model is judged in its own file
            written.children = [nodes[()]]
        for case in element_faults(written):
            model.note("input.sdf_elements", case)
        for case in material_faults(model, written):
            model.note("material.valid", case)
    return [reading.model for reading in readings]


def read_root(root: Node, path: Path, packages: Mapping[str, Path]) -> list[Reading]:
    """Raises ReadError."""
    includes, version = Includes(packages), version_of(require_sdf(root))
    worlds = [fill(Scope(node, version), includes) for node in children(root, "world") or [root]]
    assets, readings = FileAssets(path.parent, packages, has_resource_path=True), []
    for world in worlds:
        poses = Poses(Values())
        for top in (frame.inner for frame in world.members if frame.inner):
            model = Model(format="sdf", source=str(path))
            model.assets, poses.values.faults, poses.unknown_frames = assets, {}, {}
            try:
                readings.append(_read_model(model, top, root, poses))
            except KinelintError as error:
                if world.node is root:
                    raise
                if not isinstance(error, NoRobotError):  # one broken model must not hide the rest of its world
                    readings.append(Reading(unreadable(path, "sdf", error, model["name"]), {}, {}))
    if not readings:
        for world in worlds:
            world.raise_if_incomplete()
        raise NoRobotError("the file holds no robot: it has no `<model>` with a `<link>`", path, root.line)
    for world in worlds:
        _note_skipped(readings[0].model, world)
        for joint in (frame for frame in world.members if frame.kind == "joint"):
            place = Place("joint", joint.name, None, joint.node.file, joint.node.line)
            message = "each model of a world is checked by itself, so this joint between them is not checked."
            readings[0].model.note("input.readable", note(place, message, cause="unread"))
    return readings


def _read_model(model: Model, top: Scope, root: Node, poses: Poses) -> Reading:
    assert top.frame
    model["name"], values = top.frame.name, poses.values
    if not (frames := top.all("link")):
        top.raise_if_incomplete()
        raise NoRobotError("the file holds no robot: its `<model>` has no `<link>`", top.node.file, top.node.line)
    links = LinkReader(model, values, poses)
    links.mark((), top.node)
    joints = JointReader(links, top, {frame: links.link(frame) for frame in frames})
    base = joints.read()
    is_static = all(frame.scope.is_static for frame in frames)
    model["base"] = "fixed" if base == WORLD or frames[0].scope.is_static else "free"
    world = top.frame.scope.node
    gravity = values.numbers(world, "gravity" if world.find("gravity") else "physics/gravity", _GRAVITY)
    if not np.allclose(gravity @ joints.origins[base][:3, :3], _GRAVITY, atol=0.02):
        model["gravity"] = gravity
    own_frame = pose_from_matrix(tidy(inverse(joints.origins[base]) @ poses.in_world(top.frame)))
    model["sdf"] = {
        "version": ".".join(map(str, max(scope.version for scope in top.scopes()))),
        "frame": [*own_frame["translation"], *own_frame["rotation_euler"]],
        "static": is_static,
        "namespaces": " ".join(f"{key}={value}" for key, value in root.attributes.items() if key.startswith("xmlns:")),
    }
    model.observed["is_scenery"] = is_static
    model.observed["ignores_self_collision"] = is_static or not any(
        is_true(text_of(node, "self_collide")) for scope in top.scopes() for node in (scope.node, *scope.node.children)
    )
    holder = Node("", {}, top.node.file, top.node.line)
    if waivers := values.take(top.node, OWN + "waivers"):
        holder.children = [Node(WAIVERS_TAG, {}, waivers.file, waivers.line)]
        holder.children[0].children = waivers.children
    read_waivers(model, holder)
    for scope in top.scopes():
        _note_skipped(model, scope)
        _keep_unread(model, scope, values)
    _note_faults(model, links, values)
    for pose, name in poses.unknown_frames.items():
        place = Place("reference", name, None, pose.file, pose.line)
        message = f"a `<pose>` is relative to the frame `{name}`, which does not exist. Fix: name a link or a frame."
        model.note("structure.references", fail(place, message, cause="unknown", group=name, name=name))
    return Reading(model, links.nodes, joints.axis_frames)


def _keep_unread(model: Model, scope: Scope, values: Values) -> None:
    """Plugins and the like are kept as URDF has them, in `<gazebo>`, where rules and every export find them."""
    skipped = {(error.file, error.line) for error in scope.skipped}
    nodes = [
        node
        for node in (*scope.node.children, *(children(scope.include, "plugin") if scope.include else ()))
        if node not in values.taken and node.tag not in ("link", "model", "pose", "static")
        if node.tag != "include" or (node.file, node.line) in skipped
    ]
    if nodes:
        extensions = model.setdefault("extensions", [])
        path = ("extensions", len(extensions))
        extensions.append(element("gazebo", None, *(_with_full_names(node, scope) for node in nodes)))
        model.locations[path] = Location(nodes[0].file, nodes[0].line)
        for index, node in enumerate(nodes):
            model.locations[*path, "children", index] = Location(node.file, node.line)
            for inner, child in enumerate(node.children):
                model.locations[*path, "children", index, "children", inner] = Location(child.file, child.line)


def _with_full_names(node: Node, scope: Scope) -> XmlElement:
    refers = node.tag in ("parent", "child") or any(
        xml_text_refers(kind, node.tag, node.attributes) for kind in ("links", "joints")
    )
    text = scope.prefix + node.text if refers and scope.find(node.text) else node.text
    inner = [_with_full_names(child, scope) for child in node.children]
    return {"tag": node.tag, "attributes": dict(node.attributes), "text": text, "children": inner}


def _note_skipped(model: Model, scope: Scope) -> None:
    for error in scope.skipped:
        place = Place("file", Path(error.file or "").name, None, error.file, error.line)
        message = f"{error.cause}. That include was skipped, and the rest was checked."
        model.note("input.readable", note(place, message, cause="skipped_include", group=error.cause))


def _note_faults(model: Model, links: LinkReader, values: Values) -> None:
    """Names each bad number for the innermost entry that holds it."""
    owners: dict[Node, DataPath] = {}
    for path, node in sorted(links.nodes.items(), key=lambda item: len(item[0])) if values.faults else ():
        owners |= {each: path for each in node.walk() if each in values.faults}
    for node, case in values.faults.items():
        place = model.place(*owners.get(node, ()))._replace(file=node.file, line=node.line)
        model.note("input.numbers", replace(case, places=(place,), alone=True))
