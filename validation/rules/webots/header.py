"""The rule `webots.header`."""

import re

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import ProtoFacts


@rule("webots.header", "error", causes={"invalid": "Header line is invalid"})
def header(facts: ProtoFacts) -> Cases:
    """Line 1 is not `#VRML_SIM <release> utf8`, with a release such as R2025a.

    Why: This line tells Webots which release the PROTO needs, and which conversions to apply.

    Fix: Start the file with `#VRML_SIM R2025a utf8`, or the release that it was written for.
    """
    line = facts.model["first_line"]
    if not re.fullmatch(r"# ?VRML_SIM R\d{4}[a-z]( revision \d+|-rev\d+)? utf8", line):
        found = f"is `{line[:60]}`" if line else "is empty"
        message = f"line 1 {found}, so Webots cannot tell the release. Fix: write `#VRML_SIM R2025a utf8`."
        yield fail(facts.model.at(1), message, cause="invalid", alone=True)
