"""What the parts of an MJCF export share: the elements written so far, and their names."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...core.data_paths import section
from ...core.xml_file import XmlElement, element
from ...model.pose import pose_from_matrix
from ..bundle import Bundle
from .setup import Setup


class MjcfDocument:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle, self.model, self.notes = bundle, bundle.model, bundle.notes
        self.setup = Setup(bundle.model)
        self.native = section(bundle.model, "mujoco")
        self.sections: dict[str, list[XmlElement]] = defaultdict(list)
        self.names: dict[str, set[str]] = defaultdict(set)  # by kind of element
        self.bodies: dict[str, XmlElement] = {}  # by link
        self.joints: list[tuple[str, str, list[float]]] = []  # in the order of qpos: name, MJCF type, position at home

    def claim(self, kind: str, name: str) -> str:
        """The name itself, or a numbered one if it is taken."""
        unique, number = name, 1
        while unique in self.names[kind]:
            unique = f"{name}_{(number := number + 1)}"
        self.names[kind].add(unique)
        return unique

    def add_site(self, link: str, name: str, matrix: Any, attributes: Mapping[str, Any] | None = None) -> str:
        name = self.claim("site", name)
        self.bodies[link]["children"].append(element("site", {"name": name, **placement(matrix), **(attributes or {})}))
        return name

    def reference(self, joint: str) -> float:
        """The joint's `ref`, which MuJoCo adds to every position."""
        return float(section(section(self.model["joints"], joint), "mujoco").get("ref", 0))


def placement(matrix: Any) -> dict[str, list[float] | None]:
    pose = pose_from_matrix(np.asarray(matrix, dtype=float).tolist())
    position, turn = (np.round(pose[form], 15).tolist() for form in ("translation", "rotation_quaternion"))  # type: ignore[literal-required]
    return {"pos": position if any(position) else None, "quat": turn if any(turn[1:]) else None}


def matrix_of(entry: Mapping[str, Any], key: str = "pose") -> Any:
    return np.array(section(entry, key).get("matrix", np.eye(4)), dtype=float)
