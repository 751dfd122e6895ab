"""The rule `simulation.follows`."""

from ....core.cases import excused
from ....core.wording import distance
from ...rule import Cases, RobotFacts, rule
from ._common import (
    amount,
    events,
    explained,
    failed,
    link_places,
    subject,
    thrown_pairs,
    touching,
)


@rule(
    "simulation.follows",
    "warning",
    causes={"mimic": "A mimic joint does not follow", "loop": "A loop comes apart"},
    builds_on=("simulation.starts", "joint.mimic", "joint.loop"),
)
def follows(facts: RobotFacts) -> Cases:
    """In MuJoCo, a mimic joint is not where its leader puts it, or a closed loop comes apart. Both are measured at
    home, and at the ends of each joint's range.

    Why: The mechanism then moves in a way that the real one cannot.

    Fix: Make the ranges of the coupled joints agree, or stiffen the equality with `solref` and `solimp`.
    """
    stiffen = "Fix: stiffen the equality with `solref` and `solimp`."
    for event in events(facts, "follows"):
        key = event["joint"]
        if event["cause"] == "loop":
            when = f"with `{key}` at the end of its range" if key else "at home"
            message = (
                f"in MuJoCo, the loop between {touching(event)} is open by {distance(event['gap'])} after "
                f"{event['time']:g} s, {when}. {stiffen}"
            )
            yield explained(facts, failed(link_places(facts, event), message, event), ["joint.loop"])
        elif event["links"] not in thrown_pairs(facts):
            why = f". {stiffen}"
            if event["limited"]:
                why = (
                    ", because its own limit stops it. Fix: widen its range, or correct the multiplier and the offset."
                )
            elif event["links"]:
                why = f", because of a contact between {touching(event)}."
            message = (
                f"in MuJoCo, it is at {amount(facts, key, event['reached'])} after {event['time']:g} s, and not at the "
                f"{amount(facts, key, event['target'])} that `{event['leader']}` demands{why}"
            )
            case = explained(facts, failed(subject(facts, event), message, event), ["joint.mimic"], key)
            is_pressed = event["links"] and not event["limited"]
            yield excused(case, "an equality gives way when it is pressed hard" if is_pressed else None)
