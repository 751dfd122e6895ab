"""The rule `hebi.plugin_type`."""

from ...rule import Cases, rule
from ._common import HebiFacts, case_of
from ._plugins import inside_plugins, plugins_of


@rule("hebi.plugin_type", "error", causes={"invalid": "Plugin type is unknown"})
def plugin_type(facts: HebiFacts) -> Cases:
    """A plugin's `type` is not one that hebi-py has. HEBI's first format also has `GravityCompensation` and
    `DynamicCompensation`.

    Why: hebi-py skips it without a message, so an arm may run without its gravity compensation.

    Fix: Correct the spelling.
    """
    plugins_of(facts)
    for violation in inside_plugins(facts):
        if violation.check == "selection":
            yield case_of(facts, violation, "hebi-py skips the plugin without a message.")
