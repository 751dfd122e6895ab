"""The rule `hebi.families`."""

from ....core.cases import fail
from ....core.wording import count
from ...rule import Cases, rule
from ._common import HebiFacts, misshapen, module_count


@rule(
    "hebi.families",
    "error",
    causes={"invalid": "`families` is missing or invalid", "count": "Family count does not match the names"},
)
def families(facts: HebiFacts) -> Cases:
    """`families` is missing, or is neither one string nor a list of as many strings as there are names. The current
    format also accepts a list with one family.

    Why: The modules cannot be looked up.

    Fix: Give one family for all modules, or one for each.
    """
    config, advice = facts.model, "Fix: give one family as a string, or a list with one for each name."
    yield from misshapen(facts, "families", advice)
    owners = config.texts("families")
    is_one_for_each = owners and isinstance(config["families"], list) and (len(owners) > 1 or config.is_proposal)
    if owners and is_one_for_each and len(owners) != module_count(facts):
        yield fail(
            facts.place("families"),
            f"it lists {len(owners)} for {count(module_count(facts), 'name')}. {advice}",
            cause="count",
            alone=True,
        )
