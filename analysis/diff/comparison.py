"""Finds the physical differences between two robots."""

from collections.abc import Iterator
from functools import cached_property
from math import degrees
from typing import Any, NamedTuple

import numpy as np

from ...core.data_paths import Path
from ...core.wording import distance, vector
from ...geometry.arrays import lengths
from ...geometry.transforms import apply, inverse, rotate
from ...geometry.triangle_mesh import Floats
from ...model.dictionary import ROLES
from ...model.robot import Joint
from .rigid_bodies import RigidBodies, match_joints


class Tolerance(NamedTuple):
    """By default, just above what single precision and a few printed digits lose."""

    length: float = 2e-5
    angle: float = 2e-4
    ratio: float = 2e-4


class Difference(NamedTuple):
    kind: str  # robot, link, joint, sensor or closure
    name: str
    what: str
    a: Any
    b: Any
    text: str  # reads on from the name, and says what B has in place of A
    path_a: Path = ()
    path_b: Path = ()


class RobotDiff:
    def __init__(self, a: RigidBodies, b: RigidBodies, tolerance: Tolerance) -> None:
        self.a, self.b, self.tolerance = a, b, tolerance
        self.matched = match_joints(a, b)
        self.uncompared: list[str] = []  # the shapes whose meshes could not be loaded
        # For each body of A: what takes it onto B's. A difference higher up is then not told again further down.
        self.maps = {a.base: self._base_map()}
        self.differences = list(self._all())

    @cached_property
    def renamed(self) -> dict[str, str]:
        pairs = [
            (self.a.tree.joint_keys[a], self.b.tree.joint_keys[b]) for a, b in self.matched.items() if a != self.a.base
        ]
        return {old: new for old, new in pairs if old != new}

    def _all(self) -> Iterator[Difference]:
        a, b = self.a, self.b
        if a.mounting and b.mounting and a.mounting != b.mounting:
            yield Difference(
                "robot",
                b.robot.name,
                "base",
                a.mounting,
                b.mounting,
                f"its base is {b.mounting} instead of {a.mounting}",
            )
        if lengths(rotate(self.maps[a.base], np.array(a.robot.gravity)) - b.robot.gravity) > 0.02:
            old, new = (vector(np.round(side.robot.gravity, 6)) for side in (a, b))
            text = f"gravity in its root's frame is {new} instead of {old}"
            yield Difference("robot", b.robot.name, "gravity", a.robot.gravity, b.robot.gravity, text)
        yield from self._body(a.base, b.base)
        for top in a.moving:
            above = self.maps[int(a.tree.body[a.tree.parent[top]])]
            self.maps[top] = above
            if top in self.matched:
                yield from self._placement(top, self.matched[top], above)
                yield from self._joint(top, self.matched[top])
                yield from self._body(top, self.matched[top])
            else:
                yield _presence("joint", a.tree.joint_keys[top], False, ("joints", a.tree.joint_keys[top]))
        for top in sorted(set(b.moving) - set(self.matched.values())):
            yield _presence("joint", b.tree.joint_keys[top], True, ("joints", b.tree.joint_keys[top]))
        yield from self._sensors()
        yield from self._closures()

    def _base_map(self) -> Floats:
        a, b = self.a, self.b
        theirs = {b.robot.keys[link]: link for link in b.members[b.base]}
        shared = [(link, theirs[a.robot.keys[link]]) for link in a.members[a.base] if a.robot.keys[link] in theirs]
        firsts = [(top, self.matched[top]) for top in a.children.get(a.base, ()) if top in self.matched]
        pairs = [*shared[::-1], (a.base, b.base), *(firsts if not shared else ())][:20]
        options = [b.frames[other] @ inverse(a.frames[link]) for link, other in pairs]
        misfits = [self._misfit(a.base, b.base, each) for each in options]
        return next(
            each
            for each, misfit in zip(options, misfits, strict=True)
            if misfit <= min(misfits) + self.tolerance.length
        )

    def _misfit(self, top: int, other: int, transform: Floats) -> float:
        """How badly the transform takes what a body carries onto what the other body carries."""
        a, b, total = self.a, self.b, 0.0
        for child in (child for child in a.children.get(top, ()) if child in self.matched):
            twin = self.matched[child]
            total += b.distance_from_axis(twin, apply(transform, a.anchors[child]))
            total += 0.1 * float(lengths(np.cross(rotate(transform, a.axes[child]), b.axes[twin])))
        ours, theirs = a.lump(top), b.lump(other)
        if ours.mass and theirs.mass:
            total += float(lengths(apply(transform, ours.centre) - theirs.centre))
        for role in ROLES:
            outlines = a.outline(top, role, transform), b.outline(other, role, np.eye(4))
            if outlines[0] is not None and outlines[1] is not None and len(outlines[0]) and len(outlines[1]):
                total += float(np.abs(outlines[0] - outlines[1]).mean())
        return total + sum(
            float(lengths(apply(transform, a.frames[x, :3, 3]) - b.frames[y, :3, 3]))
            for x, y in self._frames(top, other)
        )

    def _frames(self, top: int, other: int) -> list[tuple[int, int]]:
        """The links of both that only mark a place, such as a tool's tip."""

        def markers(side: RigidBodies, top: int) -> dict[str, int]:
            bodies = [
                (link, side.robot.bodies[link]) for link in side.members[top][1:] if side.tree.end[link] == link + 1
            ]
            return {
                each.key: link
                for link, each in bodies
                if not (each.visuals or each.collisions or side.masses.mass[link] > 1e-3)
            }

        ours, theirs = markers(self.a, top), markers(self.b, other)
        return [(link, theirs[key]) for key, link in ours.items() if key in theirs]

    def _placement(self, top: int, other: int, above: Floats) -> Iterator[Difference]:
        a, b, tolerance = self.a, self.b, self.tolerance
        key, paths = (
            b.tree.joint_keys[other],
            (("joints", a.tree.joint_keys[top]), ("joints", b.tree.joint_keys[other])),
        )
        parents = int(a.tree.body[a.tree.parent[top]]), int(b.tree.body[b.tree.parent[other]])
        if self.matched.get(parents[0], parents[1]) != parents[1] and parents[1] in self.matched.values():
            old, new = a.name_of(parents[0]), b.name_of(parents[1])
            yield Difference("joint", key, "parent", old, new, f"it hangs from `{new}` instead of `{old}`", *paths)
        own = b.frames[other] @ inverse(a.frames[top])
        if (
            np.abs(own - above).max() > 1e-9
            and self._misfit(top, other, own) < self._misfit(top, other, above) - tolerance.length
        ):
            self.maps[top] = own
        point = a.anchors[top]
        shift = float(lengths(apply(self.maps[top], point) - apply(above, point)))
        origins = [side.motion.origin[link, :3, 3].round(9).tolist() for side, link in ((a, top), (b, other))]
        if (shift := max(shift, b.distance_from_axis(other, apply(above, point)))) > tolerance.length:
            yield Difference(
                "joint", key, "origin", origins[0], origins[1], f"it has moved by {distance(shift)}", *paths
            )
        if (angle := _angle(self.maps[top], above)) > tolerance.angle:
            text = f"it is turned by {degrees(angle):.3g}°, together with what it carries"
            yield Difference("joint", key, "orientation", 0.0, angle, text, *paths)

    def _joint(self, top: int, other: int) -> Iterator[Difference]:
        a, b = self.a, self.b
        ours, theirs = a.tree.joints[top], b.tree.joints[other]

        def differs(what: str, old: Any, new: Any, text: str, *field: str) -> Difference:
            return Difference(
                "joint", theirs.key, what, old, new, text, *(("joints", each.key, *field) for each in (ours, theirs))
            )

        if _kind(ours) != _kind(theirs):
            yield differs("type", ours.type, theirs.type, f"it is {theirs.type} instead of {ours.type}", "type")
            return
        sign = 1.0
        if a.motion.turns[top] or a.motion.slides[top]:
            axis = rotate(self.maps[top], a.axes[top])
            sign, angle = (
                np.sign(axis @ b.axes[other]),
                float(np.arcsin(min(float(lengths(np.cross(axis, b.axes[other]))), 1))),
            )
            if angle > self.tolerance.angle:
                yield differs(
                    "axis", list(ours.axis), list(theirs.axis), f"its axis is turned by {degrees(angle):.3g}°", "axis"
                )
                sign = 1.0
            elif sign < 0:
                yield differs(
                    "direction", list(ours.axis), list(theirs.axis), "its positive direction is reversed", "axis"
                )
        old_range, new_range = _range(ours), _range(theirs)
        slack = self.tolerance.angle if a.motion.turns[top] else self.tolerance.length
        if (
            bool(old_range) != bool(new_range)
            or np.abs(np.sort(sign * np.array(old_range)) - np.sort(new_range)).max(initial=0) > slack
        ):
            old_text, new_text = (
                " to ".join(f"{end:.6g}" for end in each) or "unlimited" for each in (old_range, new_range)
            )
            counted = ", counted in the opposite direction" if sign < 0 else ""
            yield differs(
                "limits",
                old_range or None,
                new_range or None,
                f"its range is {new_text} instead of {old_text}{counted}",
                "limits",
            )
        for part, names in (("limits", ("effort", "velocity")), ("dynamics", ours.dynamics._fields)):
            for name in names:
                old, new = (getattr(getattr(each, part), name) for each in (ours, theirs))
                if not self._is_close(old or 0, new or 0):
                    old_text, new_text = ("not given" if each is None else f"{each:.6g}" for each in (old, new))
                    noun = f"{name} limit" if part == "limits" else name.replace("_", " ")
                    yield differs(name, old, new, f"its {noun} is {new_text} instead of {old_text}", part, name)
        old_mimic, new_mimic = _coupling(ours, self.renamed), _coupling(theirs, {})
        if old_mimic != new_mimic:
            old_text, new_text = (
                "{1:g} × `{0}` + {2:g}".format(*each) if each else "no other joint" for each in (old_mimic, new_mimic)
            )
            yield differs("mimic", old_mimic, new_mimic, f"it follows {new_text} instead of {old_text}", "mimic")
        old, new = float(a.motion.rest[top]), float(b.motion.rest[other])
        if a.robot.home and b.robot.home and abs(sign * old - new) > slack and not theirs.mimic:
            yield differs("home", old, new, f"its home position is {new:.6g} instead of {old:.6g}")

    def _is_close(self, old: float, new: float) -> bool:
        return not abs(old - new) > self.tolerance.ratio * max(abs(old), abs(new))

    def _body(self, top: int, other: int) -> Iterator[Difference]:
        a, b, transform = self.a, self.b, self.maps[top]
        names, ours, theirs = self._changed_link(top, other), a.lump(top), b.lump(other)
        views = inverse(a.frames[a.robot.index[names[0]]]), inverse(b.frames[b.robot.index[names[1]]])

        def differs(what: str, old: Any, new: Any, text: str, *field: str) -> Difference:
            return Difference("link", names[1], what, old, new, text, *(("links", name, *field) for name in names))

        is_bolted = top == a.base and "fixed" in (a.mounting, b.mounting) and not (ours.mass and theirs.mass)
        if not (self._is_close(ours.mass, theirs.mass) or is_bolted):
            old, new = (
                float(side.masses.mass[side.robot.index[name]]) for side, name in zip((a, b), names, strict=True)
            )
            if abs((new - old) - (theirs.mass - ours.mass)) > self.tolerance.ratio * max(ours.mass, theirs.mass):
                old, new = ours.mass, theirs.mass
            yield differs("mass", old, new, f"it weighs {new:.6g} kg instead of {old:.6g} kg", "inertial", "mass")
        if ours.mass and theirs.mass:
            centres = [
                apply(view, each.centre).round(9).tolist() for view, each in zip(views, (ours, theirs), strict=True)
            ]
            if (shift := float(lengths(apply(transform, ours.centre) - theirs.centre))) > self.tolerance.length:
                yield differs(
                    "centre_of_mass",
                    centres[0],
                    centres[1],
                    f"its centre of mass has moved by {distance(shift)}",
                    "inertial",
                    "pose",
                )
            turned = transform[:3, :3] @ ours.tensor @ transform[:3, :3].T
            largest = max(np.abs(turned).max(), np.abs(theirs.tensor).max(), 1e-12)
            if (change := float(np.abs(turned - theirs.tensor).max() / largest)) > 2 * self.tolerance.ratio:
                old_six, new_six = (
                    (view[:3, :3] @ each.tensor @ view[:3, :3].T)[np.triu_indices(3)].round(12).tolist()
                    for view, each in zip(views, (ours, theirs), strict=True)
                )
                yield differs(
                    "inertia",
                    old_six,
                    new_six,
                    f"its inertia differs by {float(f'{100 * change:.2g}'):g}% of its largest entry",
                    "inertial",
                    "inertia",
                )
        for role in ROLES:
            before, after = a.outline(top, role, views[1] @ transform), b.outline(other, role, views[1])
            if before is None or after is None:
                self.uncompared.append(f"the {role} shapes of `{names[1]}`")
            elif len(before) != len(after):
                yield differs(
                    role,
                    bool(len(before)),
                    bool(len(after)),
                    f"it {'now has' if len(after) else 'no longer has'} {role} shapes",
                    role,
                )
            elif (apart := float(np.abs(before - after).max(initial=0))) > self.tolerance.length:
                old_size, new_size = ((each[13:16] - each[:3]).round(6).tolist() for each in (before, after))
                yield differs(role, old_size, new_size, f"its {role} shapes differ by up to {distance(apart)}", role)
        for link, twin in self._frames(top, other):
            key = a.robot.keys[link]
            yield from self._pose(
                "link", key, transform @ a.frames[link], b.frames[twin], views[1], ("links", key, "pose")
            )

    def _changed_link(self, top: int, other: int) -> tuple[str, str]:
        """Of several links that are fixed to each other, the one whose own inertial has changed the most."""
        a, b = self.a, self.b
        theirs = {b.robot.keys[link]: link for link in b.members[other]}
        changes = {
            key: np.nan_to_num(
                abs(a.masses.mass[link] - b.masses.mass[theirs[key]])
                + np.abs(a.masses.six[link] - b.masses.six[theirs[key]]).sum()
                + lengths(a.masses.centre[link] - b.masses.centre[theirs[key]])
            )
            for link in a.members[top]
            if (key := a.robot.keys[link]) in theirs
        }
        if any(changes.values()):
            return (most := max(changes, key=changes.__getitem__)), most
        return a.name_of(top), b.name_of(other)

    def _pose(self, kind: str, name: str, old: Floats, new: Floats, view: Floats, path: Path) -> Iterator[Difference]:
        points = [(view @ each)[:3, 3].round(9).tolist() for each in (old, new)]
        if (shift := float(lengths(old[:3, 3] - new[:3, 3]))) > self.tolerance.length:
            yield Difference(
                kind, name, "position", points[0], points[1], f"it has moved by {distance(shift)}", path, path
            )
        if (angle := _angle(old, new)) > self.tolerance.angle:
            yield Difference(
                kind, name, "orientation", 0.0, angle, f"it is turned by {degrees(angle):.3g}°", path, path
            )

    def _sensors(self) -> Iterator[Difference]:
        a, b = self.a, self.b
        ours, theirs = ({each.key: each for each in side.robot.sensors} for side in (a, b))
        for key in ours | theirs:
            if key not in ours or key not in theirs:
                yield _presence("sensor", key, key in theirs, ("sensors", key))
                continue
            link, twin = a.robot.index.get(str(ours[key].link)), b.robot.index.get(str(theirs[key].link))
            if link is not None and twin is not None:
                old = self.maps.get(int(a.tree.body[link]), self.maps[a.base]) @ a.frames[link] @ ours[key].pose
                yield from self._pose(
                    "sensor", key, old, b.frames[twin] @ theirs[key].pose, inverse(b.frames[twin]), ("sensors", key)
                )

    def _closures(self) -> Iterator[Difference]:
        def pins(side: RigidBodies, body_of: Any) -> dict[frozenset[int], Any]:
            known = [each for each in side.robot.closures if {each.parent, each.child} <= side.robot.index.keys()]
            return {
                frozenset(
                    body_of(int(side.tree.body[side.robot.index[end]])) for end in (each.parent, each.child)
                ): each
                for each in known
            }

        a, b = self.a, self.b
        ours, theirs = pins(a, lambda top: self.matched.get(top, -1 - top)), pins(b, lambda top: top)
        for bodies, closure in (ours | theirs).items():
            if bodies not in ours or bodies not in theirs:
                yield _presence("closure", closure.key, bodies in theirs, ("closures", closure.key))
                continue
            link = a.robot.index[ours[bodies].parent]
            old = (
                self.maps.get(int(a.tree.body[link]), self.maps[a.base]) @ a.frames[link] @ ours[bodies].parent_pose
            )[:3, 3]
            ends = ((closure.parent, closure.parent_pose), (closure.child, closure.child_pose))
            points = [(b.frames[b.robot.index[end]] @ pose)[:3, 3] for end, pose in ends]
            if (shift := min(float(lengths(old - point)) for point in points)) > self.tolerance.length:
                yield Difference(
                    "closure",
                    closure.key,
                    "position",
                    old.tolist(),
                    points[0].tolist(),
                    f"it has moved by {distance(shift)}",
                )


def _presence(kind: str, name: str, is_new: bool, path: Path) -> Difference:
    paths = ((), path) if is_new else (path, ())
    return Difference(
        kind,
        name,
        "added" if is_new else "removed",
        not is_new,
        is_new,
        "it is new" if is_new else "it is gone",
        *paths,
    )


def _kind(joint: Joint) -> str:
    return "revolute" if joint.type == "continuous" else joint.type


def _coupling(joint: Joint, renamed: dict[str, str]) -> list[Any] | None:
    mimic = joint.mimic
    return (
        None
        if mimic is None
        else [renamed.get(mimic.joint, mimic.joint), round(mimic.multiplier, 6), round(mimic.offset, 6)]
    )


def _range(joint: Joint) -> list[float]:
    lower, upper = joint.limits.range
    is_endless = joint.type == "continuous" or joint.unlimited or min(-lower, upper) >= 1e4  # a way to write it
    return [lower, upper] if joint.limits.has_range and not is_endless else []


def _angle(first: Floats, second: Floats) -> float:
    return float(2 * np.arcsin(min(float(np.linalg.norm(first[:3, :3] - second[:3, :3])) / 8**0.5, 1)))
