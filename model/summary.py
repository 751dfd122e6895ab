"""The few figures that say how big a robot is."""

from math import fsum

from ..core.data_paths import section
from ..geometry.arrays import number
from .dictionary import entries
from .document import Model

_FREEDOMS = {"fixed": 0, "universal": 2, "planar": 3, "ball": 3, "floating": 6}


def summary(model: Model) -> tuple[dict[str, int], float, int]:
    """The counts, the mass and the degrees of freedom. A joint that mimics another has none of its own."""
    links = [link for _, link in entries(model, "links")]
    joints = [joint for _, joint in entries(model, "joints")]
    counts = {"links": len(links), "joints": len(joints)}
    for role in ("visual", "collision"):
        counts[f"{role}s"] = sum(len(section(link, role)) for link in links)
    counts["inertials"] = sum("inertial" in link for link in links)
    counts["sensors"] = len(section(model, "sensors"))
    masses = (number(section(link, "inertial").get("mass")) for link in links)
    mass = fsum(mass for mass in masses if abs(mass) < 1e100)
    return counts, mass, sum(_FREEDOMS.get(str(joint.get("type")), 1) for joint in joints if "mimic" not in joint)
