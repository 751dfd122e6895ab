"""Reads and sets the pose of a whole robot: its home configuration, and the passive joints of its closed loops."""

from typing import Any

import numpy as np

from ..analysis.facts import Facts, Undecided
from ..analysis.kinematics import kinematics
from ..analysis.loops import reachable_range
from ..core.errors import KinelintError
from ..core.settings import Settings
from ..model.dictionary import DRIVEN, entries
from ..model.document import Model
from .links import position_of, set_position
from .properties import root_of, stored, uid
from .session import session


def model_holding(obj: Any) -> Model:
    """The robot that an object is part of, as the scene is now. Raises KinelintError."""
    root = root_of(obj)
    results = [result for result in session.validate(trust_updates=True) if isinstance(result.model, Model)]
    for result in results:
        is_it = session.uids.get(result.model.locate(()).object or "") == uid(root) if root else len(results) == 1
        if is_it and isinstance(result.model, Model) and not result.model.stopped_by:
            return result.model
    raise KinelintError("select a part of the robot first")


def link_key(model: Model, link: Any) -> str:
    for key, _ in entries(model, "links"):
        if model.locate(("links", key)).object == link.name:
            return key
    raise KinelintError(f"`{link.name}` is not a link of the robot `{model.get('name')}`")


def joint_objects(model: Model, scene: Any) -> dict[str, Any]:
    """The link object that each turning or sliding joint moves."""
    names = {
        key: model.locate(("joints", key)).object
        for key, each in entries(model, "joints")
        if each.get("type") in DRIVEN
    }
    return {key: scene.objects[name] for key, name in names.items() if name in scene.objects}


def slide(link: Any, position: float, scene: Any) -> None:
    """Poses a joint. The loops stay closed, so the joint stops where one binds."""
    set_position(link, position)
    try:
        if not stored(root_of(link)).get("model", {}).get("closures"):
            return
        facts = Facts(model := model_holding(link), Settings())
        motion, (lower, upper) = kinematics(facts), reachable_range(facts)
    except (KinelintError, Undecided):  # a slider cannot report, and validating does
        return
    objects = joint_objects(model, scene)
    moved = [objects.get(key) for key in motion.tree.joint_keys]
    positions = np.array([position_of(obj) if obj else 0.0 for obj in moved])
    for mechanism in (each for each in motion.mechanisms if not each.trouble):
        drivers = mechanism.drivers
        is_narrowed = (lower != motion.lower) | (upper != motion.upper)
        positions[drivers] = np.where(is_narrowed, np.clip(positions, lower, upper), positions)[drivers]
        positions = mechanism.solved(positions)
        for joint in mechanism.joints.tolist():
            if moved[joint]:
                set_position(moved[joint], float(positions[joint]))
