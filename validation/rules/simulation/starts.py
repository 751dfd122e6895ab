"""The robot starts calmly in MuJoCo."""

from ....core.cases import excused, note
from ....core.wording import distance
from ....simulation.plan import TIME_LIMIT
from ...rule import Cases, RobotFacts, Threshold, rule
from ._common import (
    amount,
    contact_advice,
    contact_excuse,
    events,
    explained,
    failed,
    is_welded_base,
    link_places,
    subject,
    touching,
)

_INERTIAS = ("inertia.mass", "inertia.physical", "inertia.matches_geometry", "inertia.balance")


@rule(
    "simulation.starts",
    "warning",
    causes={
        "thrown": "A contact throws parts apart at home",
        "diverges": "The simulation diverges",
        "buzzes": "A joint vibrates at the rate of the time step",
        "repaired": "The trials ran with repaired inertias",
    },
    builds_on=("geometry.self_collision", *_INERTIAS),
    time_limit=Threshold(TIME_LIMIT, "In seconds, for all trials of one robot. A humanoid needs a few."),
)
def starts(facts: RobotFacts, time_limit: float) -> Cases:
    """In MuJoCo, a contact throws parts apart at the home pose, or the simulation diverges or vibrates. The file runs
    with its own time step, integrator and actuators.

    Why: Every episode starts with this motion, and no controller can prevent it.

    Fix: Exclude or separate the links that overlap. Against vibration, add armature or lower the gains.
    """
    for event in events(facts, "starts"):
        cause, place = event["cause"], subject(facts, event)
        advice = (
            "Fix: add armature to the joint, lower its gains, or use the integrator `implicitfast` or a shorter step."
        )
        if cause == "repaired":
            message = (
                f"MuJoCo refuses the file as it is ({event['refusal']}), so the trials ran with repaired inertias."
            )
            yield note(facts.place(), message, cause=cause)
        elif cause == "thrown":
            message = (
                f"in MuJoCo, {touching(event)} overlap by {distance(event['depth'])} at home, and contact forces move "
                f"them by {distance(event['moved'])} in the first {event['time']:g} s. {contact_advice(facts, event)}"
            )
            case = failed(link_places(facts, event), message, event, group="base" * is_welded_base(facts, event))
            case = explained(facts, case, ["geometry.self_collision"], *event["links"])
            yield excused(case, contact_excuse(facts, event))
        elif cause == "diverges":
            message = (
                f"in MuJoCo, its acceleration grows without bound within {event['time']:g} s, at a time step of "
                f"{event['timestep'] * 1000:g} ms. {advice}"
            )
            yield explained(facts, failed(place, message, event), _INERTIAS, event["link"])
        else:
            message = (
                f"in MuJoCo, it still vibrates after {event['time']:g} s, at {event['frequency']:.0f} Hz and "
                f"{amount(facts, event['joint'], event['speed'])}/s. The time step is {event['timestep'] * 1000:g} ms. "
                f"{advice}"
            )
            yield explained(
                facts, failed(place, message, event), _INERTIAS, facts.model["joints"][event["joint"]]["child"]
            )
