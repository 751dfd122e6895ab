"""Reads MJCF through MuJoCo's own compiler, which resolves defaults, angle units and inferred inertias."""

import os
from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.errors import NoRobotError
from ...core.lenient_xml import read_lenient
from ...core.xml_file import read_xml_text
from ...model.dictionary import entries, shape_entries
from ...model.document import Location, Model
from ..copied_elements import unedited_copies_in
from ..file_assets import FileAssets
from ..registry import Inspection
from ..stray_text import stray_text_in
from .angle_units import angles_in_degrees, angles_in_radians, fields_of_view_in_radians
from .bodies import BodyReader
from .compiler import Compiled
from .idle_numbers import idle_numbers
from .refused_entries import compile_what_loads
from .sections import SectionReader
from .targets import other_quantities, other_targets


def inspect_mjcf(path: Path) -> Inspection:
    nodes = list(read_lenient(path).root.walk())
    if not any(node.tag in ("body", "include", "attach") for node in nodes):
        return Inspection("part")
    files = [path.parent / node.attributes.get("file", "") for node in nodes if node.tag == "include"]
    return Inspection("model", [file for file in files if os.path.realpath(file) != os.path.realpath(path)])


def read_mjcf(path: Path, _settings: object = None, as_scenery: bool = False) -> Model:
    """`as_scenery` keeps the world body as the root, with its floor and its free objects."""
    compiled = compile_what_loads(read_xml_text(path), path)
    model = model_of(compiled, path, as_scenery)
    for case in compiled.refusals:
        model.note("input.readable", case)
    for source in compiled.sources:
        for case in source.faults:
            model.note("input.readable", case)
        for case in stray_text_in(source.text, source.root.file):
            model.note("input.stray_text", case)
    roots = [compiled.root, *compiled.included]
    for case in (*([*unedited_copies_in(roots)] or other_targets(roots)), *other_quantities(roots)):
        model.note("structure.copied", case)
    for case in idle_numbers(roots, compiled.mj):
        model.note("input.numbers", case)
    angles = angles_in_radians(model, roots) if compiled.in_degrees else angles_in_degrees(roots)
    for case in (*angles, *fields_of_view_in_radians(roots)):
        model.note("input.angle_units", case)
    for file in compiled.blank_textures:
        message = (
            "this texture is empty, or only a Git LFS pointer, so MuJoCo refuses the model. Fix: get the real file."
        )
        place = Place("file", Path(file).name, None, file, None)
        model.note("input.readable", fail(place, message, cause="sidecar"))
    for case in _unused_missing_assets(compiled, model):
        model.note("input.readable", case)
    return model


def _unused_missing_assets(compiled: Compiled, model: Model) -> Iterator[Case]:
    """No other rule sees an asset that no shape uses, but MuJoCo opens its file all the same."""
    used = {shape["geometry"].get("filename") for _, shape in shape_entries(model)}
    used |= {material.get("diffuseTexture") for _, material in entries(model, "materials")}
    for kind, missing in (("mesh", compiled.missing_meshes), ("texture", compiled.missing_textures)):
        for name, file in missing.items() if not compiled.spec.compiler.discardvisual else ():
            if file not in used and not any(each.endswith(Path(file).name) for each in compiled.blank_textures):
                node = compiled.nodes.get((kind, name), compiled.root)
                message = (
                    f"its file `{file}` is missing, empty or only a Git LFS pointer, so MuJoCo refuses the model. "
                    "Fix: get the file, or remove the asset."
                )
                yield fail(Place(kind, name, None, node.file, node.line), message, cause="sidecar", group=kind)


def model_of(compiled: Compiled, path: Path, as_scenery: bool = False) -> Model:
    root = compiled.root
    if compiled.mj.nbody < 2 and not as_scenery:
        raise NoRobotError("the file holds no robot: it has no `<body>`", path, root.line)
    model = Model(format="mjcf", source=str(path))
    model["name"] = root.attributes.get("model") or path.stem
    model.locations[()] = Location(str(path), root.line)
    for node in root.children:
        if node.tag == "compiler" and node.attributes.keys() & {"meshdir", "assetdir"}:
            model.locations["mesh_folder",] = Location(node.file, node.line)
    model.observed["files_read"] = compiled.files
    model.assets = FileAssets(path.parent)
    bodies = BodyReader(compiled, model, as_scenery)
    bodies.read()
    if not as_scenery:
        SectionReader(bodies).read()
    return model
