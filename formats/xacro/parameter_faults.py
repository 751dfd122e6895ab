"""Finds the parameters and arguments of a robot's xacro files that have no effect."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...core.cases import Case, Place, excused, fail
from ...core.rival_names import are_counterparts
from ...core.xml_file import Node
from .macros import EXPRESSION, Macro, Sources, called_by, definitions_in, outside_macros

_PLACES_THE_PART = re.compile(r"(?!no_|use_)(\w+_)?(prefix|origin|parent|xyz|rpy)")
_TOO_GENERAL = ("name", "type", "link", "joint", "value", "filename", "xyz", "rpy")


def parameter_faults(sources: Sources) -> Iterator[Case]:
    yield from _unread_arguments(sources)
    for macro in sources.used:
        yield from _unused(macro, sources.by_name)
        yield from _not_passed(macro, sources.used, sources.arguments, sources.by_name)


def _unread_arguments(sources: Sources) -> Iterator[Case]:
    """The top file declares an argument that nothing reads, and a macro or a setting of that name does without it."""
    for name in (name for name in sources.arguments if name not in sources.read_arguments):
        declared = Place("argument", name, None, sources.roots[0].file, sources.arguments[name].line)
        for node in outside_macros(sources.roots[0]):
            for inner in sources.by_name.get(called_by(node), ())[:1]:
                is_left_out = node.attributes.get(name, "true").lower() in ("true", "false")
                if name in inner.defaults and name in inner.reads and is_left_out:
                    yield fail(
                        [inner.place(node), declared],
                        f"the argument `{name}` is declared, but this call does not pass it on. "
                        f'Fix: pass `{name}="$(arg {name})"`.',
                        cause="not_passed",
                        group=inner.name,
                    )
        if fixed := _fixed_setting(name, (node for _, node in sources.in_use if not called_by(node))):
            yield fail(
                [declared._replace(file=fixed.file, line=fixed.line), declared],
                f"it is never read, and `<{fixed.tag}>` has a fixed value in its place. Fix: write `$(arg {name})`.",
                cause="fixed_value",
                group=name,
            )


def _fixed_setting(name: str, nodes: Iterable[Node]) -> Node | None:
    """An element that sets something of this name to a constant."""

    def letters(text: str) -> str:
        return text.lower().replace("_", "")

    for node in nodes if name not in _TOO_GENERAL else ():
        text = "".join(child.text for child in node.children) if len(node.children) == 1 else ""
        settings = {node.attributes.get("name", "") if node.tag == "param" else node.tag: text, **node.attributes}
        if node.tag == "mass":
            settings["mass"] = node.attributes.get("value", "")
        if any(letters(key) == letters(name) and value.strip() and "$" not in value for key, value in settings.items()):
            return node
    return None


def _unused(macro: Macro, by_name: dict[str, list[Macro]]) -> Iterator[Case]:
    reached = [macro]  # a macro sees the names of its callers
    for each in reached:
        reached += {
            inner: None for node in each.body for inner in by_name.get(called_by(node), ()) if inner not in reached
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
        elif name not in read and not is_open and (fixed := _fixed_setting(name, macro.body)):
            yield fail(
                [macro.place(fixed), macro.place(macro.node)],
                f"it never uses its parameter `{name}`, and `<{fixed.tag}>` has a fixed value in its place. "
                f"Fix: write `${{{name}}}`.",
                cause="fixed_value",
                group=macro.name,
            )
        elif name not in read and not is_open:
            gaps = _gaps_for(name, macro)
            case = fail(
                [
                    macro.place(macro.node),
                    Place("parameter", name, None, macro.node.file, macro.node.line),
                    *map(macro.place, gaps),
                ],
                f"it never uses its parameter `{name}`, so the caller's value is ignored. Fix: use it, or remove it.",
                cause="unused",
                group=f"{Path(macro.node.file).name} {macro.name}",
            )
            matters = (gaps or _PLACES_THE_PART.fullmatch(name)) and any(definitions_in(macro.node))
            yield excused(case, None if matters else "a parameter is often kept so that callers need not change")


def _gaps_for(name: str, macro: Macro) -> list[Node]:
    """Where an unused parameter belongs: the joint that mounts the part, or beside its counterpart, as `yaw` does
    beside `roll`."""
    counterparts = {other for other in macro.defaults if are_counterparts(name, other)}
    for node in macro.body if counterparts else ():
        texts = (" ".join(EXPRESSION.findall(text)) for text in node.attributes.values())
        if node.tag in ("origin", "limit") and counterparts & set(re.findall(r"\w+", " ".join(texts))):
            return [node]
    joints = [node for node in definitions_in(macro.node) if node.tag == "joint"]
    mounts = [node for node in joints if (end := node.find("parent")) and "parent" in end.attributes.get("link", "")]
    tag = "parent" if "parent" in name else "origin"
    found = (joint.find(tag) or joint for joint in (mounts or joints)[:1])
    return list(found) if re.search("(origin|parent|xyz|rpy)$", name) else []


def _not_passed(
    macro: Macro, used: list[Macro], arguments: dict[str, Node], by_name: dict[str, list[Macro]]
) -> Iterator[Case]:
    """A call leaves out a parameter that the caller has and does not use, or an argument of the robot that every
    other call hands down."""
    for node in macro.body:
        for inner in by_name.get(called_by(node), ())[:1]:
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
