"""Figures that show a sound robot: its masses, joints, support polygon and fields of view."""

from collections.abc import Collection, Iterator, Mapping
from math import radians, tau
from typing import Any

import numpy as np

from ..analysis.facts import Facts
from ..analysis.masses import equivalent_box, masses
from ..analysis.mobile.support import convex_hull
from ..analysis.tree import robot
from ..core.constraints.interpreter import sensor_type_key
from ..formats.sdf.sensors import CAMERAS, LIDARS
from ..geometry import marks
from ..geometry.mesh_measures import hull_of
from ..geometry.transforms import apply, frame, perpendicular
from ..geometry.triangle_mesh import Floats
from ..model.dictionary import DRIVEN, entries
from ..model.document import Model
from .figures import Figure, figure_of, link_triangles
from .links import limits_of
from .session import current_settings

_ON_THE_GROUND = 0.002  # as a share of the robot's size
_SCANNERS = ("ray", "rotatingray", "multilevellaserrangefinder", *LIDARS)
Drawn = tuple[marks.Mark, Figure]


class Aids:
    """Measures a model once. The figures then follow its links wherever they are posed."""

    def __init__(self, model: Model) -> None:
        facts = Facts(model, current_settings())
        self.model, self.keys = model, robot(facts).keys
        with np.errstate(all="ignore"):
            self.masses = masses(facts)
        self.joints = {joint.get("child"): joint for _, joint in entries(model, "joints")}
        self.corners = {key: _corners(link, model) for key, link in entries(model, "links")}
        sizes = {key: float(np.ptp(points, axis=0).max()) for key, points in self.corners.items() if len(points)}
        self.length = float(np.median(list(sizes.values()) or [0.1]))

    def figures(
        self, wanted: Collection[str], joints: Mapping[str, Floats], links: Mapping[str, Floats]
    ) -> list[Drawn]:
        """In the world, in metres. `joints` are the links' frames before their own joints move, `links` after."""
        found: list[marks.Mark] = []
        with np.errstate(all="ignore"):
            found += self._masses(wanted, links)
            found += self._axes(joints, links) if "axes" in wanted else ()
            found += self._support(links) if "support" in wanted else ()
            found += self._views(links) if "views" in wanted else ()
        return [(mark, figure) for mark in found if (figure := figure_of(mark, self.model))]

    def _masses(self, wanted: Collection[str], frames: Mapping[str, Floats]) -> Iterator[marks.Mark]:
        table = self.masses
        rows = [row for row, key in enumerate(self.keys) if key in frames and table.usable[row] and table.mass[row] > 0]
        centres = [apply(frames[self.keys[row]], table.centre[row]) for row in rows]
        for row, centre in zip(rows, centres, strict=True):
            if "centres" in wanted:
                yield marks.point(centre, "", "context")
            if "inertias" in wanted:
                axes = frames[self.keys[row]][:3, :3] @ table.axes[row]
                yield marks.box(frame(axes, centre), equivalent_box(table.moments[row], table.mass[row]), "", "context")
        if rows and ("centres" in wanted or "support" in wanted):
            centre = np.average(centres, axis=0, weights=table.mass[rows])
            yield marks.point(centre, f"centre of mass, {table.total:.4g} kg", "expected")
            if "support" in wanted and len(points := self._points(frames)):
                yield marks.arrow(centre, [*centre[:2], points[:, 2].min()], "", "expected")

    def _axes(self, frames: Mapping[str, Floats], posed: Mapping[str, Floats]) -> Iterator[marks.Mark]:
        for key, at in frames.items():
            if (joint := self.joints.get(key)) and joint.get("type") in DRIVEN and "axis" in joint:
                own = np.array(joint["axis"]) / np.linalg.norm(joint["axis"])
                origin, axis, span = at[:3, 3], at[:3, :3] @ own, limits_of(joint)
                yield marks.arrow(origin, origin + axis * self.length * 0.7, "", "expected")
                if joint["type"] == "prismatic":
                    yield marks.segments([origin + np.outer(span or (0, 0), axis)], "", "context")
                    continue
                across = self.corners[key].mean(axis=0) if len(self.corners[key]) else np.zeros(3)
                across = across - own * (own @ across)
                across = across if np.linalg.norm(across) > self.length / 100 else perpendicular(own)
                zero = across / np.linalg.norm(across) * self.length * 0.45
                yield marks.arc(origin, axis, at[:3, :3] @ zero, span or (0, tau), "", "context")
                yield marks.segments([[origin, apply(posed[key], zero)]], "", "expected")

    def _points(self, frames: Mapping[str, Floats]) -> Floats:
        return np.concatenate([np.zeros((0, 3)), *(apply(at, self.corners[key]) for key, at in frames.items())])

    def _support(self, frames: Mapping[str, Floats]) -> Iterator[marks.Mark]:
        if len(points := self._points(frames)) and np.isfinite(points).all():
            level, tolerance = points[:, 2].min(), _ON_THE_GROUND * np.ptp(points, axis=0).max()
            lowest = points[points[:, 2] <= level + tolerance]
            lowest[:, 2] = level
            yield marks.polygon(lowest[convex_hull(lowest[:, :2], tolerance / 10)], "support polygon", "expected")

    def _views(self, frames: Mapping[str, Floats]) -> Iterator[marks.Mark]:
        for key, sensor in entries(self.model, "sensors"):
            if sensor.get("link") in frames and len(lines := field_of_view(sensor, 2 * self.length)):
                at = frames[sensor["link"]] @ np.array(sensor["pose"]["matrix"] if "pose" in sensor else np.eye(4))
                yield marks.segments(apply(at, lines), key, "context")


def _corners(link: dict[str, Any], model: Model) -> Floats:
    points = np.concatenate([np.zeros((0, 3)), *link_triangles(link, model)])
    return hull.vertices if len((hull := hull_of(points)).faces) else points


def field_of_view(sensor: Mapping[str, Any], reach: float) -> Floats:
    """The outline as N×2×3 lines in the sensor's frame, whose x is forward. A camera's angles are in degrees."""

    def number(*keys: str, default: float) -> float:
        return next((sensor[key] for key in keys if isinstance(sensor.get(key), int | float) and sensor[key]), default)

    kind = sensor_type_key(str(sensor.get("type")))
    if kind in map(sensor_type_key, CAMERAS):
        wide = np.tan(radians(min(number("opening_width", default=60), 170)) / 2)
        high = wide * number("height", default=3) / number("width", default=4)
        high = np.tan(radians(angle) / 2) if (angle := min(number("opening_height", default=0), 170)) else high
        rim = np.array([[1, wide, high], [1, -wide, high], [1, -wide, -high], [1, wide, -high]]) * reach
        corners = rim
    elif kind in map(sensor_type_key, _SCANNERS):
        wide = min(number("opening_width", "horizontal_opening_angle", default=tau), tau)
        high = number("opening_height", "vertical_opening_angle", default=0)
        yaw, pitch = np.linspace(-wide / 2, wide / 2, 33), np.repeat([high / 2, -high / 2], 33)
        yaw = np.concatenate([yaw, yaw[::-1]])
        rim = np.column_stack([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])
        rim *= min(reach, number("max_distance", default=reach))
        corners = rim[[0, 32, 33, 65]]
    else:
        return np.zeros((0, 2, 3))
    return np.concatenate([np.stack([rim, np.roll(rim, 1, axis=0)], 1), np.stack([corners * 0, corners], 1)])
