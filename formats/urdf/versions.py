"""What URDF 1.1 and 1.2 change, as urdfdom 6 reads them.

Version 1.1 adds `quat_xyzw` and capsules. Version 1.2 makes effort and velocity optional and both position limits
required, adds acceleration, deceleration and jerk limits, and refuses shapes without volume.
"""

from collections.abc import Iterator, Mapping
from math import isfinite
from typing import NamedTuple

from ...core.cases import Severity
from ...core.data_paths import Path
from ...core.xml_file import Node
from ...model.urdf_version import KNOWN_VERSIONS, Version, parse_version

_NEW_LIMITS = ("acceleration", "deceleration", "jerk")


class VersionFault(NamedTuple):
    path: Path
    severity: Severity
    cause: str
    message: str


def version_faults(nodes: Mapping[Path, Node]) -> Iterator[VersionFault]:
    """`nodes` is the reader's map from paths to elements."""
    stated = nodes[()].attributes.get("version")
    version = parse_version(stated)
    if version not in KNOWN_VERSIONS:
        message = f"`{stated}` is not a URDF version, so urdfdom refuses the robot. Fix: write 1.0, 1.1 or 1.2."
        yield VersionFault((), "warning", "unknown_version", message)
        return
    if version > (1, 0):
        message = f"it is URDF {stated}. urdfdom 6 reads it, but parsers that know only 1.0 refuse or misread it."
        yield VersionFault((), "note", "newer_version", message)
    for path, node in nodes.items():
        if node.tag == "origin":
            if "quat_xyzw" in node.attributes:
                yield from _quaternion_faults(path, node, version)
        elif node.tag == "limit" and path[0] == "joints":
            yield from _limit_faults(path, node, nodes[path[:2]], version)
        elif node.tag == "capsule" and version < (1, 1):
            message = "urdfdom reads a capsule only in URDF 1.1 or later. Drake and PyBullet read it in any version."
            yield VersionFault(path, "note", "capsule", message)


def _quaternion_faults(path: Path, origin: Node, version: Version) -> Iterator[VersionFault]:
    if version < (1, 1):
        message = (
            "`quat_xyzw` is ignored in URDF 1.0, so this rotation is not applied. "
            'Fix: write it as `rpy`, or add `version="1.1"` to `<robot>`.'
        )
        yield VersionFault(path, "warning", "ignored_quaternion", message)
    elif "rpy" in origin.attributes:
        message = "its `<origin>` has both `rpy` and `quat_xyzw`, which urdfdom refuses. Fix: remove one."
        yield VersionFault(path, "error", "two_rotations", message)


def _limit_faults(path: Path, limit: Node, joint: Node, version: Version) -> Iterator[VersionFault]:
    given = limit.attributes
    for name in (name for name in _NEW_LIMITS if name in given):
        if version < (1, 2):
            yield VersionFault(path, "note", "ignored_limit", f"urdfdom ignores the `{name}` limit before URDF 1.2.")
        elif not _is_not_negative(given[name]):
            message = f"its {name} limit is `{given[name][:60]}`, which urdfdom refuses. Fix: give a positive number."
            yield VersionFault(path, "error", "bad_limit", message)
    needs_range = version >= (1, 2) and joint.attributes.get("type") in ("revolute", "prismatic")
    if needs_range and not ("lower" in given and "upper" in given):
        message = "URDF 1.2 requires both `lower` and `upper`, so urdfdom refuses the robot. Fix: give both limits."
        yield VersionFault(path, "error", "no_range", message)


def _is_not_negative(text: str) -> bool:
    try:
        return isfinite(value := float(text)) and value >= 0 and "_" not in text
    except ValueError:
        return False
