"""Rules about the plugins of a HEBI config."""

from collections.abc import Iterator
from math import isfinite
from typing import Any

from ...core.cases import Case, blocked, fail, warn
from ...core.constraints import Violation
from ...core.constraints.interpreter import kind_of
from ...core.data_paths import Path
from ...core.wording import count
from ..rule import Cases, needs, rule
from .hebi import BAD_NAMES, PROPOSED_PARAMETERS, HebiFacts, case_of, left_empty, misshapen, violations

_INDICES = {"GravityCompensationEffort": "imu_feedback_index", "DoubledJointMirror": "index"}


def _plugins(facts: HebiFacts) -> dict[int, dict[str, Any]]:
    listed = facts.model.get("plugins")
    return needs(
        {at: each for at, each in enumerate(listed if isinstance(listed, list) else ()) if isinstance(each, dict)}
    )


def _inside_plugins(facts: HebiFacts) -> list[Violation]:
    return [violation for violation in violations(facts) if violation.path[0] == "plugins" and len(violation.path) > 2]


@rule("hebi.plugins", "error")
def plugins(facts: HebiFacts) -> Cases:
    """`plugins` is not a list of mappings, each with a string `type`.

    Why: hebi-py refuses the config, or making the arm fails.

    Fix: Start each plugin with `- type:`.
    """
    advice = "Fix: start each plugin with `- type:`."
    yield from left_empty(facts, "plugins")
    yield from misshapen(facts, "plugins", advice)
    for violation in _inside_plugins(facts):
        if violation.path[2] == "type" and violation.check != "selection":
            yield case_of(facts, violation, advice)


@rule("hebi.plugin_name", "warning")
def plugin_name(facts: HebiFacts) -> Cases:
    """A plugin's `name` is missing, is not a string, or repeats.

    Why: Code finds a plugin by its name.

    Fix: Give each its own.
    """
    seen = set()
    for index, plugin in _plugins(facts).items():
        if isinstance(name := plugin.get("name"), str):
            if name in seen:
                message = "an earlier plugin has this name, so code never finds this one. Fix: rename it."
                yield fail(facts.place("plugins", index, "name"), message)
            seen.add(name)
    yield from (case_of(facts, violation) for violation in _inside_plugins(facts) if violation.path[2] == "name")


@rule("hebi.plugin_type", "error")
def plugin_type(facts: HebiFacts) -> Cases:
    """A plugin's `type` is not one that hebi-py has. HEBI's first format also has `GravityCompensation` and
    `DynamicCompensation`.

    Why: hebi-py skips it without a word, so an arm may run without its gravity compensation.

    Fix: Correct the spelling.
    """
    _plugins(facts)
    for violation in _inside_plugins(facts):
        if violation.check == "selection":
            yield case_of(facts, violation, "hebi-py skips the plugin without a word.")


@rule("hebi.plugin_parameter", "error")
def plugin_parameter(facts: HebiFacts) -> Cases:
    """A plugin lacks a required parameter, or has one of the wrong kind, length or range. A warning: a parameter is
    unknown, or is not a number, string, boolean or flat list of one of these.

    Why: Making the arm fails. An unknown parameter is ignored, so a misspelt one leaves the default in force.

    Fix: Correct the parameter that the finding names.
    """
    config, listed = facts.model, _plugins(facts)
    faulty = {violation.path[1:3] for violation in _inside_plugins(facts) if violation.check != "unknown_key"}
    for violation in _inside_plugins(facts):
        if violation.check == "unknown_key" and not config.is_proposal:
            yield warn(facts.place(*violation.path), f"{violation.message} hebi-py ignores it.")
        elif violation.check != "unknown_key" and violation.path[2] not in ("name", "type"):
            yield case_of(facts, violation)
    told = faulty if config.is_proposal else {violation.path[1:3] for violation in _inside_plugins(facts)}
    for index, plugin in listed.items():
        if (index, "type") in faulty:
            yield blocked(facts.place("plugins", index), "a plugin's type is not known")
            continue
        for key, value in plugin.items():
            if (index, PROPOSED_PARAMETERS.get(key, key)) not in told:
                yield from _parameter(facts, ("plugins", index, key), str(plugin["type"]), value)


def _parameter(facts: HebiFacts, path: Path, kind: str, value: Any) -> Iterator[Case]:
    """What the constraint language cannot say."""
    key, place, modules = path[-1], facts.place(*path), facts.model.texts("names")
    kinds = {kind_of(item) for item in (value if isinstance(value, list) else [value])}
    if value is None and not facts.model.is_proposal:
        yield fail(place, f"`{key}` has no value. Fix: give one, or remove the key.")
    elif len(kinds) > 1 or not kinds <= {"number", "text", "boolean"}:
        yield warn(place, f"`{key}` is not a number, string, boolean or flat list of one of these. Fix: flatten it.")
    elif kind == "DoubledJointMirror" and key in ("group_family", "group_name"):
        if isinstance(value, list) and len(value) != 1:
            yield fail(place, f"`{key}` lists {len(value)}, and a doubled joint has one second module. Fix: name it.")
    elif kind in _INDICES and key in (_INDICES[kind], "imu_frame_index") and kinds == {"number"}:
        if isinstance(value, list) or not isfinite(value) or value % 1:
            yield fail(place, f"`{key}` is `{value}`, and must be a whole number. Fix: count from 0.")
        elif key == _INDICES[kind] and modules is None:
            yield blocked(place, BAD_NAMES)
        elif key == _INDICES[kind] and modules and value >= len(modules):
            yield fail(place, f"`{key}` is {value}, but the last module is {len(modules) - 1}. Fix: count from 0.")
    elif (kind, key) == ("EffortOffset", "offset"):
        if modules is None:
            yield blocked(place, BAD_NAMES)
        elif len(value) != len(modules):
            found = f"`offset` has {count(len(value), 'value')} for {count(len(modules), 'module')}"
            yield fail(place, f"{found}, so the arm's update fails. Fix: give one for each.")
