"""Broad-phase collision detection: finds the pairs of shapes that may touch, without testing every pair."""

from functools import cached_property
from math import prod
from typing import Any, NamedTuple

import numpy as np

from .arrays import lengths
from .transforms import CORNERS, perpendicular, rotate
from .triangle_mesh import Floats, Ints

# Sweeps count as short if there are this many, and on average each carries at most this many shapes.
_MANY_SWEEPS, _FEW_SHAPES = 32, 64
# Up to this many pairs, one table of all pairs is faster than the trees. So many of its cells cost one test in a tree.
_MOST_CELLS, _CELLS_PER_TEST = 200_000, 64
_NEXT, _LAST = (1, 2, 0), (2, 0, 1)  # the other two axes, for each axis


class Motions(NamedTuple):
    """Each moves the shapes from `start` up to `end` about or along an axis, from `lower` to `upper`."""

    start: Ints
    end: Ints
    point: Floats
    axis: Floats
    turns: Any
    lower: Floats
    upper: Floats


class _Spheres:
    """A binary tree of bounding spheres. Node 1 is the root, node i has children 2i and 2i + 1, and leaves come
    last."""

    def __init__(self, centres: Floats, radii: Floats, order: Ints) -> None:
        self.leaves = size = 1 << max(len(order) - 1, 0).bit_length()
        self.centre, self.radius = np.full((2 * size, 3), np.nan), np.full(2 * size, np.nan)
        self.first, self.last = np.full(2 * size, len(order)), np.full(2 * size, -1)  # the shape numbers below a node
        filled = slice(size, size + len(order))
        self.centre[filled], self.radius[filled] = centres[order], radii[order]
        self.first[filled] = self.last[filled] = order
        low, high = self.centre - self.radius[:, None], self.centre + self.radius[:, None]
        while size > 1:
            nodes, left, right = slice(size // 2, size), slice(size, 2 * size, 2), slice(size + 1, 2 * size, 2)
            low[nodes], high[nodes] = np.fmin(low[left], low[right]), np.fmax(high[left], high[right])
            self.centre[nodes] = (low[nodes] + high[nodes]) / 2
            reaches = (lengths(self.centre[side] - self.centre[nodes]) + self.radius[side] for side in (left, right))
            self.radius[nodes] = np.minimum(np.fmax(*reaches), lengths(high[nodes] - low[nodes]) / 2)
            self.first[nodes] = np.minimum(self.first[left], self.first[right])
            self.last[nodes] = np.maximum(self.last[left], self.last[right])
            size //= 2


def _spatial_order(centres: Floats) -> Ints:
    """Orders the points along a Morton curve, so that neighbours in the order are neighbours in space."""
    cells = ((centres - centres.min(axis=0)) / (np.ptp(centres, axis=0).max() or 1) * 65535).astype(np.int64)
    bits = np.arange(16)
    return np.argsort((((cells[:, :, None] >> bits) & 1) << (3 * bits + np.arange(3)[:, None])).sum(axis=(1, 2)))


class BroadPhase:
    """A search over bounding spheres. The shapes that one joint carries have consecutive numbers."""

    def __init__(self, centres: Floats, radii: Floats) -> None:
        self.count, self.centres, self.radii = len(radii), centres, radii
        self.tests = 0  # sphere tests so far, for budgets

    @cached_property
    def by_number(self) -> _Spheres:
        return _Spheres(self.centres, self.radii, np.arange(self.count))

    @cached_property
    def by_place(self) -> _Spheres:
        return _Spheres(self.centres, self.radii, _spatial_order(self.centres))

    def _affords(self, tests: int, budget: float) -> bool:
        self.tests += tests
        return self.tests <= budget

    def at_rest(self, budget: float) -> tuple[Ints, Ints] | None:
        """Each pair of overlapping spheres once; None past `budget` tests."""
        if self.count**2 <= _MOST_CELLS:
            a, b = self._near_along_one_axis()
            squares = sum((column[a] - column[b]) ** 2 for column in self.centres.T)
            touching = np.sqrt(squares) <= self.radii[a] + self.radii[b]
            a, b = a[touching], b[touching]
            return (a, b) if self._affords(1 + len(a) + self.count**2 // _CELLS_PER_TEST, budget) else None
        tree, root = self.by_place, np.ones(1, dtype=np.int64)

        def near(_: Ints, a: Ints, b: Ints) -> Any:
            touching = lengths(tree.centre[a] - tree.centre[b]) <= tree.radius[a] + tree.radius[b]
            return touching & (tree.first[a] < tree.last[b])

        found = self._descend(tree, near, root, root, budget)
        return found and found[1:]

    def _near_along_one_axis(self) -> tuple[Ints, Ints]:
        """The pairs of spheres that overlap along the axis on which they are spread most widely."""
        along = self.centres[:, np.ptp(self.centres, axis=0).argmax()] if self.count else self.radii
        reach = self.radii * 1.001 + 1e-12 * np.abs(along)  # covers the rounding errors
        meets = (along - reach)[:, None] <= along + reach
        a, b = np.divmod(np.flatnonzero(meets & meets.T), self.count)
        return a[a < b], b[a < b]

    def swept(self, motions: Motions, budget: float) -> tuple[Ints, Ints, Ints] | None:
        """Finds each (motion, moving shape, still shape) where the moving sphere passes through the still one."""
        carried = motions.end - motions.start
        if carried.sum() * self.count <= _MOST_CELLS:
            return self._swept_in_a_table(motions, *_runs(motions.start, carried), budget)
        if len(carried) >= _MANY_SWEEPS and carried.mean() <= _FEW_SHAPES:
            motion, shape = _runs(motions.start, carried)
            travel = _farthest_travel(motions, motion, self.centres[shape], 0)
            if (travel <= 2 * self.radii[shape]).all():
                return self._swept_among_neighbours(motions, motion, shape, travel, budget)
        return self._swept_through_trees(motions, budget)

    def _swept_in_a_table(
        self, motions: Motions, motion: Ints, shape: Ints, budget: float
    ) -> tuple[Ints, Ints, Ints] | None:
        """A moving sphere keeps its distance from the axis and, if it turns, its height along the axis."""
        centres, points = self.centres, motions.point
        height = motions.axis @ centres.T - np.einsum("mi,mi->m", motions.axis, points)[:, None]
        squares = lengths(points)[:, None] ** 2 + lengths(centres) ** 2
        radius = np.sqrt(np.abs(squares - 2 * points @ centres.T - height**2))
        height *= motions.turns[:, None]
        # Single precision halves the table. The second term covers the rounding errors.
        reach = (self.radii * 1.001 + 1e-6 * np.sqrt(np.nanmax(squares, initial=0))).astype(np.float32)
        apart = np.zeros((len(shape), self.count), dtype=np.float32)
        for table in (height, radius):
            gaps = table.astype(np.float32).take(motion, axis=0)
            gaps -= table[motion, shape, None].astype(np.float32)
            apart += np.square(gaps, out=gaps)
        np.sqrt(apart, out=apart)
        apart -= reach
        row, b = np.divmod(np.flatnonzero(apart <= reach[shape, None]), self.count)
        if not self._affords(1 + len(row) + len(shape) * self.count // _CELLS_PER_TEST, budget):
            return None
        return self._passing_through(motions, motion[row], shape[row], b)

    def _passing_through(self, motions: Motions, motion: Ints, a: Ints, b: Ints) -> tuple[Ints, Ints, Ints]:
        """Keeps the candidates where the motion leaves `b` still, and takes `a` through it."""
        still = (b < motions.start[motion]) | (b >= motions.end[motion])
        motion, a, b = motion[still], a[still], b[still]
        meet = _least_distance(motions, motion, self.centres[a], self.centres[b]) <= self.radii[a] + self.radii[b]
        return motion[meet], a[meet], b[meet]

    def _swept_among_neighbours(
        self, motions: Motions, motion: Ints, shape: Ints, travel: Floats, budget: float
    ) -> tuple[Ints, Ints, Ints] | None:
        """Short sweeps share one search, in which each shape is grown by the farthest that any of them moves it."""
        margin = np.zeros(self.count)
        np.maximum.at(margin, shape, travel * 1.001)
        grown = _Spheres(self.centres, self.radii + margin, np.flatnonzero(np.bincount(shape)))
        root = np.ones(1, dtype=np.int64)

        def near(_: Ints, a: Ints, b: Ints) -> Any:
            return lengths(grown.centre[a] - self.by_place.centre[b]) <= grown.radius[a] + self.by_place.radius[b]

        if (found := self._descend(grown, near, root, root, budget)) is None:
            return None
        first, last = (np.searchsorted(found[1], shape, side) for side in ("left", "right"))
        if not self._affords(int((last - first).sum()), budget):
            return None
        row, pair = _runs(first, last - first)
        return self._passing_through(motions, motion[row], shape[row], found[2][pair])

    def _swept_through_trees(self, motions: Motions, budget: float) -> tuple[Ints, Ints, Ints] | None:
        moving, still = self.by_number, self.by_place

        def near(motion: Ints, a: Ints, b: Ints) -> Any:
            start, end = motions.start[motion], motions.end[motion]
            relevant = (moving.first[a] < end) & (moving.last[a] >= start)
            relevant &= (still.first[b] < start) | (still.last[b] >= end)
            rows = np.flatnonzero(relevant)
            least = _least_distance(motions, motion[rows], moving.centre[a[rows]], still.centre[b[rows]])
            relevant[rows] = least <= moving.radius[a[rows]] + still.radius[b[rows]]
            return relevant

        # A run of shapes lies under at most two neighbouring nodes that are as wide as it is.
        level = np.ceil(np.log2(motions.end - motions.start)).astype(np.int64)
        left, right = (moving.leaves + motions.start) >> level, (moving.leaves + motions.end - 1) >> level
        two = np.flatnonzero(left != right)
        motion = np.concatenate([np.arange(len(left)), two])
        return self._descend(moving, near, motion, np.concatenate([left, right[two]]), budget)

    def _descend(self, tree: _Spheres, near: Any, tag: Ints, a: Ints, budget: float) -> tuple[Ints, Ints, Ints] | None:
        other, b, found = self.by_place, np.ones_like(a), []
        while len(a):
            if not self._affords(len(a), budget):
                return None
            keep = near(tag, a, b)
            tag, a, b = tag[keep], a[keep], b[keep]
            a_is_leaf, b_is_leaf = a >= tree.leaves, b >= other.leaves
            done = a_is_leaf & b_is_leaf
            found.append((tag[done], tree.first[a[done]], other.first[b[done]]))
            split = (b_is_leaf | (~a_is_leaf & (tree.radius[a] >= other.radius[b])))[~done]
            tag, a, b = tag[~done], a[~done] << split, b[~done] << ~split
            tag, a, b = np.concatenate([tag, tag]), np.concatenate([a, a + split]), np.concatenate([b, b + ~split])
        tags, firsts, seconds = (np.concatenate(column) for column in zip(*found, strict=True))
        order = np.lexsort((seconds, firsts, tags))
        return tags[order], firsts[order], seconds[order]


def _runs(starts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Lists the members of several runs of consecutive numbers, as (run, member)."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) + (starts - counts.cumsum() + counts)[run]


def _farthest_travel(motions: Motions, motion: Ints, centres: Floats, radii: Floats | float) -> Floats:
    """A bound on how far any point of a sphere gets from where it rests."""
    lever = lengths(np.cross(centres - motions.point[motion], motions.axis[motion])) + radii
    return np.where(motions.turns[motion], lever, 1) * np.maximum(-motions.lower, motions.upper)[motion]


def _least_distance(motions: Motions, motion: Ints, moving: Floats, still: Floats) -> Floats:
    """The distance between the path of one point and another point."""
    axis, lower, upper = motions.axis[motion], motions.lower[motion], motions.upper[motion]
    a, b = moving - motions.point[motion], still - motions.point[motion]
    height_a, height_b = np.einsum("ni,ni->n", a, axis), np.einsum("ni,ni->n", b, axis)
    a, b = a - height_a[:, None] * axis, b - height_b[:, None] * axis
    radius_a, radius_b = lengths(a), lengths(b)
    angle = np.arctan2(np.einsum("ni,ni->n", np.cross(a, b), axis), np.einsum("ni,ni->n", a, b))
    turns = motions.turns[motion]
    from_middle = np.abs((angle - (lower + upper) / 2 + np.pi) % (2 * np.pi) - np.pi)
    angle = np.where(turns, np.maximum(from_middle - (upper - lower) / 2, 0), angle)
    height = height_b - height_a
    height -= np.where(turns, 0, np.clip(height, lower, upper))
    return np.sqrt(height**2 + (radius_a - radius_b) ** 2 + 4 * radius_a * radius_b * np.sin(angle / 2) ** 2)


def may_meet(motions: Motions, motion: Ints, moving: tuple[Floats, Floats], still: tuple[Floats, Floats]) -> Any:
    """A more exact test for pairs of boxes (frames, half sides): about a turning axis, each lies in a sector of a
    ring."""
    axis, point = motions.axis[motion], motions.point[motion]
    across = perpendicular(axis)
    basis = np.stack([across, np.cross(axis, across), axis], axis=1)
    (low_a, high_a, angle_a, width_a), (low_b, high_b, angle_b, width_b) = (
        _sector(basis, point, *boxes) for boxes in (moving, still)
    )
    lower, upper = motions.lower[motion], motions.upper[motion]
    apart = np.abs((angle_b - angle_a - (lower + upper) / 2 + np.pi) % (2 * np.pi) - np.pi)
    within = ((low_a <= high_b) & (low_b <= high_a)).all(axis=0) & (apart <= (upper - lower) / 2 + width_a + width_b)
    return within | ~motions.turns[motion]


def within_reach(motions: Motions, motion: Ints, moving: tuple[Floats, Floats], still: tuple[Floats, Floats]) -> Any:
    """A bound on a whole short sweep: the moving box, grown by the farthest that any of its points travels."""
    farthest = _farthest_travel(motions, motion, moving[0][:, :3, 3], lengths(moving[1]))
    return boxes_overlap(moving[0], moving[1] + farthest[:, None], *still)


def _sector(basis: Floats, point: Floats, frames: Floats, half: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """The least and the greatest (radius, height), and the middle and half the width of the angle."""
    centre = rotate(basis, frames[:, :3, 3] - point)
    x, y, z = (centre[:, :, None] + (basis @ frames[:, :3, :3] * half[:, None]) @ CORNERS.T).transpose(1, 2, 0)
    angle = np.arctan2(centre[:, 1], centre[:, 0])
    out, along = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    nearest, angles = out.min(axis=0), np.arctan2(along, out)
    first, last = angles.min(axis=0), angles.max(axis=0)
    low, high = np.array([nearest, z.min(axis=0)]), np.array([np.hypot(x, y).max(axis=0), z.max(axis=0)])
    return low, high, angle + (first + last) / 2, np.where(nearest > 0, (last - first) / 2, np.pi)


def boxes_overlap(first: Floats, first_half: Floats, second: Floats, second_half: Floats) -> Any:
    """The separating axis test for oriented boxes, given their frames and half sides."""
    shape = np.broadcast(first[..., 0, 0], first_half[..., 0], second[..., 0, 0], second_half[..., 0]).shape
    # The pairs go to the last axis, because numpy is slow along short ones.
    ours, theirs = (_pairs_last(each[..., :3, :], shape, 3, 4) for each in (first, second))
    our_half, their_half = (_pairs_last(each, shape, 3) for each in (first_half, second_half))
    theirs[:, 3] -= ours[:, 3]
    relative = np.einsum("kin,kjn->ijn", ours[:, :3], theirs)
    rotation, offset, spread = relative[:, :3], relative[:, 3], np.abs(relative[:, :3]) + 1e-12
    apart = np.abs(offset) > our_half + np.einsum("ijn,jn->in", spread, their_half)
    apart |= np.abs(np.einsum("ijn,in->jn", rotation, offset)) > their_half + np.einsum("ijn,in->jn", spread, our_half)
    theirs_across = their_half.take(_NEXT, 0) * spread.take(_LAST, 1) + their_half.take(_LAST, 0) * spread.take(
        _NEXT, 1
    )
    for axis, (one, two) in enumerate(zip(_NEXT, _LAST, strict=True)):
        reach = our_half[one] * spread[two] + our_half[two] * spread[one] + theirs_across[axis]
        apart |= np.abs(offset[two] * rotation[one] - offset[one] * rotation[two]) > reach
    return ~apart.any(axis=0).reshape(shape)


def _pairs_last(values: Floats, shape: tuple[int, ...], *own: int) -> Floats:
    """A copy of an array that broadcasts to `shape` + `own`, as one of `own` + (the number of pairs,)."""
    copy = np.empty((*own, *shape))
    copy.transpose(*range(len(own), copy.ndim), *range(len(own)))[...] = values
    return copy.reshape(*own, prod(shape))
