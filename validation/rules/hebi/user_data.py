"""The rule `hebi.user_data`."""

import re

from ....core.cases import fail
from ....core.data_paths import Path
from ...rule import Cases, needs, rule
from ._common import PROPOSAL_KEYS, HebiFacts, misshapen


@rule(
    "hebi.user_data",
    "warning",
    causes={
        "invalid": "`user_data` is not a mapping",
        "no_value": "`user_data` has no value",
        "key": "User data key is not an identifier",
    },
)
def user_data(facts: HebiFacts) -> Cases:
    """`user_data` is not a mapping, or one of its keys is not made of letters, digits and `_`, or starts with a digit.
    In HEBI's first format, this holds for the extra top-level keys.

    Why: Some of HEBI's APIs turn the keys into the fields of a structure.

    Fix: Rename the key.
    """
    config = facts.model
    paths: list[Path] = [(key,) for key in config if key not in PROPOSAL_KEYS]
    if not config.is_proposal:
        needs([key for key in config if key == "user_data"])
        yield from misshapen(facts, "user_data")
        paths = [("user_data", key) for key in config["user_data"]] if isinstance(config["user_data"], dict) else []
    for path in paths:
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", str(path[-1])):
            message = (
                f"the key `{path[-1]}` cannot be a field's name. Fix: use letters, digits and `_`, and start with a "
                "letter."
            )
            yield fail(facts.place(*path), message, cause="key", alone=True)
