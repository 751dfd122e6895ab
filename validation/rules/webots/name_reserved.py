"""The rule `webots.name_reserved`."""

from ....core.cases import fail
from ....formats.webots.nodes import PARENTS
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.name_reserved", "error", causes={"reserved": "Name is that of a base node"})
def name_reserved(facts: ProtoFacts) -> Cases:
    """The PROTO has the name of a base node.

    Why: Webots refuses it.

    Fix: Give it a descriptive name, and rename its file to match.
    """
    if (name := facts.model["name"]) in PARENTS:
        yield fail(
            facts.place("name"),
            f"`{name}` is a base node, so Webots refuses the PROTO. Fix: rename it.",
            cause="reserved",
            alone=True,
        )
