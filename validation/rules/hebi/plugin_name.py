"""The rule `hebi.plugin_name`."""

from ....core.cases import fail
from ...rule import Cases, rule
from ._common import HebiFacts, case_of
from ._plugins import inside_plugins, plugins_of


@rule(
    "hebi.plugin_name",
    "warning",
    causes={"invalid": "Plugin name is missing or invalid", "repeated": "Plugin name is used twice"},
)
def plugin_name(facts: HebiFacts) -> Cases:
    """A plugin's `name` is missing, is not a string, or is used twice.

    Why: Code finds a plugin by its name.

    Fix: Give each plugin a unique name.
    """
    seen = set()
    for index, plugin in plugins_of(facts).items():
        if isinstance(name := plugin.get("name"), str):
            if name in seen:
                message = "an earlier plugin has this name, so code never finds this one. Fix: rename it."
                yield fail(facts.place("plugins", index, "name"), message, cause="repeated", alone=True)
            seen.add(name)
    yield from (case_of(facts, violation) for violation in inside_plugins(facts) if violation.path[2] == "name")
