"""The rule `webots.origin`."""

import numpy as np

from ....analysis.facts import Undecided
from ....core.cases import blocked, fail
from ....core.wording import distance, vector
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, NotApplicable, Threshold, rule
from ._common import ProtoFacts
from ._objects import has_no_base, of_objects, outlines


@rule(
    "webots.origin",
    "warning",
    causes={"off_base": "Origin is not at the base"},
    tolerance=Threshold(0.05, "As a fraction of the object's size. Feet and trim cause smaller offsets."),
)
@of_objects
def origin(facts: ProtoFacts, tolerance: float) -> Cases:
    """An object's origin is not the middle of the face that it stands on. Balls, wheels and legged robots are exempt.

    Why: Placed at a height of 0, it should stand on the floor. Worlds are east-north-up: a thing's front faces +X, its
    left +Y and its top +Z. A pot has a top but no front, and a ball has neither. A file does not say where its front
    is, so that is not checked.

    Fix: Shift the shapes and the bounding object inside the PROTO.
    """
    proto = facts.model
    if has_no_base(facts) or not outlines(facts):
        raise NotApplicable
    if proto.release and proto.release < "R2022a":
        raise Undecided("before R2022a, Webots used y as the vertical axis", facts.place())
    offsets = [_offset(outline[0], tolerance) for outline in outlines(facts) if not isinstance(outline, str)]
    if not offsets:
        yield blocked(facts.place("name"), str(outlines(facts)[0]))
    elif all(offset is not None for offset in offsets):
        offset = np.asarray(offsets[0])
        message = (
            f"the middle of its base is at {vector(offset.tolist())}, {distance(float(np.linalg.norm(offset)))} from"
        )
        message += (
            " its origin, so it appears away from its `translation`. Fix: shift its shapes by "
            f"{vector((-offset).tolist())}."
        )
        yield fail(facts.place("name"), message, cause="off_base", alone=True, base=offset.tolist())


def _offset(points: Floats, tolerance: float) -> Floats | None:
    """The middle of the base, unless that or the middle of the whole footprint is at the origin."""
    low, high = points.min(axis=0), points.max(axis=0)
    slack = tolerance * np.maximum(high - low, 0.2 * (high - low).max())
    feet = points[points[:, 2] <= low[2] + slack[2]]
    middles = [np.append((part.min(axis=0) + part.max(axis=0))[:2] / 2, low[2]).round(6) for part in (feet, points)]
    return None if any((np.abs(middle) <= slack).all() for middle in middles) else middles[0]
