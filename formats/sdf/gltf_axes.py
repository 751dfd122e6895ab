"""kinelint turns a glTF mesh from y up to z up, and Gazebo does not. A shape's pose makes up for it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...core.data_paths import section
from ...model.pose import pose_from_matrix

_Y_TO_Z = np.array([[1.0, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])


def converted(shape: Mapping[str, Any], to_gazebo: bool) -> dict[str, Any]:
    geometry = section(shape, "geometry")
    if not str(geometry.get("filename")).lower().endswith((".glb", ".gltf")):
        return dict(shape)
    matrix = np.array(section(shape, "pose").get("matrix", np.eye(4))) @ (_Y_TO_Z if to_gazebo else _Y_TO_Z.T)
    x, y, z = geometry.get("scale", (1.0, 1.0, 1.0))
    return {**shape, "pose": pose_from_matrix(matrix.tolist()), "geometry": geometry | {"scale": [x, z, y]}}
