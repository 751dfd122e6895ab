"""Rigid transforms, many at a time. All functions broadcast over leading axes."""

import numpy as np

from .arrays import unit
from .triangle_mesh import Floats

CORNERS = np.array([[x, y, z] for x in (-1.0, 1) for y in (-1, 1) for z in (-1, 1)])  # of a cube
_IDENTITY = np.eye(3)
_CROSS = np.cross(np.eye(3), np.eye(3)[:, None]).reshape(3, 9)  # takes a vector to its cross-product matrix


def rotate(frames: Floats, vectors: Floats) -> Floats:
    if frames.ndim == 2:
        return vectors @ frames[:3, :3].T
    return np.einsum("...ij,...j->...i", frames[..., :3, :3], vectors)


def apply(frames: Floats, points: Floats) -> Floats:
    return rotate(frames, points) + frames[..., :3, 3]


def transposed(matrices: Floats) -> Floats:
    return matrices.swapaxes(-1, -2)


def frame(rotations: Floats, translations: Floats) -> Floats:
    ours, theirs = rotations.shape[:-2], translations.shape[:-1]
    frames = np.zeros((*(ours if ours == theirs else np.broadcast_shapes(ours, theirs)), 4, 4))
    frames[..., :3, :3] = rotations
    frames[..., :3, 3] = translations
    frames[..., 3, 3] = 1
    return frames


def inverse(frames: Floats) -> Floats:
    back = transposed(frames[..., :3, :3])
    return frame(back, -rotate(back, frames[..., :3, 3]))


def cross_matrix(vectors: Floats) -> Floats:
    """The matrices that take the cross product with each vector."""
    return (vectors @ _CROSS).reshape(*vectors.shape, 3)


def rotation_about(axes: Floats, angles: Floats) -> Floats:
    """Rodrigues' formula, for unit axes."""
    cross, angles = cross_matrix(axes), np.asarray(angles)[..., None, None]
    return _IDENTITY + np.sin(angles) * cross + (1 - np.cos(angles)) * (cross @ cross)


def perpendicular(axis: Floats) -> Floats:
    """Some unit vector at right angles to each axis."""
    return unit(rotate(cross_matrix(axis), _IDENTITY[np.abs(axis).argmin(axis=-1)]))


def angle_between_lines(first: Floats, second: Floats) -> Floats:
    """The angle between unit directions, ignoring their sign: 0 to π/2."""
    return np.arccos(np.minimum(np.abs(np.einsum("...i,...i->...", first, second)), 1))
