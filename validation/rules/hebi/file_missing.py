"""The rule `hebi.file_missing`."""

from ....core.cases import fail
from ...rule import Cases, needs, rule
from ._common import HebiFacts


@rule(
    "hebi.file_missing",
    "error",
    causes={
        "missing": "HRDF or gains file is missing",
        "working_directory": "Path is relative to the working directory",
    },
)
def file_missing(facts: HebiFacts) -> Cases:
    """The HRDF or a gains file does not exist. Paths are relative to the config's folder. In HEBI's first format they
    may also be relative to the working directory.

    Why: The config loads, but the arm cannot be created.

    Fix: Correct the path, or add the file.
    """
    config = facts.model
    for key, file in needs(config.files).items():
        if file.contents is None:
            yield fail(
                facts.place(*key),
                f"`{file.written}` does not exist. Fix: correct the path, or add the file.",
                cause="missing",
                alone=True,
            )
        elif not (file.beside_config or config.is_proposal):
            message = f"`{file.written}` is found only from the working directory, as in HEBI's first format."
            yield fail(
                facts.place(*key),
                f"{message} Fix: make the path relative to the config's folder, where hebi-py looks.",
                cause="working_directory",
                alone=True,
            )
