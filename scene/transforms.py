"""Splits Blender's single-precision matrices into a rigid part and a stretch, and clears their rounding noise."""

from math import isfinite, pi
from typing import Any

import numpy as np

from ..geometry.triangle_mesh import Floats
from ..model.dictionary import Pose
from ..model.pose import pose_from_matrix, pose_from_xyz_rpy

IDENTITY = np.eye(4)
NOISE = 4e-7


def tidy(value: float) -> float:
    """The short number that a single-precision value stands for: 0.2 for 0.20000000298."""
    short = float(f"{value:.6g}")
    return short if abs(short - value) <= NOISE * abs(value) else float(f"{value:.8g}")


def split(matrix: Floats, own_scale: Any = (1, 1, 1), above: Floats = IDENTITY) -> tuple[Floats, Floats]:
    """(rigid, stretch), both 4×4, whose product is `matrix`. The stretch is diagonal unless there is shear.

    `above` is the stretch of the link above. A mirror that comes from there keeps its axis.
    """
    linear = matrix[:3, :3]
    rigid, stretch = np.eye(4), np.eye(4)
    rigid[:3, 3] = matrix[:3, 3]
    if not np.isfinite(linear).all():
        rigid[:3, :3] = np.nan
        return rigid, stretch
    signs = np.where(np.asarray(own_scale) < 0, -1.0, 1.0)
    if np.linalg.det(linear) * signs.prod() < 0:  # mirrored by a parent
        if signs.prod() < 0:  # the two mirrors cancel
            signs[:] = 1
        else:
            signs[np.argmax(np.diag(above)[:3] < 0)] *= -1
    lengths = np.linalg.norm(linear, axis=0)
    left, _, right = np.linalg.svd(linear * signs / np.where(lengths > 0, lengths, 1))
    rotation = left @ right
    if np.linalg.det(rotation) < 0:  # flattened by a scale of zero
        rotation = (left * (1, 1, -1)) @ right
    scale = rotation.T @ linear
    scale[np.abs(scale) < 1e-5 * lengths] = 0.0
    scale[np.abs(scale - 1) < 2e-6] = 1.0
    rotation[np.abs(rotation) < NOISE] = 0.0
    rigid[:3, :3] = rotation / np.linalg.norm(rotation, axis=0)
    stretch[:3, :3] = scale
    return rigid, stretch


def split_part(matrix: Floats, role: str, own_scale: Any, above: Floats) -> tuple[Floats, Floats]:
    """A sensor looks along its x or its z, so a mirror may only reverse its y."""
    if role == "sensor":
        return split(matrix, above=np.diag([1.0, -1.0, 1.0, 1.0]))
    return split(matrix, own_scale, above)


def shear_of(stretch: Floats) -> float:
    """About the angle, in radians, by which the axes differ from a right angle."""
    linear = stretch[:3, :3]
    lengths = np.linalg.norm(linear, axis=0)
    return float(2 * (np.abs(linear - np.diag(np.diag(linear))) / np.where(lengths > 0, lengths, 1)).max())


def in_metres(rigid: Floats, unit: float) -> Floats:
    result = rigid.copy()
    result[:3, 3] = [tidy(round(value, 7)) + 0.0 for value in (rigid[:3, 3] * unit).tolist()]
    return result


def pose_of(frame: Floats, euler: tuple[float, ...]) -> Pose:
    """The pose, with the object's own angles, as the user typed them, if they give that rotation."""
    quarters = [round(angle / (pi / 2)) * pi / 2 if isfinite(angle) else angle for angle in euler]
    angles = [near if abs(near - angle) < NOISE else tidy(angle) for angle, near in zip(euler, quarters, strict=True)]
    typed = pose_from_xyz_rpy(frame[:3, 3].tolist(), angles)
    return typed if np.abs(frame - typed["matrix"]).max() < 5e-6 else pose_from_matrix(frame.tolist())


def unit_of(scene: Any) -> float:
    """Metres per Blender unit."""
    return 1.0 if scene.unit_settings.system == "NONE" else tidy(scene.unit_settings.scale_length)
