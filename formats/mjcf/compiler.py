"""Compiles an MJCF file with MuJoCo, and remembers which element of the file each compiled part came from."""

import os
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ...core.cases import Case
from ...core.errors import MissingInputError, ReadError
from ...core.lenient_xml import Lenient, parse_lenient, read_lenient
from ...core.text_file import LFS_POINTER
from ...core.xml_file import Node, without_declaration
from ..file_names import is_file
from .refused_elements import elements_meant, refused_element
from .shells import make_shell, move_shells_to_meshes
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
_IN_BODIES = ("body", "joint", "geom", "site", "camera")
_STAND_IN = [0.01 * value for value in (0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1)]  # a tetrahedron


class Written(NamedTuple):
    kind: str
    node: Node
    body: Node | None  # the one that holds it


class RefusalError(ReadError):
    """MuJoCo refuses the model."""

    sources: Sequence[Lenient] = ()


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
    replaced: Mapping[str, str] = field(default_factory=dict)  # texts that stand in for included files
    includes_of: dict[Node, Node] = field(default_factory=dict)  # the root of each `<include>`'s file
    files: list[str] = field(default_factory=list)  # the includes, meshes and textures
    refusals: list[Case] = field(default_factory=list)  # what had to be left out or changed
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


def compile_mjcf(text: str, path: Path, replaced: Mapping[str, str] | None = None) -> Compiled:
    """Every element gets a name, and a missing mesh or texture gets a stand-in. Raises ReadError."""
    source = parse_lenient(text, str(path))
    compiled = Compiled(source.root, sources=[source], replaced=replaced or {})
    if (root := compiled.root).tag != "mujoco":
        raise ReadError(f"the file holds no robot: it starts with `<{root.tag}>`, not `<mujoco>`", path, root.line)
    elements = list(_elements(compiled, path))
    compiled.files += compiled.includes
    compiled.nodes = {(kind, name): node for kind, node, _ in elements if (name := node.attributes.get("name"))}
    mujoco = mujoco_module(path)
    try:
        with quiet(mujoco):
            compiled.spec = _parsed(compiled, path)
            compiled.in_degrees = bool(compiled.spec.compiler.degree)
            _name_everything(compiled, elements)
            spec = compiled.spec
            for assets, folder in ((spec.meshes, spec.meshdir), (spec.textures, spec.texturedir)):
                compiled.files += [str(Path(spec.modelfiledir, folder, each.file)) for each in assets if each.file]
            compiled.mj = _compile_with_shells(compiled, path)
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
            if (each != original or each.root.file in compiled.replaced) and names.count(name) == 1
        }
        try:
            given = {name: without_declaration(text).encode() for name, text in texts.items()}
            return mujoco_module().MjSpec.from_file(str(named), given)
        except ValueError as error:
            if len(compiled.refusals) >= MAX_REFUSALS or not (mended := without_refused(str(error), sources)):
                raise
            sources = mended[0]
            compiled.refusals.append(mended[1])


def _elements(compiled: Compiled, path: Path) -> Iterator[Written]:
    """Reading the includes here enforces kinelint's limits before MuJoCo opens them."""
    seen, count = {os.path.realpath(path)}, 0.0
    pending: list[tuple[Node, str, float, Node | None]] = [
        (each, "", 1.0, None) for each in compiled.root.children[::-1]
    ]
    while pending:
        node, section, copies, body = pending.pop()
        children = node.children
        if node.tag == "include" and (name := node.attributes.get("file")):
            file = next(filter(is_file, (path.parent / name, Path(node.file).parent / name)), None)
            if file and os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                text = compiled.replaced.get(str(file))
                compiled.sources.append(source := parse_lenient(text, str(file)) if text else read_lenient(file))
                compiled.includes_of[node], children = source.root, source.root.children
            if len(seen) > MAX_INCLUDES:
                raise ReadError(f"the includes exceed the limit of {MAX_INCLUDES:,} files", node.file, node.line)
        elif node.tag == "default":
            continue
        elif section in _SECTIONS:
            yield Written(section, node, None)
            continue
        else:
            section = section or node.tag
            yield Written("joint" if node.tag == "freejoint" else node.tag, node, body)
        if node.tag == "replicate" and node.attributes.get("count", "").strip().isdigit():
            copies *= float(node.attributes["count"])
        if copies > 1 and (count := count + copies) > MAX_COPIES:
            raise ReadError(f"`<replicate>` exceeds the limit of {MAX_COPIES:,} copies", node.file, node.line)
        pending += [(child, section, copies, node if node.tag == "body" else body) for child in reversed(children)]


