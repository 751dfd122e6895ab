"""Reads Phobos's loop annotations: cut joints, and the loop constraints of submechanisms."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np

from ...analysis.facts import Facts, Undecided
from ...analysis.kinematics import zero_frames
from ...analysis.tree import robot
from ...core.data_paths import section
from ...core.settings import Settings
from ...geometry.arrays import finite, stack
from ...model.document import Model
from ...model.pose import identity_pose, pose_from_matrix


def add_closures(model: Model) -> None:
    """As in Phobos, a cut joint is at the origin of its child link, and holds the pose that the links have at zero."""
    annotations, found = section(model, "annotations"), {}
    for index, mechanism in enumerate(_mappings(annotations.get("submechanisms"))):
        for each in _mappings(mechanism.get("loop_constraints")):
            ends = {"parent": each.get("predecessor_body"), "child": each.get("successor_body")}
            found[str(each.get("cut_joint"))] = each | ends, ("annotations", "submechanisms", index)
    for index, joint in enumerate(_mappings(annotations.get("joints"))):
        if joint.get("cut_joint") is True:
            found[str(joint.get("name"))] = joint, ("annotations", "joints", index)
    facts = Facts(model, Settings())
    for name, (entry, source) in found.items():
        if name in section(model, "closures") or name in model["joints"]:
            continue
        closure = {"name": name, **_kind(entry), "parent": str(entry.get("parent")), "child": str(entry.get("child"))}
        closure |= {"parent_pose": identity_pose(), "child_pose": identity_pose()}
        with suppress(Undecided, KeyError):  # the rules report a broken tree and an unknown link
            parent, child = (zero_frames(facts)[robot(facts).index[closure[end]]] for end in ("parent", "child"))
            closure["parent_pose"] = pose_from_matrix((np.linalg.inv(parent) @ child).tolist())
        model.setdefault("closures", {})[name] = closure
        model.locations["closures", name] = model.locate(source)


def _mappings(value: Any) -> list[dict[str, Any]]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []


def _kind(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Each constraint axis has three rotations and then three translations, and forbids that motion."""
    if entry.get("type") in ("revolute", "continuous", "prismatic") and isinstance(entry.get("axis"), list):
        return {"type": entry["type"], "axis": entry["axis"]}
    axes = stack([each.get("axis") for each in _mappings(entry.get("constraint_axes"))] or [None], 6)
    turns = axes[finite(axes), :3]
    held = np.linalg.matrix_rank(turns) if len(turns) else 0
    if held == 2:
        return {"type": "revolute", "axis": np.linalg.svd(turns)[2][2].tolist()}
    return {"type": "fixed" if held == 3 else "ball"}
