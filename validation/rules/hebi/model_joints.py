"""The rule `hebi.model_joints`."""

from itertools import pairwise
from pathlib import Path

from ....analysis.tree import tree
from ....core.cases import Place, fail, unknown, warn
from ....core.wording import count, listing
from ...rule import Cases, RobotFacts, needs, rule

_DRIVEN = ("revolute", "continuous", "prismatic", "screw", "gearbox")


@rule(
    "hebi.model_joints",
    "error",
    causes={
        "missing": "HEBI config is missing",
        "no_names": "HEBI config has no usable names",
        "count": "Module count does not match the joints",
        "order": "Modules are in the wrong order",
    },
)
def model_joints(facts: RobotFacts) -> Cases:
    """The robot's HEBI config does not exist, or names more modules than the robot has moving joints. It is a warning
    if it names fewer modules, or lists the robot's joints in a different order from the kinematic chain. Joints that
    mimic another do not count.

    Why: The n-th module drives the n-th joint, so commands would go to the wrong one.

    Fix: List one module for each moving joint, from the base outwards. For a gripper or wheels that are driven
    separately from the arm, waive the warning.
    """
    config = needs(facts.model.observed.get("hebi", {}))
    place, names = Place("config", Path(config["file"]).name, None, config["file"], config["line"]), config["names"]
    if not config["exists"]:
        yield fail(
            facts.place("hebi"),
            f"its HEBI config, `{config['file']}`, does not exist. Fix: correct the path.",
            cause="missing",
            alone=True,
        )
        return
    if names is None:
        yield unknown(
            place,
            "it has no usable `names` to compare with the joints. Fix: check the config itself.",
            cause="no_names",
            alone=True,
        )
        return
    shape = tree(facts)
    joints = zip(shape.joint_keys, shape.joints, strict=True)
    moving = {key: link for link, (key, joint) in enumerate(joints) if joint.type in _DRIVEN and not joint.mimic}
    if len(names) != len(moving):
        found = f"it names {count(len(names), 'module')}, but the robot has {count(len(moving), 'moving joint')}"
        message = f"{found}{f' ({listing(moving, 8)})' if moving else ''}. Fix: list one module for each moving joint."
        yield (fail if len(names) > len(moving) else warn)(
            place, message, cause="count", alone=True, modules=names, joints=list(moving)
        )
    shared = [name for name in names if name in moving]
    for first, second in pairwise(shared):
        if moving[second] < moving[first] < shape.end[moving[second]]:
            message = f"it lists `{first}` before `{second}`, which carries it. Fix: list them from the base outwards."
            yield warn(place, message, cause="order")
