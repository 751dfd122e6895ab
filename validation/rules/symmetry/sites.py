"""The rule `symmetry.sites`."""

from collections.abc import Iterator

import numpy as np

from ....analysis.symmetry.comparison import Comparison
from ....analysis.symmetry.names import opposite_names
from ....analysis.symmetry.sides import Pair
from ....core.cases import Case, excused, fail
from ....core.wording import distance, vector
from ....geometry import marks
from ....geometry.arrays import lengths
from ....geometry.transforms import apply
from ....geometry.triangle_mesh import Floats
from ....model.dictionary import entries
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import matched_limbs


@rule(
    "symmetry.sites",
    "warning",
    causes={"position": "Site is not the mirror image of its twin"},
    tolerance=Threshold(0.005, "As a fraction of the limb's size. Rounding moves a site by less."),
)
def sites(facts: RobotFacts, tolerance: float) -> Cases:
    """In two limbs of an MJCF model that are otherwise mirror images, a left and a right site are at different places.
    It is a note if more than a third of the limbs' sites are.

    Why: Sensors, tendons and muscles are attached to sites, so they measure or pull differently on the two sides.

    Fix: Correct the side that is wrong. Usually, one coordinate lacks a minus sign.
    """
    needs([key for key, link in entries(facts.model, "links") if "sites" in link])
    limbs = [each.comparison for each in matched_limbs(facts) if each.comparison.first is each.comparison.second]
    for compared in needs(limbs):
        slack = max(tolerance * compared.size, 0.003)
        cases = [case for pair in compared.pairs for case in _compared(facts, compared, pair, slack)]
        is_common = 3 * len(odd := list(filter(None, cases))) > max(len(cases), 3)
        yield from (excused(case, "many sites differ, so they may be measured" if is_common else None) for case in odd)


def _compared(facts: RobotFacts, limbs: Comparison, pair: Pair, slack: float) -> Iterator[Case | None]:
    """None for a site that has its image. The image of a left corner may be a right corner."""
    keys, frame = limbs.first.robot.keys, limbs.first.frames[pair.b]
    ours, theirs = _sites(facts, keys[pair.b]), _sites(facts, keys[pair.a])
    for twin, at in theirs.items():
        if name := next((each for each in opposite_names(twin) if each in ours), None):
            image = apply(pair.map, at)
            apart = float(lengths(ours[name] - image))
            places = [
                facts.place("links", keys[link], "sites", site) for link, site in ((pair.b, name), (pair.a, twin))
            ]
            yield (
                None
                if min(lengths(each - image) for each in ours.values()) <= slack
                else fail(
                    places,
                    f"its site `{name}` is at {vector(ours[name])}, {distance(apart)} from {vector(image.round(6))}, "
                    f"where `{twin}` puts it. Fix: correct the side that is wrong.",
                    cause="position",
                    extent=apart,
                    draw=[
                        marks.point(apply(frame, ours[name]), name),
                        marks.point(apply(frame, image), twin, "expected"),
                    ],
                )
            )


def _sites(facts: RobotFacts, link: str) -> dict[str, Floats]:
    return {name: np.array(site["pose"]["translation"]) for name, site in entries(facts.model["links"][link], "sites")}
