"""Builds a pose, in its four forms, from any one of them. Plain Python: numpy is slower on single poses."""

from collections.abc import Sequence
from math import atan2, cos, hypot, isfinite, nan, sin, sqrt

from .dictionary import Pose


def identity_pose() -> Pose:
    return pose_from_xyz_rpy()


def pose_from_xyz_rpy(xyz: Sequence[float] = (0.0, 0.0, 0.0), rpy: Sequence[float] = (0.0, 0.0, 0.0)) -> Pose:
    x, y, z = xyz
    roll, pitch, yaw = rpy
    if not (roll or pitch or yaw):
        matrix = [[1.0, 0.0, 0.0, x], [0.0, 1.0, 0.0, y], [0.0, 0.0, 1.0, z], [0.0, 0.0, 0.0, 1.0]]
        quaternion = [1.0, 0.0, 0.0, 0.0]
    else:
        if not isfinite(roll + pitch + yaw):
            roll = pitch = yaw = nan
        cr, sr, cp, sp, cy, sy = cos(roll), sin(roll), cos(pitch), sin(pitch), cos(yaw), sin(yaw)
        matrix = [
            [cy * cp, cy * sp * sr - sy * cr, cy * sp * cr + sy * sr, x],
            [sy * cp, sy * sp * sr + cy * cr, sy * sp * cr - cy * sr, y],
            [-sp, cp * sr, cp * cr, z],
            [0.0, 0.0, 0.0, 1.0],
        ]
        quaternion = _quaternion_of(matrix)
    return {"matrix": matrix, "translation": [x, y, z], "rotation_euler": list(rpy), "rotation_quaternion": quaternion}


def pose_from_matrix(rows: Sequence[Sequence[float]]) -> Pose:
    """From a rigid 4×4 matrix: nested lists, a numpy array or a mathutils.Matrix."""
    m = [[float(value) for value in row] for row in rows]
    pitch = atan2(-m[2][0], hypot(m[0][0], m[1][0]))
    yaw = atan2(m[1][0], m[0][0]) if hypot(m[0][0], m[1][0]) > 1e-7 else 0.0
    # Roll is solved given yaw, so that the pair stays right near a pitch of 90°, where each alone is ill-conditioned.
    cy, sy = cos(yaw), sin(yaw)
    roll = atan2(sy * m[0][2] - cy * m[1][2], cy * m[1][1] - sy * m[0][1])
    return {
        "matrix": m,
        "translation": [m[0][3], m[1][3], m[2][3]],
        "rotation_euler": [roll + 0.0, pitch + 0.0, yaw + 0.0],  # adding zero clears a negative zero
        "rotation_quaternion": _quaternion_of(m),
    }


def pose_from_quaternion(xyz: Sequence[float], quaternion: Sequence[float]) -> Pose:
    """From a position and a quaternion (w first) of any length but zero."""
    length = hypot(*quaternion) or nan
    w, x, y, z = (value / length for value in quaternion)
    return pose_from_matrix(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w), xyz[0]],
            [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w), xyz[1]],
            [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y), xyz[2]],
            [0.0, 0.0, 0.0, 1.0],
        ]
    )


def _quaternion_of(m: list[list[float]]) -> list[float]:
    # Each candidate is the quaternion times one of its components; the longest loses the least precision.
    xx, yy, zz = m[0][0], m[1][1], m[2][2]
    if xx + yy + zz > 0:
        q = (1 + xx + yy + zz, m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1])
    elif xx >= yy and xx >= zz:
        q = (m[2][1] - m[1][2], 1 + xx - yy - zz, m[0][1] + m[1][0], m[0][2] + m[2][0])
    elif yy >= zz:
        q = (m[0][2] - m[2][0], m[0][1] + m[1][0], 1 - xx + yy - zz, m[1][2] + m[2][1])
    else:
        q = (m[1][0] - m[0][1], m[0][2] + m[2][0], m[1][2] + m[2][1], 1 - xx - yy + zz)
    length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]) or nan
    if q[0] < 0:
        length = -length
    return [q[0] / length, q[1] / length, q[2] / length, q[3] / length]
