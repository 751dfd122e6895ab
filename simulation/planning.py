"""Decides what the trials do with a robot, and writes the file that MuJoCo loads."""

from copy import copy
from pathlib import Path

import numpy as np

from ..analysis.drives import Drive, drives
from ..analysis.facts import Facts, Undecided
from ..analysis.kinematics import kinematics, rest_frames
from ..analysis.loops import passive_joints, reachable_range
from ..analysis.mobile.base import has_free_base, idle_wheel_joints
from ..analysis.mobile.inference import SeenWheel, seen_wheels
from ..analysis.shape_table import shapes
from ..analysis.tree import robot
from ..core.errors import ExportError
from ..core.reasons import BAD_NUMBER
from ..formats.export import write_model
from ..model.dictionary import DRIVEN, entries
from ..model.document import Model
from .plan import Command, Plan

WHEEL_RATE = 3.0  # rad/s. It is slow enough that no wheel spins or lifts.
FORWARD = [1.0, 0.0, 0.0]


def plan_trials(facts: Facts[Model], folder: Path) -> Plan:
    """Raises Undecided if the robot cannot be simulated."""
    built, motion, model = robot(facts), kinematics(facts), facts.model
    keys, joints = motion.tree.joint_keys, motion.tree.joints
    for link, reason in shapes(facts)["collision"].broken.items():
        raise Undecided(reason, facts.place("links", built.keys[link]))
    if motion.unusable.any():
        raise Undecided(BAD_NUMBER, facts.place("joints", keys[int(motion.unusable.argmax())]))
    is_free = has_free_base(facts)
    wheels = [each for each in seen_wheels(facts) if not each.caster and each.axle] if is_free else []
    commands = _commands(facts, wheels) if is_free else []
    driven = _driven_joints(facts) | {key for command in commands for key in command.rates}
    lower, upper = reachable_range(facts)
    home = motion.followed(motion.rest)
    return Plan(
        file=str(_file_to_load(model, folder)),
        is_urdf=model.traits.is_urdf,
        is_free=is_free,
        links=built.keys,
        home={key: float(home[link]) for link, key in enumerate(keys) if joints[link].type in DRIVEN},
        keyframe=str(model.get("home") or "") if model.traits.is_mujoco else "",
        efforts={key: max(built.joints[key].limits.effort or 0, 0) or None for key in keys if key in driven},
        ranges={
            key: (float(lower[link]), float(upper[link]))
            for link, key in enumerate(keys)
            if key in driven and upper[link] > lower[link]
        },
        mimics=[(each.key, *each.mimic) for each in joints if each.mimic and each.type in DRIVEN],
        rolling=[key for each in wheels for key in built.keys[each.link : motion.tree.end[each.link]]],
        commands=commands,
    )


def _file_to_load(model: Model, folder: Path) -> Path:
    """A URDF is written again, so that its macros are expanded and its meshes are found and in a format that MuJoCo
    reads. Visuals have no effect on the motion, so they are left out."""
    if model.traits.is_mujoco and model.source:
        return Path(model.source).absolute()
    bare = copy(model)
    bare["links"] = {key: {**link, "visual": {}} for key, link in entries(model, "links")}
    bare["materials"] = {}
    try:
        path = folder / ("robot.urdf" if model.traits.is_urdf else "robot.xml")
        return write_model(bare, path, mesh_format="stl").files[0]
    except ExportError as error:
        raise Undecided(error.cause) from None


def _driven_joints(facts: Facts[Model]) -> set[str]:
    """In MJCF those with an actuator. Other formats seldom list every motor, so there it is all that can have one."""
    built = robot(facts)
    movable = {key for key, joint in built.joints.items() if joint.type in DRIVEN and not joint.mimic}
    if facts.model.traits.is_mujoco and (built.actuators or "actuator" in facts.model.get("mujoco", ())):
        return movable & {each.joint for each in built.actuators}
    return movable - passive_joints(facts) - idle_wheel_joints(facts)


def _commands(facts: Facts[Model], wheels: list[SeenWheel]) -> list[Command]:
    known = {key for key, joint in robot(facts).joints.items() if joint.type in DRIVEN}
    for index, drive in enumerate(drives(facts)):
        if drive.radius and drive.radius.value > 0 and known >= {*drive.left, *drive.right}:
            return _by_controller(drive, index, wheels, drive.radius.value)
    return _by_shapes(facts, wheels)


def _by_controller(drive: Drive, index: int, wheels: list[SeenWheel], radius: float) -> list[Command]:
    def rates(left: float, right: float) -> dict[str, float]:
        return dict.fromkeys(drive.left, left / (drive.left_radius_multiplier or 1)) | dict.fromkeys(
            drive.right, right / (drive.right_radius_multiplier or 1)
        )

    skids = max(len(wheels), len(drive.left) + len(drive.right)) > 2
    commands = [Command(rates(WHEEL_RATE, WHEEL_RATE), WHEEL_RATE * radius, 0.0, FORWARD, index, skids)]
    separation = drive.separation.value * drive.separation_multiplier if drive.separation else 0.0
    if separation > 0 and not any(wheel.pivot for wheel in wheels):
        turn = 2 * WHEEL_RATE * radius / separation
        commands.append(Command(rates(-WHEEL_RATE, WHEEL_RATE), 0.0, turn, FORWARD, index, skids))
    return commands


def _by_shapes(facts: Facts[Model], wheels: list[SeenWheel]) -> list[Command]:
    """Without a controller, all wheels roll at one speed over the ground. That needs parallel axles."""
    if len(wheels) < 2:
        return []
    motion, frames = kinematics(facts), rest_frames(facts)
    headings = np.array([np.cross(frames[each.link, :3, :3] @ motion.axis[each.link], (0, 0, 1)) for each in wheels])
    heading = headings[0] * np.sign(headings[0][np.abs(headings[0]).argmax()])
    along = headings @ heading
    if np.abs(along).min() < 0.95:
        return []
    speed = WHEEL_RATE * min(each.round.radius for each in wheels)
    rates = {
        motion.tree.joint_keys[each.link]: float(sign * speed / each.round.radius)
        for each, sign in zip(wheels, np.sign(along), strict=True)
        if not motion.tree.joints[each.link].mimic
    }
    return [Command(rates, float(speed), 0.0, heading.tolist(), None, len(wheels) > 2)]
