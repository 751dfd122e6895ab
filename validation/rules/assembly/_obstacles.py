"""The collision shapes that a wheel or a part must clear."""

from collections.abc import Iterator

from ....analysis.facts import fact
from ....analysis.mobile.assembly import Assembly
from ....analysis.mobile.clearance import Obstacles
from ....analysis.mobile.stance import stance
from ....analysis.tree import robot
from ....core.cases import Case, blocked
from ....geometry.triangle_mesh import Ints
from ...mobile_evidence import unusable_links
from ...rule import RobotFacts
from ...suspects import blocked_links

_NO_SHAPE = "a placed part has no collision shape"
OPEN_MESH = "a well cannot be cut out of a mesh that is not watertight"


@fact
def obstacles_of(facts: RobotFacts) -> Obstacles:
    return Obstacles(stance(facts), facts.threshold("assembly.parts_clear_each_other", "touch"))


def shapes_of(facts: RobotFacts, chosen: list[int]) -> Ints:
    return obstacles_of(facts).standing.of_links(link for link in chosen if link not in unusable_links(facts))


def unshaped(facts: RobotFacts, built: Assembly) -> Iterator[Case]:
    bodies = robot(facts).bodies
    for part in built.placed():
        if not any(bodies[link].collisions for link in part.links):
            yield blocked(facts.place(*part.path), _NO_SHAPE)
    owned = {link for part in (built.chassis, *built.placed()) for link in part.links}
    yield from blocked_links(facts, {link: why for link, why in unusable_links(facts).items() if link in owned})
