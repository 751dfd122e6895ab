"""Lists the plugins of a HEBI config."""

from typing import Any

from ....core.constraints import Violation
from ...rule import needs
from ._common import HebiFacts, violations


def plugins_of(facts: HebiFacts) -> dict[int, dict[str, Any]]:
    listed = facts.model.get("plugins")
    return needs(
        {at: each for at, each in enumerate(listed if isinstance(listed, list) else ()) if isinstance(each, dict)}
    )


def inside_plugins(facts: HebiFacts) -> list[Violation]:
    return [violation for violation in violations(facts) if violation.path[0] == "plugins" and len(violation.path) > 2]
