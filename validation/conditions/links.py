"""Conditions on masses and inertias."""

from typing import Any

import numpy as np

from ...analysis.facts import fact
from ...analysis.kinematics import zero_frames
from ...analysis.masses import inertia_of, masses
from ...analysis.solids import own_solids
from ...analysis.tree import robot, tree
from ...core.wording import vector
from ...core.yaml_file import scalar
from ...geometry.arrays import finite, number
from ...geometry.transforms import apply, transposed
from ...geometry.triangle_mesh import Floats
from ..rule import RobotFacts
from .condition import Found, condition, is_urdf_text, mujoco_option

_WEIGH, _COMPUTE = "give it a mass and an inertia", "compute the inertia from the shapes"
_ROUNDING = 1e-14  # relative: what finding the principal moments may add to a tensor that is just possible


def _links(facts: RobotFacts, chosen: Any, fault: str, moments: Floats | None = None) -> Found:
    for link in np.flatnonzero(chosen):
        numbers = "" if moments is None else f" {vector(moments[link])}"
        yield ("links", robot(facts).keys[link], "inertial"), fault.format(numbers)


def _has(facts: RobotFacts, role: str) -> Any:
    return np.array([bool(body.shapes(role)) for body in robot(facts).bodies], dtype=bool)


def _is_world(facts: RobotFacts) -> Any:
    return np.array([key == "world" for key in robot(facts).keys], dtype=bool)


def _is_impossible(moments: Floats) -> Any:
    a, b, c = moments.T
    return np.maximum(-a, c - a - b) > _ROUNDING * c


@fact
def _merged(facts: RobotFacts) -> tuple[Any, Any, Floats]:
    """With fixed links merged: which links head a body, and that body's mass and principal moments."""
    table, body, frames = masses(facts), tree(facts).body, zero_frames(facts)
    mass, centre = np.nan_to_num(table.mass), np.nan_to_num(apply(frames, table.centre))
    total, middle, tensor = np.bincount(body, mass, len(body)), np.zeros_like(centre), np.zeros_like(table.tensor)
    np.add.at(middle, body, centre * np.nan_to_num(mass / total[body], posinf=0, neginf=0)[:, None])
    offset, rotation = centre - middle[body], frames[:, :3, :3]
    own = rotation @ np.nan_to_num(table.tensor) @ transposed(rotation)
    np.add.at(tensor, body, own + mass[:, None, None] * inertia_of(offset[:, :, None] * offset[:, None, :]))
    return body == np.arange(len(body)), total, np.linalg.eigvalsh(np.nan_to_num(tensor, posinf=0, neginf=0))


@condition("give the mass and all six entries of the tensor")
def incomplete_inertial(facts: RobotFacts) -> Found:
    """An inertial lacks its mass, its tensor or an entry of it."""
    partial = {case.places[0].path[1] for case in facts.model.noted.get("inertia.mass", ())}
    chosen = [key in partial for key in robot(facts).keys]
    yield from _links(facts, chosen, "its tensor is incomplete")
    yield from missing_mass_or_tensor(facts)


@condition("give the mass and the tensor")
def missing_mass_or_tensor(facts: RobotFacts) -> Found:
    """An inertial lacks its mass or its whole tensor."""
    lacking = [
        bool(body.inertial and None in (body.inertial.mass, body.inertial.inertia)) for body in robot(facts).bodies
    ]
    return _links(facts, masses(facts).present & lacking & is_urdf_text(facts), "its inertial is incomplete")


@condition(_WEIGH + "; a frame can have a mass of 0")
def no_inertial(facts: RobotFacts) -> Found:
    """A link other than `world` has no inertial."""
    return _links(facts, ~masses(facts).present & ~_is_world(facts), "it has no inertial")


@condition(_WEIGH)
def shapes_without_inertial(facts: RobotFacts) -> Found:
    """A link that can move has collision shapes and no inertial."""
    chosen = ~masses(facts).present & _has(facts, "collision") & (tree(facts).body != 0)
    return _links(facts, chosen, "it has collision shapes and no inertial")


@condition(_WEIGH)
def empty_link(facts: RobotFacts) -> Found:
    """A link on a moving joint has neither an inertial nor a collision shape."""
    chosen = ~masses(facts).present & ~_has(facts, "collision") & _merged(facts)[0] & (tree(facts).body != 0)
    return _links(facts, chosen, "it moves, and has neither an inertial nor a collision shape")


@condition(_WEIGH)
def massless_body(facts: RobotFacts) -> Found:
    """A moving group of rigidly joined links has no positive mass."""
    heads, mass, _ = _merged(facts)
    return _links(facts, heads & (mass <= 0) & (tree(facts).body != 0), "it moves and has no mass")


@condition(_WEIGH + ", or call it `world` if it is the ground")
def massless_base(facts: RobotFacts) -> Found:
    """The base has no mass. The base is the root with the links that are fixed to it, unless the root is `world`."""
    bare = _merged(facts)[1][0] <= 0 and not _is_world(facts)[0]
    return _links(facts, [bare], "the base has no mass")


@condition("give it a mass if the robot is to move")
def root_of_zero_mass(facts: RobotFacts) -> Found:
    """The root link has an inertial with a mass of zero."""
    table, roots = masses(facts), np.isin(robot(facts).keys, robot(facts).wiring.roots)
    return _links(facts, roots & table.present & (table.mass == 0), "it is the root and its mass is 0")


