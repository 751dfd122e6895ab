"""The rule `webots.name_case`."""

import re

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.name_case", "warning", causes={"case": "Name is not in UpperCamelCase"})
def name_case(facts: ProtoFacts) -> Cases:
    """The PROTO's name is not in UpperCamelCase.

    Why: Webots' guidelines use the same naming style for PROTOs and nodes.

    Fix: Start each word with a capital, join them, and rename the file to match.
    """
    name = facts.model["name"]
    if not (name[0].isupper() and name.isalnum()):
        better = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", name))
        yield fail(
            facts.place("name"),
            f"its name is not in UpperCamelCase. Fix: call it `{better or 'MyRobot'}`.",
            cause="case",
            alone=True,
        )
