"""The rule `hebi.model_joints`."""

from itertools import pairwise
from pathlib import Path

from ....analysis.tree import tree
from ....core.cases import Place, fail, unknown, warn
from ....core.wording import count, listing
from ...rule import Cases, RobotFacts, needs, rule

_DRIVEN = ("revolute", "continuous", "prismatic", "screw", "gearbox")


@rule("hebi.model_joints", "error")
def model_joints(facts: RobotFacts) -> Cases:
    """The robot's HEBI config is not there, or names more modules than the robot has moving joints. A warning: it names
    fewer, or names joints of the robot in another order than their chain. Joints that mimic another do not count.

    Why: The n-th module drives the n-th joint, so commands would go to the wrong one.

    Fix: List one module for each moving joint, from the base outwards. For a gripper or wheels that are driven apart
    from the arm, waive the warning.
    """
    config = needs(facts.model.observed.get("hebi", {}))
    place, names = Place("config", Path(config["file"]).name, None, config["file"], config["line"]), config["names"]
    if not config["exists"]:
        yield fail(facts.place("hebi"), f"its HEBI config, `{config['file']}`, is not there. Fix: correct the path.")
        return
    if names is None:
        yield unknown(place, "it has no usable `names` to compare with the joints. Fix: check the config itself.")
        return
    shape = tree(facts)
    joints = zip(shape.joint_keys, shape.joints, strict=True)
    moving = {key: link for link, (key, joint) in enumerate(joints) if joint.type in _DRIVEN and not joint.mimic}
    if len(names) != len(moving):
        found = f"it names {count(len(names), 'module')}, but the robot has {count(len(moving), 'moving joint')}"
        message = f"{found}{f' ({listing(moving, 8)})' if moving else ''}. Fix: list one module for each."
        yield (fail if len(names) > len(moving) else warn)(place, message, modules=names, joints=list(moving))
    shared = [name for name in names if name in moving]
    for first, second in pairwise(shared):
        if moving[second] < moving[first] < shape.end[moving[second]]:
            message = f"it lists `{first}` before `{second}`, which carries it. Fix: list them from the base outwards."
            yield warn(place, message, cause="order")
