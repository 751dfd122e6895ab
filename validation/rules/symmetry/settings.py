"""The rule `symmetry.settings`."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ....analysis.symmetry.names import opposite_names
from ....analysis.tree import robot
from ....core.cases import Case, Place, excused, fail
from ....core.data_paths import section
from ....core.patterns import deferred
from ....model.dictionary import entries
from ....model.extensions import controlled_joints, extensions, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import drawn, link_marks

Setting = tuple[str, str, object, Place]  # the link or joint, what is set, its value, and where

_CONTACT = ("mu1", "mu2", "kp", "kd", "minDepth", "maxVel", "selfCollide")
_OF_GEOMS = ("friction", "condim", "solref", "solimp", "margin")
_GRIPPER = deferred(r"(?i)finger|grip|knuckle|jaw|claw|driver|follower|coupler")  # one side often drives both


@rule(
    "symmetry.settings",
    "warning",
    causes={"differs": "Setting differs from its twin", "missing": "Setting is missing on one side"},
)
def settings(facts: RobotFacts) -> Cases:
    """A left and a right link differ in Gazebo's or MuJoCo's friction or contact settings, or their joints in the gain
    or the ranges of a MuJoCo actuator. Or only one of a left and a right joint has a transmission, an actuator, a
    safety controller or an interface of ros2_control. Grippers are not judged, and it is a note if four or more joints
    lack the same thing.

    Why: One side was edited without the other. The robot then slips, or is not driven, on that side.

    Fix: Give both sides the same settings.
    """
    built, found = robot(facts), dict[tuple[str, str], tuple[object, Place]]()
    for owner, what, value, place in needs(list(_settings(facts))):
        found[owner, what] = value, place
    lacking: dict[str, list[Case]] = {}
    for (owner, what), (value, place) in found.items():
        kind, known = ("links", built.index) if what.startswith(("`<", "geoms")) else ("joints", built.joints)
        twin = next((name for name in opposite_names(owner) if name in known), None)
        if owner not in known or twin is None or _GRIPPER.search(owner) or not _move_alike(facts, kind, owner, twin):
            continue
        marks = link_marks(facts, owner, twin) if kind == "links" else drawn(facts, twin)
        if (twin, what) not in found and what.startswith(("actuator's", "geoms'")):
            continue  # the whole actuator or geom is missing
        if (twin, what) not in found:
            places = [facts.place(kind, twin), place._replace(kind=kind[:-1], name=owner)]
            message = f"it has no {what}, unlike `{owner}`. Fix: add that."
            lacking.setdefault(what, []).append(fail(places, message, cause="missing", draw=marks))
        elif owner > twin and (other := found[twin, what])[0] != value:
            places = [at._replace(kind=kind[:-1], name=name) for at, name in ((place, owner), (other[1], twin))]
            message = f"its {what} is {value}, but that of `{twin}` is {other[0]}. Fix: correct the side that is wrong."
            yield fail(places, message, cause="differs", draw=marks)
    for cases in lacking.values():
        yield from (excused(case, "a whole limb seems to be left passive" if cases[3:] else None) for case in cases)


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
    yield from _mujoco_settings(facts) if model.traits.is_mujoco else ()
    for key, entry in entries(model, "joints"):
        for each in extensions(entry, "safety_controller", path=("joints", key)) if "extensions" in entry else ():
            yield key, "safety controller", "", facts.place(*each.path)


def _mujoco_settings(facts: RobotFacts) -> Iterator[Setting]:
    motors = dict(entries(facts.model, "motors"))
    counts = Counter(motor.get("joint") for motor in motors.values())
    for key, motor in ((key, motor) for key, motor in motors.items() if counts[motor.get("joint")] == 1):
        stated = section(section(motor, "mujoco"), "attributes")
        values = {"gain": stated.get("gainprm", "1").split(), "force range": stated.get("forcerange", "").split()}
        for name, numbers in (values | {"control range": motor.get("ctrlrange") or ()}).items():
            yield str(motor.get("joint")), f"actuator's {name}", _sizes(numbers), facts.place("motors", key)
    for key, link in entries(facts.model, "links"):
        geoms = {name: section(geom, "mujoco") for name, geom in entries(link, "collision")}
        for name in _OF_GEOMS if geoms else ():
            used = " and ".join(sorted({str(geom.get(name, "the default")) for geom in geoms.values()}))
            yield key, f"geoms' `{name}`", used, facts.place("links", key, "collision", next(iter(geoms)))


def _sizes(numbers: Sequence[str | float]) -> str:
    """Without signs and to two digits, because a mirrored joint may count the other way, and ranges are rounded."""
    sizes = sorted(abs(float(each)) for each in numbers)
    return " and ".join(f"{float(f'{size:.2g}'):g}" for size in sizes) or "not limited"
