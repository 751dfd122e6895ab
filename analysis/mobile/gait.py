"""How a legged robot walks."""

from collections import Counter

from ..facts import Undecided
from .assembly import MISGLUED, Assembly
from .running_gear import Runner
from .stance import Stance

SEVERAL_WALKERS = "the legs match more than one walker"


def matching_walkers(built: Assembly) -> list[str]:
    """The walkers that have exactly the placed legs, each on the same connector of the chassis."""
    legs = {leg.chain()[-2].connector: str(leg.entry.get("model")) for leg in built.placed("leg")}
    walkers = built.chassis.entry.get("walkers", {})
    return [name for name, each in walkers.items() if {key: str(model) for key, model in each["legs"].items()} == legs]


def gait(built: Assembly) -> dict[str, float] | None:
    """Top speeds by direction: the matching walker's, or else the chassis's own."""
    entry, matching = built.chassis.entry, matching_walkers(built)
    if len(matching) > 1:
        raise Undecided(SEVERAL_WALKERS)
    if "walkers" in entry and built.misglued("leg"):
        raise Undecided(MISGLUED)
    return entry["walkers"][matching[0]].get("gait", entry.get("gait")) if matching else entry.get("gait")


def servos(pose: Stance, built: Assembly, feet: list[Runner]) -> list[list[int]]:
    """For each foot, the moving joints between it and the chassis that no other foot shares."""
    above_chassis = set(pose.joints_above(built.chassis.links[0]))
    between = [above_chassis ^ set(pose.joints_above(foot.links[0])) for foot in feet]
    uses = Counter(joint for joints in between for joint in joints)
    return [sorted(joint for joint in joints if uses[joint] == 1) for joints in between]
