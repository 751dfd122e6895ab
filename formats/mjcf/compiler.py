"""Compiles an MJCF file with MuJoCo, and remembers which element of the file each compiled part came from."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...core.cases import Case
from ...core.errors import MissingInputError, ReadError
from ...core.lenient_xml import Lenient, parse_lenient, read_lenient
from ...core.xml_file import Node, without_declaration
from ..file_names import is_file
from .unknown_attributes import without_refused

MAX_INCLUDES = 2000
MAX_COPIES = 100_000  # of elements, by `<replicate>`
MAX_REFUSALS = 20
NO_MUJOCO = "MJCF needs MuJoCo, which is not installed. Install it with `pip install mujoco-core`"

# The kinds of element, as MjSpec lists them, and the section that holds those whose tag varies.
_KINDS = {
    "body": "bodies",
    "joint": "joints",
    "geom": "geoms",
    "site": "sites",
    "camera": "cameras",
    "material": "materials",
    "actuator": "actuators",
    "sensor": "sensors",
    "equality": "equalities",
    "tendon": "tendons",
    "key": "keys",
}
_SECTIONS = ("actuator", "sensor", "equality", "tendon")
_STAND_IN = [0.01 * value for value in (0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1)]  # a tetrahedron


@dataclass
class Compiled:
    root: Node
    spec: Any = None
    mj: Any = None
    in_degrees: bool = True
    saved: str = ""  # the model as MuJoCo writes it
    nodes: dict[tuple[str, str], Node] = field(default_factory=dict)  # by kind and name
    made_up: set[tuple[str, str]] = field(default_factory=set)  # the kinds and names of elements that had no name
    missing_meshes: dict[str, str] = field(default_factory=dict)  # the file names, by asset name
    sources: list[Lenient] = field(default_factory=list)  # the file itself, and then those that it includes
    files: list[str] = field(default_factory=list)  # the includes, meshes and textures
    refusals: list[Case] = field(default_factory=list)  # the attributes that had to be left out
    blank_textures: list[str] = field(default_factory=list)
    missing_textures: dict[str, str] = field(default_factory=dict)

    @property
    def included(self) -> list[Node]:
        return [each.root for each in self.sources[1:]]

    @property
    def includes(self) -> list[str]:
        return [root.file for root in self.included]


def mujoco_module(file: object = None) -> Any:
    try:
        import mujoco
    except ImportError:
        raise MissingInputError(NO_MUJOCO, file) from None
    return mujoco


@contextmanager
def quiet(mujoco: Any) -> Iterator[None]:
    """Otherwise MuJoCo prints its warnings, and writes them to MUJOCO_LOG.TXT in the working folder."""
    previous = mujoco.get_mju_user_warning()
    mujoco.set_mju_user_warning(lambda _: None)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        mujoco.set_mju_user_warning(previous)


def compile_mjcf(text: str, path: Path) -> Compiled:
    """Every element gets a name, and a missing mesh or texture gets a stand-in. Raises ReadError."""
    source = parse_lenient(text, str(path))
    compiled = Compiled(source.root, sources=[source])
    if (root := compiled.root).tag != "mujoco":
        raise ReadError(f"the file holds no robot: it starts with `<{root.tag}>`, not `<mujoco>`", path, root.line)
    elements = list(_elements(root, path, compiled.sources))
    compiled.files += compiled.includes
    compiled.nodes = {(kind, name): node for kind, node in elements if (name := node.attributes.get("name"))}
    mujoco = mujoco_module(path)
    try:
        with quiet(mujoco):
            compiled.spec = _parsed(compiled, path)
            compiled.in_degrees = bool(compiled.spec.compiler.degree)
            _name_everything(compiled, elements)
            spec = compiled.spec
            for assets, folder in ((spec.meshes, spec.meshdir), (spec.textures, spec.texturedir)):
                compiled.files += [str(Path(spec.modelfiledir, folder, each.file)) for each in assets if each.file]
            compiled.mj = _compile_with_stand_ins(compiled)
            compiled.saved = compiled.spec.to_xml()
    except (ValueError, mujoco.FatalError, mujoco.UnexpectedError) as error:
        raise _refusal(str(error), path, compiled) from None
    return compiled


def _parsed(compiled: Compiled, path: Path) -> Any:
    # Passing the text supports any encoding, and relative paths still start at the file's folder.
    named, names = path.absolute().with_suffix(".xml"), [Path(each).name.lower() for each in compiled.includes]
    # MuJoCo would take a text for any include of the same name, whatever its folder.
    while named.name.lower() in names:
        named = named.with_name(f"_{named.name}")
    sources = compiled.sources
    while True:
        texts = {named.name: sources[0].text} | {
            Path(each.root.file).name: each.text
            for each, name, original in zip(sources[1:], names, compiled.sources[1:], strict=True)
            if each != original and names.count(name) == 1
        }
        try:
            given = {name: without_declaration(text).encode() for name, text in texts.items()}
            return mujoco_module().MjSpec.from_file(str(named), given)
        except ValueError as error:
            if len(compiled.refusals) >= MAX_REFUSALS or not (mended := without_refused(str(error), sources)):
                raise
            sources = mended[0]
            compiled.refusals.append(mended[1])


def _elements(root: Node, path: Path, sources: list[Lenient]) -> Iterator[tuple[str, Node]]:
    """Each element with its kind. Reading the includes here enforces kinelint's limits before MuJoCo opens them."""
    seen, count = {os.path.realpath(path)}, 0.0
    pending = [(child, "", 1.0) for child in reversed(root.children)]
    while pending:
        node, section, copies = pending.pop()
        children = node.children
        if node.tag == "include" and (name := node.attributes.get("file")):
            file = next(filter(is_file, (path.parent / name, Path(node.file).parent / name)), None)
            if file and os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                sources.append(read_lenient(file))
                children = sources[-1].root.children
            if len(seen) > MAX_INCLUDES:
                raise ReadError(f"the includes exceed the limit of {MAX_INCLUDES:,} files", node.file, node.line)
        elif node.tag == "default":
            continue
        elif section in _SECTIONS:
            yield section, node
            continue
        else:
            section = section or node.tag
            yield "joint" if node.tag == "freejoint" else node.tag, node
        if node.tag == "replicate" and node.attributes.get("count", "").strip().isdigit():
            copies *= float(node.attributes["count"])
        if copies > 1 and (count := count + copies) > MAX_COPIES:
            raise ReadError(f"`<replicate>` exceeds the limit of {MAX_COPIES:,} copies", node.file, node.line)
        pending += [(child, section, copies) for child in reversed(children)]


