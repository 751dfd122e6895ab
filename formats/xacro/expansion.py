"""Expands xacro with a confined copy of the ROS `xacro` package, and keeps each element's source file and line."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from xml.dom import minidom

from ...core.cases import Case
from ...core.errors import MissingInputError, ReadError
from ...core.wording import listing
from ...core.xml_file import MAX_DEPTH, Node, parse_xml, read_xml_text
from ...core.yaml_file import scalar
from ..file_names import exists, is_file
from ..ros.packages import Packages
from .confinement import private_xacro, replace_internals
from .expressions import Evaluator, Namespace, Refused, builtin_names, check_size
from .files import XacroFiles, missing_packages
from .hints import what_was_meant
from .macros import called_by
from .old_syntax import OldSyntax, WithOldNames, is_call_without_prefix, modernise, without_prefix
from .own_warnings import DEPRECATED_YAML
from .slips import compared_with_text
from .yaml_data import load_yaml

MAX_INCLUDES = 2000
MAX_INCLUDE_DEPTH = 50
MAX_ELEMENTS = 200_000
PLACEHOLDER = "kinelint0placeholder"  # a trial value, to see which file names an argument becomes part of


class UndefinedNameError(ReadError):
    """A property, a block or a macro is not defined at the place where it is used."""


class _Origin:
    """Where an element was written. minidom passes it on to the element's copies."""

    def __init__(self, file: str, line: int) -> None:
        self.file = file
        self.line = line

    def handle(self, _operation: int, key: str, _data: Any, _source: Any, copy: Any) -> None:
        if copy is not None:
            copy.setUserData(key, self, self)


