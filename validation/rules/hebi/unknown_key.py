"""The rule `hebi.unknown_key`."""

from ...rule import Cases, NotApplicable, rule
from ._common import HebiFacts, case_of, violations


@rule("hebi.unknown_key", "error", causes={"invalid": "Top-level key is unknown"})
def unknown_key(facts: HebiFacts) -> Cases:
    """A top-level key is not `version`, `names`, `families`, `hrdf`, `gains`, `plugins`, `user_data`,
    `feedback_frequency` or `command_lifetime`. HEBI's first format allows any key.

    Why: hebi-py refuses the config.

    Fix: Correct the spelling, or move your own data under `user_data`.
    """
    if facts.model.is_proposal:
        raise NotApplicable
    for violation in violations(facts):
        if violation.check == "unknown_key" and len(violation.path) == 1:
            yield case_of(facts, violation, "hebi-py refuses the config. Your own data belongs under `user_data`.")
