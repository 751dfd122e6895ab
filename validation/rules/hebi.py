"""Rules about a HEBI config's keys, and the files that it names."""

import re
from collections.abc import Iterator
from math import isfinite
from pathlib import Path as FilePath
from typing import Any

from ...analysis.facts import Facts, Undecided, fact
from ...core.cases import Case, Place, blocked, fail, warn
from ...core.constraints import Violation, load_constraints
from ...core.data_files import BUILT_IN
from ...core.data_paths import Path
from ...core.wording import count, listing
from ...core.yaml_file import scalar
from ...formats.file_assets import is_absolute
from ...formats.hebi.config import HebiConfig
from ...formats.hebi.results import Contents
from ..rule import Cases, NotApplicable, needs, rule

HebiFacts = Facts[HebiConfig]
BAD_NAMES = "`names` is not usable"
BAD_FILE = "a file that the config names is missing or broken"
PROPOSED_TYPES = {
    "GravityCompensation": "GravityCompensationEffort",
    "DynamicCompensation": "DynamicsCompensationEffort",
}
PROPOSED_PARAMETERS = {"gainsInEndEffector": "gains_in_end_effector_frame"}

_VERSIONS = ("1.0", "1.1")
_TIMING = ("feedback_frequency", "command_lifetime")
_PROPOSAL_KEYS = ("names", "families", "hrdf", "gains", "plugins")


def _in_todays_words(plugin: Any) -> Any:
    if not isinstance(plugin, dict):
        return plugin
    renamed = {PROPOSED_PARAMETERS.get(key, key): value for key, value in plugin.items()}
    return renamed | {"type": PROPOSED_TYPES.get(str(plugin.get("type")), plugin.get("type"))}


@fact
def violations(facts: HebiFacts) -> list[Violation]:
    """Of constraints/shapes/hebi.yaml. The proposal is judged as what it would be today."""
    data = dict(facts.model)
    if facts.model.is_proposal:
        data = {key: data[key] for key in _PROPOSAL_KEYS if key in data}
        if isinstance(data.get("plugins"), list):
            data["plugins"] = list(map(_in_todays_words, data["plugins"]))
    return load_constraints(BUILT_IN / "shapes" / "hebi.yaml").check(data)


def case_of(facts: HebiFacts, violation: Violation, advice: str = "") -> Case:
    report = fail if violation.severity == "error" else warn
    return report(facts.place(*violation.path), f"{violation.message} {advice}".strip())


def misshapen(facts: HebiFacts, key: str, advice: str = "", depth: int = 2) -> Iterator[Case]:
    for violation in violations(facts):
        if violation.path[0] == key and len(violation.path) <= depth and violation.check != "unknown_key":
            yield case_of(facts, violation, advice)


def left_empty(facts: HebiFacts, key: str) -> Iterator[Case]:
    """Ends the rule if the key is absent."""
    if key not in facts.model:
        raise NotApplicable
    if facts.model[key] is None:
        yield fail(facts.place(key), "it has no value, which hebi-py refuses. Fix: give one, or remove the key.")


def module_count(facts: HebiFacts) -> int:
    if (modules := facts.model.texts("names")) is None:
        raise Undecided(BAD_NAMES, facts.place("names"))
    return len(modules)


@rule("hebi.syntax", "error")
def syntax(facts: HebiFacts) -> Cases:
    """The config is not YAML, is empty or not a mapping, repeats a key, or is saved as UTF-16. A warning: it is saved
    in another encoding than UTF-8.

    Why: HEBI's loaders refuse it. Of a repeated key they silently keep the last.

    Fix: Mend the line that the finding names.
    """
    return ()  # only the reader can tell


@rule("hebi.version", "error")
def version(facts: HebiFacts) -> Cases:
    """`version` is missing. A warning: it is not 1.0 or 1.1, or the file is a .cfg in HEBI's first format, which had
    none.

    Why: hebi-py refuses a config without a version.

    Fix: Add `version: 1.0`. For a file in the first format, the finding lists what else must change.
    """
    config = facts.model
    if config.is_proposal:
        message = f"it is in HEBI's first format, which hebi-py refuses. Fix: {'; '.join(_changes_needed(config))}."
        if found := [file.written for file in config.files.values() if file.beside_config > file.in_working_folder]:
            message += (
                f" Found only from the config's folder, as today, not from the working directory: {listing(found)}."
            )
        yield warn(facts.place(), message)
    elif "version" not in config:
        yield fail(facts.place(), "it has no `version`, so hebi-py refuses it. Fix: add `version: 1.0`.")
    elif str(config["version"]) not in _VERSIONS:
        message = f"`{config['version']}` is not a known version, although hebi-py loads it. Fix: write 1.0 or 1.1."
        yield warn(facts.place("version"), message)


