"""The rule `webots.solid_name`."""

import re

from ....core.cases import blocked, fail
from ....formats.webots.nodes import PARENTS, lineage
from ....formats.webots.outline import TEMPLATED
from ...rule import Cases, rule
from ._common import ProtoFacts, all_nodes, why_no_body


@rule("webots.solid_name", "warning", causes={"automatic": "Solid has an automatic name"})
def solid_name(facts: ProtoFacts) -> Cases:
    """A solid has a name that Webots generated, such as `solid(1)`.

    Why: Controllers, contact points and the scene tree identify parts by name.

    Fix: Give the part a descriptive name.
    """
    proto = facts.model
    if proto.parsed.root is None:
        yield blocked(facts.place("name"), why_no_body(proto))
    for node in all_nodes(proto):
        if (value := node.get("name")) is None or (node.type in PARENTS and "Solid" not in lineage(node.type)):
            continue
        linked = proto.field(value.link)
        names = [name for name in (linked.default if linked else value).items if isinstance(name, str)]
        if automatic := [name for name in names if re.fullmatch(r".*\(\d+\)", name)]:
            message = f"a `{node.type}` has the automatic name `{automatic[0]}`. Fix: give it a descriptive name."
            yield fail(proto.at(value.line), message, cause="automatic", alone=True)
        elif value.computed and not names:
            yield blocked(proto.at(value.line), TEMPLATED)
