"""The rule `webots.comment_style`."""

import re

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import ProtoFacts
from ._fields import commented, root_fields


@rule(
    "webots.comment_style",
    "warning",
    causes={"period": "Comment does not end with a period", "verb": "Comment does not start with a verb"},
)
def comment_style(facts: ProtoFacts) -> Cases:
    """A field's comment does not start with a verb such as "Defines", or does not end with a period. Slots and `IS`
    fields have their own rules.

    Why: The comments become the PROTO's documentation, in which each comment follows the field's name.

    Fix: Write it like "Defines the height of the table."
    """
    proto = facts.model
    for field in needs([field for field in commented(proto) if not root_fields(proto, field)]):
        opens_well = re.match(r"(?!This\b|Its\b|As\b)[A-Z][a-z]*(?<![su])s\b", field.comment)
        if not opens_well or not field.comment.endswith("."):
            fault = "end with a period" if opens_well else "start with a verb such as `Defines`"
            yield fail(
                proto.place_of(field),
                f"its comment does not {fault}. Fix: reword it.",
                cause="period" if opens_well else "verb",
            )
