"""Finds slips of the hand in a robot's xacro files: a broken expression, or one that reads the wrong name."""

import re
from collections.abc import Iterator, Mapping
from math import pi
from pathlib import Path

from ...core.cases import Case, Place, fail, note
from ...core.rival_names import own_versions
from ...core.xml_file import Node
from ..copied_elements import name_of
from ..file_names import is_file
from .macros import EXPRESSION, Sources, called_by

_BROKEN = re.compile(r"\$\s+\{(\w+)\}|\$(\w+)|(?<!\$)\{\$?(\w+)\}|(?<!\$)\(arg (\w+)\)")
_WITH_TEXT = re.compile(r"""(?i)(?<![\w.'"])([a-z_]\w*)\s*[=!]=\s*(['"](?:true|false)['"])""")
_SQUARE = re.compile(r"\b([A-Za-z_]\w*)\s*(?:\*\s*\1\b|\*\*\s*2(?![\d.]*[1-9]))|pow\(\s*([A-Za-z_]\w*)\s*,\s*2")
_CONSTANTS = {
    **dict.fromkeys(("pi", "mpi"), pi),
    **dict.fromkeys(("deg2rad", "degtorad"), pi / 180),
    **dict.fromkeys(("rad2deg", "radtodeg"), 180 / pi),
}
_RIVALS = (
    *({"left", "right"}, {"front", "rear", "back"}, {"lower", "upper"}, {"min", "max"}, {"effort", "velocity"}),
    {"ixx", "iyy", "izz", "ixy", "ixz", "iyz"},
)


def slips(sources: Sources, robot: Node, included: list[str]) -> Iterator[Case]:
    """`robot` is the result of the expansion."""
    yield from _broken_expressions(sources, robot)
    yield from _redefinitions(sources)
    yield from _defined_twice(sources)
    yield from _wrong_constants(sources)
    yield from _paths_without_a_scheme(sources) if robot.tag == "robot" else ()
    yield from _unread_counterparts(sources)
    yield from _other_variants(sources, included)
    yield from _box_formulas(sources)


def compared_with_text(expression: str, names: Mapping[str, object], file: str, line: int) -> Case | None:
    """xacro turns the text `true` into a Boolean, which then equals no text. A second test of the name allows both."""
    for name, text in _WITH_TEXT.findall(expression):
        if len(re.findall(rf"\b{name}\b", expression)) == 1 and name in names and isinstance(names[name], bool):
            return fail(
                Place("file", Path(file).name, None, file, line),
                f"xacro reads `{name}` as a Boolean, so it never equals the text `{text}`. "
                f"Fix: compare it with `{text[1:-1].title()}`.",
                cause="text_comparison",
            )
    return None


def _place(node: Node) -> Place:
    return Place("file", Path(node.file).name, None, node.file, node.line)


def _broken_expressions(sources: Sources, robot: Node) -> Iterator[Case]:
    made = {(node.file, node.line): node for node in robot.walk()}
    # What these arguments skip is judged as it is written.
    skipped = (node for _, node in sources.in_use if (node.file, node.line) not in made and not called_by(node))
    for node in (*robot.walk(), *skipped):
        texts = (text for text in (node.text, *node.attributes.values()) if "$" in text or "{" in text or "(" in text)
        for text in (EXPRESSION.sub("", text) for text in texts):
            for found in (each for each in _BROKEN.finditer(text) if each[each.lastindex or 0] in sources.names):
                wanted = f"$(arg {found[4]})" if found[4] else f"${{{found[found.lastindex or 0]}}}"
                where = "a text" if node.tag == "#text" else f"`<{node.tag}>`"
                message = f"xacro does not replace `{found[0]}` in {where}. Fix: write `{wanted}`."
                yield fail(_place(node), message, cause="expression", group=found[0])


