"""The rule `webots.syntax`."""

from ....core.cases import blocked, fail, warn
from ....core.wording import listing
from ....formats.webots.nodes import PARENTS, lineage
from ....formats.webots.outline import TEMPLATED, UNREAD_PROTO
from ....formats.webots.reader import Proto
from ....formats.webots.syntax import WIDTHS, Field, Value, misfit
from ...rule import Cases, rule
from ._common import ProtoFacts, all_nodes


@rule(
    "webots.syntax",
    "error",
    causes={
        "unreadable": "PROTO cannot be parsed",
        "repeated_value": ("Node sets a field twice", "Only one of the values is used."),
        "repeated_field": "Field is declared twice",
        "type": "Value does not match the field's type",
        "restriction": "Default breaks the field's restriction",
    },
)
def syntax(facts: ProtoFacts) -> Cases:
    """The PROTO does not parse, declares a field twice, or has a value that breaks its type or its restriction. The
    result is undecided for a body that parses only after its template code has run. A node that sets a field twice is a
    warning.

    Why: Webots refuses the PROTO, and skips every node made from it.

    Fix: Correct the line that the finding names.
    """
    proto = facts.model
    for field in proto.parsed.fields:
        yield from _declaration(proto, field)
    if error := proto.parsed.body_error:
        place = proto.at(error.line)
        yield (
            blocked(place, TEMPLATED)
            if proto.parsed.code
            else fail(place, f"{error.cause} Webots cannot load it.", cause="unreadable", alone=True)
        )
    for node in all_nodes(proto):
        first: dict[str, Value] = {}
        for name, value in node.fields:
            place, kind = proto.at(value.line), proto.type_of(node, name)
            earlier = first.setdefault(name, value)
            if earlier is not value and (value.computed or earlier.computed):
                yield blocked(place, TEMPLATED)
            elif earlier is not value:
                message = f"`{node.type}` sets `{name}` again (first on line {earlier.line}). Fix: keep one."
                yield warn(place, message, cause="repeated_value", alone=True)
            if kind and not (value.link or value.computed) and (wanted := misfit(value, kind)):
                yield fail(
                    place, f"`{node.type}.{name}` is an `{kind}`, so Webots expects {wanted}.", cause="type", alone=True
                )


def _declaration(proto: Proto, field: Field) -> Cases:
    place, first = proto.place_of(field), proto.field(field.name)
    if first and first is not field:
        yield fail(
            place,
            f"it is declared again (first on line {first.line}), which Webots refuses. Fix: keep one.",
            cause="repeated_field",
            alone=True,
        )
    if wanted := misfit(field.default, field.type):
        yield fail(
            place, f"its default does not fit `{field.type}`: Webots expects {wanted}.", cause="type", alone=True
        )
    elif field.allowed and field.type.endswith("Node"):
        names = [node.type for node in field.allowed if node]
        for node in filter(None, field.default.items):
            base = proto.base_of(node.type)
            if node.type in names or set(lineage(base)) & set(names):
                continue
            if base is None or (node.type not in PARENTS and not set(names) <= set(PARENTS)):
                yield blocked(place, UNREAD_PROTO)
            else:
                yield fail(
                    place,
                    f"its default, `{node.type}`, is none of the nodes that it allows: {listing(names)}.",
                    cause="restriction",
                    alone=True,
                )
    elif field.allowed:
        width = WIDTHS[field.type[2:]]
        allowed = [field.allowed[at : at + width] for at in range(0, len(field.allowed), width)]
        items = field.default.items
        if any(items[at : at + width] not in allowed for at in range(0, len(items), width)):
            yield fail(
                place,
                "its default is none of the values that its restriction lists. Fix: pick one, or add it.",
                cause="restriction",
                alone=True,
            )
