"""The rule `hebi.names`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import HebiFacts, misshapen


@rule(
    "hebi.names",
    "error",
    causes={
        "invalid": "`names` is missing or invalid",
        "not_a_list": "`names` is not a list",
        "repeated": "Module name is used twice",
    },
)
def names(facts: HebiFacts) -> Cases:
    """`names` is missing, empty, or not a string or a list of strings; or two modules have the same family and name.

    Why: The modules cannot be looked up. YAML reads a bare `1` or `on` as a number or a boolean.

    Fix: List each module's name once, in quotes.
    """
    config = facts.model
    yield from misshapen(facts, "names", "Fix: list each module's name, in quotes.")
    if config.is_proposal and isinstance(config.get("names"), str):
        yield fail(
            facts.place("names"),
            "in HEBI's first format it must be a list. Fix: put it in `[ ]`.",
            cause="not_a_list",
            alone=True,
        )
    modules, owners = config.texts("names") or [], config.texts("families") or []
    seen = set()
    for index, name in enumerate(modules):
        family = owners[index] if len(owners) == len(modules) else ""
        if (family, name) in seen and len(owners) in (1, len(modules)):
            message = f"`{name}` is listed twice in one family, so one module would drive two joints. Fix: rename one."
            yield fail(facts.place("names", index), message, cause="repeated", alone=True)
        seen.add((family, name))
