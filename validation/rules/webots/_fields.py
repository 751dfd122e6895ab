"""Tells what a PROTO's fields are used for."""

from ....formats.webots.reader import Proto
from ....formats.webots.syntax import Field


def is_slot(field: Field) -> bool:
    return field.name.endswith("Slot") and field.type.endswith("Node")


def root_fields(proto: Proto, field: Field) -> list[str]:
    """The fields of the root that this one is tied to."""
    return [name for name, value in proto.parsed.root.fields if value.link == field.name] if proto.parsed.root else []


def commented(proto: Proto) -> list[Field]:
    return [field for field in proto.parsed.fields if field.comment and not is_slot(field)]