def _redefinitions(sources: Sources) -> Iterator[Case]:
    """Two included files give one global property different values, and each has a macro that reads it."""
    for node in (
        each for _, each in sources.in_use if (each.tag, each.attributes.get("name")) == ("xacro:property", "pi")
    ):
        message = "xacro defines it already, and warns of this on every run. Fix: remove the property."
        report = note if node.attributes.get("value", "").strip().startswith("3.14159") else fail
        yield report(_place(node)._replace(kind="property", name="pi"), message, cause="built_in")
    seen: dict[str, Node] = {}
    for node in (node for root in sources.roots[1:] for node in root.children if node.tag == "xacro:property"):
        name, value = node.attributes.get("name", ""), node.attributes.get("value")
        first = seen.setdefault(name, node)
        readers = {macro.node.file for macro in sources.used if name in macro.inherits} if first is not node else set()
        if (
            {first.file, node.file} <= readers
            and first.file != node.file
            and _differ(first.attributes.get("value"), value)
        ):
            yield fail(
                [_place(each)._replace(kind="property", name=name) for each in (node, first)],
                f"{Path(first.file).name} sets it to `{first.attributes['value']}` and {Path(node.file).name} to "
                f"`{value}`. The macros of both files get the later value. Fix: rename one.",
                cause="redefined",
                group=node.file,
            )


def _wrong_constants(sources: Sources) -> Iterator[Case]:
    for node in (node for _, node in sources.in_use if node.tag == "xacro:property"):
        name, value = node.attributes.get("name", ""), node.attributes.get("value")
        if (exact := _CONSTANTS.get(name.lower().replace("_", ""))) and _differ(str(exact), value, 0.005):
            message = f"it is {value}, but should be {exact:.9g}. Fix: use xacro's own `pi` and `radians`."
            yield fail(_place(node)._replace(kind="property", name=name), message, cause="constant")


def _defined_twice(sources: Sources) -> Iterator[Case]:
    """In one run of definitions, so that nothing can read the first value."""
    for parent in (*sources.roots, *(macro.node for macro in sources.used)):
        seen: dict[str, Node] = {}
        for node in (node for node in parent.children if node.tag != "#text"):
            name = node.attributes.get("name", "")
            if node.tag != "xacro:property" or "scope" in node.attributes:
                seen = {}
            elif _differ((first := seen.setdefault(name, node)).attributes.get("value"), node.attributes.get("value")):
                yield fail(
                    [_place(each)._replace(kind="property", name=name) for each in (node, first)],
                    f"it is `{first.attributes['value']}` in line {first.line}, and `{node.attributes['value']}` "
                    "here, so the first value is lost. Fix: rename or remove one.",
                    cause="redefined",
                    group=node.file,
                )


def _paths_without_a_scheme(sources: Sources) -> Iterator[Case]:
    """`$(find …)` gives a bare path, but RViz and MoveIt load a mesh by its URL."""
    values: dict[str, list[Node]] = {}
    for node in (node for node in sources.nodes if node.tag == "xacro:property"):
        values.setdefault(node.attributes.get("name", ""), []).append(node)
    for node in (node for _, node in sources.in_use if node.tag == "mesh"):
        start = EXPRESSION.match(path := node.attributes.get("filename", ""))
        origins = values.get(start[1].strip(), []) if start else [node]
        starts = {each.attributes.get("value", path).partition("$(find ")[::2] for each in origins}
        if starts and all(before in ("", "package://") and after for before, after in starts):
            message = f"a mesh's path starts with `{min(starts)[0]}$(find …)`, which RViz and MoveIt cannot load."
            yield fail(
                _place(origins[0]),
                f"{message} Fix: start it with `file://$(find …)`.",
                cause="no_scheme",
                group=node.file,
            )


def _differ(first: str | None, second: str | None, share: float = 1e-3) -> bool:
    try:
        return abs(float(str(first)) - float(str(second))) > share * abs(float(str(first)))
    except ValueError:
        return False


