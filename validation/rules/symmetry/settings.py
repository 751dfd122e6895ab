"""The rule `symmetry.settings`."""

from collections.abc import Iterator

from ....analysis.symmetry.names import opposite_names
from ....analysis.tree import robot
from ....core.cases import Place, fail
from ....core.patterns import deferred
from ....model.dictionary import entries
from ....model.extensions import controlled_joints, extensions, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import drawn, link_marks

Setting = tuple[str, str, object, Place]  # the link or joint, what is set, its value, and where

_CONTACT = ("mu1", "mu2", "kp", "kd", "minDepth", "maxVel", "selfCollide")
_GRIPPER = deferred(r"(?i)finger|grip|knuckle|jaw|claw|driver|follower|coupler")  # one side often drives both


@rule(
    "symmetry.settings",
    "warning",
    causes={"differs": "Setting differs from its twin", "missing": "Setting is missing on one side"},
)
def settings(facts: RobotFacts) -> Cases:
    """A left and a right link differ in Gazebo's friction or contact settings. Or only one of a left and a right joint
    has a transmission, an actuator, a safety controller or an interface of ros2_control. Grippers are not judged.

    Why: One side was edited without the other. The robot then slips, or is not driven, on that side.

    Fix: Give both sides the same settings.
    """
    built, found = robot(facts), dict[tuple[str, str], tuple[object, Place]]()
    for owner, what, value, place in needs(list(_settings(facts))):
        found[owner, what] = value, place
    for (owner, what), (value, place) in found.items():
        kind, known = ("links", built.index) if what.startswith("`<") else ("joints", built.joints)
        twin = next((name for name in opposite_names(owner) if name in known), None)
        if owner not in known or twin is None or _GRIPPER.search(owner) or not _move_alike(facts, kind, owner, twin):
            continue
        marks = link_marks(facts, owner, twin) if kind == "links" else drawn(facts, twin)
        if (twin, what) not in found:
            places = [facts.place(kind, twin), place._replace(kind=kind[:-1], name=owner)]
            yield fail(places, f"it has no {what}, unlike `{owner}`. Fix: add that.", cause="missing", draw=marks)
        elif owner > twin and (other := found[twin, what])[0] != value:
            places = [at._replace(kind=kind[:-1], name=name) for at, name in ((place, owner), (other[1], twin))]
            message = f"its {what} is {value}, but that of `{twin}` is {other[0]}. Fix: correct the side that is wrong."
            yield fail(places, message, cause="differs", draw=marks)


def _move_alike(facts: RobotFacts, kind: str, *names: str) -> bool:
    built = robot(facts)
    keys = names if kind == "joints" else [key for name in names for key in built.wiring.parents.get(name, ())]
    joints = [built.joints[key] for key in keys]
    return len({joint.type for joint in joints}) == 1 and not any(joint.mimic for joint in joints)


def _settings(facts: RobotFacts) -> Iterator[Setting]:
    model = facts.model
    for block in extensions(model, "gazebo"):
        for each in block.children(*_CONTACT):
            text = (each.text or each.get("value")).lower()
            yield (
                block.get("reference"),
                f"`<{each.tag}>`",
                text if (number := number_in(text)) is None else number,
                facts.place(*each.path),
            )
    for joint in (each for block in extensions(model, "transmission") for each in block.children("joint")):
        yield joint.name, "transmission", "", facts.place(*joint.path)
    for joint in controlled_joints(model):
        for each in joint.children("command_interface", "state_interface"):
            yield joint.name, f"{each.name} {each.tag.replace('_', ' ')}", "", facts.place(*each.path)
    for key, motor in entries(model, "motors"):
        yield str(motor.get("joint")), "actuator", "", facts.place("motors", key)
    for key, entry in entries(model, "joints"):
        for each in extensions(entry, "safety_controller", path=("joints", key)) if "extensions" in entry else ():
            yield key, "safety controller", "", facts.place(*each.path)
