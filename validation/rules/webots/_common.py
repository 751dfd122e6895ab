"""What all Webots rules share."""

from ....analysis.facts import Facts
from ....formats.webots.outline import TEMPLATED
from ....formats.webots.reader import Proto
from ....formats.webots.syntax import Node

ProtoFacts = Facts[Proto]
BROKEN_BODY = "the PROTO's body does not parse"


def why_no_body(proto: Proto) -> str:
    return TEMPLATED if proto.parsed.code else BROKEN_BODY


def all_nodes(proto: Proto) -> list[Node]:
    """The nodes of the body and of the fields' defaults."""
    tops = [item for field in proto.parsed.fields for item in field.default.items if isinstance(item, Node)]
    return list(dict.fromkeys(node for top in (*tops, proto.parsed.root) if top for node in top.walk()))
