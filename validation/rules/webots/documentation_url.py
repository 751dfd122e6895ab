"""The rule `webots.documentation_url`."""

import re

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import ProtoFacts


@rule("webots.documentation_url", "warning", causes={"invalid": "Documentation URL is invalid"})
def documentation_url(facts: ProtoFacts) -> Cases:
    """The optional `documentation url:` is not a URL.

    Why: Webots opens it from the node's Help entry.

    Fix: Give a full address, starting with `https://`.
    """
    (url,) = needs([value for key, value in facts.model["header"].items() if key == "documentation url"])
    if not re.fullmatch(r"https?://[^\s/]+\S*", url):
        message = (
            f"its documentation url, `{url[:80]}`, is not a URL. Fix: give an address that starts with `https://`."
        )
        yield fail(facts.place("header", "documentation url"), message, cause="invalid", alone=True)
