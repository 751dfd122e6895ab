"""The rule `webots.is_link`."""

from ....core.cases import blocked, fail
from ....core.wording import suggestion
from ....formats.webots.nodes import PARENTS
from ....formats.webots.outline import TEMPLATED, UNREAD_PROTO
from ...rule import Cases, needs, rule
from ._common import ProtoFacts, all_nodes, why_no_body


@rule(
    "webots.is_link",
    "error",
    causes={
        "unknown_field": "`IS` refers to an unknown field",
        "unconnected": "Field is not connected",
        "type": "`IS` connects fields of different types",
    },
)
def is_link(facts: ProtoFacts) -> Cases:
    """`IS` names an unknown field, or a field of another type. In a PROTO without templates, the rule also fails if a
    field has no `IS` at all and is not an `unconnectedField`.

    Why: Webots reports an error, and changing the field has no effect.

    Fix: Correct the name or the type, connect the field with `IS`, or remove it.
    """
    proto = facts.model
    parsed, names = proto.parsed, [field.name for field in proto.parsed.fields]
    needs(names or parsed.links)
    for name, line in parsed.links:
        if name not in names:
            yield fail(
                proto.at(line),
                f"`IS {name}` names no field of the PROTO.{suggestion(name, names)}",
                cause="unknown_field",
                alone=True,
            )
    linked = {name for name, _ in parsed.links}
    for field in () if parsed.code or parsed.body_error else parsed.fields:
        if field.name not in linked and field.kind != "unconnectedField":
            message = (
                "no `IS` uses it, which Webots reports as an error. Fix: connect it, or make it an `unconnectedField`."
            )
            yield fail(proto.place_of(field), message, cause="unconnected", alone=True)
    if parsed.root is None:
        yield blocked(proto.at(parsed.line), why_no_body(proto))
    for node in all_nodes(proto):
        for name, value in node.fields:
            if (source := proto.field(value.link)) is None:
                continue
            kind = proto.type_of(node, name)
            if kind and kind != source.type:
                message = (
                    f"`{node.type}.{name}` is an `{kind}`, but `IS` connects it to `{source.name}`, an `{source.type}`."
                )
                yield fail(
                    proto.at(value.line),
                    f"{message} Webots refuses that. Fix: declare it as `{kind}`.",
                    cause="type",
                    alone=True,
                )
            elif node.type not in PARENTS and node.type not in proto.others:
                yield blocked(proto.at(node.line), UNREAD_PROTO if node.type else TEMPLATED)