class Expansion:
    """One run of xacro. Afterwards, and also after a failure, its attributes say what the file used."""

    def __init__(
        self, path: Path, packages: Packages, arguments: Mapping[str, object], reads_old_tags: bool = True
    ) -> None:
        self.reads_old_tags = reads_old_tags
        self.xacro = private_xacro()
        self.path = path
        self.files = XacroFiles(packages)
        self.given = {name: str(v).lower() if isinstance(v, bool) else str(v) for name, v in arguments.items()}
        self.arguments = dict(self.given)  # xacro adds the defaults
        self.used_arguments: dict[str, str] = {}
        self.asked_for: set[str] = set()  # the arguments that the result depends on, with or without a value
        self.declared: set[str] = set()
        self.undeclared: set[str] = set()  # the arguments that are read before a `<xacro:arg>` gives their default
        self.included: list[str] = []
        self.include_places: list[tuple[str, str, int]] = []  # each included file, and where it is included
        self.called: set[str] = set()  # the names of the macros that were expanded
        self.skipped_packages: dict[str, tuple[str, int]] = {}  # absent ones, with the place of their first include
        self.misnamed_packages: dict[str, tuple[str, int]] = {}  # absent ones, whose file the own package has
        self.guessed: set[str] = set()  # the files that were read in their place
        self.old_syntax: list[OldSyntax] = []
        self.invalid_names: dict[str, OldSyntax] = {}  # of properties; they do no harm unless an expression reads one
        self.text_comparisons: dict[tuple[str, int], Case] = {}
        self.warnings: dict[tuple[str, str, int], None] = {}  # what xacro would print, with the file and the line
        self.evaluator = Evaluator(lambda value: isinstance(value, self.xacro.NameSpace | self.xacro.YamlDictWrapper))
        self.trees: dict[str, Node] = {}
        self.visited: set[tuple[str, int]] = set()  # the file and line of each element that was expanded
        self.elements = 0
        self.calls: list[_Origin] = []
        self.at = _Origin(str(path), 1)
        self.confine()

    def confine(self) -> None:
        original = dict(vars(self.xacro))

        def eval_text(text: str, symbols: Any) -> Any:
            if "$" not in text:
                return text
            if isinstance(result := original["eval_text"](text, symbols), str):
                check_size(len(result))
                self.evaluator.spend(len(result) // 100)
            return result

        def check_attrs(element: Any, *names: Any) -> Any:
            if element.tagName == "xacro:arg":
                self.declared.add(element.getAttribute("name"))
            return original["check_attrs"](element, *names)

        def is_valid_name(name: str) -> bool:
            if not original["is_valid_name"](name):
                description = f"the property `{name}` has no valid Python name, which today's xacro refuses"
                self.invalid_names[name] = OldSyntax(description, self.at.file, self.at.line)
                self.old_syntax.append(self.invalid_names[name])
            return True

        def handle_macro_call(element: Any, macros: Any, symbols: Any) -> Any:
            if element.tagName in macros and self.is_old_call(element, macros[element.tagName]):
                self.old_syntax.append(without_prefix(element.tagName, self.at.file, self.at.line))
                element.tagName = element.nodeName = f"xacro:{element.tagName}"
            if element.tagName.startswith("xacro:"):
                self.called.add(element.tagName[6:].rpartition(".")[2])
            self.calls.append(self.at)
            result = original["handle_macro_call"](element, macros, symbols)
            self.calls.pop()  # after a failure, the calls that led to it remain
            return result

        def warning(text: str) -> None:
            self.warnings[text, self.at.file, self.at.line] = None

        def deprecated_load_yaml(name: str) -> Any:
            warning(DEPRECATED_YAML)
            return self.load_yaml(name)

        silenced = dict.fromkeys(("message", "warning", "error", "print_location"), _silent)
        files = {"load_yaml": self.load_yaml, "abs_filename": self.resolve, "dotify": self.xacro.YamlDictWrapper}
        own = Namespace(files | silenced, arg=self.argument, fatal=_fatal, tokenize=_tokenize)
        self.global_names = builtin_names() | files | {"xacro": own, "load_yaml": deprecated_load_yaml}
        replacements = {
            "warning": warning,
            "safe_eval": self.evaluate,
            "eval_extension": self.substitute,
            "eval_text": eval_text,
            "eval_all": self.located(partial(self.expand_element, original["eval_all"]), counts=True),
            "check_attrs": self.located(check_attrs),
            "handle_macro_call": self.located(handle_macro_call),
            "is_valid_name": is_valid_name,
            "parse": self.parse,
            "get_include_files": self.include_files,
            "_global_symbols": self.global_names,
        }
        replace_internals(self.xacro, silenced | replacements)

    def expand_element(self, by_xacro: Callable[..., None], element: Any, *scope: Any) -> None:
        by_xacro(element, *scope)

    def located(self, function: Callable[..., Any], counts: bool = False) -> Callable[..., Any]:
        def track(element: Any, *rest: Any) -> Any:
            self.at = element.getUserData("origin") or self.at
            self.visited.add((self.at.file, self.at.line))
            self.elements += counts
            if self.elements > MAX_ELEMENTS:
                raise Refused(f"the macros expand to more elements than the limit of {MAX_ELEMENTS:,}")
            return function(element, *rest)

        return track

    def is_old_call(self, element: Any, macro: Any) -> bool:
        parent = element.parentNode.tagName
        in_robot = parent.startswith("xacro:") or parent in (
            "robot",
            "link",
            "joint",
            "visual",
            "collision",
            "inertial",
        )
        is_macro = isinstance(macro, self.xacro.Macro) and macro not in self.xacro.macrostack
        return in_robot and is_macro and is_call_without_prefix(element, macro)

    def run(self, definitions_first: bool = False) -> Node:
        """Raises ReadError. With `definitions_first`, macros and properties can be used before they are defined."""
        root = self.tree(str(self.path))
        try:
            self.xacro.init_stacks(str(self.path))
            if definitions_first:
                root.children[:0] = list(self.definitions_in(root, set()))
            document = self.document(root)
            self.xacro.process_doc(document, mappings=self.arguments)
        except Exception as error:  # xacro lets through whatever an expression or a malformed macro raises
            raise self.explain(error) from None
        return self.node(document.documentElement, 0)

    def definitions_in(self, parent: Node, seen: set[str]) -> Iterator[Node]:
        for node in parent.children:
            if node.tag == "xacro:macro" or (node.tag == "xacro:property" and "$" not in node.attributes["name"]):
                yield node
            elif node.tag != "xacro:include":
                yield from self.definitions_in(node, seen)
            elif "ns" not in node.attributes:
                with suppress(ReadError, Refused, self.xacro.XacroException):
                    written = self.xacro.eval_text(node.attributes.get("filename", ""), {})
                    if (name := self.files.resolve(written, node.file)) not in seen:
                        seen.add(name)
                        self.admit(name)
                        yield from self.definitions_in(self.tree(name), seen)

    def explain(self, error: BaseException) -> ReadError:
        text, inner = " ".join(str(error).split()) or type(error).__name__, error
        while isinstance(wrapped := getattr(inner, "exc", None), BaseException):
            inner = wrapped
        expression = text.partition("when evaluating expression")[2]
        for name, found in self.invalid_names.items():
            if name and re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.])", expression):
                return ReadError(f"the xacro cannot be expanded: {found.description}", found.file, found.line)
        if isinstance(inner, FileNotFoundError) and (names := self.defaults_behind(inner.filename)):
            values = " and ".join(f"`{name}` is `{self.arguments[name]}`" for name in names).replace("``", "empty")
            reason = f"by default {values}, and so it asks for `{inner.filename}`, which is not a file"
            inner = _missing_arguments(names, reason)
        elif isinstance(inner, _Fatal) and (names := self.empty_defaults()):
            inner = _missing_arguments(names, f"with the defaults it stops and says: {str(inner)[:200].rstrip('.')}")
        # xacro has one type of exception, so only its text tells these cases apart.
        is_undefined = isinstance(inner, NameError) or str(inner).startswith(("unknown macro", "Undefined"))
        lacks_default = isinstance(inner, MissingInputError) and set(inner.arguments) - self.arguments.keys()
        if (is_undefined or lacks_default) and self.skipped_packages:  # a skipped file may define it
            return self.missing_packages()
        if isinstance(inner, ReadError):
            if inner.file is None:
                inner.file, inner.line = self.at.file, self.at.line
            return inner
        if isinstance(inner, RecursionError):
            text = "the macros or expressions are nested too deeply. Does one of them call itself without end?"
        elif isinstance(inner, FileNotFoundError):
            text = f"the included file `{inner.filename}` does not exist"
        kind = UndefinedNameError if is_undefined else ReadError
        advice, meant = what_was_meant(text, self.trees.values(), self.path)
        if "parameter" in text and self.calls and (macro := self.definition_of(self.calls[-1])):
            advice, meant = (
                f" The macro is defined in line {macro.line} of {Path(macro.file).name}.",
                [(macro.file, macro.line)],
            )
        if isinstance(inner, KeyError | AttributeError) and not is_undefined:
            loaded = [name for name in dict.fromkeys(self.included[::-1]) if name.endswith((".yaml", ".yml"))][:4]
            advice += f" The key may be missing from {listing(Path(name).name for name in loaded)}." * bool(loaded)
            meant = [*meant, *((name, 1) for name in loaded)]
        callers = [(each.file, each.line) for each in reversed(self.calls) if each is not self.at][:3]
        if callers:
            advice += f" The macro is called in line {callers[0][1]} of {Path(callers[0][0]).name}."
        failure = kind(
            f"the xacro cannot be expanded: {text[:400].rstrip('.')}{'.' * bool(advice)}{advice}",
            self.at.file,
            self.at.line,
        )
        failure.related = [*meant, *callers]
        return failure

    def definition_of(self, call: _Origin) -> Node | None:
        nodes = [node for tree in self.trees.values() for node in tree.walk()]
        called = {called_by(node) for node in nodes if (node.file, node.line) == (call.file, call.line)}
        return next(
            (node for node in nodes if node.tag == "xacro:macro" and node.attributes.get("name") in called), None
        )

    def missing_packages(self) -> MissingInputError:
        error = missing_packages(list(self.skipped_packages))
        error.file, error.line = next(iter(self.skipped_packages.values()))
        return error

    def empty_defaults(self) -> list[str]:
        return [name for name, value in self.used_arguments.items() if not value and name not in self.given]

    def defaults_behind(self, absent: str) -> list[str]:
        """The arguments that were left at a default which leads to an absent file."""
        path = Path(absent)
        first_absent = next((part.name for part in (*reversed(path.parents), path) if not exists(part)), "")
        defaults = {name: value for name, value in self.used_arguments.items() if name not in self.given}
        named = [name for name, value in defaults.items() if value and value in re.split(r"[._-]", first_absent)]
        named += [
            name for name, value in defaults.items() if value and value in (first_absent, Path(first_absent).stem)
        ]
        return list(dict.fromkeys(named)) or [name for name in self.empty_defaults() if self.fills(name)]

    def fills(self, name: str) -> bool:
        """Whether a value for an empty argument changes the name of the file that the expansion stops at."""
        if PLACEHOLDER in self.given.values():
            return False
        trial = Expansion(self.path, self.files.packages, self.given | {name: PLACEHOLDER})
        with suppress(ReadError):
            trial.run()
        return bool(trial.included) and PLACEHOLDER in trial.included[-1]

    def tree(self, name: str) -> Node:
        if name not in self.trees:
            self.trees[name] = parse_xml(read_xml_text(name), name, text_nodes=True)
            if self.reads_old_tags:
                modernise(self.trees[name], self.old_syntax)
        return self.trees[name]

    def document(self, root: Node) -> minidom.Document:
        document = minidom.Document()

        def build(node: Node) -> minidom.Element:
            made = document.createElement(node.tag)
            for name, value in node.attributes.items():
                made.setAttributeNS(name.partition(":")[0] if ":" in name else None, name, value)
            origin = _Origin(node.file, node.line)
            made.setUserData("origin", origin, origin)  # type: ignore[arg-type]
            for child in node.children:
                made.appendChild(document.createTextNode(child.text) if child.tag == "#text" else build(child))
            return made

        document.appendChild(build(root))
        return document

    def node(self, made: Any, depth: int) -> Node:
        origin = made.getUserData("origin") or self.at
        if depth > MAX_DEPTH:
            raise ReadError(f"the XML is nested deeper than the limit of {MAX_DEPTH} levels", origin.file, origin.line)
        node = Node(made.tagName, dict(made.attributes.items()), origin.file, origin.line)
        if node.tag in ("mesh", "texture") and "filename" in node.attributes:
            node.attributes["filename"] = self.files.as_written(node.attributes["filename"])
        node.text = "".join(child.data for child in made.childNodes if child.nodeType == child.TEXT_NODE).strip()
        node.children = [self.node(child, depth + 1) for child in made.childNodes if isinstance(child, minidom.Element)]
        return node

    def evaluate(self, expression: str, names: Any, _locals: Any = None) -> Any:
        value = self.evaluator.evaluate(expression, WithOldNames(names) if "__" in str(expression) else names)
        if isinstance(value, bool) and (case := compared_with_text(expression, names, self.at.file, self.at.line)):
            self.text_comparisons[self.at.file, self.at.line] = case
        return value

    def substitute(self, text: str) -> Any:
        command, *words = text[2:-1].split() or [""]
        if command == "eval":
            self.asked_for.update(mentioned := re.findall(r"\w+", text))
            arguments = {name: scalar(self.argument(name)) for name in mentioned if name in self.arguments}
            names = builtin_names() | {"true": True, "false": False, "arg": lambda name: scalar(self.argument(name))}
            return str(self.evaluate(" ".join(words), arguments | names))
        if command in ("cwd", "dirname") and not words:
            return Path(self.xacro.filestack[-1 if command == "dirname" else 0]).absolute().parent.as_posix()
        if command == "optenv" and words:
            self.asked_for.add(words[0])
            return self.argument(words[0]) if words[0] in self.given else " ".join(words[1:])
        if command in ("arg", "env") and len(words) == 1:
            return self.argument(words[0])
        if command == "find" and len(words) == 1:
            return self.files.find(words[0])
        raise Refused(f"`{text}` is not a substitution that xacro knows")

    def argument(self, name: str) -> str:
        self.asked_for.add(name)
        if name not in self.arguments:
            raise _missing_arguments([name], "it has no default at the place where it is used")
        value = self.arguments[name]
        if name in self.given:  # a launch file would have expanded `$(find …)` in it
            value = re.sub(r"\$\(find ([\w-]+)\)", lambda package: self.files.find(package[1]), value)
        self.used_arguments[name] = value
        self.undeclared |= {name} - self.declared
        return value

    def resolve(self, name: str) -> str:
        return self.files.resolve(name, self.xacro.filestack[-1])

    def admit(self, name: str) -> None:
        self.included.append(name)
        if not is_file(Path(name)):
            # xacro looks for an OSError to tell that an optional include is absent.
            raise self.xacro.XacroException(exc=FileNotFoundError(2, "does not exist", name))
        self.files.require_readable(name)
        if len(self.included) > MAX_INCLUDES or len(self.xacro.filestack) > MAX_INCLUDE_DEPTH:
            limits = f"{MAX_INCLUDES:,} files or {MAX_INCLUDE_DEPTH} levels"
            raise Refused(f"the includes exceed the limit of {limits}. Does `{Path(name).name}` include itself?")

    def include_files(self, written: str, symbols: Any) -> list[str]:
        evaluated = str(self.xacro.eval_text(written, symbols))
        try:
            name = Path(self.resolve(evaluated))
        except MissingInputError as error:  # the robot may use nothing from that file
            if own := self.files.in_own_package(evaluated, self.xacro.filestack):
                self.misnamed_packages.setdefault(error.packages[0], (self.at.file, self.at.line))
                self.guessed.add(own)
                return self.unless_repeated(own)
            self.skipped_packages.setdefault(error.packages[0], (self.at.file, self.at.line))
            return []
        if str(name) in self.guessed:
            return self.unless_repeated(str(name))
        if not is_file(name) and (other := self.files.from_other_folder(evaluated)):
            description = f"`{evaluated}` is not relative to this file, so today's xacro does not find it"
            self.old_syntax.append(OldSyntax(description, self.at.file, self.at.line))
            return [other]
        if is_file(name) or not re.search(r"[*?[]", name.name):
            return [str(name)]
        return sorted(map(str, name.parent.glob(name.name)))

    def unless_repeated(self, name: str) -> list[str]:
        """A guess must not make errors, as a second copy of a file's materials or links would."""
        if name in self.included and not self.xacro.macrostack:
            return [name] if any(each.tag.startswith("xacro:") for each in self.tree(name).children) else []
        return [name]

    def parse(self, _stream: None, name: str) -> minidom.Document:
        self.include_places.append((name, self.at.file, self.at.line))
        try:
            self.admit(name)
        except self.xacro.XacroException:
            self.xacro.filestack.pop()
            raise
        return self.document(self.tree(name))

    def load_yaml(self, written: str) -> Any:
        self.admit(name := self.resolve(written))
        data = load_yaml(name, lambda expression: self.evaluate(expression, self.global_names))
        return self.xacro.YamlListWrapper.wrap(data)


class _Fatal(Refused):
    """The file called `xacro.fatal`."""


def _missing_arguments(names: list[str], reason: str) -> MissingInputError:
    needed = " or ".join(f"`{name}`" for name in names)
    advice = f"Pass `--xacro-arg {names[0]}=VALUE`, set `xacro_args` in kinelint.yaml, or run `kinelint init`"
    return MissingInputError(f"it needs a value for the xacro argument {needed}: {reason}. {advice}", arguments=names)


def _silent(*_: Any, **__: Any) -> str:
    return ""


def _fatal(*words: Any) -> None:
    raise _Fatal(" ".join(map(str, words)))


def _tokenize(text: str, sep: str = ",; ", skip_empty: bool = True) -> list[str]:
    return [word for word in re.split(f"[{re.escape(sep)}]", text) if word or not skip_empty]
