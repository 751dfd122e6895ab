"""The rule `webots.comment_slot`."""

import re

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import ProtoFacts
from ._fields import is_slot


@rule("webots.comment_slot", "warning", causes={"wording": "Comment of a slot is not standard"})
def comment_slot(facts: ProtoFacts) -> Cases:
    """A slot's comment is not `Extends the robot with new nodes in the <name> slot.`

    Why: Webots' guidelines use the same comment for all slots.

    Fix: Write the comment that the finding gives, or none.
    """
    for field in needs([field for field in facts.model.parsed.fields if field.comment and is_slot(field)]):
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", field.name.removesuffix("Slot")).lower()
        found = re.fullmatch(r"Extends the robot with new nodes in the (.+) slot\.", field.comment)
        if not found or re.sub(r"[\W_]", "", found[1]).lower() not in (name.replace(" ", ""), field.name.lower()):
            message = f'it is a slot. Fix: change its comment to "Extends the robot with new nodes in the {name} slot."'
            yield fail(facts.model.place_of(field), message, cause="wording")