def _changes_needed(config: HebiConfig) -> Iterator[str]:
    yield "add `version: 1.0`"
    if extra := [key for key in config if key not in (*_PROPOSAL_KEYS, *_TIMING, "user_data")]:
        yield f"move {listing(extra)} under `user_data`"
    plugins = config["plugins"] if isinstance(config.get("plugins"), list) else []
    words = [str(word) for plugin in plugins if isinstance(plugin, dict) for word in (plugin.get("type"), *plugin)]
    for old, new in (PROPOSED_TYPES | PROPOSED_PARAMETERS).items():
        if old in words:
            yield f"rename `{old}` to `{new}`"
    if moved := [file.written for file in config.files.values() if file.in_working_folder > file.beside_config]:
        yield f"give {listing(moved)} from the config's folder, not from the working directory"


@rule("hebi.unknown_key", "error")
def unknown_key(facts: HebiFacts) -> Cases:
    """A top-level key is not `version`, `names`, `families`, `hrdf`, `gains`, `plugins`, `user_data`,
    `feedback_frequency` or `command_lifetime`. HEBI's first format allows any.

    Why: hebi-py refuses the config.

    Fix: Correct the spelling, or move your own data under `user_data`.
    """
    if facts.model.is_proposal:
        raise NotApplicable
    for violation in violations(facts):
        if violation.check == "unknown_key" and len(violation.path) == 1:
            yield case_of(facts, violation, "hebi-py refuses the config. Your own data belongs under `user_data`.")


@rule("hebi.names", "error")
def names(facts: HebiFacts) -> Cases:
    """`names` is missing, empty, or not a string or a list of strings; or two modules have the same family and name.

    Why: The modules cannot be looked up. YAML reads a bare `1` or `on` as a number or a boolean.

    Fix: List each module's name once, in quotes.
    """
    config = facts.model
    yield from misshapen(facts, "names", "Fix: list each module's name, in quotes.")
    if config.is_proposal and isinstance(config.get("names"), str):
        yield fail(facts.place("names"), "in HEBI's first format it must be a list. Fix: put it in `[ ]`.")
    modules, owners = config.texts("names") or [], config.texts("families") or []
    seen = set()
    for index, name in enumerate(modules):
        family = owners[index] if len(owners) == len(modules) else ""
        if (family, name) in seen and len(owners) in (1, len(modules)):
            message = f"`{name}` is listed twice in one family, so one module would drive two joints. Fix: rename one."
            yield fail(facts.place("names", index), message)
        seen.add((family, name))


@rule("hebi.families", "error")
def families(facts: HebiFacts) -> Cases:
    """`families` is missing, or is neither one string nor a list of as many strings as there are names. Today's format
    also takes a list of one.

    Why: The modules cannot be looked up.

    Fix: Give one family for all modules, or one for each.
    """
    config, advice = facts.model, "Fix: give one family as a string, or a list with one for each name."
    yield from misshapen(facts, "families", advice)
    owners = config.texts("families")
    is_one_for_each = owners and isinstance(config["families"], list) and (len(owners) > 1 or config.is_proposal)
    if owners and is_one_for_each and len(owners) != module_count(facts):
        yield fail(
            facts.place("families"), f"it lists {len(owners)} for {count(module_count(facts), 'name')}. {advice}"
        )


@rule("hebi.stray_quote", "warning")
def stray_quote(facts: HebiFacts) -> Cases:
    """A module's name or family holds a `"`.

    Why: With its opening quote missing, `[J2_shoulder"]` is valid YAML, and no module of that name is ever found.

    Fix: Add the missing quote.
    """
    config = facts.model
    values: list[tuple[Path, Any]] = [((key,), config.get(key)) for key in ("names", "families")]
    for index, plugin in enumerate(config["plugins"] if isinstance(config.get("plugins"), list) else ()):
        if isinstance(plugin, dict):
            values += [(("plugins", index, key), plugin.get(key)) for key in ("group_family", "group_name")]
    for path, value in values:
        for index, name in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(name, str) and '"' in name:
                message = f"`{name}` holds a quote, so no such module will be found. Fix: put quotes on both sides."
                yield fail(facts.place(*path, index), message)


@rule("hebi.path_style", "warning")
def path_style(facts: HebiFacts) -> Cases:
    """The path of the HRDF or of a gains file is absolute, or has backslashes.

    Why: It works on the author's machine at best.

    Fix: Write it from the config's folder, with forward slashes.
    """
    for key, file in needs(facts.model.files).items():
        if is_absolute(file.written) or "\\" in file.written:
            fault = "is absolute" if is_absolute(file.written) else "has backslashes"
            message = f"`{file.written}` {fault}, so other machines do not find it. Fix: make it relative, with `/`."
            yield fail(facts.place(*key), message)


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


def _faults_of_files(facts: HebiFacts, key: str) -> Iterator[Case]:
    for path, file in facts.model.files.items():
        if path[0] == key and file.contents is None:
            yield blocked(facts.place(*path), BAD_FILE)
        for fault in file.contents.faults if path[0] == key and file.contents else ():
            place = Place("file", FilePath(fault.file or file.written).name, None, fault.file, fault.line)
            yield (fail if fault.is_error else warn)(place, fault.message)


