"""The rule `hebi.file_missing`."""

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import HebiFacts


@rule("hebi.file_missing", "error")
def file_missing(facts: HebiFacts) -> Cases:
    """The HRDF or a gains file is not there. Paths start from the config's folder; in HEBI's first format, from the
    working directory, and there either will do.

    Why: The config loads, and making the arm then fails.

    Fix: Correct the path, or add the file.
    """
    config = facts.model
    for key, file in needs(config.files).items():
        if file.contents is None:
            yield fail(facts.place(*key), f"`{file.written}` is not there. Fix: correct the path, or add the file.")
        elif not (file.beside_config or config.is_proposal):
            message = f"`{file.written}` is found only from the working directory, as in HEBI's first format."
            yield fail(facts.place(*key), f"{message} Fix: give it from the config's folder, where hebi-py looks.")
