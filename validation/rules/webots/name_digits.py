"""The rule `webots.name_digits`."""

import re

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.name_digits", "warning")
def name_digits(facts: ProtoFacts) -> Cases:
    """The PROTO's name holds a digit.

    Why: Webots' guidelines want a name that says what sets the thing apart, not `Chair2`.

    Fix: Use a word. If the digit is part of a product's name, waive the finding.
    """
    if re.search(r"\d", facts.model["name"]):
        yield fail(facts.place("name"), "its name holds a digit. Fix: use a word, unless it is the product's name.")
