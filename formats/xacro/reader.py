"""Expands xacro with the ROS `xacro` package, confined, and keeps each element's own file and line.

Each read gets a private copy of the package's module, in which the functions that evaluate, open files or print are
replaced. The `xacro` that other code imports is left alone.
"""

import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.dom import minidom

from ...core.errors import ReadError
from ...core.text_file import read_text
from ...core.xml_file import MAX_DEPTH, Node, read_xml
from ...core.yaml_file import MAX_YAML_BYTES, parse_yaml, scalar
from ...model.document import Model
from ..file_assets import FileAssets
from ..file_names import is_file, split_package
from ..ros.packages import Packages, is_folder, package_name
from ..urdf.reader import UrdfReader
from .confinement import private_xacro, replace_internals
from .expressions import Evaluator, Namespace, Refused, builtin_names, check_size

if TYPE_CHECKING:
    from ...core.settings import Settings

MAX_INCLUDES = 2000
MAX_INCLUDE_DEPTH = 50
MAX_ELEMENTS = 200_000

_UNITS = {"radians": 1, "degrees": math.pi / 180, "meters": 1, "millimeters": 0.001, "foot": 0.3048, "inches": 0.0254}
_UNIT_TAG = re.compile(rf"!({'|'.join(_UNITS)})[ \t]+(\"[^\"\n]*\"|'[^'\n]*'|[^\n#,\]}}]*[^\s#,\]}}])")
_MARKED_UNIT = re.compile(rf"!({'|'.join(_UNITS)}) (.*)")


def read_xacro(path: Path, settings: "Settings") -> Model:
    model = Model(format="xacro", source=str(path))
    model.assets = assets = FileAssets(path.parent, settings.packages)
    expansion = _Expansion(path, assets.packages, settings.xacro_args)
    UrdfReader(model).read(expansion.run())
    model.observed["included"] = expansion.included
    return model


class _Origin:
    """Where an element was written. minidom hands it on to the element's copies."""

    def __init__(self, file: str, line: int) -> None:
        self.file = file
        self.line = line

    def handle(self, _operation: int, key: str, _data: Any, _source: Any, copy: Any) -> None:
        if copy is not None:
            copy.setUserData(key, self, self)


