"""Pairs the limbs of a robot: left with right, and repeated limbs with each other."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...geometry.arrays import lengths
from ...geometry.transforms import apply, frame, inverse
from ...geometry.triangle_mesh import Floats
from .comparison import Comparison, Tolerances
from .names import is_left, opposite_names
from .sides import Side

_MOST_FAULTS = 0.26  # of the geometric comparisons; limbs that differ in more are not meant to be alike
_MOST_SIBLINGS = 12  # more than these are repeated, not mirrored
_MOST_IDENTICAL = 200  # links; past this, unnamed limbs whose numbers are all equal count as copies


class Match(NamedTuple):
    comparison: Comparison
    outvoted: bool = False  # the second limb differs from two or more others, which agree


def matches_within(side: Side, tolerances: Tolerances) -> Iterator[Match]:
    covered, identical = np.zeros(len(side.children), dtype=bool), 0
    for tops in _limbs_by_body(side):
        tops = [top for top in tops if not covered[top]]
        named = _named_pairs(side, tops)
        unnamed = [top for top in tops if side.structure[top] and not any(top in pair for pair in named)]
        groups = [group for group in _by_structure(side, unnamed) if len(group) > 1]
        numbers = {top: _numbers(side, top) for group in groups for top in group}
        placed = [pair for group in groups if len(group) <= _MOST_SIBLINGS for pair in _placed_pairs(side, group)]
        repeated = {top for group in groups if len(group) > 2 and _majority(group, numbers) for top in group}
        placed = [
            (a, b) for a, b in placed if a not in repeated and (numbers[a] != numbers[b] or identical < _MOST_IDENTICAL)
        ]
        identical += sum(side.tree.end[a] - a for a, b in placed if numbers[a] == numbers[b])
        for pairs in filter(None, (named, *([pair] for pair in placed))):
            mirrors = _mirrors(side, pairs)
            for a, b in (pair for pair in pairs if not covered[list(pair)].any()):
                trials = (
                    Comparison(side, side, tolerances).of_limbs(a, b, each).allowing_same_parts() for each in mirrors
                )
                best = min(trials, key=lambda each: len(each.differences))
                if side.tree.parent[a] != side.tree.parent[b]:  # each has a mount of its own, which may be anywhere
                    best.differences = [each for each in best.differences if (each.pair.a, each.what) != (a, "origin")]
                if _is_alike(best):
                    if best.geometric_faults and _are_two_of_three(side, a, b, tops):
                        best.differences = [each for each in best.differences if each.what not in ("origin", "angle")]
                    covered[b : side.tree.end[b]] = True
                    yield Match(best)
        for group in groups:
            yield from _odd_ones(side, group, numbers, tolerances) if group[0] in repeated else ()


def match_between(first: Side, second: Side, tolerances: Tolerances) -> Match | None:
    """Two robots that are mirror images as a whole, such as a left and a right hand."""
    trials = [Comparison(first, second, tolerances).of_limbs(0, 0, np.diag([*(1 - 2 * axis), 1])) for axis in np.eye(3)]
    best = min(trials, key=lambda each: (each.geometric_faults, len(each.differences)))
    copied = Comparison(first, second, tolerances).of_limbs(0, 0, np.eye(4))
    is_whole = len(best.pairs) > 0.8 * len(first.children) and best.checks > 10
    return Match(best) if is_whole and _is_alike(best) and best.geometric_faults < copied.geometric_faults else None


def _is_alike(comparison: Comparison) -> bool:
    return comparison.geometric_faults <= _MOST_FAULTS * comparison.checks


def _are_two_of_three(side: Side, a: int, b: int, tops: list[int]) -> bool:
    """Three like limbs at 120°, such as omni wheels, are turned copies and not mirror images."""
    alike = [top for top in tops if side.structure[top] == side.structure[a]]
    if len(alike) != 3 or b not in alike or len({(side.mesh_of(top) or [top])[0] for top in alike}) > 1:
        return False
    ends = np.array([_far_end(side, top) for top in alike])
    sides = lengths(ends - np.roll(ends, 1, axis=0))
    return bool(sides.max() < 1.2 * sides.min())


def _limbs_by_body(side: Side) -> Iterator[list[int]]:
    """For each rigid body, the links that hang from one of its links."""
    by_body: dict[int, list[int]] = {}
    for link, body in enumerate(side.tree.body[side.tree.parent].tolist()[1:], 1):
        by_body.setdefault(body, []).append(link)
    return (tops for tops in by_body.values() if len(tops) > 1)


def _named_pairs(side: Side, tops: list[int]) -> list[tuple[int, int]]:
    """Left first. A pair within another pair is compared as a part of that one."""
    pairs: list[tuple[int, int]] = []
    for names in (side.robot.keys, side.tree.joint_keys):
        free = {
            names[top]: top for top in tops if not any(side.tree.carries(end, top) for pair in pairs for end in pair)
        }
        for name, top in list(free.items()):
            other = next((free[each] for each in opposite_names(name) if each in free), None) if name in free else None
            if other is not None and not (min(top, other) < max(top, other) < side.tree.end[min(top, other)]):
                pairs.append((top, other) if is_left(name, names[other]) else (other, top))
                free = {
                    key: link
                    for key, link in free.items()
                    if not any(side.tree.carries(end, link) for end in pairs[-1])
                }
    # Fixed frames called left and right, such as those of a stereo camera, are often not placed symmetrically.
    return [pair for pair in pairs if any(side.structure[top] for top in pair)]


def _by_structure(side: Side, tops: list[int]) -> list[list[int]]:
    groups: dict[int, list[int]] = {}
    for top in tops:
        groups.setdefault(side.structure[top] if side.tree.joints[top].type != "fixed" else -top, []).append(top)
    return list(groups.values())


def _placed_pairs(side: Side, group: list[int]) -> Iterator[tuple[int, int]]:
    """Limbs that start at mirrored points, about the y = 0 plane of their body if it fits, or else x = 0."""
    body = inverse(side.frames[side.tree.body[side.tree.parent[group[0]]]])
    points = dict(zip(group, apply(body, side.frames[group, :3, 3]), strict=True))
    # A robot with one limb in front and one behind, such as a planar runner, has limbs of two kinds.
    for axis in (1, 0) if len(group) > 2 or all(side.motion.slides[group]) or _weigh_the_same(side, group) else (1,):
        for a in [top for top in points if points[top][axis] > 1e-6]:
            image = points[a] * (1 - 2 * np.eye(3)[axis])
            if (
                b := next((top for top in points if lengths(points[top] - image) < 0.02 * points[a][axis]), None)
            ) is not None:
                del points[a], points[b]
                yield a, b


def _weigh_the_same(side: Side, group: list[int]) -> bool:
    first, second = side.tree.carried(np.nan_to_num(side.masses.mass))[group]
    return bool(abs(first - second) <= 0.02 * max(first, second))


def _mirrors(side: Side, pairs: list[tuple[int, int]]) -> list[Floats]:
    """The reflections that most of the limbs on one body, and the middle of that body's shapes, agree with."""
    holder = int(side.tree.parent[pairs[0][0]])
    ours, theirs = (side.frames[list(tops), :3, 3] for tops in zip(*pairs, strict=True))
    # Limbs that start at one point, such as two fingers, show their plane by their far ends, half open.
    ends = [np.array([_far_end(side, top) for top in tops]) for tops in zip(*pairs, strict=True)]
    start_together = (lengths(ours - theirs) < 1e-9)[:, None]
    for end, tops in zip(ends, zip(*pairs, strict=True), strict=True):
        end += start_together * np.array([_half_slide(side, top) for top in tops])
    ours, theirs = np.vstack([ours, ends[0]]), np.vstack([theirs, ends[1]])
    slack = 0.01 * float(lengths(ours - theirs).max()) + 1e-9
    middle = apply(side.frames[holder], side.solids["visual"].middle[holder])
    options: dict[bytes, tuple[tuple[bool, int], Floats]] = {}
    for at in side.frames[[holder, 0, pairs[0][0]]]:  # the last, because a hand may be mounted at an angle
        for normal in at[:3, :3].T:
            for offset in (normal @ at[:3, 3], *((ours + theirs)[: len(pairs)] @ normal / 2)):
                mirror = frame(np.eye(3) - 2 * np.outer(normal, normal), 2 * offset * normal)
                errors = lengths(apply(mirror, ours) - theirs)
                votes = (errors < slack).sum() + 2 * (abs(normal @ middle - offset) < slack)
                is_across = np.abs((ours - theirs) @ normal).sum() > 0.8 * lengths(ours - theirs).sum()
                options.setdefault((mirror.round(6) + 0.0).tobytes(), ((is_across, votes), mirror))
    best = max(score for score, _ in options.values())
    tied = [mirror for score, mirror in options.values() if score == best]
    return tied[:1] if best[0] else tied


