"""The rule `webots.comment_is`."""

import re

from ....core.cases import blocked, fail
from ....formats.webots.nodes import PARENTS, lineage
from ....formats.webots.reader import Proto
from ....formats.webots.syntax import Field
from ...rule import Cases, needs, rule
from ._common import ProtoFacts, why_no_body
from ._fields import commented, root_fields


def _may_be_tied(proto: Proto, field: Field) -> bool:
    return proto.parsed.root is None and any(name == field.name for name, _ in proto.parsed.links)


@rule("webots.comment_is", "warning", causes={"wording": "Comment of an `IS` field is not standard"})
def comment_is(facts: ProtoFacts) -> Cases:
    """A field that `IS` connects to the root node has a comment other than `Is NodeType.field.` Backticks are fine, and
    so is a node that the root derives from.

    Why: Webots' documentation links such a comment to the node's reference page.

    Fix: Write the comment that the finding gives, or none.
    """
    proto = facts.model
    root = proto.parsed.root_type
    base = proto.base_of(root)
    for field in needs(
        [field for field in commented(proto) if root_fields(proto, field) or _may_be_tied(proto, field)]
    ):
        names = root_fields(proto, field)
        found = re.fullmatch(r"Is (`?)([^\s.`]+)\.([^\s.`]+)\1\.", field.comment)
        # Before R2023b, what is now Pose was called Transform.
        types = [root, *lineage(base), *(["Transform"] if "Pose" in lineage(base) else [])]
        if not names:
            yield from [] if found else [blocked(proto.place_of(field), why_no_body(proto))]
        elif not (found and found[3] in names and (found[2] in types or root not in PARENTS)):
            message = f'it is the root\'s `{names[0]}`. Fix: change its comment to "Is `{base or root}.{names[0]}`."'
            yield fail(proto.place_of(field), message, cause="wording")
