"""What the HEBI rules share: the config's schema violations, and the faults of the files that it names."""

from collections.abc import Iterator
from pathlib import Path as FilePath
from typing import Any

from ....analysis.facts import Facts, Undecided, fact
from ....core.cases import Case, Place, blocked, fail, warn
from ....core.constraints import Violation, load_constraints
from ....core.data_files import BUILT_IN
from ....core.data_paths import Path
from ....formats.hebi.config import HebiConfig
from ....formats.hebi.results import Contents
from ...rule import NotApplicable, needs

HebiFacts = Facts[HebiConfig]
BAD_NAMES = "`names` is not usable"
BAD_FILE = "a file that the config names is missing or broken"
PROPOSED_TYPES = {
    "GravityCompensation": "GravityCompensationEffort",
    "DynamicCompensation": "DynamicsCompensationEffort",
}
PROPOSED_PARAMETERS = {"gainsInEndEffector": "gains_in_end_effector_frame"}
TIMING = ("feedback_frequency", "command_lifetime")
PROPOSAL_KEYS = ("names", "families", "hrdf", "gains", "plugins")


def _in_todays_words(plugin: Any) -> Any:
    if not isinstance(plugin, dict):
        return plugin
    renamed = {PROPOSED_PARAMETERS.get(key, key): value for key, value in plugin.items()}
    return renamed | {"type": PROPOSED_TYPES.get(str(plugin.get("type")), plugin.get("type"))}


@fact
def violations(facts: HebiFacts) -> list[Violation]:
    """The violations of constraints/shapes/hebi.yaml. HEBI's first format is converted to the current one first."""
    data = dict(facts.model)
    if facts.model.is_proposal:
        data = {key: data[key] for key in PROPOSAL_KEYS if key in data}
        if isinstance(data.get("plugins"), list):
            data["plugins"] = list(map(_in_todays_words, data["plugins"]))
    return load_constraints(BUILT_IN / "shapes" / "hebi.yaml").check(data)


def case_of(facts: HebiFacts, violation: Violation, advice: str = "") -> Case:
    report = fail if violation.severity == "error" else warn
    return report(facts.place(*violation.path), f"{violation.message} {advice}".strip(), cause="invalid", alone=True)


def misshapen(facts: HebiFacts, key: str, advice: str = "", depth: int = 2) -> Iterator[Case]:
    for violation in violations(facts):
        if violation.path[0] == key and len(violation.path) <= depth and violation.check != "unknown_key":
            yield case_of(facts, violation, advice)


def left_empty(facts: HebiFacts, key: str) -> Iterator[Case]:
    """Ends the rule if the key is absent."""
    if key not in facts.model:
        raise NotApplicable
    if facts.model[key] is None:
        yield fail(
            facts.place(key),
            "it has no value, which hebi-py refuses. Fix: give a value, or remove the key.",
            cause="no_value",
            alone=True,
        )


def module_count(facts: HebiFacts) -> int:
    if (modules := facts.model.texts("names")) is None:
        raise Undecided(BAD_NAMES, facts.place("names"))
    return len(modules)


def faults_of_files(facts: HebiFacts, key: str) -> Iterator[Case]:
    for path, file in facts.model.files.items():
        if path[0] == key and file.contents is None:
            yield blocked(facts.place(*path), BAD_FILE)
        for fault in file.contents.faults if path[0] == key and file.contents else ():
            place = Place("file", FilePath(fault.file or file.written).name, None, fault.file, fault.line)
            yield (fail if fault.is_error else warn)(place, fault.message, cause="file", alone=True)


def counted(facts: HebiFacts, *paths: Path) -> tuple[Path, int]:
    """The number of modules or degrees of freedom in the file at one of these paths."""
    path = needs([path for path in paths if path in facts.model.files])[0]
    found = (facts.model.files[path].contents or Contents()).count
    if found is None:
        raise Undecided(BAD_FILE, facts.place(*path))
    return path, found
