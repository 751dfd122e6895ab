"""The rule `webots.nondeterministic`."""

import re

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import ProtoFacts

_CHANCE = re.compile(
    r"\b(?:[Mm]ath\.random\w*|wbrandom\.\w+|Date\.now|Date(?=\s*\()|new Date|os\.(?:time|clock|date))\b"
)


@rule("webots.nondeterministic", "warning", causes={"untagged": "`nonDeterministic` tag is missing"})
def nondeterministic(facts: ProtoFacts) -> Cases:
    """Template code draws random numbers or reads the clock, and the PROTO lacks the tag `nonDeterministic`.

    Why: Webots then runs the code once for each set of field values, and every such instance comes out the same.

    Fix: Add `# tags: nonDeterministic` to the header.
    """
    proto = facts.model
    for line, code in needs(proto.parsed.code):
        if "nonDeterministic" not in proto.listed("tags") and (found := _CHANCE.search(code)):
            message = (
                f"its template calls `{found[0]}`, but Webots reuses the first result. Fix: tag it `nonDeterministic`."
            )
            yield fail(proto.at(line + code.count("\n", 0, found.start())), message, cause="untagged")
