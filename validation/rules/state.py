"""Rules about named configurations: SRDF group states, MJCF keyframes and initial positions."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from math import isnan
from pathlib import PurePath

import numpy as np

from ...analysis.kinematics import ghost_of, kinematics
from ...analysis.overlaps import CollisionWorld
from ...analysis.tree import robot, tree
from ...core.cases import Place, excused, fail, unknown
from ...core.data_paths import section
from ...core.spelling import respelling
from ...core.wording import distance, suggestion
from ...geometry import marks
from ...geometry.broad_phase import BroadPhase
from ...geometry.colliders import contact_point, depth
from ...model.configurations import INITIAL
from ...model.dictionary import entries
from ...model.extensions import is_for_moveit, number_in, srdf_elements
from ..rule import Cases, RobotFacts, Threshold, needs, rule
from ..suspects import SHAPE_DOUBTS
from .control._common import drawn, excess, named, stated_range, travel
from .control._servos import servo_gear, servo_target
from .geometry._meant_overlaps import joints_between, visuals_overlap
from .geometry.self_collision import MOST_MEASURED, overlaps_at_rest, world_at_rest


def _positions(facts: RobotFacts) -> Iterator[tuple[str, str, float]]:
    built = robot(facts)
    for name, positions in needs(built.configurations).items():
        yield from ((name, key, value) for key, value in positions.items() if key in built.joints and not isnan(value))


def _place(facts: RobotFacts, name: str, *joint: str) -> Place:
    return facts.place("configurations", name, *joint)._replace(kind="state", name=name)


@rule(
    "state.limits",
    "warning",
    causes={"beyond": "Named state is outside the joint's limits"},
    slack=Threshold(0.001, "As a fraction of the joint's range. It allows for a rounded limit."),
)
def limits(facts: RobotFacts, slack: float) -> Cases:
    """An SRDF group state or an MJCF keyframe puts a joint outside its limits. In MJCF, whose limits are soft, up to 1%
    of the range is a note.

    Why: MoveIt refuses to plan to such a state, and a simulator throws the joint back on the first step.

    Fix: Move the position inside the limits, or correct the limits.
    """
    for name, key, value in _positions(facts):
        joint = robot(facts).joints[key]
        if name != INITIAL and (over := excess(joint, value)) > slack:  # `control.initial_value` judges that one
            case = fail(
                [*named(facts, "joints", key, _place(facts, name, key)), _place(facts, name, key)],
                f"the state `{name}` puts it at {value:g}, outside its limits, {stated_range(joint)}. "
                "Fix: choose a position inside them.",
                cause="beyond",
                group=name,
                extent=over,
                position=value,
                draw=drawn(facts, key, value),
            )
            is_soft = facts.model.traits.is_mujoco and over < 0.01
            yield excused(case, "a joint that rests on a soft limit passes it a little" if is_soft else None)


@rule(
    "state.targets",
    "warning",
    causes={"differs": "Keyframe's servo target differs from its position"},
    slack=Threshold(0.1, "As a fraction of the joint's range. A servo needs some error to hold a load."),
)
def targets(facts: RobotFacts, slack: float) -> Cases:
    """A keyframe's `ctrl` asks a position servo for another position than the keyframe's `qpos`. It is a note for a
    keyframe without `ctrl`, and for a sliding joint, which may be a gripper that squeezes.

    Why: The robot leaves the keyframe as soon as the simulation starts.

    Fix: Set each servo's `ctrl` to its joint's position, times its gear.
    """
    servos = [(key, motor, gear) for key, motor in entries(facts.model, "motors") if (gear := servo_gear(facts, motor))]
    for name, positions in needs(robot(facts).configurations).items():
        controls = section(section(facts.model, "controls"), name)
        for key, motor, gear in needs(servos):
            joint, control = robot(facts).joints[motor["joint"]], number_in(controls.get(key, 0.0))
            if control is None or joint.key not in positions:
                continue
            (lower, upper), position = travel(joint), positions[joint.key]
            target, at_zero = (servo_target(facts, motor, each) for each in (control, 0.0))
            if abs(np.clip(target, lower, upper) - np.clip(position, lower, upper)) > slack * min(upper - lower, np.pi):
                case = fail(
                    [*named(facts, "joints", joint.key, _place(facts, name)), _place(facts, name)],
                    f"the keyframe `{name}` puts it at {position:g}, but asks the servo `{key}` for {target:g}, so it "
                    f"moves away at once. Fix: set that `ctrl` to {(position - at_zero) * gear:g}.",
                    cause="differs",
                    group=name,
                    extent=abs(target - position),
                    draw=drawn(facts, joint.key, position, target),
                )
                if not any(controls.values()):
                    yield excused(case, "the keyframe sets no control, so it may be meant only as a pose")
                else:
                    yield excused(case, "a gripper may squeeze" if joint.type == "prismatic" else None)


@rule(
    "state.self_collision",
    "warning",
    causes={
        "overlap": "Self-collision in a named state",
        "budget": ("Not all states were checked", "The search stopped early, so more links may overlap."),
    },
    builds_on=(*SHAPE_DOUBTS, "geometry.collision_matches_visual"),
    most_states=Threshold(30, "More keyframes than this are usually a recorded motion."),
)
def self_collision(facts: RobotFacts, most_states: float) -> Cases:
    """Two links overlap in an SRDF group state or an MJCF keyframe. `geometry.self_collision` judges the home
    configuration. It is a note if the overlap is shallow, if the state leaves a joint between the two links open, or if
    the visuals do not overlap and the state is for neither MoveIt nor MuJoCo.

    Why: MoveIt refuses to plan to such a state, and a simulator pushes the links apart violently.

    Fix: Change the state, or exclude the pair.
    """
    names = needs([name for name in robot(facts).configurations if name != facts.model.get("home")])
    if world := world_at_rest(facts):
        for name in names[: int(most_states)]:
            yield from _overlaps(facts, world, name)
        if len(names) > most_states:
            message = f"only {most_states:g} of {len(names)} states were checked. Fix: raise `most_states`."
            yield replace(unknown(facts.place(), message, cause="budget"), severity="note")


def _overlaps(facts: RobotFacts, at_rest: CollisionWorld, name: str) -> Cases:
    motion, stated, keys = kinematics(facts), robot(facts).configurations[name], tree(facts).joint_keys
    positions = np.nan_to_num([stated.get(key, rest) for key, rest in zip(keys, motion.rest, strict=True)])
    frames = motion.frames(
        np.where(motion.upper - motion.lower < 6.28, positions.clip(motion.lower, motion.upper), positions)
    )
    boxes, table = at_rest.shapes.boxes(frames), at_rest.shapes
    world = replace(at_rest, boxes=boxes, broad=BroadPhase(boxes[:, :3, 3], table.size / 2))
    known = {frozenset(table.link[list(pair)].tolist()) for pair in overlaps_at_rest(facts)[0]}
    for first, second in world.overlapping(facts.threshold("geometry.self_collision", "budget"))[0][:MOST_MEASURED]:
        if frozenset(links := table.link[[first, second]].tolist()) in known:
            continue
        deep, excuse = world.of_pair(depth, second, first), None
        if not deep or deep < facts.threshold("geometry.self_collision", "shallow") * table.size[[first, second]].min():
            excuse = "the overlap is shallow, as when a gripper is closed"
        elif any(keys[motion.leader[joint]] not in stated for joint in joints_between(facts, *links)):
            excuse = "the state does not set every joint between the two links"
        elif not (
            facts.model.traits.is_mujoco
            or is_for_moveit(facts.model)
            or visuals_overlap(facts, links, frames, world.touch)
        ):
            excuse = "the visuals do not overlap, so the collision shapes are only coarse"
        ours, theirs = (str(table.paths[shape][1]) for shape in (second, first))
        case = fail(
            [*named(facts, "links", ours, _place(facts, name)), facts.place("links", theirs), _place(facts, name)],
            f"in the state `{name}` it overlaps `{theirs}`{f' by {distance(deep)}' if deep else ''}. "
            "Fix: change the state, or exclude the pair.",
            cause="overlap",
            group=name,
            extent=deep,
            draw=[marks.point(world.of_pair(contact_point, second, first)), ghost_of(facts, frames, links, name)],
        )
        yield excused(case, excuse)


@rule(
    "state.srdf_names",
    "warning",
    causes={
        "pair": "SRDF collision pair names an unknown link",
        "unknown": ("SRDF names something that does not exist", "MoveIt drops the entry, or the group that holds it."),
    },
)
def srdf_names(facts: RobotFacts) -> Cases:
    """An SRDF names a link, a joint or a group that does not exist. It is a note if the SRDF seems to serve another
    variant of the robot too, and for a collision pair unless a link has a similar name.

    Why: A pair with a wrong name is not excluded, so MoveIt sees a collision that the author meant to allow.

    Fix: Correct the name, or remove the entry.
    """
    built, found = robot(facts), list(_srdf_names(facts))
    needs(found or facts.model.observed.get("srdf", ""))
    known = {  # `root_joint` is Pinocchio's name for a floating base
        "link": set(built.index),
        "joint": {*built.joints, "root_joint", *(each.name for each in srdf_elements(facts.model, "virtual_joint"))},
        "group": {each.name for each in srdf_elements(facts.model, "group")},
    }
    used = {name for _, name, _, _ in found} | {name for pair in built.excluded_pairs for name in pair}
    lacking: dict[tuple[str, str], tuple[str, Place]] = {}
    for kind, name, cause, place in found:
        if name not in known[kind] and "$" not in name:
            lacking.setdefault((kind, name), (cause, place))
    for (kind, name), (cause, place) in lacking.items():
        spare = sorted(known[kind] - used if kind != "group" else known[kind])
        other = next((each for each in ("link", "joint") if kind != "group" and name in known[each]), None)
        fault = (
            f"`{name}` is a {other}, but the SRDF names it as a {kind}"
            if other
            else "the SRDF names it, but it does not exist"
        )
        respelt = None if other else respelling(name, known[kind])
        case = fail(
            named(facts, f"{kind}s", name, place),
            f"{fault}, so {'its collision pairs are' if cause == 'pair' else 'that entry is'} ignored."
            + (suggestion(name, [respelt] if respelt else spare) or " Fix: correct the name, or remove the entry."),
            cause=cause,
        )
        # A variant of a robot lacks a whole limb or tool, and a mistake concerns a name or two.
        is_sure = other or (len(lacking) <= 2 and cause != "pair" and facts.model.observed.get("srdf_is_own"))
        is_sure = is_sure or (len(lacking) <= 2 and respelt and _digits(respelt) == _digits(name))
        is_sure = is_sure or (len(lacking) <= 8 and get_close_matches(name, spare, 1, 0.8))
        yield excused(case, None if is_sure else "the SRDF may serve a variant of the robot that has it")


def _digits(name: str) -> str:
    return "".join(filter(str.isdigit, name))


def _srdf_names(facts: RobotFacts) -> Iterator[tuple[str, str, str, Place]]:
    observed = facts.model.observed
    for name, (file, line) in observed.get("srdf_unknown_links", {}).items():
        yield "link", name, "pair", Place("file", PurePath(file).name, None, file, line)
    for top in srdf_elements(facts.model):
        for each in top.walk():
            place = facts.place(*each.path)
            names = [("link", each.get(key)) for key in ("base_link", "tip_link", "parent_link", "child_link")]
            names += [("group", each.get(key)) for key in ("group", "parent_group")]
            if each.tag in ("link", "joint", "passive_joint", "group"):
                names.append((each.tag.removeprefix("passive_"), each.name))
            yield from ((kind, name, "unknown", place) for kind, name in names if name)
