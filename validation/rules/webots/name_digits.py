"""The rule `webots.name_digits`."""

import re

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.name_digits", "warning", causes={"digit": "Name contains a digit"})
def name_digits(facts: ProtoFacts) -> Cases:
    """The PROTO's name contains a digit.

    Why: Webots' guidelines ask for a descriptive name, rather than `Chair2`.

    Fix: Use a word. If the digit is part of a product's name, waive the finding.
    """
    if re.search(r"\d", facts.model["name"]):
        yield fail(
            facts.place("name"),
            "its name contains a digit. Fix: use a word, unless it is the product's name.",
            cause="digit",
            alone=True,
        )
