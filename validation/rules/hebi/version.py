"""The rule `hebi.version`."""

from collections.abc import Iterator

from ....core.cases import fail, warn
from ....core.wording import listing
from ....formats.hebi.config import HebiConfig
from ...rule import Cases, rule
from ._common import PROPOSAL_KEYS, PROPOSED_PARAMETERS, PROPOSED_TYPES, TIMING, HebiFacts

_VERSIONS = ("1.0", "1.1")


@rule(
    "hebi.version",
    "error",
    causes={
        "missing": "Version is missing",
        "unknown": "Version is unknown",
        "first_format": "Config is in HEBI's first format",
    },
)
def version(facts: HebiFacts) -> Cases:
    """`version` is missing. It is a warning if the version is not 1.0 or 1.1, or if the file is a .cfg in HEBI's first
    format, which had no version.

    Why: hebi-py refuses a config without a version.

    Fix: Add `version: 1.0`. For a file in the first format, the finding lists what else must change.
    """
    config = facts.model
    if config.is_proposal:
        message = f"it is in HEBI's first format, which hebi-py refuses. Fix: {'; '.join(_changes_needed(config))}."
        if found := [file.written for file in config.files.values() if file.beside_config > file.in_working_folder]:
            message += (
                " These files were found relative to the config's folder, as in the current format, and not to the "
                f"working directory: {listing(found)}."
            )
        yield warn(facts.place(), message, cause="first_format", alone=True)
    elif "version" not in config:
        yield fail(
            facts.place(),
            "it has no `version`, so hebi-py refuses it. Fix: add `version: 1.0`.",
            cause="missing",
            alone=True,
        )
    elif str(config["version"]) not in _VERSIONS:
        message = f"`{config['version']}` is not a known version, although hebi-py loads it. Fix: write 1.0 or 1.1."
        yield warn(facts.place("version"), message, cause="unknown", alone=True)


def _changes_needed(config: HebiConfig) -> Iterator[str]:
    yield "add `version: 1.0`"
    if extra := [key for key in config if key not in (*PROPOSAL_KEYS, *TIMING, "user_data")]:
        yield f"move {listing(extra)} under `user_data`"
    plugins = config["plugins"] if isinstance(config.get("plugins"), list) else []
    words = [str(word) for plugin in plugins if isinstance(plugin, dict) for word in (plugin.get("type"), *plugin)]
    for old, new in (PROPOSED_TYPES | PROPOSED_PARAMETERS).items():
        if old in words:
            yield f"rename `{old}` to `{new}`"
    if moved := [file.written for file in config.files.values() if file.in_working_folder > file.beside_config]:
        yield f"give {listing(moved)} from the config's folder, not from the working directory"