@rule("hebi.hrdf", "error")
def hrdf(facts: HebiFacts) -> Cases:
    """`hrdf` is not a path, or its file has an unknown version, element, attribute or value, lacks a required
    attribute, or includes a file that is not there. A warning: an unknown actuator type, or a value in the wrong case.
    Whether neighbouring parts bolt together is not checked.

    Why: hebi-py cannot build the arm's model from it.

    Fix: Mend the line that the finding names.
    """
    yield from left_empty(facts, "hrdf")
    yield from misshapen(facts, "hrdf", "Fix: give the path of one HRDF file.")
    yield from _faults_of_files(facts, "hrdf")


@rule("hebi.gains", "error")
def gains(facts: HebiFacts) -> Cases:
    """`gains` is neither a path nor a mapping of keys to paths; or a gains file has another root, an unknown element,
    a value that is not a number, commas, or lists of different lengths.

    Why: hebi-py refuses the file or, worse, silently sends other gains than were meant.

    Fix: Mend the line that the finding names.
    """
    yield from left_empty(facts, "gains")
    yield from misshapen(facts, "gains", "Fix: give a path, or a mapping such as `default: gains/arm.xml`.")
    yield from _faults_of_files(facts, "gains")


@rule("hebi.gains_default", "warning")
def gains_default(facts: HebiFacts) -> Cases:
    """`gains` is a mapping without the key `default`.

    Why: No gains are sent to the arm, which runs on whatever its modules had before.

    Fix: Name the arm's gains `default`.
    """
    if not isinstance(given := facts.model.get("gains"), dict):
        raise NotApplicable
    if "default" not in given:
        yield fail(facts.place("gains"), "it has no `default`, so no gains are sent. Fix: name the arm's gains so.")


@rule("hebi.timing", "error")
def timing(facts: HebiFacts) -> Cases:
    """`feedback_frequency` (Hz) or `command_lifetime` (s) is not a finite number of at least 0.

    Why: Making the arm fails.

    Fix: Write a plain number. hebi-py reads `1e-1` as text; write `0.1`.
    """
    config = facts.model
    for key in needs([key for key in _TIMING if key in config and not config.is_proposal]):
        is_exponent = isinstance(config[key], str) and isinstance(scalar(config[key]), float)
        yield from misshapen(facts, key, "Fix: write it without quotes or an exponent." if is_exponent else "")
        if isinstance(config[key], float) and not (isfinite(config[key]) or config[key] < 0):
            yield fail(facts.place(key), f"`{config[key]}` is not a finite number. Fix: write one.")


@rule("hebi.user_data", "warning")
def user_data(facts: HebiFacts) -> Cases:
    """`user_data` is not a mapping, or one of its keys is not made of letters, digits and `_`, or starts with a digit.
    In HEBI's first format, this holds for the extra top-level keys.

    Why: Some of HEBI's APIs turn the keys into the fields of a structure.

    Fix: Rename the key.
    """
    config = facts.model
    paths: list[Path] = [(key,) for key in config if key not in _PROPOSAL_KEYS]
    if not config.is_proposal:
        needs([key for key in config if key == "user_data"])
        yield from misshapen(facts, "user_data")
        paths = [("user_data", key) for key in config["user_data"]] if isinstance(config["user_data"], dict) else []
    for path in paths:
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", str(path[-1])):
            message = (
                f"the key `{path[-1]}` cannot be a field's name. Fix: use letters, digits and `_`, a letter first."
            )
            yield fail(facts.place(*path), message)


def _counted(facts: HebiFacts, *paths: Path) -> tuple[Path, int]:
    """What the file at one of these paths counts."""
    path = needs([path for path in paths if path in facts.model.files])[0]
    found = (facts.model.files[path].contents or Contents()).count
    if found is None:
        raise Undecided(BAD_FILE, facts.place(*path))
    return path, found


@rule("hebi.dof_count", "error")
def dof_count(facts: HebiFacts) -> Cases:
    """The number of names is not the HRDF's number of degrees of freedom: its actuators and joints.

    Why: Making the arm fails.

    Fix: List one name for each. A gripper, and the second module of a doubled joint, are in neither.
    """
    _, freedoms = _counted(facts, ("hrdf",))
    if freedoms != (modules := module_count(facts)):
        message = f"it lists {count(modules, 'module')}, but the HRDF has {count(freedoms, 'degree')} of freedom"
        yield fail(facts.place("names"), f"{message}, so making the arm fails. Fix: list one for each.", dof=freedoms)


@rule("hebi.gains_length", "error")
def gains_length(facts: HebiFacts) -> Cases:
    """The lists in the `default` gains file do not have one value for each name. A warning: they have one value.

    Why: hebi-py refuses to send them. A single value goes to every module, however different their loads.

    Fix: Give one value for each module, in the order of `names`.
    """
    path, length = _counted(facts, ("gains",), ("gains", "default"))
    if length and length != (modules := module_count(facts)):
        effect = "so every module gets the same gains" if length == 1 else "so hebi-py refuses them"
        message = f"the default gains have {count(length, 'value')} for {count(modules, 'module')}, {effect}."
        yield (warn if length == 1 else fail)(facts.place(*path), f"{message} Fix: give one for each.", length=length)
