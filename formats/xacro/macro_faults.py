"""Finds mistakes in the text of the macros that a robot calls: unused parameters, and names that lack the prefix."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from ...core.cases import Case, Place, excused, fail
from ...core.xml_file import Node
from ...model.references import xml_attribute_refers, xml_text_refers

_PARAMETER = re.compile(r"""(\*{0,2})([^\s:=*]+)(:?=(?:\^\|?)?(?:\$\{.*?\}|\$\(.*?\)|'[^']*'|"[^"]*"|\S)*)?""")
_EXPRESSION = re.compile(r"\$\{(.*?)\}", re.DOTALL)
_PLACES_THE_PART = re.compile(r"(?!no_|use_)(\w+_)?(prefix|origin|parent|xyz|rpy)")
_CONTAINERS = ("xacro:macro", "xacro:if", "xacro:unless", "robot")


class Macro:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.name = node.attributes.get("name", "").removeprefix("xacro:")
        self.defaults = {found[2]: found[3] for found in _PARAMETER.finditer(node.attributes.get("params", ""))}
        self.body = [inner for child in node.children for inner in child.walk()]

    @cached_property
    def text(self) -> str:
        return "\n".join(text for node in self.body for text in (node.text, *node.attributes.values()))

    @cached_property
    def reads(self) -> set[str]:
        """The names in its expressions, its blocks, and the parameters that it takes over from its caller."""
        expressions = " ".join(_EXPRESSION.findall(self.text + self.node.attributes.get("params", "")))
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


def _called(node: Node) -> str:
    return re.split(r"[:.]", node.tag)[-1] if node.tag.startswith("xacro:") else ""


def _definitions(parent: Node) -> Iterator[Node]:
    """The links and joints, without the `<joint>` of a transmission or of ros2_control."""
    for node in parent.children:
        if node.tag == "link" or (node.tag == "joint" and "type" in node.attributes):
            yield node
        elif node.tag in _CONTAINERS[1:]:
            yield from _definitions(node)


def macro_faults(trees: Iterable[Node], called: set[str]) -> Iterator[tuple[str, Case]]:
    """Yields each fault with its rule. `called` has the tags that the expansion met."""
    roots = list(trees)
    macros = [Macro(node) for root in roots for node in root.walk() if node.tag == "xacro:macro"]
    by_name: dict[str, list[Macro]] = {}
    for macro in macros:
        by_name.setdefault(macro.name, []).append(macro)
    used = [macro for macro in macros if macro.name in called]
    names = [node.attributes.get("name", "") for top in (*roots, *(m.node for m in used)) for node in _definitions(top)]
    prefixed = {found[1] for name in names if (found := re.fullmatch(r"\$\{\w*prefix\}[_/]?(.+)", name))} - set(names)
    arguments = {node.attributes.get("name", ""): node for node in roots[0].children if node.tag == "xacro:arg"}
    yield from (("xacro.parameters", case) for case in _unread_arguments(roots, arguments, by_name))
    for macro in used:
        yield from (("xacro.parameters", case) for case in _unused(macro, by_name))
        yield from (("xacro.parameters", case) for case in _not_passed(macro, used, arguments, by_name))
        if macro.prefix in macro.reads:
            yield from (("xacro.prefix", case) for case in _without_prefix(macro, prefixed, by_name))


def _outside_macros(parent: Node) -> Iterator[Node]:
    for node in parent.children:
        if node.tag != "xacro:macro":
            yield from (node, *_outside_macros(node))


def _unread_arguments(roots: list[Node], arguments: dict[str, Node], by_name: dict[str, list[Macro]]) -> Iterator[Case]:
    """The top file declares an argument that nothing reads, and calls a macro without its parameter of that name."""
    calls = [(node, inner) for node in _outside_macros(roots[0]) for inner in by_name.get(_called(node), ())[:1]]
    wanted = [
        (name, node, inner)
        for name in arguments
        for node, inner in calls
        if name in inner.defaults and name in inner.reads and name not in node.attributes
    ]
    if not wanted:
        return
    texts = (text for root in roots for node in root.walk() for text in (node.text, *node.attributes.values()))
    read = {word for text in texts if "arg" in text or "$(eval" in text for word in re.findall(r"[\w-]+", text)}
    for name, node, inner in wanted:
        if name not in read:
            yield fail(
                [inner.place(node), Place("argument", name, None, node.file, arguments[name].line)],
                f"the argument `{name}` is declared, but this call does not pass it on. "
                f'Fix: pass `{name}="$(arg {name})"`.',
                cause="not_passed",
                group=inner.name,
            )


def _unused(macro: Macro, by_name: dict[str, list[Macro]]) -> Iterator[Case]:
    reached = [macro]  # a macro sees the names of its callers
    for each in reached:
        reached += {
            inner: None for node in each.body for inner in by_name.get(_called(node), ()) if inner not in reached
        }
    is_open = any(node.tag in ("xacro:include", "xacro:call") for each in reached for node in each.body)
    read = macro.reads.union(*(each.inherits for each in reached[1:]))
    for name in macro.defaults:
        argument = f"$(arg {name})"
        reader = (
            next((n for n in macro.body if any(argument in t for t in (n.text, *n.attributes.values()))), None)
            if argument in macro.text
            else None
        )
        if reader:
            yield fail(
                [macro.place(reader), macro.place(macro.node)],
                f"it reads `{argument}` although it has a parameter `{name}`, so the caller's value is ignored there. "
                f"Fix: write `${{{name}}}`.",
                cause="global_argument",
                group=macro.name,
            )
        elif name not in read and not is_open:
            case = fail(
                [macro.place(macro.node), Place("parameter", name, None, macro.node.file, macro.node.line)],
                f"it never uses its parameter `{name}`, so the caller's value is ignored. Fix: use it, or remove it.",
                cause="unused",
                group=f"{Path(macro.node.file).name} {macro.name}",
            )
            matters = _PLACES_THE_PART.fullmatch(name) and any(_definitions(macro.node))
            yield excused(case, None if matters else "a parameter is often kept so that callers need not change")


def _not_passed(
    macro: Macro, used: list[Macro], arguments: dict[str, Node], by_name: dict[str, list[Macro]]
) -> Iterator[Case]:
    """A call leaves out a parameter that the caller has and does not use, or an argument of the robot that every
    other call hands down."""
    for node in macro.body:
        for inner in by_name.get(_called(node), ())[:1]:
            left_out = (name for name, default in inner.defaults.items() if default and not re.search(r"[$^]", default))
            for name in (name for name in left_out if name not in node.attributes and name != inner.prefix):
                searched = used if name in arguments else []
                others = [call for each in searched for call in each.body if call.tag == node.tag and call is not node]
                is_odd = len(others) > 1 and all(call.attributes.get(name) == f"${{{name}}}" for call in others)
                if name in inner.reads and (is_odd or (name in macro.defaults and name not in macro.reads)):
                    yield fail(
                        macro.place(node),
                        f"it calls `{inner.name}` without `{name}`, so that macro uses its default whatever the robot "
                        f'is given. Fix: pass `{name}="${{{name}}}"`.',
                        cause="not_passed",
                        group=macro.name,
                    )


def _without_prefix(macro: Macro, prefixed: set[str], by_name: dict[str, list[Macro]]) -> Iterator[Case]:
    prefix, defined = f"${{{macro.prefix}}}", list(_definitions(macro.node))

    def case(node: Node, kind: str, name: str, cause: str, message: str) -> Case:
        places = [macro.place(node), Place(kind, name, None, node.file, node.line)]
        return fail(places, message, cause=cause, group=macro.name)

    plain = [
        node for node in defined if "$" not in node.attributes.get("name", "$") and node.attributes["name"] != "world"
    ]
    if sum(prefix in node.attributes.get("name", "") for node in defined) > len(plain):
        for node in plain:
            name = node.attributes["name"]
            message = (
                f"its {node.tag} `{name}` has no prefix, so two copies share that name. Fix: write `{prefix}{name}`."
            )
            yield case(node, node.tag, name, "definition", message)
    for node in macro.body:
        for kind, name in _references(node) if node not in defined else ():
            if name in prefixed:
                message = f"it refers to `{name}`, which has another name once a prefix is given."
                yield case(node, kind, name, "reference", f"{message} Fix: write `{prefix}{name}`.")
        for inner in by_name.get(_called(node), ())[:1]:
            default = inner.defaults.get(str(inner.prefix)) or "^"
            is_passed = inner.prefix in node.attributes or any(prefix in value for value in node.attributes.values())
            if inner.prefix == macro.prefix and not is_passed and "^" not in default and "$" not in default:
                message = f'it calls `{inner.name}` without its prefix. Fix: add `{inner.prefix}="{prefix}"`.'
                yield case(node, "macro", inner.name, "not_passed", message)


def _references(node: Node) -> Iterator[tuple[str, str]]:
    found: dict[str, str] = {}
    for kind in ("joint", "link"):
        found |= {
            value: kind for key, value in node.attributes.items() if xml_attribute_refers(f"{kind}s", node.tag, key)
        }
        if xml_text_refers(f"{kind}s", node.tag, node.attributes):
            found |= {child.text.strip(): kind for child in node.children if child.tag == "#text"}
    if _called(node):
        found |= {value: "link" for key, value in node.attributes.items() if key in ("parent", "parent_link")}
    return ((kind, name) for name, kind in found.items())
