"""The rule `hebi.path_style`."""

from ....core.cases import fail
from ....formats.file_assets import is_absolute
from ...rule import Cases, needs, rule
from ._common import HebiFacts


@rule("hebi.path_style", "warning", causes={"not_portable": "Path is not portable"})
def path_style(facts: HebiFacts) -> Cases:
    """The path of the HRDF or of a gains file is absolute, or has backslashes.

    Why: The path may work on the author's computer, but it fails on others.

    Fix: Write the path relative to the config's folder, with forward slashes.
    """
    for key, file in needs(facts.model.files).items():
        if is_absolute(file.written) or "\\" in file.written:
            fault = "is absolute" if is_absolute(file.written) else "has backslashes"
            message = f"`{file.written}` {fault}, so other machines do not find it. Fix: make it relative, with `/`."
            yield fail(facts.place(*key), message, cause="not_portable", alone=True)