@condition("add a parent link without an inertial")
def root_with_inertial(facts: RobotFacts) -> Found:
    """The root link has an inertial."""
    roots = np.isin(robot(facts).keys, robot(facts).wiring.roots)
    return _links(facts, roots & masses(facts).present, "it is the root and has an inertial")


@condition("give it at least a milligram")
def tiny_mass(facts: RobotFacts) -> Found:
    """A mass is above zero and below half a milligram."""
    return _links(facts, (masses(facts).mass > 0) & (masses(facts).mass < 5e-7), "its mass is under half a milligram")


@condition(_COMPUTE)
def impossible_inertial(facts: RobotFacts) -> Found:
    """An inertial is physically impossible. Its mass is negative, or zero with a non-zero tensor, or its tensor is
    impossible by any margin."""
    table = masses(facts)
    yield from _links(
        facts, (table.mass < 0) | ((table.mass == 0) & table.moments.any(axis=1)), "its mass is not positive"
    )
    chosen = _is_impossible(table.moments) & (table.mass > 0)
    yield from _links(facts, chosen, "its principal moments{} are physically impossible", table.moments)


@condition(_COMPUTE)
def impossible_merged_tensor(facts: RobotFacts) -> Found:
    """A merged inertia is physically impossible. The links that are fixed to a link are merged in, and there is no
    tolerance."""
    heads, mass, moments = _merged(facts)
    merges = np.bincount(tree(facts).body, masses(facts).mass > 0, len(mass)) > 0
    chosen = heads & merges & (_is_impossible(moments) | (mass < 0)) & ~_is_world(facts)
    return _links(facts, chosen, "its principal moments{} are physically impossible", moments)


@condition("remove the inertials of links that are only frames")
def massless_merge(facts: RobotFacts) -> Found:
    """A link with an inertial of no mass is fixed to a link that has no mass either."""
    table, shape = masses(facts), tree(facts)
    weightless = shape.carried(np.nan_to_num(table.mass)) == 0
    chosen = table.present & weightless & weightless[shape.parent] & ~_merged(facts)[0] & (shape.parent != 0)
    return _links(facts, chosen, "it has an inertial with a mass of 0, and is fixed to a link without mass")


@condition(_COMPUTE)
def degenerate_diagonal(facts: RobotFacts) -> Found:
    """An inertia tensor is degenerate. A link with mass has a zero or negative entry on its tensor's diagonal, or the
    identity tensor."""
    table = masses(facts)
    odd = (table.six[:, [0, 3, 5]] <= 0).any(axis=1) | (table.six == (1, 0, 0, 1, 0, 1)).all(axis=1)
    return _links(facts, odd & (table.mass > 0), "its tensor has the diagonal{}", table.six[:, [0, 3, 5]])


@condition("load it with the flag `URDF_USE_INERTIA_FROM_FILE`")
def tensor_unlike_collisions(facts: RobotFacts) -> Found:
    """An inertia differs from that of the collision shapes. It is more than twice, or less than half, that of the box
    around its collision shapes."""
    table, sides = masses(facts), own_solids(facts)["collision"].sides
    ratio = table.moments.sum(axis=1) / (table.mass * np.nan_to_num((sides**2).sum(axis=1)) / 6)
    heavy = finite(table.six) & (table.mass > 0.01 * table.total)
    return _links(
        facts, heavy & ((ratio > 2) | (ratio < 0.5)), "its tensor differs greatly from that of its collision shapes"
    )


def _bound(facts: RobotFacts, option: str) -> float:
    return float(np.nan_to_num(number(scalar(mujoco_option(facts, option) or "0"))))


@condition(_COMPUTE + ', or add `<mujoco><compiler balanceinertia="true"/></mujoco>`')
def mujoco_tensor(facts: RobotFacts) -> Found:
    """A tensor is singular or breaks the triangle inequality. There is no tolerance, and the test is made after
    MuJoCo's compiler options."""
    table = masses(facts)
    singular = (table.moments[:, 0] < 1e-14) & table.six.any(axis=1)
    yield from _links(facts, singular, "its smallest principal moment is not positive:{}", table.moments)
    if mujoco_option(facts, "balanceinertia") != "true":
        chosen = _is_impossible(np.maximum(table.moments, _bound(facts, "boundinertia"))) & ~singular
        yield from _links(facts, chosen, "its principal moments{} break the triangle inequality", table.moments)


@condition(_WEIGH)
def mujoco_weightless_body(facts: RobotFacts) -> Found:
    """A moving body has no mass or no inertia. The body is a group of rigidly joined links, and has no shapes to
    compute them from."""
    (heads, mass, moments), body = _merged(facts), tree(facts).body
    shaped = _has(facts, "collision") | (_has(facts, "visual") & (mujoco_option(facts, "discardvisual") == "false"))
    table = masses(facts)
    # One sound link is enough, because MuJoCo takes a negative mass beside it as none.
    sound = np.where(table.present, (table.mass >= 1e-15) & (table.moments[:, 0] >= 1e-15), shaped)
    light = np.maximum(mass, _bound(facts, "boundmass")) < 1e-15
    light |= np.maximum(moments[:, 0], _bound(facts, "boundinertia")) < 1e-15
    return _links(
        facts,
        heads & light & (np.bincount(body, sound, len(body)) == 0) & (body != 0),
        "it moves, and has no mass or no inertia",
    )
