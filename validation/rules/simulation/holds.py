"""The rule `simulation.holds`."""

from ....core.cases import Case, excused
from ....simulation.plan import Event
from ...rule import Cases, RobotFacts, rule
from ._common import (
    UNSTABLE,
    amount,
    contact_advice,
    contact_excuse,
    effort,
    explained,
    failed,
    judged,
    link_places,
    subject,
    thrown_pairs,
    touching,
)


@rule(
    "simulation.holds",
    "warning",
    causes={
        "effort": "A joint cannot hold the home pose",
        "soft_servo": "A position actuator is too soft to hold the home pose",
        "pushed": "A joint is pushed out of the home pose",
        **UNSTABLE,
    },
    builds_on=("simulation.starts", "joint.holds_gravity"),
)
def holds(facts: RobotFacts) -> Cases:
    """In MuJoCo, a joint leaves the home pose although its servo uses its full effort. A free base is held in the air.

    Why: The robot sags or drops as soon as the simulation starts.

    Fix: Check the effort limit, the actuator's gain, and the masses that the joint carries.
    """
    return judged(facts, "holds", _sag)


def _sag(facts: RobotFacts, event: Event) -> Case | None:
    key, place = event["joint"], subject(facts, event)
    moves = f"in MuJoCo, it leaves the home pose by {amount(facts, key, event['moved'])} in {event['time']:g} s"
    if event["cause"] == "soft_servo":
        message = f"{moves}, because its position actuator has a gain of only {event['gain']:g}. Fix: raise `kp`."
        return failed(place, message, event)
    if event["cause"] == "effort":
        message = (
            f"{moves}, at its effort limit of {effort(facts, key, event['effort'])}. "
            "Fix: check that limit, and the masses that the joint carries."
        )
        return explained(facts, failed(place, message, event), ["joint.holds_gravity"], key)
    if event.get("links") in thrown_pairs(facts):
        return None
    advice = contact_advice(facts, event) if event["cause"] == "contact" else "Fix: correct the home pose."
    by = f"a contact between {touching(event)}" if event["cause"] == "contact" else "a joint that is coupled to it"
    case = failed([place, *link_places(facts, event)], f"{moves}, pushed by {by}. {advice}", event, "pushed")
    return excused(case, contact_excuse(facts, event) if event["cause"] == "contact" else None)