def _name_everything(compiled: Compiled, elements: list[Written]) -> None:
    nameless: dict[tuple[str, int], list[Node]] = {}
    siblings: dict[tuple[str, Node | None], list[Node]] = {}
    for kind, node, body in elements:
        siblings.setdefault((kind, body), []).append(node)
        if not node.attributes.get("name"):
            nameless.setdefault((kind, node.line), []).append(node)
    for kind, listed in _KINDS.items():
        parts = list(getattr(compiled.spec, listed))
        taken = {part.name for part in parts}
        for index, part in enumerate(parts):
            if part.name:
                continue
            owner = f"{part.parent.name}_" if kind in _IN_BODIES[1:] else ""
            name = f"{owner}{kind}_{index}"
            while name in taken:
                name += "_"
            part.name = name
            taken.add(name)
            compiled.made_up.add((kind, name))
            if (line := re.search(r"\d+", part.info)) and (same_line := nameless.get((kind, int(line[0])))):
                compiled.nodes[kind, name] = same_line.pop(0) if len(same_line) > 1 else same_line[0]
        if compiled.sources[1:] and any(
            each == kind and (each, name) not in compiled.nodes for each, name in compiled.made_up
        ):
            _match_by_order(compiled, kind, parts[kind == "body" :], siblings)


def _match_by_order(
    compiled: Compiled, kind: str, parts: list[Any], siblings: dict[tuple[str, Node | None], list[Node]]
) -> None:
    """MuJoCo knows no lines in included files, but it keeps the order of the elements of each body or section."""
    by_owner: dict[str, list[str]] = {}
    for part in parts:
        by_owner.setdefault(part.parent.name if kind in _IN_BODIES else "world", []).append(part.name)
    for owner, names in by_owner.items():
        body = compiled.nodes.get(("body", owner))
        nodes = siblings.get((kind, body), []) if body or owner == "world" else []
        pairs = list(zip(names, nodes, strict=True)) if len(names) == len(nodes) else []
        if all(node.attributes.get("name", name) == name for name, node in pairs):
            compiled.nodes |= {(kind, name): node for name, node in pairs}


def _compile_with_shells(compiled: Compiled, path: Path) -> Any:
    """A mesh without a volume is refused, but must not hide the rest of the model."""
    compiled.refusals += move_shells_to_meshes(compiled.spec, compiled.nodes, path)
    while True:
        try:
            return _compile_with_stand_ins(compiled)
        except ValueError as error:
            case = make_shell(compiled.spec, _refusal(str(error), path, compiled))
            if case is None or len(compiled.refusals) >= MAX_REFUSALS:
                raise
            compiled.refusals.append(case)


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
        return (head := stream.read(40)) == b"" or head.startswith(LFS_POINTER)
    return False


def _refusal(message: str, path: Path, compiled: Compiled) -> ReadError:
    cause = ". ".join(line.strip(" .") for line in message.splitlines() if line.strip())
    if plugin := re.search(r"plugin (\S+) not found", cause):
        return MissingInputError(
            f"it needs the MuJoCo plugin `{plugin[1]}`, which the installed MuJoCo does not have", path
        )
    name, line = re.search(r"Element name '([^']*)'", cause), re.search(r"line (\d+)", cause)
    number = int(line[1]) if line else 0
    found = [node for (_, key), node in compiled.nodes.items() if name and key == name[1] and number in (0, node.line)]
    if name and any(made_up == name[1] for _, made_up in compiled.made_up):
        cause = cause.replace(name[0], "Element without a name")
    cause = "MuJoCo refuses it: " + re.sub(r"^(XML )?(Error: )+|, line 0$", "", cause)
    if compiled.spec is None and (node := refused_element(message, compiled.root, compiled.includes_of)):
        found = [node]
    found = found or elements_meant(cause, number, [compiled.root, *compiled.included])
    error = RefusalError(cause, found[0].file, found[0].line) if found else RefusalError(cause, path, number or None)
    error.sources = compiled.sources
    if not found:
        return error
    if repeated := re.search(r"repeated name '([^']*)'", cause):
        namesakes = (node for each in compiled.sources for node in each.root.walk() if node.tag == found[0].tag)
        found += [node for node in namesakes if node.attributes.get("name") == repeated[1] and node is not found[0]]
    # An included file often relies on the file that includes it, for its classes and assets.
    includers, file = {root.file: node for node, root in compiled.includes_of.items()}, found[0].file
    related = found[1:4]
    while include := includers.pop(file, None):
        related, file = [*related, include], include.file
    error.related = [(node.file, node.line) for node in related]
    return error
