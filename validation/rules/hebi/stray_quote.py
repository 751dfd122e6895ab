"""The rule `hebi.stray_quote`."""

from typing import Any

from ....core.cases import fail
from ....core.data_paths import Path
from ...rule import Cases, rule
from ._common import HebiFacts


@rule("hebi.stray_quote", "warning", causes={"quote": "Name contains a quote"})
def stray_quote(facts: HebiFacts) -> Cases:
    """A module's name or family contains a `"`.

    Why: With its opening quote missing, `[J2_shoulder"]` is valid YAML, and no module of that name is ever found.

    Fix: Add the missing quote.
    """
    config = facts.model
    values: list[tuple[Path, Any]] = [((key,), config.get(key)) for key in ("names", "families")]
    for index, plugin in enumerate(config["plugins"] if isinstance(config.get("plugins"), list) else ()):
        if isinstance(plugin, dict):
            values += [(("plugins", index, key), plugin.get(key)) for key in ("group_family", "group_name")]
    for path, value in values:
        for index, name in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(name, str) and '"' in name:
                message = f"`{name}` contains a quote, so no such module will be found. Fix: put quotes on both sides."
                yield fail(facts.place(*path, index), message, cause="quote", alone=True)
