"""The text of a robot's xacro files: its macros, and what they read and define."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import cached_property

from ...core.cases import Place
from ...core.xml_file import Node

_PARAMETER = re.compile(r"""(\*{0,2})([^\s:=*]+)(:?=(?:\^\|?)?(?:\$\{.*?\}|\$\(.*?\)|'[^']*'|"[^"]*"|\S)*)?""")
EXPRESSION = re.compile(r"\$\{(.*?)\}", re.DOTALL)
PREFIX = re.compile(r"(\w+_)?(prefix|namespace|ns)|(robot|arm)_(name|id)")  # what tells two robots apart
_LEADING_PREFIX = re.compile(r"^\$(\{|\(arg )\w*prefix[})]")


class Macro:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.name = node.attributes.get("name", "").removeprefix("xacro:")
        self.defaults = {found[2]: found[3] for found in _PARAMETER.finditer(node.attributes.get("params", ""))}
        self.body = [inner for child in node.children for inner in child.walk()]

    @property
    def required(self) -> list[str]:
        """The parameters without a default, blocks aside."""
        return [
            each[2] for each in _PARAMETER.finditer(self.node.attributes.get("params", "")) if not (each[1] or each[3])
        ]

    @cached_property
    def text(self) -> str:
        return "\n".join(text for node in self.body for text in (node.text, *node.attributes.values()))

    @cached_property
    def reads(self) -> set[str]:
        """The names in its expressions, its blocks, and the parameters that it takes over from its caller."""
        expressions = " ".join(EXPRESSION.findall(self.text + self.node.attributes.get("params", "")))
        blocks = {node.attributes.get("name", "") for node in self.body if node.tag == "xacro:insert_block"}
        return {*re.findall(r"\w+", expressions), *blocks}

    @cached_property
    def inherits(self) -> set[str]:
        forwarded = {name for name, default in self.defaults.items() if "^" in (default or "")}
        return self.reads - self.defaults.keys() | forwarded

    @property
    def prefix(self) -> str | None:
        return next((name for name in self.defaults if re.fullmatch(r"(\w+_)?prefix", name)), None)

    def place(self, node: Node) -> Place:
        return Place("macro", self.name, None, node.file, node.line)


def called_by(node: Node) -> str:
    return re.split(r"[:.]", node.tag)[-1] if node.tag.startswith("xacro:") else ""


def definitions_in(parent: Node) -> Iterator[Node]:
    """The links and joints, without the `<joint>` of a transmission or of ros2_control."""
    for node in parent.children:
        if node.tag == "link" or (node.tag == "joint" and "type" in node.attributes):
            yield node
        elif node.tag in ("xacro:if", "xacro:unless", "robot"):
            yield from definitions_in(node)


def outside_macros(parent: Node) -> Iterator[Node]:
    for node in parent.children:
        if node.tag != "xacro:macro":
            yield from (node, *outside_macros(node))


class Sources:
    """`called` has the names of the macros that the expansion met."""

    def __init__(self, trees: Iterable[Node], called: set[str]) -> None:
        self.roots = list(trees)
        self.nodes = [node for root in self.roots for node in root.walk()]
        macros = [Macro(node) for node in self.nodes if node.tag == "xacro:macro"]
        self.by_name: dict[str, list[Macro]] = {}
        for macro in macros:
            self.by_name.setdefault(macro.name, []).append(macro)
        self.used = [macro for macro in macros if macro.name in called]
        top = self.roots[0].children
        self.arguments = {node.attributes.get("name", ""): node for node in top if node.tag == "xacro:arg"}

    @cached_property
    def in_use(self) -> list[tuple[Macro | None, Node]]:
        """Each element outside the macros or in one that is called, with that macro."""
        outside: list[tuple[Macro | None, Node]] = [
            (None, node) for root in self.roots for node in outside_macros(root)
        ]
        return outside + [(macro, node) for macro in self.used for node in outside_macros(macro.node)]

    @property
    def parents(self) -> list[Node]:
        return [*self.roots, *(macro.node for macro in self.used), *(node for _, node in self.in_use)]

    @cached_property
    def all_arguments(self) -> set[str]:
        """Those of the included files too."""
        return {node.attributes.get("name", "") for node in self.nodes if node.tag == "xacro:arg"}

    @cached_property
    def namespaces(self) -> set[str]:
        return {node.attributes["ns"] for node in self.nodes if node.tag == "xacro:include" and "ns" in node.attributes}

    @property
    def element_names(self) -> set[str]:
        return {node.attributes.get("name", "") for node in self.nodes}

    def optional_names(self, visited: Container[tuple[str, int]]) -> list[str]:
        """The links, joints and sensors that these arguments leave out, without their prefixes."""
        defined = (node for node in self.nodes if node.tag in ("link", "sensor") or node.find("parent"))
        names = (node.attributes.get("name", "") for node in defined if (node.file, node.line) not in visited)
        return sorted({name for each in names if "$" not in (name := _LEADING_PREFIX.sub("", each))})

    @cached_property
    def read_arguments(self) -> set[str]:
        texts = (text for node in self.nodes for text in (node.text, *node.attributes.values()))
        return {word for text in texts if "arg" in text or "$(eval" in text for word in re.findall(r"[\w-]+", text)}

    @cached_property
    def names(self) -> set[str]:
        """Those of the properties, arguments and parameters."""
        declared = {
            node.attributes.get("name", "") for node in self.nodes if node.tag in ("xacro:property", "xacro:arg")
        }
        return declared | {name for macros in self.by_name.values() for macro in macros for name in macro.defaults}