def _far_end(side: Side, top: int) -> Floats:
    links = np.arange(top, side.tree.end[top])
    middles = np.nan_to_num(np.fmax(*(each.middle[links] for each in side.solids.values())))
    return apply(side.frames[links], middles).mean(axis=0)


def _half_slide(side: Side, top: int) -> Floats:
    """How far a sliding joint moves its link from zero to the middle of its range."""
    motion = side.motion
    middle = (motion.lower[top] + motion.upper[top]) / 2 if motion.slides[top] else 0.0
    moved: Floats = np.nan_to_num(side.frames[top, :3, :3] @ motion.axis[top] * middle, posinf=0, neginf=0)
    return moved


def _numbers(side: Side, top: int) -> int:
    """A hash of all that is stated about a limb, except where it is mounted."""
    limb, table = slice(top, side.tree.end[top]), side.masses
    arrays = (
        side.motion.origin[top + 1 : limb.stop],
        table.mass[limb],
        table.centre[limb],
        table.six[limb],
        side.sizes[limb],
    )
    return hash(
        (
            *(each.tobytes() for each in arrays),
            *((each.type, each.axis, each.limits) for each in side.tree.joints[limb]),
        )
    )


def _majority(group: list[int], numbers: dict[int, int]) -> int | None:
    """A limb that all the others but at most one are equal to."""
    usual, count = Counter(numbers[top] for top in group).most_common(1)[0]
    return next(top for top in group if numbers[top] == usual) if count >= max(len(group) - 1, 2) else None


def _odd_ones(side: Side, group: list[int], numbers: dict[int, int], tolerances: Tolerances) -> Iterator[Match]:
    usual = _majority(group, numbers) or 0
    for top in (top for top in group if numbers[top] != numbers[usual]):
        found = Comparison(side, side, tolerances).of_limbs(usual, top, side.frames[top] @ inverse(side.frames[usual]))
        # A thumb differs in much, and a single link that differs in its shape is simply another part.
        if len(found.differences) <= 2 and (len(found.pairs) > 2 or not found.geometric_faults):
            yield Match(found, outvoted=True)
