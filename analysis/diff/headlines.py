"""Sums up what the differences between two robots mean for the robot as a whole."""

import numpy as np

from ...core.wording import distance
from ...geometry.arrays import lengths
from ...geometry.transforms import apply
from ..gravity import noise
from .comparison import RobotDiff
from .rigid_bodies import RigidBodies

_MOST_LIMBS = 6
_POSES = 400


def headlines(diff: RobotDiff) -> list[str]:
    a, b, lines = diff.a, diff.b, []
    if not diff.differences:
        return []
    if abs(change := b.masses.total - a.masses.total) > diff.tolerance.ratio * a.masses.total:
        lines.append(
            f"The robot weighs {_more_or_less(change)}: {b.masses.total:.6g} kg instead of {a.masses.total:.6g} kg."
        )
    if len(a.moving) != len(b.moving):
        lines.append(f"It has {len(b.moving)} moving joints instead of {len(a.moving)}.")
    tips = [(top, diff.matched[top]) for top in a.moving if top not in a.children and top in diff.matched]
    moved = any(
        each.what in ("origin", "orientation", "axis", "limits", "position", "added", "removed")
        for each in diff.differences
    )
    reaches = _reaches(diff, tips) if moved and tips else [0.0] * len(tips)
    told = []
    for (top, other), further in zip(tips, reaches, strict=True):
        heavier, parts = b.lump(other).mass - a.lump(top).mass, []
        if abs(further) > 5e-4:
            parts.append(f"reaches {distance(abs(further))} {'further' if further > 0 else 'less far'}")
        if abs(heavier) > diff.tolerance.ratio * a.lump(top).mass:
            parts.append(f"weighs {_more_or_less(heavier)}")
        told += [f"`{b.name_of(other)}` {', and '.join(parts)}."] * bool(parts)
    return lines + told[:_MOST_LIMBS]


def _more_or_less(kilograms: float) -> str:
    return f"{abs(kilograms):.3g} kg {'more' if kilograms > 0 else 'less'}"


def _reaches(diff: RobotDiff, tips: list[tuple[int, int]]) -> list[float]:
    """By how much the greatest distance of each tip from the base changes, over the same sample of poses."""
    a, b = diff.a, diff.b
    shares = noise(max(_POSES * 20 // max(len(a.frames), 20), 4), len(a.frames))
    theirs = np.full((len(shares), len(b.frames)), 0.5)
    theirs[:, list(diff.matched.values())] = shares[:, list(diff.matched)]
    base = a.frames[a.base, :3, 3]
    before = _reach(a, shares, base)
    after = _reach(b, theirs, apply(diff.maps[a.base], base))
    ends = []
    for top, other in tips:
        shared = [link for link in a.members[top] if b.robot.index.get(a.robot.keys[link]) in b.members[other]]
        link = max(shared, key=lambda link: before[link], default=top)
        ends.append(float(after[b.robot.index[a.robot.keys[link]] if shared else other] - before[link]))
    return ends


def _reach(side: RigidBodies, shares: np.ndarray, base: np.ndarray) -> np.ndarray:
    motion = side.motion
    positions = np.vstack([motion.rest, motion.lower + shares * (motion.upper - motion.lower)])
    return lengths(motion.frames(positions)[..., :3, 3] - base).max(axis=0)