def _name_everything(compiled: Compiled, elements: list[tuple[str, Node]]) -> None:
    nameless: dict[tuple[str, int], list[Node]] = {}
    for kind, node in elements:
        if not node.attributes.get("name"):
            nameless.setdefault((kind, node.line), []).append(node)
    for kind, listed in _KINDS.items():
        parts = list(getattr(compiled.spec, listed))
        taken = {part.name for part in parts}
        for index, part in enumerate(parts):
            if part.name:
                continue
            owner = f"{part.parent.name}_" if kind in ("joint", "geom", "site", "camera") else ""
            name = f"{owner}{kind}_{index}"
            while name in taken:
                name += "_"
            part.name = name
            taken.add(name)
            compiled.made_up.add((kind, name))
            if (line := re.search(r"\d+", part.info)) and (same_line := nameless.get((kind, int(line[0])))):
                compiled.nodes[kind, name] = same_line.pop(0) if len(same_line) > 1 else same_line[0]


def _compile_with_stand_ins(compiled: Compiled) -> Any:
    spec = compiled.spec
    try:
        return spec.compile()
    except ValueError as error:
        if (
            "opening file" not in str(error)
            and "not found" not in str(error)
            and not any(map(_is_blank, compiled.files))
        ):
            raise
    sources = [spec.modelfiledir, *map(os.path.dirname, compiled.includes)] if spec.modelfiledir else []
    sources = [os.path.normpath(Path(each).absolute()) for each in sources]
    folders = [os.path.commonpath([each, sources[0]]) for each in sources]
    for assets, folder, missing in (
        (spec.meshes, spec.meshdir, compiled.missing_meshes),
        (spec.textures, spec.texturedir, compiled.missing_textures),
    ):
        for asset in assets:
            file = Path(folder, Path(asset.file).name if spec.strippath else asset.file)
            found = Path(spec.modelfiledir, file)
            if not asset.file or (is_file(found) and not _is_blank(found)):
                continue
            compiled.blank_textures += [str(found)] if is_file(found) and missing is compiled.missing_textures else []
            asset.name = asset.name or file.stem
            if any(file.is_relative_to(each) for each in folders):  # MuJoCo adds an included file's folder
                file = Path(os.path.relpath(file, spec.modelfiledir))
            missing[asset.name], asset.file, asset.content_type = file.as_posix(), "", ""
            if missing is compiled.missing_meshes:
                asset.uservert, asset.scale = _STAND_IN, [1.0, 1.0, 1.0]
            else:
                asset.builtin, asset.width, asset.height = mujoco_module().mjtBuiltin.mjBUILTIN_FLAT, 1, 1
    return spec.compile()


def _is_blank(file: Path | str) -> bool:
    """Whether the file is empty, or stands for one that Git LFS has not fetched."""
    with suppress(OSError), Path(file).open("rb") as stream:
        return (head := stream.read(40)) == b"" or head.startswith(b"version https://git-lfs")
    return False


def _refusal(message: str, path: Path, compiled: Compiled) -> ReadError:
    cause = ". ".join(line.strip(" .") for line in message.splitlines() if line.strip())
    if plugin := re.search(r"plugin (\S+) not found", cause):
        return MissingInputError(
            f"it needs the MuJoCo plugin `{plugin[1]}`, which the installed MuJoCo does not have", path
        )
    name, line = re.search(r"Element name '([^']*)'", cause), re.search(r"line (\d+)", cause)
    number = int(line[1]) if line else None
    found = [node for (_, key), node in compiled.nodes.items() if name and key == name[1] and node.line == number]
    if name and any(made_up == name[1] for _, made_up in compiled.made_up):
        cause = cause.replace(name[0], "Element without a name")
    cause = "MuJoCo refuses it: " + re.sub(r"^(XML )?Error: ", "", cause)
    found = found or _elements_meant(cause, number, compiled)
    return ReadError(cause, found[0].file, found[0].line) if found else ReadError(cause, path, number)


def _elements_meant(cause: str, line: int | None, compiled: Compiled) -> list[Node]:
    """For an element of an included file, MuJoCo gives no file, and often no line."""
    nodes = [node for root in (compiled.root, *compiled.included) for node in root.walk()]
    if "top-level default class" in cause:
        tops = (child for node in nodes if node.tag in ("mujoco", "mujocoinclude") for child in node.children)
        return [node for node in tops if node.tag == "default" and node.attributes.get("class", "main") != "main"]
    tag, quoted = re.search(r"Element '(\w+)'", cause), set(re.findall(r"'([^']+)'", cause))
    if tag and line:
        return [node for node in nodes if node.tag == tag[1] and node.line == line]
    quoted -= {tag[1]} if tag else set()
    named = (node for node in nodes if quoted & {node.tag, *node.attributes, *node.attributes.values()})
    return [] if line else [node for node in named if not tag or node.tag == tag[1]]
