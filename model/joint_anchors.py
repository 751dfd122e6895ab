"""Rewrites joints that have an anchor, for the formats in which a joint is always at its child link's origin."""

from copy import copy

import numpy as np

from .dictionary import entries
from .document import Model
from .pose import identity_pose, pose_from_matrix, pose_from_xyz_rpy


def without_anchors(model: Model) -> Model:
    """The model itself, or a copy in which each such joint moves a massless link that its child is fixed to."""
    anchored = {key: joint for key, joint in entries(model, "joints") if any(joint.get("anchor") or ())}
    if not anchored:
        return model
    moved = copy(model)
    links, joints = moved["links"], moved["joints"] = dict(model["links"]), dict(model["joints"])
    for key, joint in anchored.items():
        child, anchor = links[joint["child"]], np.array(joint["anchor"], dtype=float)
        frame, weld = _unused(f"{key}_frame", moved), _unused(f"{joint['child']}_fixed", moved)
        at_anchor = np.array(child["pose"]["matrix"]) @ pose_from_xyz_rpy(anchor.tolist())["matrix"]
        links[frame] = {"name": frame, "pose": pose_from_matrix(at_anchor), "visual": {}, "collision": {}}
        links[frame] |= {"approxcollision": [], "virtual": True}
        links[joint["child"]] = child | {"pose": pose_from_xyz_rpy((0.0 - anchor).tolist())}
        joints[key] = {name: value for name, value in joint.items() if name != "anchor"} | {"child": frame}
        joints[weld] = {
            "name": weld,
            "type": "fixed",
            "parent": frame,
            "child": joint["child"],
            "state": identity_pose(),
        }
    return moved


def _unused(name: str, model: Model) -> str:
    while name in model["links"] or name in model["joints"]:
        name += "_"
    return name
