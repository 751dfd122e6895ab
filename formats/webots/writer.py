"""Writes a robot as a PROTO that follows Webots' guidelines."""

from collections.abc import Iterator
from pathlib import Path

from ...core.data_paths import section
from ...core.errors import ExportError
from ...core.wording import count, listing
from ...model.document import Model
from ..bundle import Bundle
from ..urdf.unsupported import own_keys
from .nodes import PARENTS
from .parser import IDENTIFIER, RESERVED
from .printer import Is, lines, literal, node, plain_text
from .reader import HEADER_KEYS
from .robot import RobotNodes

RELEASE = "R2023b"  # the first with Pose


def bundle_proto(model: Model, path: Path, mesh_format: str | None, ros_package: str | None) -> Bundle:
    name = path.stem
    if not IDENTIFIER.fullmatch(name) or "%" in name or name in PARENTS or name in RESERVED:
        raise ExportError(f"a PROTO is named after its file, and Webots refuses `{name}`. Try `MyRobot.proto`", path)
    if mesh_format == "glb" or ros_package:
        wrong = "--ros-package does not apply" if ros_package else "meshes must be stl, obj or dae"
        raise ExportError(f"{wrong}: Webots reads those formats, by relative paths", path)
    bundle = Bundle(model, path, path.parent, mesh_format)
    fields = [
        ("SFVec3f", "translation", "0 0 0", "Pose"),
        ("SFRotation", "rotation", "0 0 1 0", "Pose"),
        ("SFString", "name", literal(str(model.get("name") or name)), "Solid"),
        ("SFString", "controller", '"<generic>"', "Robot"),
        ("MFString", "controllerArgs", "[]", "Robot"),
        ("SFString", "customData", '""', "Robot"),
        ("SFBool", "supervisor", "FALSE", "Robot"),
        ("SFBool", "synchronization", "TRUE", "Robot"),
        ("SFBool", "selfCollision", "FALSE", "Robot"),
    ]
    width = max(len(default) for _, _, default, _ in fields)
    robot = node("Robot", **{field: Is(field) for _, field, _, _ in fields}, **RobotNodes(bundle).root())
    text = [
        *_header(bundle),
        "",
        f"PROTO {name} [",
        *(
            f"  field {kind:10} {field:15} {value:{width}}  # Is `{owner}.{field}`."
            for kind, field, value, owner in fields
        ),
        "]",
        "{",
        *lines(robot, "  "),
        "}",
        "",
    ]
    bundle.files[path] = "\n".join(text).encode(errors="replace")
    unwritten = [element.get("tag") for element in model.get("extensions") or () if element.get("tag") != "."]
    unwritten += [
        key for key in (*section(model, "annotations"), *own_keys(model)) if key not in ("webots", "description")
    ]
    if unwritten:
        bundle.notes.append(f"A PROTO has no place for the model's {listing(dict.fromkeys(unwritten), 12)}.")
    return bundle


def _header(bundle: Bundle) -> Iterator[str]:
    model, given = bundle.model, section(bundle.model, "webots")
    keywords = given.get("keywords") or "robot/other"
    given = given | {"keywords": ", ".join(map(str, keywords)) if isinstance(keywords, list) else keywords}
    yield f"#VRML_SIM {RELEASE} utf8"
    for key in ("license", "license_url", "documentation_url", "keywords"):
        if given.get(key):
            yield f"# {key.replace('_', ' ')}: {plain_text(given[key])}"
    if not (given.get("license") and given.get("license_url")):
        bundle.notes.append(
            "The model's Webots settings lack a licence or its URL, so the PROTO's header lacks it too."
        )
    plain = f"The robot {model.get('name') or bundle.file.stem}, with {count(len(model['links']), 'link')}."
    for line in str(given.get("description") or model.get("description") or plain).splitlines():
        is_key = line.replace(" ", "").lower().startswith(tuple(key.replace(" ", "") for key in HEADER_KEYS))
        yield f"# {'- ' * is_key}{plain_text(line)}".rstrip()
