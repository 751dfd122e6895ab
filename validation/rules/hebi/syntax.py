"""The rule `hebi.syntax`."""

from ...rule import Cases, rule
from ._common import HebiFacts


@rule(
    "hebi.syntax",
    "error",
    causes={
        "unreadable": "Config cannot be parsed",
        "repeated_key": "Key is repeated",
        "encoding": "Config is not saved as UTF-8",
    },
)
def syntax(facts: HebiFacts) -> Cases:
    """The config is not YAML, is empty or not a mapping, repeats a key, or is saved as UTF-16. Any other encoding than
    UTF-8 is a warning.

    Why: HEBI's loaders refuse it. If a key is repeated, they silently keep its last value.

    Fix: Correct the line that the finding names.
    """
    return ()  # only the reader can tell
