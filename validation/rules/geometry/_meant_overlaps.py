"""Tells the overlaps that authors accept from those that show a misplaced link."""

import numpy as np

from ....analysis.facts import fact
from ....analysis.kinematics import kinematics, rest_frames
from ....analysis.overlaps import CollisionWorld, collider_of
from ....analysis.shape_table import shapes
from ....analysis.solids import own_solids
from ....analysis.tree import robot, tree
from ....geometry.broad_phase import boxes_overlap
from ....geometry.colliders import Placed, overlap
from ....geometry.transforms import rotate
from ...rule import RobotFacts

_SHARES = np.array([[0.0], [0.25], [0.5], [0.75], [1.0]])

PASSES_THROUGH = "Gazebo lets the links of a model pass through each other unless `self_collide` is set"


def why_meant(facts: RobotFacts, world: CollisionWorld, pair: tuple[int, int], is_shallow: bool) -> str | None:
    """The reason to think that two collision shapes overlap on purpose. It reads on from "because"."""
    links = world.shapes.link[list(pair)].tolist()
    if any(tree(facts).joints[joint].type == "floating" for joint in joints_between(facts, *links)):
        return "the links belong to separate free bodies, which a program usually places before it starts"
    if facts.model.traits.is_mujoco or world.link_pairs(*np.array(pair)[:, None])[0] in world.required:
        return None  # the simulator will make this contact
    if facts.model.observed.get("ignores_self_collision"):
        return PASSES_THROUGH
    between = joints_between(facts, *links)
    if any(_is_wheel(facts, link) for link in links):
        return "a wheel often sits in a recess that the collision shapes do not model"
    if any(tree(facts).joints[joint].mimic for joint in between):
        return "the links are parts of a coupled linkage, whose pins are often not modelled"
    if len(between) == 2 and _is_compact(facts, world, pair, between):
        return "the links meet at a joint of two axes, whose hollows the collision shapes often do not model"
    if _is_hidden_margin(facts, links):
        return "a link that has only a collision shape is often a safety margin for a planner"
    if any(_is_token(facts, link) for link in links):
        return "a collision shape that is far smaller than its visual is only a stand-in"
    if is_shallow:
        return "the overlap is shallow"
    if not robot(facts).home and _can_be_parted(facts, world, pair, between):
        return "the links are apart in other joint positions, and the model has no home configuration"
    if not visuals_overlap(facts, links, rest_frames(facts), world.touch):
        return "the visuals do not overlap, so the collision shapes are only coarse"
    return None


def joints_between(facts: RobotFacts, first: int, second: int) -> list[int]:
    """The moving joints on the way from one link to the other, each as the link below it."""
    (body, parent), chains = _bodies_and_parents(facts), []
    for link in (int(first), int(second)):
        chains.append(chain := set[int]())
        while link := body[link]:
            chain.add(link)
            link = parent[link]
    return sorted(chains[0] ^ chains[1])


@fact
def _bodies_and_parents(facts: RobotFacts) -> tuple[list[int], list[int]]:
    return tree(facts).body.tolist(), tree(facts).parent.tolist()


def _is_wheel(facts: RobotFacts, link: int) -> bool:
    shape = tree(facts)
    top = int(shape.body[link])
    return shape.joints[top].type == "continuous" and bool((shape.body[top : shape.end[top]] == top).all())


def _is_hidden_margin(facts: RobotFacts, links: list[int]) -> bool:
    """A link without visuals that is fixed to one with visuals."""
    body, seen = tree(facts).body, shapes(facts)["visual"].link
    return any(not robot(facts).bodies[link].visuals and body[link] in body[seen] for link in links)


def _is_token(facts: RobotFacts, link: int) -> bool:
    visual, collision = (own_solids(facts)[role].size[link] for role in ("visual", "collision"))
    return bool(collision < 0.1 * visual)


def _is_compact(facts: RobotFacts, world: CollisionWorld, pair: tuple[int, int], between: list[int]) -> bool:
    """Two joints in a row, with crossed axes, which are closer to each other than half the size of either shape."""
    (first, second), frames = between, rest_frames(facts)[between]
    axes, apart = rotate(frames, kinematics(facts).axis[between]), np.linalg.norm(np.subtract(*frames[:, :3, 3]))
    is_close = apart < world.shapes.size[list(pair)].min() / 2
    return bool(second < tree(facts).end[first] and is_close and abs(axes[0] @ axes[1]) < 0.5)


def _can_be_parted(facts: RobotFacts, world: CollisionWorld, pair: tuple[int, int], between: list[int]) -> bool:
    """By moving one of the joints between them."""
    motion, table = kinematics(facts), world.shapes
    links, in_links = table.link[list(pair)], table.boxes_in_links[list(pair)]
    carrying = motion.carrying(links.tolist())  # for speed, the other links are not moved
    linkage, rest = motion.linkage.part(carrying), motion.rest
    for joint in between[:12]:
        positions = np.tile(rest, (len(_SHARES), 1))
        positions[:, [joint]] = motion.lower[joint] + _SHARES * min(
            motion.upper[joint] - motion.lower[joint], 2 * np.pi
        )
        for boxes in linkage.frames(motion.closed(positions))[:, carrying.searchsorted(links)] @ in_links:
            if not overlap(world.placed(pair[0], boxes[0]), world.placed(pair[1], boxes[1])):
                return True
    return False


def visuals_overlap(facts: RobotFacts, links: list[int], frames: np.ndarray, touch: float) -> bool:
    """True too if one of the two links has no visual to tell by."""
    table = shapes(facts)["visual"]
    ours, theirs = (table.of_link(link) for link in links)
    if not (len(ours) and len(theirs)):
        return True
    boxes = table.boxes(frames)
    a, b = (each.ravel() for each in np.meshgrid(ours, theirs))
    near = boxes_overlap(boxes[a], table.half[a], boxes[b], table.half[b])
    return any(
        overlap(*(Placed(collider_of(table, shape, touch), boxes[shape]) for shape in pair))
        for pair in zip(a[near].tolist(), b[near].tolist(), strict=True)
    )
