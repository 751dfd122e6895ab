"""The rule `webots.keywords`."""

from ....core.cases import fail
from ....core.wording import suggestion
from ....formats.webots.nodes import KEYWORDS
from ...rule import Cases, rule
from ._common import ProtoFacts

_RENAMED_KEYWORDS = {"robot/walking": "robot/legged"}


@rule("webots.keywords", "warning", causes={"missing": "Keywords are missing", "unknown": "Keyword is unknown"})
def keywords(facts: ProtoFacts) -> Cases:
    """A PROTO that is not `hidden` has no keywords, or a keyword is not a listed `category/subcategory`.

    Why: Webots and webots.cloud sort and find PROTOs by them.

    Fix: Add a line such as `# keywords: robot/wheeled`. Separate several keywords with commas.
    """
    proto, place = facts.model, facts.place("header", "keywords")
    if not proto.listed("keywords") and "hidden" not in proto.listed("tags"):
        yield fail(
            place,
            "it has no keywords, so users cannot find it by category. Fix: add a line such as `# keywords: "
            "robot/wheeled`.",
            cause="missing",
            alone=True,
        )
    for keyword in proto.listed("keywords"):
        if keyword not in KEYWORDS:
            advice = (
                suggestion(_RENAMED_KEYWORDS.get(keyword, keyword), KEYWORDS) or " Fix: use `category/subcategory`."
            )
            yield fail(place, f"`{keyword}` is not one of Webots' keywords.{advice}", cause="unknown", alone=True)
