"""Runs the trials once for all rules, and words what their findings share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ....analysis.facts import Undecided, fact
from ....analysis.tree import robot, tree
from ....core.cases import Case, Place, fail, unknown
from ....core.wording import distance
from ....simulation.plan import Event
from ...rule import NotApplicable, RobotFacts

if TYPE_CHECKING:
    from ....simulation.run import Outcome

STANCE_RULES = ("assembly.wheels_touch_one_plane", "assembly.feet_touch_the_ground", "assembly.links_clear_the_ground")
UNSTABLE = {"unstable": "The trial became unstable"}


@fact
def _outcome(facts: RobotFacts) -> "Outcome":
    from ....simulation.run import OUTCOME, TrialRun

    if facts.memory and OUTCOME in facts.memory:
        return facts.memory[OUTCOME]
    if facts.trials:
        return facts.trials.outcome()
    with TrialRun(facts, facts.threshold("simulation.starts", "time_limit")) as run:
        return run.outcome()


def events(facts: RobotFacts, trial: str) -> list[Event]:
    outcome = _outcome(facts)
    if trial not in outcome.events:
        raise Undecided(outcome.trouble)
    if (found := outcome.events[trial]) is None:
        raise NotApplicable
    return found


def judged(facts: RobotFacts, trial: str, judge: Callable[[RobotFacts, Event], Case | None]) -> Iterator[Case]:
    """A trial that diverges with the test servos says nothing certain about the file."""
    for event in events(facts, trial):
        if event["cause"] == "diverges":
            message = f"the simulation became unstable after {event['time']:g} s, so this trial has no result."
            yield unknown(subject(facts, event), message, cause="unstable", motion=event["motion"])
        elif case := judge(facts, event):
            yield case


def subject(facts: RobotFacts, event: Event) -> Place:
    if event.get("joint") in robot(facts).joints:
        return facts.place("joints", event["joint"])
    return facts.place("links", event.get("link") or robot(facts).keys[0])


def link_places(facts: RobotFacts, event: Event) -> list[Place]:
    return [facts.place("links", key) for key in event.get("links") or () if key]


def failed(places: Place | list[Place], message: str, event: Event, cause: str = "", **details: Any) -> Case:
    """A failure with the event's numbers and its motion as the evidence."""
    return fail(places, message, cause=cause or event["cause"], **evidence(event), **details)


def evidence(event: Event) -> dict[str, Any]:
    return {key: value for key, value in event.items() if key != "cause"}


def explained(facts: RobotFacts, case: Case, rules: Iterable[str], *names: str | None) -> Case:
    """Names the first of these rules that fails at all of the named parts."""
    for rule in rules:
        if any({place.name for place in each.places} >= set(filter(None, names)) for each in facts.failures(rule)):
            message = f"{case.message} The finding of `{rule}` explains this."
            return replace(case, message=message, evidence=case.evidence | {"explained_by": rule})
    return case


def amount(facts: RobotFacts, joint: str, value: float) -> str:
    if robot(facts).joints[joint].type == "prismatic":
        return "-" * (value < 0) + distance(abs(value))
    return f"{round(value, 3) + 0.0:.3g} rad"


def effort(facts: RobotFacts, joint: str, value: float) -> str:
    return f"{value:.3g} {'N' if robot(facts).joints[joint].type == 'prismatic' else 'N·m'}"


def touching(event: Event) -> str:
    first, second = event["links"]
    return f"`{second}` and " + (f"`{first}`" if first else "the surroundings")


def is_welded_base(facts: RobotFacts, event: Event) -> bool:
    """Whether the contact is between the fixed base and a child of it. MuJoCo filters out all other such contacts."""
    if not all(event["links"]) or event["links"][0] == "world":
        return False
    shape = tree(facts)
    first, second = (shape.body[robot(facts).index[key]] for key in event["links"])
    return bool(first == 0 and shape.body[shape.parent[second]] == 0)


def contact_advice(facts: RobotFacts, event: Event) -> str:
    why = "MuJoCo lets a base that is welded to the world collide with its child. " * is_welded_base(facts, event)
    if facts.model.traits.is_urdf:
        export = "export to MJCF" if why else "exclude the pair and export to MJCF"
        return f"{why}Fix: leave a gap between the convex hulls of their collision shapes, or {export}."
    return f"{why}Fix: exclude the pair, or leave a gap between the convex hulls of their collision shapes."


def contact_excuse(facts: RobotFacts, event: Event) -> str | None:
    if not all(event["links"]) or "world" in event["links"]:
        return "the contact is with the surroundings"
    if not is_welded_base(facts, event) and set(event["links"]) in map(set, robot(facts).excluded_pairs):
        return "the model excludes this pair, and an MJCF export passes that on to MuJoCo"
    return None


def thrown_pairs(facts: RobotFacts) -> list[list[str]]:
    """The contacts that `simulation.starts` reports. Other trials do not report them again."""
    return [case.evidence["links"] for case in facts.failures("simulation.starts") if case.cause == "thrown"]
