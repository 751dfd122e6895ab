"""The rule `assembly.steering_declared`."""

from ....analysis.mobile.assembly import steers
from ....analysis.mobile.stance import UP, stance, tilt_from_level
from ....core.cases import blocked, fail
from ....core.reasons import BAD_NUMBER
from ....core.wording import count
from ...mobile_evidence import in_stance, stated_assembly
from ...rule import Cases, NotApplicable, RobotFacts, Threshold, rule
from ._common import axis_marks


@rule(
    "assembly.steering_declared",
    "error",
    causes={
        "mount_count": "Wrong number of steered mounts",
        "no_kingpin": "Steered mount has no kingpin",
        "fixed_kingpin": "Kingpin does not turn",
        "tilted_kingpin": "Kingpin is not vertical",
    },
    most_tilt=Threshold(1.0, "In degrees. Raise it for a deliberate caster angle or kingpin inclination."),
)
def steering_declared(facts: RobotFacts, most_tilt: float) -> Cases:
    """A steered wheel mount has no kingpin (steering joint), or its kingpin is not vertical.

    Why: Without a kingpin the base cannot steer, and the steering range of its wheels is unknown.

    Fix: Give each steered mount `steered: true`, and name a revolute joint about z as its `kingpin`.
    """
    built = stated_assembly(facts)
    if not (wanted := built.type.steered_mounts):
        raise NotApplicable
    connectors, pose = built.chassis.connectors, stance(facts)
    steered = [mount for mount in built.mounts("drive", "free") if steers(connectors[mount])]
    if len(steered) < wanted:
        yield fail(
            facts.place(*built.chassis.path, "connectors"),
            f"it has {count(len(steered), 'steered mount')}, and the type `{built.type.name}` steers {wanted:g}. "
            "Fix: give them `steered: true` and a `kingpin`.",
            cause="mount_count",
            alone=True,
        )
    for mount in steered:
        place = facts.place(*built.chassis.path, "connectors", mount, "kingpin")
        if (name := connectors[mount].get("kingpin")) is None:
            yield fail(
                place,
                f"the steered mount `{mount}` has no `kingpin`. Fix: name its joint.",
                cause="no_kingpin",
                alone=True,
                mount=mount,
            )
            continue
        kingpin, places = pose.joint(name), [place, facts.place("joints", str(name))]
        if pose.motion.unusable[kingpin]:
            yield blocked(places[1], BAD_NUMBER)
        elif not pose.motion.turns[kingpin]:
            yield fail(
                places,
                f"the kingpin `{name}` of `{mount}` does not turn. Fix: make it revolute.",
                cause="fixed_kingpin",
                alone=True,
                mount=mount,
            )
        elif (tilt := 90 - tilt_from_level(pose.axis(kingpin))) > most_tilt:
            message = f"the kingpin `{name}` of `{mount}` is {tilt:.3g}° from vertical. Fix: point its axis along z."
            drawn = axis_marks(facts, kingpin, pose.axis(kingpin), UP)
            yield in_stance(
                facts, fail(places, message, cause="tilted_kingpin", alone=True, mount=mount, tilt=tilt), *drawn
            )
