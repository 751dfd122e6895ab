"""Computes the frames of some links for many joint positions at once. Searches spend most of their time here."""

from functools import cached_property
from typing import Any

import numpy as np

from ..geometry.transforms import cross_matrix
from ..geometry.triangle_mesh import Floats, Ints

_PRODUCTS_PER_CALL = 60  # a call of numpy takes as long as this many products of two frames


def joint_terms(origin: Floats, axis: Floats, anchor: Floats, turns: Any) -> Floats:
    """N×3×16. By Rodrigues' formula, a link's frame in its parent's is the sum of these terms times `joint_factors`."""
    twist = np.zeros_like(origin)
    twist[:, :3, :3] = cross_matrix(axis * turns[:, None])
    twist[:, :3, 3] = np.where(turns[:, None], -(twist[:, :3, :3] @ anchor[:, :, None])[:, :, 0], axis)
    moved = origin @ twist
    return np.stack([origin, moved, moved @ twist], axis=1).reshape(-1, 3, 16)


def joint_factors(positions: Floats, turns: Any) -> Floats:
    """…×3: 1, sin q and 1 − cos q. A sliding joint has q for sin q, and its third term is zero."""
    factors = np.ones((*positions.shape, 3))
    factors[..., 1] = np.where(turns, np.sin(positions), positions)
    factors[..., 2] -= np.cos(positions)
    return factors


class Linkage:
    """Links in depth-first order, with the root and all others that carry them. The arrays have a row for each."""

    def __init__(self, parent: Ints, terms: Floats, turns: Any, drive: tuple[Ints, Floats, Floats]) -> None:
        """`drive` is (leader, gain, offset): a joint's position is gain × the leader's + offset."""
        self.parent, self.terms, self.turns, self.drive = parent, terms, turns, drive

    def part(self, links: Ints) -> "Linkage":
        """Of these links only, which are sorted and include their parents. It takes the same positions."""
        leader, gain, offset = self.drive
        parent = np.searchsorted(links, self.parent[links])
        return Linkage(parent, self.terms[links], self.turns[links], (leader[links], gain[links], offset[links]))

    def frames(self, positions: Floats) -> Floats:
        """…×L×4×4, in the root's frame."""
        leader, gain, offset = self.drive
        followed = (gain * positions.reshape(-1, positions.shape[-1]).take(leader, axis=1) + offset).T
        factors = joint_factors(followed, self.turns[:, None])
        frames = self.chained((factors @ self.terms).reshape(*followed.shape, 4, 4))
        return frames.swapaxes(0, 1).reshape(*positions.shape[:-1], len(leader), 4, 4)

    def chained(self, frames: Floats) -> Floats:
        """Takes L×K×4×4 frames, each in its parent's, into the root's frame. It may overwrite them."""
        links, poses = frames.shape[:2]
        if len(self._jumps) * (links * poses + _PRODUCTS_PER_CALL) <= links * (poses + _PRODUCTS_PER_CALL / 3):
            for above in self._jumps:
                frames = frames.take(above, axis=0) @ frames
            return frames
        for link, parent in enumerate(self.parent.tolist()):
            if parent:
                frames[link] = frames[parent] @ frames[link]
        return frames

    @cached_property
    def _jumps(self) -> list[Ints]:
        """Each round doubles the stretch of the chain that a frame covers, so a long chain needs only log n rounds."""
        jumps = [self.parent]
        while jumps[-1].any():
            jumps.append(jumps[-1][jumps[-1]])
        return jumps[:-1]
