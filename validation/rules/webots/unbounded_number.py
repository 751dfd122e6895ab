"""The rule `webots.unbounded_number`."""

import re

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts
from ._objects import of_objects

_RANGE = re.compile(
    r"[\[(]\s*-?[\d.]+[^\])]*[,;].*[\])]|\d\s*(to|\.\.+|-|–)\s*-?\d|[<>≤≥]=?\s*-?\d"
    r"|\b(between|at (least|most)|up to|(greater|less|more|larger|smaller) than|min\w*|max\w*)\b[^.]*\d|\bpositive\b",
    re.IGNORECASE,
)


@rule("webots.unbounded_number", "warning", causes={"unbounded": "Number field has no stated range"})
@of_objects
def unbounded_number(facts: ProtoFacts) -> Cases:
    """An object's `size`, float or integer field has no restriction, and no range in its comment.

    Why: Users cannot tell which values give a sensible object.

    Fix: List the allowed values, as in `SFInt32{1, 2}`, or end the comment with a range such as `[0.5, 2]`.
    """
    for field in facts.model.parsed.fields:
        is_number = field.name == "size" or field.type[2:] in ("Float", "Int32")
        is_shown = field.kind not in ("deprecatedField", "hiddenField")
        if is_number and is_shown and not field.allowed and not _RANGE.search(field.comment):
            message = "its allowed values are not stated. Fix: restrict it, or give a range in its comment."
            yield fail(facts.model.place_of(field), message, cause="unbounded")
