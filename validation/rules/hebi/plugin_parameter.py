"""The rule `hebi.plugin_parameter`."""

from collections.abc import Iterator
from math import isfinite
from typing import Any

from ....core.cases import Case, blocked, fail, warn
from ....core.constraints.interpreter import kind_of
from ....core.data_paths import Path
from ....core.wording import count
from ...rule import Cases, rule
from ._common import BAD_NAMES, PROPOSED_PARAMETERS, HebiFacts, case_of
from ._plugins import inside_plugins, plugins_of

_INDICES = {"GravityCompensationEffort": "imu_feedback_index", "DoubledJointMirror": "index"}


@rule(
    "hebi.plugin_parameter",
    "error",
    causes={
        "invalid": "Plugin parameter is missing or invalid",
        "unknown": "Plugin parameter is unknown",
        "no_value": "Plugin parameter has no value",
        "nested": "Plugin parameter is nested",
    },
)
def plugin_parameter(facts: HebiFacts) -> Cases:
    """A plugin lacks a required parameter, or has one of the wrong kind, length or range. It is a warning if a
    parameter is unknown, or is not a number, string, boolean or flat list of one of these.

    Why: hebi-py cannot create the arm. An unknown parameter is ignored, so a misspelt one leaves the default in force.

    Fix: Correct the parameter that the finding names.
    """
    config, listed = facts.model, plugins_of(facts)
    faulty = {violation.path[1:3] for violation in inside_plugins(facts) if violation.check != "unknown_key"}
    for violation in inside_plugins(facts):
        if violation.check == "unknown_key" and not config.is_proposal:
            yield warn(
                facts.place(*violation.path), f"{violation.message} hebi-py ignores it.", cause="unknown", alone=True
            )
        elif violation.check != "unknown_key" and violation.path[2] not in ("name", "type"):
            yield case_of(facts, violation)
    told = faulty if config.is_proposal else {violation.path[1:3] for violation in inside_plugins(facts)}
    for index, plugin in listed.items():
        if (index, "type") in faulty:
            yield blocked(facts.place("plugins", index), "a plugin's type is not known")
            continue
        for key, value in plugin.items():
            if (index, PROPOSED_PARAMETERS.get(key, key)) not in told:
                yield from _parameter(facts, ("plugins", index, key), str(plugin["type"]), value)


def _parameter(facts: HebiFacts, path: Path, kind: str, value: Any) -> Iterator[Case]:
    """The checks that the constraint language cannot express."""
    key, place, modules = path[-1], facts.place(*path), facts.model.texts("names")
    kinds = {kind_of(item) for item in (value if isinstance(value, list) else [value])}
    if value is None and not facts.model.is_proposal:
        yield fail(place, f"`{key}` has no value. Fix: give a value, or remove the key.", cause="no_value", alone=True)
    elif len(kinds) > 1 or not kinds <= {"number", "text", "boolean"}:
        yield warn(
            place,
            f"`{key}` is not a number, string, boolean or flat list of one of these. Fix: flatten it.",
            cause="nested",
            alone=True,
        )
    elif kind == "DoubledJointMirror" and key in ("group_family", "group_name"):
        if isinstance(value, list) and len(value) != 1:
            yield fail(
                place,
                f"`{key}` lists {len(value)}, and a doubled joint has one second module. Fix: name it.",
                cause="invalid",
                alone=True,
            )
    elif kind in _INDICES and key in (_INDICES[kind], "imu_frame_index") and kinds == {"number"}:
        if isinstance(value, list) or not isfinite(value) or value % 1:
            yield fail(
                place,
                f"`{key}` is `{value}`, and must be a whole number. Fix: count from 0.",
                cause="invalid",
                alone=True,
            )
        elif key == _INDICES[kind] and modules is None:
            yield blocked(place, BAD_NAMES)
        elif key == _INDICES[kind] and modules and value >= len(modules):
            yield fail(
                place,
                f"`{key}` is {value}, but the last module is {len(modules) - 1}. Fix: count from 0.",
                cause="invalid",
                alone=True,
            )
    elif (kind, key) == ("EffortOffset", "offset"):
        if modules is None:
            yield blocked(place, BAD_NAMES)
        elif len(value) != len(modules):
            found = f"`offset` has {count(len(value), 'value')} for {count(len(modules), 'module')}"
            yield fail(
                place,
                f"{found}, so the arm's update fails. Fix: give one value for each module.",
                cause="invalid",
                alone=True,
            )
