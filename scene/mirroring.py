"""Carries joint axes and inertias from an object's scaled or mirrored axes into its rigid frame, and back."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..analysis.masses import six_of, tensor_of
from ..core.data_paths import section
from ..geometry.triangle_mesh import Floats
from .transforms import IDENTITY, tidy


def _numbers(value: Any, count: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == count and all(isinstance(x, int | float) for x in value)


def carried_axis(axis: Any, kind: Any, stretch: Floats) -> Any:
    """Keeps the length. A mirror reverses the sense of a rotation, so that axis is also negated."""
    linear = stretch[:3, :3]
    if np.array_equal(stretch, IDENTITY) or not _numbers(axis, 3) or not (sense := np.sign(np.linalg.det(linear))):
        return axis
    moved = np.linalg.inv(linear).T @ axis if kind == "planar" else linear @ axis * (kind == "prismatic" or sense)
    if not (length := np.linalg.norm(moved)) > 0:
        return axis
    return [tidy(value) + 0.0 for value in (moved * np.linalg.norm(axis) / length).tolist()]


def carried_joint(joint: Mapping[str, Any], stretch: Floats) -> dict[str, Any]:
    """The joint that moves the rigid frame as `joint` moves the stretched one, at the same joint position."""
    result = dict(joint)
    if "axis" in joint:
        result["axis"] = carried_axis(joint["axis"], joint.get("type"), stretch)
    pitch = section(joint, "screw").get("thread_pitch")
    if isinstance(pitch, int | float) and np.linalg.det(stretch) < 0:
        result["screw"] = {**joint["screw"], "thread_pitch": -pitch}
    return result


def carried_inertia(inertia: Any, stretch: Floats) -> Any:
    """Only a mirror changes an inertia: some of its products change sign. This function is its own inverse."""
    signs = np.where(np.diag(stretch)[:3] < 0, -1.0, 1.0)
    if (signs > 0).all() or not _numbers(inertia, 6):
        return inertia
    return [value + 0.0 for value in six_of(tensor_of(np.array(inertia, dtype=float)) * np.outer(signs, signs))]


def stretch_along(direction: Any, stretch: Floats) -> float:
    """The factor by which lengths in a unit direction grow. It is 1 if the stretch flattens them."""
    return tidy(float(np.linalg.norm(stretch[:3, :3] @ np.array(direction)))) or 1.0
