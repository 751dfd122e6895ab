"""The rule `hebi.plugins`."""

from ...rule import Cases, rule
from ._common import HebiFacts, case_of, left_empty, misshapen
from ._plugins import inside_plugins


@rule("hebi.plugins", "error", causes={"invalid": "`plugins` is invalid", "no_value": "`plugins` has no value"})
def plugins(facts: HebiFacts) -> Cases:
    """`plugins` is not a list of mappings, each with a string `type`.

    Why: hebi-py refuses the config, or cannot create the arm.

    Fix: Start each plugin with `- type:`.
    """
    advice = "Fix: start each plugin with `- type:`."
    yield from left_empty(facts, "plugins")
    yield from misshapen(facts, "plugins", advice)
    for violation in inside_plugins(facts):
        if violation.path[2] == "type" and violation.check != "selection":
            yield case_of(facts, violation, advice)
