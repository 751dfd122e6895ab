"""Webots' guidelines for the fields of any PROTO, their comments, and the names of solids."""

import re

from ...core.cases import blocked, fail
from ...formats.webots.nodes import PARENTS, lineage
from ...formats.webots.outline import TEMPLATED
from ...formats.webots.reader import Proto
from ...formats.webots.syntax import Field
from ..rule import Cases, needs, rule
from .webots_file import ProtoFacts, all_nodes, why_no_body


def _is_slot(field: Field) -> bool:
    return field.name.endswith("Slot") and field.type.endswith("Node")


def _root_fields(proto: Proto, field: Field) -> list[str]:
    """The fields of the root that this one is tied to."""
    return [name for name, value in proto.parsed.root.fields if value.link == field.name] if proto.parsed.root else []


def _commented(proto: Proto) -> list[Field]:
    return [field for field in proto.parsed.fields if field.comment and not _is_slot(field)]


def _may_be_tied(proto: Proto, field: Field) -> bool:
    return proto.parsed.root is None and any(name == field.name for name, _ in proto.parsed.links)


@rule("webots.color_field", "warning")
def color_field(facts: ProtoFacts) -> Cases:
    """A field `color` is neither a colour that allows any value, nor a string that allows a few.

    Why: Users should get a colour picker for a thing made in any colour, and a menu for one made in a few.

    Fix: Declare it as `SFColor color`, or as `SFString{"red", "blue"} color`.
    """
    for field in needs([field for field in facts.model.parsed.fields if field.name == "color"]):
        if field.type[2:] != ("String" if field.allowed else "Color"):
            found = f"a{' ' if field.allowed else 'n un'}restricted `{field.type}`"
            message = f'it is {found}. Fix: make it an `SFColor`, or list the choices: `SFString{{"red", "blue"}}`.'
            yield fail(facts.model.place_of(field), message)


@rule("webots.comment_is", "warning")
def comment_is(facts: ProtoFacts) -> Cases:
    """A field that `IS` ties to the root has a comment other than `Is NodeType.field.` Backticks are fine, and so is
    a node that the root derives from.

    Why: Webots' documentation links such a comment to the node's reference page.

    Fix: Write the comment that the finding gives, or none.
    """
    proto = facts.model
    root = proto.parsed.root_type
    base = proto.base_of(root)
    for field in needs(
        [field for field in _commented(proto) if _root_fields(proto, field) or _may_be_tied(proto, field)]
    ):
        names = _root_fields(proto, field)
        found = re.fullmatch(r"Is (`?)([^\s.`]+)\.([^\s.`]+)\1\.", field.comment)
        # Before R2023b, what is now Pose was called Transform.
        types = [root, *lineage(base), *(["Transform"] if "Pose" in lineage(base) else [])]
        if not names:
            yield from [] if found else [blocked(proto.place_of(field), why_no_body(proto))]
        elif not (found and found[3] in names and (found[2] in types or root not in PARENTS)):
            message = f'it is the root\'s `{names[0]}`. Fix: let its comment be "Is `{base or root}.{names[0]}`."'
            yield fail(proto.place_of(field), message, cause="wording")


@rule("webots.comment_slot", "warning")
def comment_slot(facts: ProtoFacts) -> Cases:
    """A slot's comment is not `Extends the robot with new nodes in the <name> slot.`

    Why: Webots' guidelines word all slots alike.

    Fix: Write the comment that the finding gives, or none.
    """
    for field in needs([field for field in facts.model.parsed.fields if field.comment and _is_slot(field)]):
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", field.name.removesuffix("Slot")).lower()
        found = re.fullmatch(r"Extends the robot with new nodes in the (.+) slot\.", field.comment)
        if not found or re.sub(r"[\W_]", "", found[1]).lower() not in (name.replace(" ", ""), field.name.lower()):
            message = f'it is a slot. Fix: let its comment be "Extends the robot with new nodes in the {name} slot."'
            yield fail(facts.model.place_of(field), message, cause="wording")


@rule("webots.comment_style", "warning")
def comment_style(facts: ProtoFacts) -> Cases:
    """Any other field's comment does not open with a verb in -s, or does not end with a period.

    Why: The comments become the PROTO's documentation, in which each reads on from the field's name.

    Fix: Write it like "Defines the height of the table."
    """
    proto = facts.model
    for field in needs([field for field in _commented(proto) if not _root_fields(proto, field)]):
        opens_well = re.match(r"(?!This\b|Its\b|As\b)[A-Z][a-z]*(?<![su])s\b", field.comment)
        if not opens_well or not field.comment.endswith("."):
            fault = "end with a period" if opens_well else "open with a verb such as `Defines`"
            yield fail(
                proto.place_of(field),
                f"its comment does not {fault}. Fix: reword it.",
                cause="period" if opens_well else "verb",
            )


@rule("webots.solid_name", "warning")
def solid_name(facts: ProtoFacts) -> Cases:
    """A solid has a name that Webots made up, such as `solid(1)`.

    Why: Names are how controllers, contact points and the scene tree tell parts apart.

    Fix: Name the part for what it is.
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
            message = f"a `{node.type}` has the automatic name `{automatic[0]}`. Fix: name it for what it is."
            yield fail(proto.at(value.line), message)
        elif value.computed and not names:
            yield blocked(proto.at(value.line), TEMPLATED)
