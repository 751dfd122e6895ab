"""The rule `symmetry.product_signs`."""

import numpy as np

from ....analysis.masses import inertia_of, masses, six_of
from ....analysis.solids import own_solids
from ....analysis.tree import robot
from ....core.cases import Fix, excused, fail, set_value
from ....core.wording import vector
from ....geometry.shape_kinds import MESH
from ....geometry.transforms import transposed
from ....geometry.triangle_mesh import Floats
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ...suspects import SHAPE_DOUBTS, blocked_links, failing_links, mask_of
from ..inertia._comparison import comparable, is_minor_part
from ..inertia._from_shapes import inertia_marks
from ..inertia._meant_inertials import why_idle, why_too_light_to_matter

_PRODUCTS = np.s_[:, [0, 0, 1], [1, 2, 2]]
_MOST_MISFIT = 0.3  # of the size of the products


@rule(
    "symmetry.product_signs",
    "warning",
    causes={"negated": "Products of inertia have the wrong sign"},
    builds_on=(*SHAPE_DOUBTS, "inertia.physical"),
    least=Threshold(0.04, "As a fraction of the mean moment. Smaller products depend on what is inside the part."),
)
def product_signs(facts: RobotFacts, least: float) -> Cases:
    """A link's products of inertia match those of its mesh only with the opposite sign. It is only a note if more of
    the robot's links agree with their meshes, or if no link's products match in size. So it is for a very light link,
    for a small part that is fixed to a larger one, for a plain object in SDFormat, and for a base that is bolted down.

    Why: SolidWorks and some other CAD programs report ∫xy dm, where URDF wants −∫xy dm. The principal axes are then
    tilted the wrong way, and the link's dynamics are wrong.

    Fix: Negate `ixy`, `ixz` and `iyz`.
    """
    (judged, unsure), table, bodies = comparable(facts), masses(facts), robot(facts).bodies
    solids = max(own_solids(facts).values(), key=lambda each: np.count_nonzero(each.shapes.kind == MESH))
    meshed = np.bincount(solids.owner, solids.shapes.kind == MESH, len(bodies)) > 0
    has_products = table.six[:, [1, 2, 4]].any(axis=1)
    yield from blocked_links(facts, {link: why for link, why in unsure.items() if has_products[link]})
    needs(np.flatnonzero(has_products & (meshed | mask_of(facts, unsure))))
    judged = np.flatnonzero(
        judged & meshed & has_products & ~mask_of(facts, failing_links(facts, "inertia.physical", ""))
    )
    turn = np.array([inertial.pose[:3, :3] for link in judged if (inertial := bodies[link].inertial)]).reshape(-1, 3, 3)
    stated = _shape_of(transposed(turn) @ table.tensor[judged] @ turn)
    is_large = np.abs(stated[_PRODUCTS]).max(axis=1, initial=0) > least  # only these links' meshes are measured
    judged, turn, stated = judged[is_large], turn[is_large], stated[is_large]
    covariance = solids.moments_of(np.bincount(judged, minlength=len(bodies)) > 0).covariance[judged]
    implied = _shape_of(transposed(turn) @ inertia_of(covariance) @ turn)
    ours, theirs = stated[_PRODUCTS], implied[_PRODUCTS]
    is_clear = np.abs(theirs).max(axis=1, initial=0) > least
    is_clear &= np.abs(np.diagonal(stated - implied, axis1=1, axis2=2)).max(axis=1, initial=0) < 0.3
    as_written, negated = (np.linalg.norm(ours - sign * theirs, axis=1) for sign in (1, -1))
    wrong, right = is_clear & (negated < 0.4 * as_written), is_clear & (as_written < 0.4 * negated)
    is_close = negated < np.maximum(*np.linalg.norm([ours, theirs], axis=2)) * _MOST_MISFIT
    doubt = None if (wrong & is_close).any() else "no link's products match its mesh's in size, so it may be a chance"
    if right.sum() > wrong.sum():
        doubt = "more of the other links agree with their meshes"
    for row in np.flatnonzero(wrong).tolist():
        link, six = int(judged[row]), table.six[judged[row]]
        place = facts.place("links", bodies[link].key, "inertial", "inertia")
        mesh = np.array(six_of(implied[row] * table.moments[link].mean()))[[1, 2, 4]]
        edit = set_value(place.path, (six * (1, -1, -1, 1, -1, 1) + 0.0).tolist())
        case = fail(
            place,
            f"its products of inertia (ixy, ixz, iyz) are {vector(six[[1, 2, 4]])} kg·m², but its mesh gives "
            f"{vector(mesh)}, with the opposite signs. Fix: negate them.",
            cause="negated",
            fix=Fix(f"Negate the products of inertia of `{place.name}`", [edit], safe=False),
            mesh_products=mesh.tolist(),
            draw=inertia_marks(facts, link),
        )
        error = float(np.abs(six[[1, 2, 4]]).sum())
        is_minor = is_minor_part(facts, link, 10 * error)
        minor = "its products are small against the links that it is fixed to" if is_minor else None
        yield excused(case, doubt or minor or why_idle(facts, link) or why_too_light_to_matter(facts, link, error))


def _shape_of(tensors: Floats) -> Floats:
    return tensors / (np.trace(tensors, axis1=1, axis2=2) / 3)[:, None, None]
