"""The rule `webots.tags`."""

from ....core.cases import fail
from ....core.wording import suggestion
from ...rule import Cases, needs, rule
from ._common import ProtoFacts

_TAGS = ("deprecated", "hidden", "nonDeterministic", "no3dView", "indirectFieldAccess")


@rule("webots.tags", "warning", causes={"unknown": "Tag is unknown"})
def tags(facts: ProtoFacts) -> Cases:
    """A tag is not `deprecated`, `hidden`, `nonDeterministic`, `no3dView` or `indirectFieldAccess`.

    Why: Webots ignores it.

    Fix: Correct the spelling, or remove the tag.
    """
    for tag in needs(facts.model.listed("tags")):
        if tag not in _TAGS:
            advice = " It is obsolete: remove it." if tag == "static" else suggestion(tag, _TAGS) or " Fix: remove it."
            yield fail(
                facts.place("header", "tags"), f"Webots ignores the tag `{tag}`.{advice}", cause="unknown", alone=True
            )