def _box_formulas(sources: Sources) -> Iterator[Case]:
    """Each moment of a box has the squares of the two sides across its axis, so no two moments have the same pair."""
    for node in (node for _, node in sources.in_use if node.tag == "inertia"):
        texts = {axis: node.attributes.get(f"i{axis}{axis}", "") for axis in "xyz"}
        pairs = {axis: frozenset(a or b for a, b in _SQUARE.findall(text)) for axis, text in texts.items()}
        sides = frozenset[str]().union(*pairs.values())
        if len(sides) != 3 or any(len(pair) != 2 for pair in pairs.values()):
            continue
        if len(set(pairs.values())) < 3:
            fault = "two of its moments have the squares of the same two sides"
        elif along := [axis for axis in "xyz" if sides == set("xyz") and axis in pairs[axis]]:
            fault = f"`i{along[0] * 2}` has the square of `{along[0]}`, the side along its own axis"
        else:
            continue
        message = f"in this inertia of a box, {fault}. Fix: give each moment the two sides across its axis."
        yield fail(_place(node), message, cause="box_formula", alone=True)


def _other_variants(sources: Sources, included: list[str]) -> Iterator[Case]:
    """The file of `arm6` reads `arm5.yaml`, although `arm6.yaml` is there and is not read."""
    for file in dict.fromkeys(map(Path, included)):
        for node in (node for _, node in sources.in_use if any(file.name in text for text in node.attributes.values())):
            tail, owner = f"{file.parent.name}/{file.name}", Path(node.file).name.partition(".")[0]
            written = next(text for text in node.attributes.values() if file.name in text)
            owns = [file.parent.parent / each for each in own_versions(tail, owner) if tail in written]
            owns += [file.with_name(each) for each in own_versions(file.name, owner)]
            if own := next((each for each in owns if str(each) not in (*included, node.file) and is_file(each)), None):
                message = f"it reads `{tail}`, although `{own.parent.name}/{own.name}` fits its name, and is not read."
                yield fail(_place(node), f"{message} Fix: name that file.", cause="other_variant", alone=True)


def _unread_counterparts(sources: Sources) -> Iterator[Case]:
    """`iyy="${arm_ixx}"`, while `arm_iyy` is defined and never read."""
    texts = (text for node in sources.nodes for text in (node.text, *node.attributes.values()) if "${" in text)
    read = set(re.findall(r"\w+", " ".join(part for text in texts for part in EXPRESSION.findall(text))))
    unread = {tuple(_words(name)): name for name in sorted(sources.names - read - sources.all_arguments)}
    tops = [*sources.roots, *(macro.node for macro in sources.used)] if unread else []
    for node, key, text, context in (use for top in tops for use in _expressions(top, set())):
        for name in set(re.findall(r"\w+", " ".join(EXPRESSION.findall(text)))) & sources.names:
            words, around = _words(name), context | set(_words(key))
            others = (
                unread.get((*words[:at], word, *words[at + 1 :]))
                for at in range(len(words))
                for word in sorted(around)
                if words[at] not in around and _are_rivals(words[at], word)
                # A part's origin is at the end of the part before it.
                if not (node.tag == "origin" and word.isdigit())
            )
            if meant := next(filter(None, others), None):
                message = f"`<{node.tag}>` reads `{name}`, and nothing reads `{meant}`, which fits its place better."
                yield fail(_place(node), f"{message} Fix: write `{meant}`.", cause="unread", group=meant)


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z]+|\d+", name.lower())


def _are_rivals(first: str, second: str) -> bool:
    return (first + second).isdigit() or any({first, second} <= rivals for rivals in _RIVALS)


def _expressions(parent: Node, context: set[str]) -> Iterator[tuple[Node, str, str, set[str]]]:
    """Each text with an expression, with its element, its key, and the words in the names of the enclosing elements."""
    for node in parent.children:
        if node.tag == "#text":
            yield parent, parent.tag, node.text, context
        elif node.tag != "xacro:macro":
            around = context | set(_words(EXPRESSION.sub("", name_of(node))))
            yield from ((node, key, text, around) for key, text in node.attributes.items() if "${" in text)
            yield from _expressions(node, around)
