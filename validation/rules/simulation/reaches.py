"""The rule `simulation.reaches`."""

from dataclasses import replace

from ....analysis.mobile.base import has_free_base
from ....analysis.tree import robot
from ....core.cases import Case, excused, unknown
from ....simulation.plan import Event
from ...rule import Cases, RobotFacts, rule
from ._common import (
    UNSTABLE,
    amount,
    contact_advice,
    contact_excuse,
    effort,
    events,
    evidence,
    explained,
    failed,
    is_welded_base,
    judged,
    link_places,
    subject,
    thrown_pairs,
    touching,
)

JAMMED = 0.1  # a joint that covers less than this share of its range is jammed


@rule(
    "simulation.reaches",
    "warning",
    causes={
        "welded_base": "The welded base blocks its child",
        "jammed": "A contact jams a joint",
        "contact": "A contact stops a joint before its limit",
        "effort": "A joint is too weak to cross its range",
        "limit": "Another joint's limit stops a joint",
        "coupling": "A loop or a tendon stops a joint",
        "slow": "A joint did not arrive in time",
        **UNSTABLE,
    },
    builds_on=(
        "simulation.starts",
        "joint.holds_gravity",
        "joint.mimic",
        "joint.loop",
        "geometry.joint_sweep",
        "geometry.self_collision",
    ),
)
def reaches(facts: RobotFacts) -> Cases:
    """In MuJoCo, a joint that is driven to an end of its range stops before it. The other joints hold the home pose.
    A contact that leaves the joint a tenth of its range or more is a note, because most robots can touch themselves.

    Why: A controller or a policy cannot use the range that the model states.

    Fix: The finding names the contact or the limit that stopped the joint.
    """
    return judged(facts, "reaches", _stop)


def _is_jammed(facts: RobotFacts, key: str) -> bool:
    stops = [each for each in events(facts, "reaches") if each.get("joint") == key and "reached" in each]
    lower, upper = robot(facts).joints[key].limits.range
    lost = sum(abs(each["target"] - each["reached"]) for each in stops)
    return lost > (1 - JAMMED) * (upper - lower or 6.283)


def _stop(facts: RobotFacts, event: Event) -> Case | None:
    key, cause, place = event["joint"], event["cause"], subject(facts, event)
    stops = (
        f"in MuJoCo, driven to {amount(facts, key, event['target'])}, it is at {amount(facts, key, event['reached'])} "
        f"after {event['time']:g} s"
    )
    if cause == "contact":
        if event["links"] in thrown_pairs(facts):
            return None
        message = f"{stops}, stopped by a contact between {touching(event)}. {contact_advice(facts, event)}"
        is_jammed = _is_jammed(facts, key)
        cause = "contact" if not is_jammed else "welded_base" if is_welded_base(facts, event) else "jammed"
        case = failed([place, *link_places(facts, event)], message, event, cause)
        case = explained(facts, case, ["geometry.self_collision", "geometry.joint_sweep"], *event["links"])
        usual = None if is_jammed else "most robots can touch themselves within their joints' ranges"
        return excused(case, contact_excuse(facts, event) or usual)
    if cause == "slow":
        message = f"{stops}, and nothing was found that stops it. Its damping or inertia may be high for its effort."
        return replace(unknown(place, message, cause="slow", **evidence(event)), severity="note")
    if cause == "effort":
        message = (
            f"{stops}, at its effort limit of {effort(facts, key, event['effort'])}. The load there is "
            f"{effort(facts, key, event['load'])}, and the friction {effort(facts, key, event['friction'])}. "
            "Fix: check that limit, the friction, and the masses that the joint carries."
        )
        case = explained(facts, failed(place, message, event), ["joint.holds_gravity"], key)
        is_overloaded = "explained_by" in case.evidence and not has_free_base(facts)  # a free base is never held still
        is_certain = is_overloaded or event["friction"] >= event["effort"]
        return excused(
            case, None if is_certain else "a joint may be meant to get there only with a swing, or with help"
        )
    by = f"the limit of `{event['other']}`" if cause == "limit" else "a loop or a tendon"
    case = failed(place, f"{stops}, stopped by {by}. Fix: make the ranges of the coupled joints agree.", event)
    case = explained(facts, case, ["joint.mimic", "joint.loop"], event["other"] or key)
    is_certain = "explained_by" in case.evidence or _is_jammed(facts, key)
    return excused(case, None if is_certain else "coupled joints often have wider ranges than they can use")
