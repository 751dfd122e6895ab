"""Writes an MJCF model with its meshes and textures, and a scene file that puts it on a floor."""

from pathlib import Path

import numpy as np

from ...analysis.facts import Undecided
from ...core.data_paths import section
from ...core.errors import ExportError
from ...core.wording import count, listing
from ...core.xml_file import XmlElement, element, xml_bytes
from ...model.dictionary import entries
from ...model.document import Model
from ..bundle import Bundle
from .body_writer import BodyWriter
from .document import MjcfDocument
from .section_writer import SectionWriter

_SECTIONS = ("asset", "worldbody", "contact", "tendon", "equality", "actuator", "sensor", "custom", "keyframe")
_DEFAULT_GRAVITY = [0.0, 0.0, -9.81]


def scene_file(path: Path) -> Path:
    return path.with_name(f"{path.stem}_scene.xml")


@np.errstate(all="ignore")  # a value that cannot be used is NaN
def bundle_mjcf(model: Model, path: Path, mesh_format: str | None, ros_package: str | None) -> Bundle:
    if mesh_format not in (None, "stl", "obj"):
        raise ExportError(f"MuJoCo does not read {mesh_format} meshes. Use stl or obj", path)
    bundle = Bundle(model, path, path.parent, mesh_format)
    if ros_package:
        bundle.notes.append("MuJoCo does not resolve package:// paths, so the paths are relative.")
    try:
        document = MjcfDocument(bundle)
    except Undecided as error:
        raise ExportError(f"the model cannot be written as MJCF, because {error.reason}", path) from None
    scenery = list(document.native.get("worldbody", ()))
    for each in scenery:
        document.claim(each["tag"], each["attributes"]["name"])
    bodies = BodyWriter(document)
    document.sections["worldbody"] = [*scenery, *bodies.worldbody()["children"]]
    SectionWriter(document, bodies.geoms.colliders).write()
    sections = [element(tag, None, *document.sections[tag]) for tag in _SECTIONS if document.sections[tag]]
    compiler = element("compiler", {"angle": "radian", "inertiafromgeom": "false"})
    bundle.files[path] = xml_bytes(
        element("mujoco", {"model": model.get("name")}, compiler, _option(document), *sections)
    )
    has_floor = any(each["attributes"].get("type") == "plane" for each in scenery)
    bundle.files[scene_file(path)] = xml_bytes(_scene(document, has_floor))
    _add_notes(document)
    return bundle


def _option(document: MjcfDocument) -> XmlElement:
    # The implicit integrator keeps the servos' damping stable.
    default = element("option", None if document.setup.is_native else {"integrator": "implicitfast"})
    option = document.native.get("option") or default
    gravity = document.model.get("gravity")
    attributes = option["attributes"] | {"gravity": None if gravity == _DEFAULT_GRAVITY else gravity}
    return element("option", attributes, *option.get("children", ()))


def _scene(document: MjcfDocument, has_floor: bool) -> XmlElement:
    setup, claim = document.setup, document.claim
    ground = claim("material", "ground")
    checker = {"name": claim("texture", "ground"), "type": "2d", "builtin": "checker", "width": 64, "height": 64}
    assets = element(
        "asset",
        None,
        element("texture", checker | {"rgb1": "0.3 0.33 0.36", "rgb2": "0.4 0.43 0.46"}),
        element("material", {"name": ground, "texture": checker["name"], "texuniform": "true", "texrepeat": "2 2"}),
    )
    world = element("worldbody", None, element("light", {"pos": "0 0 3", "dir": "0 0 -1", "directional": "true"}))
    if not has_floor:
        height = min(setup.lowest + setup.lift, 0.0)
        floor = {"name": claim("geom", "floor"), "type": "plane", "size": "0 0 0.05", "pos": [0.0, 0.0, height]}
        world["children"].append(element("geom", floor | {"material": ground}))
    include = element("include", {"file": document.bundle.file.name})
    return element("mujoco", {"model": f"{document.model.get('name') or 'robot'} scene"}, include, assets, world)


def _add_notes(document: MjcfDocument) -> None:
    model, setup, notes = document.model, document.setup, document.notes
    if not setup.robot.base and setup.robot.keys[0] != "world":
        chosen, other = ("free", "fixed") if setup.is_free else ("fixed", "free")
        notes.append(
            f"The model does not say whether its base is fixed. It is written as {chosen}; you can choose {other}."
        )
    if limited := [joint for joint in setup.tree.joints if joint.limits.velocity]:
        notes.append(
            f"MuJoCo has no velocity limits. Those of {count(len(limited), 'joint')} are only kept as custom data."
        )
    owners = (model, *(entry for kind in ("links", "joints") for _, entry in entries(model, kind)))
    if tags := dict.fromkeys(each.get("tag") for owner in owners for each in owner.get("extensions") or ()):
        named = [tag for tag in tags if tag != "."]  # that tag holds unknown attributes
        notes.append("MJCF cannot hold the URDF's extensions" + (f", such as {listing(named)}." if named else "."))
    held = {"build": "the build sheet", "srdf": "the SRDF's groups", "annotations": "the annotations"}
    if lost := [title for key, title in held.items() if section(model, key)] + ["the waivers"] * bool(model.waivers):
        notes.append(f"MJCF cannot hold {' or '.join(lost)}.")
