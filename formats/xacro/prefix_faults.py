"""Finds the names in a robot's xacro files that are right only for one prefix."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, fail
from ...core.xml_file import Node
from ...model.references import xml_attribute_refers, xml_text_refers
from .macros import EXPRESSION, PREFIX, Macro, Sources, called_by, definitions_in, outside_macros

_ARGUMENT = re.compile(r"\$\(arg (\w+)\)")
_DOUBLED = re.compile(r"(\$\{\w*prefix\})\1")


def prefix_faults(sources: Sources, robot: Node) -> Iterator[Case]:
    """`robot` is the result of the expansion."""
    templates = _templates(sources, robot)
    for macro, node in sources.in_use:
        if doubled := next(filter(None, map(_DOUBLED.search, node.attributes.values())), None):
            yield _case(macro, node, "doubled", f"it has `{doubled[1]}` twice in one name. Fix: remove one.")
        for kind, name in _references(node) if node.tag != "joint" or "type" not in node.attributes else ():
            if (template := templates.get(name)) and _is_adjustable(template, macro, sources):
                message = f"it refers to `{name}`, which has another name once a prefix is given."
                yield _case(macro, node, "reference", f"{message} Fix: write it as `{template}`.", kind, name)
    yield from _calls_with_an_empty_prefix(sources)
    for macro in sources.used:
        yield from _constant_names(macro)
    for macro in (macro for macro in sources.used if macro.prefix in macro.reads):
        yield from _definitions_without(macro)
        yield from _calls_without(macro, sources)


def _case(macro: Macro | None, node: Node, cause: str, message: str, *named: str) -> Case:
    own = macro.place(node) if macro else Place("file", Path(node.file).name, None, node.file, node.line)
    places = [own, *([own._replace(kind=named[0], name=named[1])] if named else [])]
    return fail(places, message, cause=cause, group=own.name)


def _prefixes_in(template: str) -> set[str]:
    words = re.findall(r"\w+", " ".join([*EXPRESSION.findall(template), *_ARGUMENT.findall(template)]))
    return set(filter(PREFIX.fullmatch, words))


def _templates(sources: Sources, robot: Node) -> dict[str, str]:
    """How each link and joint is written, if its name depends on a prefix."""
    written = {(node.file, node.line, node.tag): node for node in sources.nodes if node.tag in ("link", "joint")}
    made = [(node, written.get((node.file, node.line, node.tag))) for node in definitions_in(robot)]
    templates = {node.attributes.get("name", ""): each.attributes.get("name", "") for node, each in made if each}
    return {name: template for name, template in templates.items() if _prefixes_in(template)}


def _is_adjustable(template: str, macro: Macro | None, sources: Sources) -> bool:
    """Whether the prefix is one that the caller of this macro, or the user of the robot, can choose."""
    prefixes = _prefixes_in(template)
    if EXPRESSION.sub("", template).strip("_") in ("", "link", "joint") and not (macro and template in macro.text):
        return False  # it is the part's whole name, which its own caller chooses
    if macro and (prefixes & macro.defaults.keys() or (macro.prefix and any("prefix" in each for each in prefixes))):
        return True
    return any(name in sources.all_arguments and name in sources.read_arguments for name in prefixes)


def _definitions_without(macro: Macro) -> Iterator[Case]:
    prefix, defined = f"${{{macro.prefix}}}", list(definitions_in(macro.node))
    plain = [node for node in defined if "$" not in (name := node.attributes.get("name", "$")) and name != "world"]
    if sum(prefix in node.attributes.get("name", "") for node in defined) > len(plain):
        for node in plain:
            name = node.attributes["name"]
            message = f"its {node.tag} `{name}` has no prefix, so two copies share that name."
            yield _case(macro, node, "definition", f"{message} Fix: write `{prefix}{name}`.", node.tag, name)


def _constant_names(macro: Macro) -> Iterator[Case]:
    """The caller chooses the joint or link, but what drives or senses it has the same name in every copy."""

    def is_chosen(text: str) -> bool:
        return bool(set(re.findall(r"\w+", " ".join(EXPRESSION.findall(text)))) & macro.defaults.keys())

    for node in macro.body:
        named: list[Node] = []
        if node.tag == "transmission" and (joint := node.find("joint")) and is_chosen(joint.attributes.get("name", "")):
            named = [node, *(each for each in node.children if each.tag == "actuator")]
        elif node.tag == "gazebo" and is_chosen(node.attributes.get("reference", "")):
            # In ROS 2, a plugin's name is its node's name.
            plugins = (each for each in node.walk() if each.tag == "plugin" and each.find("ros"))
            named = [each for each in plugins if not any(inner.tag == "namespace" for inner in each.walk())]
        for each in (each for each in named if "$" not in each.attributes.get("name", "$")):
            name = each.attributes["name"]
            message = f"its {each.tag} `{name}` has that name in every copy of the part. Fix: put a parameter into it."
            yield _case(macro, each, "definition", message, each.tag, name)


def _calls_without(macro: Macro, sources: Sources) -> Iterator[Case]:
    prefix = f"${{{macro.prefix}}}"
    for node in macro.body:
        for inner in sources.by_name.get(called_by(node), ())[:1]:
            default = inner.defaults.get(str(inner.prefix)) or "^"
            is_passed = inner.prefix in node.attributes or any(prefix in value for value in node.attributes.values())
            is_passed = is_passed or inner.prefix not in inner.reads
            if inner.prefix == macro.prefix and not is_passed and "^" not in default and "$" not in default:
                message = f'it calls `{inner.name}` without its prefix. Fix: add `{inner.prefix}="{prefix}"`.'
                yield _case(macro, node, "not_passed", message, "macro", inner.name)


def _calls_with_an_empty_prefix(sources: Sources) -> Iterator[Case]:
    """The robot takes a prefix and uses it, but gives one of its parts none."""
    for name in (name for name in sources.arguments if name in sources.read_arguments):
        for node in outside_macros(sources.roots[0]):
            for inner in sources.by_name.get(called_by(node), ())[:1]:
                if inner.prefix == name and name in inner.reads and node.attributes.get(name) == "":
                    message = f'it calls `{inner.name}` with an empty prefix. Fix: pass `{name}="$(arg {name})"`.'
                    yield _case(None, node, "not_passed", message, "macro", inner.name)


def _references(node: Node) -> Iterator[tuple[str, str]]:
    found: dict[str, str] = {}
    for kind in ("joint", "link"):
        found |= {
            value: kind for key, value in node.attributes.items() if xml_attribute_refers(f"{kind}s", node.tag, key)
        }
        if xml_text_refers(f"{kind}s", node.tag, node.attributes) or (
            kind == "link" and node.tag in ("parent", "child")
        ):
            found |= {child.text.strip(): kind for child in node.children if child.tag == "#text"}
    if called_by(node) and not any(key.endswith("prefix") for key in node.attributes):  # that macro may add it
        found |= {value: "link" for key, value in node.attributes.items() if key in ("parent", "parent_link")}
    return ((kind, name) for name, kind in found.items())