class _Expansion:
    def __init__(self, path: Path, packages: Packages, arguments: dict[str, str]) -> None:
        self.xacro = private_xacro()
        self.path = path
        self.packages = packages
        self.arguments = {name: str(v).lower() if isinstance(v, bool) else str(v) for name, v in arguments.items()}
        self.evaluator = Evaluator(lambda value: isinstance(value, self.xacro.NameSpace | self.xacro.YamlDictWrapper))
        self.roots = [_project_of(packages.folder)]
        self.found: dict[str, str] = {}  # package by folder
        self.included: list[str] = []
        self.trees: dict[str, Node] = {}
        self.elements = 0
        self.at = _Origin(str(path), 1)
        self.confine()

    def confine(self) -> None:
        xacro = self.xacro
        eval_text = getattr(xacro, "eval_text", _silent)

        def bounded_text(text: str, symbols: Any) -> Any:
            if "$" not in text:
                return text
            if isinstance(result := eval_text(text, symbols), str):
                check_size(len(result))
                self.evaluator.spend(len(result) // 100)
            return result

        files = {"load_yaml": self.load_yaml, "abs_filename": self.resolve, "dotify": xacro.YamlDictWrapper}
        own = Namespace(files, arg=self.argument, fatal=_fatal, tokenize=_tokenize)
        silenced = dict.fromkeys(("message", "warning", "error", "print_location"), _silent)
        own.update(silenced)
        watched = ("eval_all", "handle_macro_call", "check_attrs")
        replacements: dict[str, Any] = {
            name: self.watched(getattr(xacro, name, _silent), name == "eval_all") for name in watched
        }
        replacements |= silenced | {
            "safe_eval": self.evaluator.evaluate,
            "eval_extension": self.substitute,
            "eval_text": bounded_text,
            "parse": self.parse,
            "get_include_files": self.include_files,
            "_global_symbols": builtin_names() | files | {"xacro": own},
        }
        replace_internals(xacro, replacements)

    def watched(self, function: Callable[..., Any], counts: bool) -> Callable[..., Any]:
        def watch(element: Any, *rest: Any) -> Any:
            self.at = element.getUserData("origin") or self.at
            self.elements += counts
            if self.elements > MAX_ELEMENTS:
                raise Refused(f"the macros expand to more elements than the limit of {MAX_ELEMENTS:,}")
            return function(element, *rest)

        return watch

    def run(self) -> Node:
        document = self.document(read_xml(self.path))
        try:
            self.xacro.init_stacks(str(self.path))
            self.xacro.process_doc(document, mappings=dict(self.arguments))
        except Exception as error:  # xacro lets through whatever an expression or a malformed macro raises
            raise self.explain(error) from None
        return self.node(document.documentElement, 0)

    def explain(self, error: BaseException) -> ReadError:
        text, inner = " ".join(str(error).split()) or type(error).__name__, error
        while isinstance(wrapped := getattr(inner, "exc", None), BaseException):
            inner = wrapped
        if isinstance(inner, ReadError):
            return inner
        if isinstance(inner, RecursionError):
            text = "macros or expressions nest past the limit of Python's stack; does one call itself without end?"
        return ReadError(f"the xacro cannot be expanded: {text[:400]}", self.at.file, self.at.line)

    def document(self, root: Node) -> minidom.Document:
        document = minidom.Document()

        def build(node: Node) -> minidom.Element:
            made = document.createElement(node.tag)
            for name, value in node.attributes.items():
                made.setAttributeNS(name.partition(":")[0] if ":" in name else None, name, value)
            origin = _Origin(node.file, node.line)
            made.setUserData("origin", origin, origin)  # type: ignore[arg-type]
            if node.text:
                made.appendChild(document.createTextNode(node.text))
            for child in node.children:
                made.appendChild(build(child))
            return made

        document.appendChild(build(root))
        return document

    def node(self, made: Any, depth: int) -> Node:
        origin = made.getUserData("origin") or self.at
        if depth > MAX_DEPTH:
            raise ReadError(f"the XML is nested deeper than the limit of {MAX_DEPTH} levels", origin.file, origin.line)
        node = Node(made.tagName, dict(made.attributes.items()), origin.file, origin.line)
        if node.tag in ("mesh", "texture") and "filename" in node.attributes:
            node.attributes["filename"] = self.as_written(node.attributes["filename"])
        node.text = "".join(child.data for child in made.childNodes if child.nodeType == child.TEXT_NODE).strip()
        node.children = [self.node(child, depth + 1) for child in made.childNodes if isinstance(child, minidom.Element)]
        return node

    def as_written(self, filename: str) -> str:
        """`$(find …)` is portable in the source, so the absolute path that it became is turned back."""
        bare = filename.removeprefix("file://")
        for folder in sorted(self.found, key=len, reverse=True):
            if bare.startswith(folder + "/"):
                return f"package://{self.found[folder]}{bare[len(folder) :]}"
        return bare if bare.startswith("package://") else filename

    def substitute(self, text: str) -> Any:
        command, *words = text[2:-1].split() or [""]
        if command == "eval":
            names = builtin_names() | {"true": True, "false": False}
            return str(self.evaluator.evaluate(" ".join(words), {k: scalar(v) for k, v in self.given.items()} | names))
        if command in ("cwd", "dirname") and not words:
            return Path(self.xacro.filestack[-1 if command == "dirname" else 0]).absolute().parent.as_posix()
        if command == "optenv" and words:
            return self.arguments.get(words[0], " ".join(words[1:]))
        if command in ("arg", "env") and len(words) == 1:
            return self.argument(words[0])
        if command == "find" and len(words) == 1:
            return self.find(words[0])
        raise Refused(f"`{text}` is not a substitution that xacro knows")

    @property
    def given(self) -> dict[str, str]:
        return self.xacro.substitution_args_context["arg"]

    def argument(self, name: str) -> str:
        if name not in self.given:
            raise Refused(f"`{name}` has no value. Give it a default, or set it under `xacro_args` in kinelint.yaml")
        return self.given[name]

    def find(self, package: str) -> str:
        """A package that is not here matters only if a file has to be read from it."""
        folders = self.packages.find(package) or self.packages.lookalikes(package)
        if not folders:
            return f"package://{package}"
        folder = folders[0].absolute()
        # A folder far above the model that merely has the name asked for is not thereby open to it.
        if folder not in self.packages.folder.parents[2:] or package_name(folder) or package in self.packages.given:
            self.roots.append(folder)
        self.found[folder.as_posix()] = package
        return folder.as_posix()

    def resolve(self, name: str) -> str:
        if packaged := split_package(name):
            if (folder := self.find(packaged[0])).startswith("package://"):
                package = packaged[0]
                raise Refused(f"the package `{package}` cannot be located. Name it with `--package {package}=DIR`")
            return f"{folder}/{packaged[1]}"
        return os.path.normpath(Path(self.xacro.filestack[-1]).parent / name.replace("\\", "/"))

    def admit(self, name: str) -> None:
        file = Path(os.path.normpath(Path(name).absolute()))
        inside = [file.relative_to(root) for root in map(os.path.normpath, self.roots) if file.is_relative_to(root)]
        if all(any(part.startswith(".") for part in relative.parts) for relative in inside):
            raise Refused(
                f"`{name}` is hidden or outside the model's project and packages, so kinelint does not read it"
            )
        self.included.append(name)
        if len(self.included) > MAX_INCLUDES or len(self.xacro.filestack) > MAX_INCLUDE_DEPTH:
            limits = f"{MAX_INCLUDES:,} files or {MAX_INCLUDE_DEPTH} levels"
            raise Refused(f"the includes go past the limit of {limits}; does `{file.name}` include itself?")

    def include_files(self, written: str, symbols: Any) -> list[str]:
        name = Path(self.resolve(str(self.xacro.eval_text(written, symbols))))
        if is_file(name) or not re.search(r"[*?[]", name.name):
            return [str(name)]
        return sorted(map(str, name.parent.glob(name.name)))

    def parse(self, _stream: None, name: str) -> minidom.Document:
        self.admit(name)
        if not is_file(Path(name)):
            self.xacro.filestack.pop()
            # xacro looks for an OSError to tell that an optional include is absent.
            raise self.xacro.XacroException(f"the included file `{name}`", exc=FileNotFoundError("is not there"))
        if name not in self.trees:
            self.trees[name] = read_xml(name)
        return self.document(self.trees[name])

    def load_yaml(self, written: str) -> Any:
        name = self.resolve(written)
        self.admit(name)
        text = read_text(name, MAX_YAML_BYTES)
        # Our YAML reader runs no tags, so xacro's unit tags are carried through it as text.
        text = _UNIT_TAG.sub(lambda tag: "'!{} {}'".format(tag[1], tag[2].strip("\"'")), text)
        return self.xacro.YamlListWrapper.wrap(self.with_units(parse_yaml(text, name, tolerate_repeats=True).data))

    def with_units(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {scalar(key) if key.isdigit() else key: self.with_units(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.with_units(item) for item in value]
        if isinstance(value, str) and (unit := _MARKED_UNIT.fullmatch(value)):
            return float(self.evaluator.evaluate(unit[2], builtin_names())) * _UNITS[unit[1]]
        return value


def _project_of(folder: Path) -> Path:
    """The repository or workspace around a model; failing that its package's parent, or its own folder's."""
    folders = [folder, *folder.parents]
    project = next((up for up in folders if up.name == "src" or is_folder(up / ".git")), None)
    return project or next((up for up in folders if package_name(up)), folder).parent


def _silent(*_: Any, **__: Any) -> str:
    return ""


def _fatal(*words: Any) -> None:
    raise Refused(" ".join(map(str, words)))


def _tokenize(text: str, sep: str = ",; ", skip_empty: bool = True) -> list[str]:
    return [word for word in re.split(f"[{re.escape(sep)}]", text) if word or not skip_empty]
