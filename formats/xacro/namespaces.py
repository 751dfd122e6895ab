"""Finds the XML prefixes that a xacro file uses and does not declare. Unlike urdfdom, xacro refuses such a file."""

from collections.abc import Iterator
from pathlib import Path

from ...core.cases import Case, Place, warn
from ...core.xml_file import Node


def unbound_prefixes(root: Node, modernised: set[tuple[str, int]]) -> Iterator[Case]:
    """`modernised` has the file and line of each tag whose `xacro:` prefix was added by kinelint."""
    first: dict[str, Node] = {}
    pending = [(root, frozenset(("xml", "xmlns")))]
    while pending:
        node, declared = pending.pop()
        prefixed = [name.partition(":") for name in (node.tag, *node.attributes) if ":" in name]
        declared |= {name for prefix, _, name in prefixed if prefix == "xmlns"}
        if prefixed and (node.file, node.line) not in modernised:
            first |= {prefix: node for prefix, *_ in prefixed if prefix not in declared and prefix not in first}
        pending += [(child, declared) for child in reversed(node.children)]
    for prefix, node in first.items():
        yield warn(
            [Place("file", Path(each.file).name, None, each.file, each.line) for each in (node, root)],
            f"it uses the prefix `{prefix}:` without declaring it, so xacro refuses the file. "
            f"Fix: add `xmlns:{prefix}` to `<{root.tag}>`.",
            cause="unbound_prefix",
            group=prefix,
        )
