"""The rule `hebi.syntax`."""

from ...rule import Cases, rule
from ._common import HebiFacts


@rule("hebi.syntax", "error")
def syntax(facts: HebiFacts) -> Cases:
    """The config is not YAML, is empty or not a mapping, repeats a key, or is saved as UTF-16. A warning: it is saved
    in another encoding than UTF-8.

    Why: HEBI's loaders refuse it. Of a repeated key they silently keep the last.

    Fix: Mend the line that the finding names.
    """
    return ()  # only the reader can tell
