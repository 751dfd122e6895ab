"""Compares two limbs link by link, under a transform that takes one onto the other."""

from collections.abc import Iterator
from math import acos
from typing import NamedTuple

import numpy as np

from ...geometry.arrays import lengths
from ...geometry.transforms import apply, frame, inverse
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import LIMITED, ROLES
from .names import opposite_names
from .sides import Difference, Pair, Side

_MOST_FRAMES = 30
_IDENTITY = np.eye(3).tolist()
_OF_A_PART = ("shapes", "centre", "products")
GEOMETRIC = ("origin", "angle", "axis", "type", "shapes")


class Tolerances(NamedTuple):
    position: float  # as a fraction of the limb's size
    angle: float  # radians
    shapes: float  # as a fraction of the link's size, like `centre`
    centre: float
    mass: float  # a ratio, like `effort`, which also serves for velocities
    effort: float
    products: float  # as a fraction of the largest moment
    limits: float  # as a fraction of the range


class Comparison:
    """`checks` counts the geometric comparisons that were made, so that a caller can judge how alike the limbs are."""

    def __init__(self, first: Side, second: Side, tolerances: Tolerances) -> None:
        self.first, self.second, self.tolerances = first, second, tolerances
        self.differences: list[Difference] = []
        self.pairs: list[Pair] = []
        self.checks = 0
        self.size = self.slack = 0.0

    @property
    def geometric_faults(self) -> int:
        return len({(each.pair.a, each.what) for each in self.differences if each.what in GEOMETRIC})

    def of_limbs(self, a: int, b: int, transform: Floats) -> "Comparison":
        """`transform` is in the roots' frames, with all joints at zero."""
        first, second = self.first, self.second
        limb = slice(a, first.tree.end[a])
        size = lengths(np.ptp(first.frames[[first.tree.parent[a], *range(a, limb.stop)], :3, 3], axis=0))
        self.size = max(float(size), float(np.nanmax([0, *first.sizes[limb]])))
        self.slack = self.tolerances.position * self.size
        above = inverse(second.frames[second.tree.parent[b]]) @ transform @ first.frames[first.tree.parent[a]]
        pending = [(a, b, above)]
        while pending:
            pair = self._link(*pending.pop())
            pending += [(*children, pair.map) for children in reversed(self._children(pair))]
        return self

    def allowing_same_parts(self) -> "Comparison":
        """A limb, or its end, may be the same assembly on both sides instead of a mirror image: two equal grippers."""
        first, second, done = self.first, self.second, -1
        for pair in list(self.pairs):
            inside = range(pair.a, first.tree.end[pair.a])
            found = [each for each in self.differences if each.pair.a in inside]
            mounting = [each for each in found if each.pair.a == pair.a and _is_misplacement(each)]
            if pair.a < done or len(found) == len(mounting) or not self._may_be_same(pair, found):
                continue
            copied = Comparison(first, second, self.tolerances)
            copied.of_limbs(pair.a, pair.b, second.frames[pair.b] @ inverse(first.frames[pair.a]))
            mirrored = {(each.pair.a, each.what) for each in found if not any(each is one for one in mounting)}
            if not copied.geometric_faults and {(each.pair.a, each.what) for each in copied.differences} < mirrored:
                outside = [each for each in self.differences if each.pair.a not in inside]
                self.differences, done = [*outside, *mounting, *copied.differences], inside.stop
        for pair in self.pairs:
            self._allow_a_half_turn(pair)
        return self

    def _allow_a_half_turn(self, pair: Pair) -> None:
        """A part may be saved as a second mesh that is turned, not mirrored. Its shapes and its mass then agree on
        that."""
        found = [each for each in self.differences if each.pair.a == pair.a and each.what in _OF_A_PART]
        if {"shapes", "centre"} <= {each.what for each in found} and self.first.mesh_of(pair.a):
            checks = self.checks
            for turn in (pair._replace(map=np.diag([*(1 - 2 * axis), 1]) @ pair.map) for axis in np.eye(3)):
                left = [*self._shapes(turn), *self._inertial(turn)]
                if all(each.what == "products" for each in left):
                    others = [each for each in self.differences if not any(each is one for one in found)]
                    self.differences = [*others, *left]
                    break
            self.checks = checks

    def _may_be_same(self, pair: Pair, found: list[Difference]) -> bool:
        """Primitives in parallel frames fit both readings, and then the two sides are taken to be mirrored."""
        inside = [each for each in self.pairs if pair.a <= each.a < self.first.tree.end[pair.a]]
        meshes = [(self.first.mesh_of(each.a), self.second.mesh_of(each.b)) for each in inside]
        same = [ours[0] == theirs[0] for ours, theirs in meshes if ours and theirs]
        unlike = sum(each.what in ("origin", "angle", "axis", "shapes") for each in found if each.pair.a != pair.a)
        return unlike > 1 or (bool(same) and all(same)) or self._is_turned(pair)

    def _is_turned(self, pair: Pair) -> bool:
        ours, theirs = self.first.frames[pair.a, :3, :3], self.second.frames[pair.b, :3, :3]
        return not np.abs(ours - theirs).max() <= 0.02

    def _children(self, pair: Pair) -> list[tuple[int, int]]:
        """By name, and the rest by structure and position."""
        first, second = self.first, self.second
        left, found, unnamed = {second.robot.keys[child]: child for child in second.children[pair.b]}, [], []
        for child in first.children[pair.a]:
            key = first.robot.keys[child]
            if names := [name for name in (*opposite_names(key), key) if name in left]:
                if not first.structure[child] and len(left) < _MOST_FRAMES:  # a left foot's right sensor, and the like
                    there = apply(pair.map, first.motion.origin[child, :3, 3])
                    frames = {
                        name: second.motion.origin[other, :3, 3]
                        for name, other in left.items()
                        if not second.structure[other]
                    }
                    names += [name for name, at in frames.items() if lengths(at - there) < self.slack / 2]
                found.append((child, left.pop(self._nearest(pair, child, names, left))))
            else:
                unnamed.append(child)
        for child in unnamed:
            alike = [name for name, other in left.items() if second.structure[other] == first.structure[child]]
            if alike and (first.structure[child] or len(unnamed) == len(left) == 1):
                found.append((child, left.pop(self._nearest(pair, child, alike, left))))
        return found

    def _nearest(self, parents: Pair, child: int, names: list[str], links: dict[str, int]) -> str:
        if len(set(names)) == 1:
            return names[0]
        there = apply(parents.map, self.first.motion.origin[child, :3, 3])
        return min(
            names, key=lambda name: round(float(lengths(self.second.motion.origin[links[name], :3, 3] - there)), 6)
        )

    def _link(self, a: int, b: int, above: Floats) -> Pair:
        exact = Pair(a, b, self.second.inverse_origins[b] @ above @ self.first.motion.origin[a])
        pair, turn = self._placement(exact, above)
        self.pairs.append(pair)
        self.differences += self._joint(pair, turn)
        self.differences += self._shapes(pair)
        self.differences += self._inertial(pair)
        return pair

    def _placement(self, exact: Pair, above: Floats) -> tuple[Pair, float]:
        """Link frames may be chosen freely. The joint is misplaced only if what it carries is displaced with it.

        Also returns the angle by which the two joints' zeros differ.
        """
        self.checks += 1
        rotation, shift = exact.map[:3, :3], exact.map[:3, 3]
        aligned = np.rint(rotation)
        if (aligned @ aligned.T).tolist() != _IDENTITY:
            aligned = rotation
        angle = _angle_of(rotation @ aligned.T)
        if lengths(shift) <= self.slack and angle <= self.tolerances.angle and self._misfit(exact) <= self.slack:
            return exact, 0.0
        if lengths(shift) > self.slack and (self._is_slid_along_axis(exact) or self._is_anchored_alike(exact)):
            return exact, 0.0
        options = [
            exact,
            exact._replace(map=frame(rotation, np.zeros(3))),
            exact._replace(map=frame(aligned, np.zeros(3))),
        ]
        if self._children(exact):  # shapes alone are too often symmetric to show a quarter or a half turn
            turns = [exact._replace(map=np.diag([*signs, 1.0])) for signs in _SIGNS[np.linalg.det(rotation) > 0]]
            # A mesh that was not mirrored does not outvote the joints below it.
            most = self._misfit(exact, with_shapes=False) + self.slack
            options += [each for each in turns if self._misfit(each, with_shapes=False) <= most]
        misfits = [self._misfit(option) for option in options]
        best = next(
            each for each, misfit in zip(options, misfits, strict=True) if misfit <= min(misfits) + self.slack / 2
        )
        if not self._landmarks(exact) and lengths(shift) > self.slack:
            best = options[1]  # a frame that carries nothing is its own landmark
        elif min(misfits) > self.slack:
            return exact, 0.0
        if best is exact:
            return exact, 0.0
        origins = self.first.motion.origin[exact.a, :3, 3], self.second.motion.origin[exact.b, :3, 3]
        if lengths(shift) > self.slack:
            self.differences.append(Difference("origin", best, *origins, float(lengths(shift)), parent_map=above))
        return best, self._turn(exact, best, above)

    def _is_slid_along_axis(self, exact: Pair) -> bool:
        """The motion is the same wherever on its axis a hinge's origin lies, so only the link's contents count."""
        motion = self.second.motion
        if not motion.turns[exact.b] or lengths(np.cross(exact.map[:3, 3], motion.axis[exact.b])) > self.slack:
            return False
        return min(self._shifts_of_contents(exact), default=np.inf) <= self.slack

    def _is_anchored_alike(self, exact: Pair) -> bool:
        """In MJCF, a joint may lie away from its link's frame, and so make up for a shift of that frame."""
        gap = apply(exact.map, self.first.motion.anchor[exact.a]) - self.second.motion.anchor[exact.b]
        return bool(lengths(gap) < lengths(exact.map[:3, 3]) / 2)

    def _shifts_of_contents(self, pair: Pair) -> list[float]:
        """How far the link's shapes, or else its mass, are from their images. A link that has neither is only a frame,
        and stands for the nearest links below it that have."""
        first, second, pending, shifts = self.first, self.second, [pair], []
        while pending:
            a, b, transform = pair = pending.pop()
            points = self._middles(pair)
            if not points and first.masses.mass[a] > 0 and second.masses.mass[b] > 0:
                points = [(first.masses.centre[a], second.masses.centre[b])]
            shifts += [float(lengths(apply(transform, ours) - theirs)) for ours, theirs in points]
            for ours, theirs in () if points else self._children(pair):
                below = second.inverse_origins[theirs] @ transform @ first.motion.origin[ours]
                pending.append(Pair(ours, theirs, below))
        return shifts

    def _turn(self, exact: Pair, best: Pair, above: Floats) -> float:
        turn = exact.map[:3, :3] @ best.map[:3, :3].T
        angle = _angle_of(turn)
        if angle <= self.tolerances.angle:
            return 0.0
        axis, joint = self.second.motion.axis[best.b], self.second.tree.joints[best.b]
        if self.second.motion.turns[best.b] and lengths(turn @ axis - axis) < self.tolerances.angle:
            sine = axis @ (turn - turn.T)[[2, 0, 1], [1, 2, 0]]
            offset = float(np.copysign(angle, sine))
            if joint.type != "revolute" or not list(self._joint(best, offset)):
                return offset  # the same motion, counted from another zero
        self.differences.append(Difference("angle", best, None, None, angle, parent_map=above))
        return 0.0

    def _landmarks(self, pair: Pair, with_shapes: bool = True) -> list[tuple[Floats, Floats]]:
        """Points that should correspond: the children's origins, and the middle of the shapes."""
        ours, theirs = self.first.motion.origin, self.second.motion.origin
        origins = [(ours[a, :3, 3], theirs[b, :3, 3]) for a, b in self._children(pair)]
        return origins + self._middles(pair) if with_shapes else origins

    def _middles(self, pair: Pair) -> list[tuple[Floats, Floats]]:
        both = [(self.first.solids[role], self.second.solids[role]) for role in ROLES]
        return [(a.middle[pair.a], b.middle[pair.b]) for a, b in both if a.present[pair.a] and b.present[pair.b]]

    def _misfit(self, pair: Pair, with_shapes: bool = True) -> float:
        marks = self._landmarks(pair, with_shapes)
        gaps = sorted(float(lengths(apply(pair.map, ours) - theirs)) for ours, theirs in marks) or [0.0]
        return (gaps[(len(gaps) - 1) // 2] + gaps[len(gaps) // 2]) / 2  # the median; `statistics` is slow to import

    def _joint(self, pair: Pair, offset: float) -> Iterator[Difference]:
        ours, theirs = self.first.tree.joints[pair.a], self.second.tree.joints[pair.b]
        if ours.type == theirs.type == "fixed" or not (pair.a and pair.b):
            return
        self.checks += 2
        if bool(ours.mimic) != bool(theirs.mimic):
            return  # the follower's own numbers do not matter
        if ours.type != theirs.type:
            yield Difference("type", pair, ours.type, theirs.type, 1.0)
            return
        one, other = self.first.motion, self.second.motion
        if one.unusable[pair.a] or other.unusable[pair.b] or not (one.turns[pair.a] or one.slides[pair.a]):
            return
        rotation = pair.map[:3, :3]
        # A mirror reverses the sense of a rotation.
        cosine = float(rotation @ one.axis[pair.a] @ other.axis[pair.b]) * (
            np.linalg.det(rotation) if one.turns[pair.a] else 1
        )
        sign = 1.0 if cosine > 0 else -1.0
        if (angle := float(np.arccos(min(abs(cosine), 1.0)))) > self.tolerances.angle:
            yield Difference("axis", pair, ours.axis, theirs.axis, angle)
        elif ours.type in LIMITED and ours.limits.has_range and theirs.limits.has_range:
            (low, high), (lower, upper) = sorted(sign * end + offset for end in ours.limits.range), theirs.limits.range
            apart, span = max(abs(low - lower), abs(high - upper)), high - low
            is_endless = one.turns[pair.a] and min(span, abs(upper - lower)) > 2 * np.pi - 0.01
            if apart > self.tolerances.limits * span and not is_endless:
                yield Difference("limits", pair, ours.limits.range, theirs.limits.range, apart, sign=sign)
        for what, a, b in (
            ("effort", ours.limits.effort, theirs.limits.effort),
            ("velocity", ours.limits.velocity, theirs.limits.velocity),
        ):
            if a and b and (ratio := max(a / b, b / a)) > self.tolerances.effort:
                yield Difference(what, pair, a, b, ratio)

    def _part_map(self, pair: Pair) -> Floats | None:
        """If both links show the same mesh: how the part is turned from one to the other."""
        ours, theirs = self.first.mesh_of(pair.a), self.second.mesh_of(pair.b)
        return theirs[1] @ inverse(ours[1]) if ours and theirs and ours[0] == theirs[0] else None

    def _shapes(self, pair: Pair) -> Iterator[Difference]:
        turn = np.abs(pair.map[:3, :3])
        for role in ROLES:
            ours, theirs = self.first.solids[role], self.second.solids[role]
            if not (self.first.has_all_shapes(pair.a, role) and self.second.has_all_shapes(pair.b, role)):
                continue
            if ours.present[pair.a] != theirs.present[pair.b]:
                yield Difference(
                    "missing_shapes", pair, bool(ours.present[pair.a]), bool(theirs.present[pair.b]), 1.0, role
                )
            elif ours.present[pair.a] and turn.max(axis=1).min() > 0.999:
                self.checks += role == "visual" or not self.first.solids["visual"].present[pair.a]
                shift = np.abs(apply(pair.map, ours.middle[pair.a]) - theirs.middle[pair.b])
                apart = float((shift + np.abs(turn @ ours.sides[pair.a] - theirs.sides[pair.b]) / 2).max())
                if apart > max(self.tolerances.shapes * ours.size[pair.a], self.slack) and not self._is_same_part(
                    pair, role
                ):
                    boxes = [(each.middle[link], each.sides[link]) for each, link in ((ours, pair.a), (theirs, pair.b))]
                    yield Difference("shapes", pair, boxes[0], boxes[1], apart, role)

    def _is_same_part(self, pair: Pair, role: str) -> bool:
        """A part that is not symmetric itself, and is mounted on both sides as it is."""
        ours, theirs = self.first.solids[role], self.second.solids[role]
        if (part := self._part_map(pair)) is None:
            return False
        return bool(
            lengths(apply(part, ours.middle[pair.a]) - theirs.middle[pair.b]) <= self.slack
            and lengths(part[:3, 3]) <= self.slack
        )

    def _is_half_turned(self, pair: Pair) -> bool:
        """Whether the inertial is that of the same part, turned to face its twin. The signs of the centre and of the
        products must both show that turn."""
        ours, theirs, (a, b, mirror) = self.first.masses, self.second.masses, pair
        if np.linalg.det(mirror) > 0 or not ours.six[a, [1, 2, 4]].all():
            return False
        turns = (np.diag(1 - 2 * axis) @ mirror[:3, :3] for axis in np.eye(3))
        return any(
            np.trace(turn) < 0
            and lengths(turn @ ours.centre[a] - theirs.centre[b]) <= 0.01 * lengths(ours.centre[a])
            and np.allclose(turn @ ours.tensor[a] @ turn.T, theirs.tensor[b], 0, 0.01 * ours.moments[a, 2])
            for turn in turns
        )

    def _inertial(self, pair: Pair) -> Iterator[Difference]:
        ours, theirs, (a, b, _) = self.first.masses, self.second.masses, pair
        masses = float(ours.mass[a]), float(theirs.mass[b])
        if not (ours.usable[a] and theirs.usable[b] and max(masses) > 2e-4 * ours.total):
            return
        if (ratio := max(masses) / min(masses) if min(masses) else np.inf) > self.tolerances.mass:
            yield Difference("mass", pair, *masses, min(ratio, 1e9))
            return
        maps = [pair.map]
        if (part := self._part_map(pair)) is not None:
            maps.append(part)
        elif self._is_turned(pair) and not self._misfit(pair._replace(map=np.eye(4))) > self.slack / 4:
            maps.append(np.eye(4))  # the same link, mounted in another direction
        if self._is_half_turned(pair):
            return
        apart = min(float(lengths(apply(each, ours.centre[a]) - theirs.centre[b])) for each in maps)
        if apart > max(self.tolerances.centre * self.first.sizes[a], self.slack / 10):
            yield Difference("centre", pair, ours.centre[a], theirs.centre[b], apart)
        largest = max(ours.moments[a, 2], theirs.moments[b, 2])
        if not largest > 0:
            return
        error = (
            min(np.abs(each[:3, :3] @ ours.tensor[a] @ each[:3, :3].T - theirs.tensor[b]).max() for each in maps)
            / largest
        )
        moments = float(np.abs(ours.moments[a] - theirs.moments[b]).max() / largest)
        if moments > 2 * (1 - 1 / self.tolerances.mass):
            yield Difference("moments", pair, ours.moments[a], theirs.moments[b], moments)
        elif error > self.tolerances.products and moments < error / 5:
            yield Difference("products", pair, ours.tensor[a], theirs.tensor[b], float(error))


def _angle_of(rotation: Floats) -> float:
    return acos(min(max((sum(rotation.diagonal().tolist()) - 1) / 2, -1), 1))


def _is_misplacement(found: Difference) -> bool:
    """The same part may be mounted a quarter or a half turn away, but not in another place or at an odd angle."""
    return found.what == "origin" or (found.what == "angle" and abs(np.sin(2 * found.size)) > 0.1)


_SIGNS = {
    True: [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)],
    False: [(1, -1, 1), (-1, 1, 1), (1, 1, -1), (-1, -1, -1)],
}
