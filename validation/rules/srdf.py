"""Rules about what MoveIt needs of an SRDF."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from ...analysis.overlaps import CollisionWorld
from ...analysis.tree import robot, tree
from ...core.cases import Place, excused, fail
from ...core.data_paths import section
from ...core.spelling import near_miss
from ...core.wording import listing, suggestion
from ...geometry import marks
from ...geometry.colliders import contact_point, surfaces_meet
from ...model.extensions import Element, is_for_moveit, is_for_other_variant, srdf_elements
from ..rule import Cases, RobotFacts, needs, rule
from ..suspects import SHAPE_DOUBTS, blocked_links
from .control._common import drawn, link_marks, named
from .geometry.self_collision import doubtful_links, exclusion, world_at_rest

_NOT_MOVEIT = "the SRDF is not in a MoveIt package, and other programs accept this"
_REQUIRED = {
    "virtual_joint": ("name", "type", "parent_frame", "child_link"),
    "end_effector": ("name", "group", "parent_link"),
    "group_state": ("name", "group"),
    "group": ("name",),
    "chain": ("base_link", "tip_link"),
}
_SOLVERS = (
    "kdl_kinematics_plugin/KDLKinematicsPlugin",
    "lma_kinematics_plugin/LMAKinematicsPlugin",
    "trac_ik_kinematics_plugin/TRAC_IKKinematicsPlugin",
)


def _place(facts: RobotFacts, element: Element, kind: str) -> Place:
    return facts.place(*element.path)._replace(kind=kind, name=element.name)


@rule(
    "srdf.groups",
    "warning",
    causes={
        "robot_name": ("SRDF is for a robot of another name", "MoveIt reports an error whenever it loads the robot."),
        "virtual_joint": "Virtual joint does not hold the root link",
        "incomplete": "SRDF entry lacks an attribute, or has an unknown type",
        "repeated": "Group or end effector is defined twice",
        "end_effector": "End effector is not at the end of a parent group",
        "solver": ("Kinematics solver is not found", "The group has no inverse kinematics, so pose goals fail."),
        "foreign_joint": "Named state sets a joint outside its group",
        "incomplete_state": ("Named state lacks a joint of its group", "MoveIt leaves that joint where it is."),
    },
)
def groups(facts: RobotFacts) -> Cases:
    """An SRDF is for a robot of another name, an entry is incomplete, its virtual joint is not at the root link, a
    group or an end effector is defined twice, an end effector's parent link is not at the end of its parent group, or a
    named state does not set exactly its group's joints. Or `kinematics.yaml` misspells a standard solver, or gives none
    to any group of the SRDF. It is a note if a group is its own end effector, at its last link.

    Why: MoveIt reports an error and drops the entry, so a planner or an interactive marker is missing.

    Fix: Correct the entry, or open the package in the MoveIt Setup Assistant.
    """
    needs(srdf_elements(facts.model) or section(facts.model.observed, "srdf_robot"))
    stated, own = facts.model.observed.get("srdf_robot"), robot(facts).name
    excuse = None if is_for_moveit(facts.model) else _NOT_MOVEIT
    is_fixed = facts.model.observed.get("srdf_is_own") and not facts.model.observed.get("name_is_variable")
    if stated and is_fixed and stated["name"] != own and "$" not in stated["name"]:
        is_related = own.lower()[:3] == stated["name"].lower()[:3] or own.lower() in stated["name"].lower()
        case = fail(
            [Place("model", own, None, facts.model.observed["srdf"], stated["line"]), facts.place("name")],
            f"its SRDF is for a robot called `{stated['name']}`. Fix: use one name in both files.",
            cause="robot_name",
        )
        yield excused(case, excuse if is_related else None)  # another robot's name is the trace of a copy
    yield from _solvers(facts)
    members = _members(facts)
    for case in (*_definitions(facts), *_end_effectors(facts, members), *_states(facts, members)):
        yield case if case.severity == "note" else excused(case, excuse)


def _solvers(facts: RobotFacts) -> Cases:
    found = facts.model.observed.get("moveit_solvers", {"groups": []})
    defined = {each.name for each in srdf_elements(facts.model, "group")}
    served = {each["name"] for each in found["groups"]}
    for each in found["groups"]:
        place = Place("group", each["name"], None, found["file"], each["line"])
        if meant := near_miss(each["solver"], _SOLVERS):
            message = f"MoveIt has no solver `{each['solver']}`. Did you mean `{meant}`?"
            yield fail(place._replace(line=each["solver_line"]), message, cause="solver")
        elif defined and each["name"] not in defined and "$" not in each["name"]:
            advice = suggestion(each["name"], defined - served) or " Fix: use the SRDF's name."
            case = fail(place, f"`kinematics.yaml` names it, but the SRDF has no such group.{advice}", cause="solver")
            is_spare = defined & served or is_for_other_variant(facts.model)
            yield excused(case, "the entry may be for another variant of the robot" if is_spare else None)


def _members(facts: RobotFacts) -> dict[str, set[int]]:
    """The links of each group. MoveIt takes a joint and its child link together. A group with an unknown chain or
    subgroup is left out, because `state.srdf_names` reports that."""
    shape, index = tree(facts), robot(facts).index
    by_joint = {key: link for link, key in enumerate(shape.joint_keys)}
    by_joint |= {each.name: 0 for each in srdf_elements(facts.model, "virtual_joint")}
    defined = {group.name: group for group in reversed(srdf_elements(facts.model, "group"))}

    def above(link: int) -> set[int]:
        return {each for each in range(link + 1) if shape.end[each] > link}

    def links_of(group: Element, outer: tuple[str, ...]) -> Iterator[int]:
        for each in group.children():
            if each.tag == "chain":
                yield from above(index[each.get("base_link")]) ^ above(index[each.get("tip_link")])
            elif each.tag == "group" and each.name not in outer:
                yield from links_of(defined[each.name], (*outer, each.name))
            elif each.name in (known := {"link": index, "joint": by_joint}.get(each.tag, {})):
                yield known[each.name]

    found = {}
    for name, group in defined.items():
        with suppress(KeyError):
            found[name] = set(links_of(group, (name,)))
    return found


def _definitions(facts: RobotFacts) -> Cases:
    built, seen = robot(facts), set[tuple[str, str]]()
    for joint in srdf_elements(facts.model, "virtual_joint"):
        # A robot that has its own `world` needs no virtual joint, so nothing is lost when MoveIt skips it.
        if built.index.get(child := joint.get("child_link"), 0) and joint.get("parent_frame") != built.keys[0]:
            message = f"its child is `{child}`, so MoveIt skips it. Fix: name the root link, `{built.keys[0]}`."
            drawing = link_marks(facts, child, built.keys[0])
            yield fail(_place(facts, joint, "joint"), message, cause="virtual_joint", draw=drawing)
        if (kind := joint.get("type")) and kind.strip().lower() not in ("fixed", "planar", "floating"):
            message = f"its type is `{kind}`, so MoveIt takes it to be fixed. Fix: use `fixed`, `planar` or `floating`."
            yield fail(_place(facts, joint, "joint"), message, cause="incomplete")
    for each in (each for top in srdf_elements(facts.model) for each in (top, *top.children("chain"))):
        given = section(each.data, "attributes")
        # `input.unknown_element` reports a misspelt attribute.
        lacking = [key for key in _REQUIRED.get(each.tag, ()) if key not in given and not near_miss(key, given)]
        if lacking:
            message = f"its `<{each.tag}>` lacks {listing(lacking)}, so MoveIt skips it. Fix: add that."
            yield fail(_place(facts, each, each.tag.replace("_", " ")), message, cause="incomplete")
    for tag in ("group", "end_effector"):
        for each in srdf_elements(facts.model, tag):
            if (tag, each.name) in seen:
                kind = tag.replace("_", " ")
                message = f"another {kind} has this name, so MoveIt finds only one. Fix: rename or remove it."
                yield fail(_place(facts, each, kind), message, cause="repeated")
            seen.add((tag, each.name))


def _end_effectors(facts: RobotFacts, members: dict[str, set[int]]) -> Cases:
    is_complete = len(members) == len(srdf_elements(facts.model, "group"))
    for each in srdf_elements(facts.model, "end_effector"):
        group, parent, link = each.get("group"), each.get("parent_group"), each.get("parent_link")
        if group not in members or (number := robot(facts).index.get(link)) is None:
            continue
        holders = [name for name, links in members.items() if number in links and name != group]
        if parent == group:
            fault = f"`{group}` is both its group and its parent group. Fix: give the tool a group of its own"
        elif parent in members and parent not in holders:
            fault = f"its parent group `{parent}` lacks its parent link `{link}`. Fix: name that group's last link"
        elif parent in members and _is_before_a_joint(facts, number, members[parent], members[group]):
            fault = f"its parent link `{link}` is in the middle of `{parent}`. Fix: name that group's last link"
        elif not parent and not holders and is_complete:
            fault = f"no other group has its parent link `{link}`. Fix: name the arm's last link, and its group"
        else:
            continue
        case = fail(
            _place(facts, each, "end effector"), f"{fault}.", cause="end_effector", draw=link_marks(facts, link)
        )
        is_own_tip = not parent and _is_tip(facts, number, members[group])
        yield excused(case, "a group is often made its own end effector, to mark its tip" if is_own_tip else None)


def _is_before_a_joint(facts: RobotFacts, link: int, arm: set[int], tool: set[int]) -> bool:
    """Whether a joint of the arm lies between this link and the tool."""
    shape = tree(facts)
    between = (each for each in arm - tool if link < each < shape.end[link] and shape.body[each] == each)
    return any(tool and all(each < part < shape.end[each] for part in tool) for each in between)


def _is_tip(facts: RobotFacts, link: int, group: set[int]) -> bool:
    """Whether the link comes after all the moving joints of the group."""
    shape = tree(facts)
    moving = [each for each in group if each and shape.body[each] == each]
    return bool(moving) and all(shape.carries(each, link) for each in moving)


def _states(facts: RobotFacts, members: dict[str, set[int]]) -> Cases:
    shape, joints = tree(facts), robot(facts).joints
    passive = {each.name for top in srdf_elements(facts.model) for each in top.walk() if each.tag == "passive_joint"}
    for state in srdf_elements(facts.model, "group_state"):
        if (group := state.get("group")) not in members:
            continue
        own, place = [shape.joints[link] for link in sorted(members[group]) if link], _place(facts, state, "state")
        stated = {each.name: each for each in state.children("joint")}
        for name in (name for name in stated if name in joints and joints[name] not in own):
            yield fail(
                [*named(facts, "joints", name, facts.place(*stated[name].path)), place],
                f"the state `{state.name}` sets it, but it is not in the group `{group}`. Fix: remove it there.",
                cause="foreign_joint",
                group=group,
                draw=drawn(facts, name),
            )
        active = (joint.key for joint in own if joint.type != "fixed" and not joint.mimic)
        lacking = [key for key in active if key not in stated and key not in passive]
        if lacking and stated.keys() <= joints.keys():
            yield fail(
                [place, *(facts.place("joints", key) for key in lacking)],
                f"it does not set {listing(lacking)} of the group `{group}`. Fix: give each a position.",
                cause="incomplete_state",
                draw=[mark for key in lacking for mark in drawn(facts, key)],
            )


@rule(
    "srdf.neighbours",
    "warning",
    causes={
        "overlap": "Neighbouring links overlap, and the SRDF does not exclude them",
        "left_out": (
            "SRDF leaves out one pair of adjacent links",
            "MoveIt tests the two links, and rejects every pose in which they touch at their joint.",
        ),
    },
    builds_on=(*SHAPE_DOUBTS, "geometry.collision_matches_visual"),
)
def neighbours(facts: RobotFacts) -> Cases:
    """Two links that are adjacent, or fixed to each other, overlap, and MoveIt's SRDF does not disable that pair. Or it
    disables the pairs at nearly all moving joints, but not at this one. A shape that is wholly inside a mesh does not
    count, because MoveIt tests only a mesh's surface.

    Why: Unlike a simulator, MoveIt tests neighbouring links too. It finds the start state in collision, and plans
    nothing.

    Fix: Add a `<disable_collisions>` for the pair, or generate the self-collision matrix again in the Setup Assistant.
    """
    needs(robot(facts).excluded_pairs if is_for_moveit(facts.model) else ())
    yield from blocked_links(facts, doubtful_links(facts))
    if not (world := world_at_rest(facts)):
        return
    # An SRDF that never mentions a link was made for a robot without that part, such as an arm without its gripper.
    known = {name for pair in robot(facts).excluded_pairs for name in pair}
    link, keys = world.shapes.link, robot(facts).keys
    reported = set()
    apart = replace(world, body=link, anchor=np.full(len(link), -1))
    for first, second in apart.overlapping(facts.threshold("geometry.self_collision", "budget"))[0]:
        if not world.may_collide(np.array([first]), np.array([second]))[0] and _moveit_sees(world, first, second):
            ours, theirs = keys[link[second]], keys[link[first]]
            reported.add(frozenset((ours, theirs)))
            case = fail(
                [facts.place("links", ours), facts.place("links", theirs)],
                f"it overlaps its neighbour `{theirs}`, and the SRDF does not disable that pair, so MoveIt plans "
                "nothing. Fix: add a `<disable_collisions>` for it.",
                cause="overlap",
                fix=exclusion(theirs, ours),
                draw=[marks.point(world.of_pair(contact_point, second, first), "overlap")],
            )
            is_other = not facts.model.observed.get("srdf_is_own") and not {ours, theirs} <= known
            yield excused(case, "the SRDF may be for a variant of the robot without that link" if is_other else None)
    yield from _left_out(facts, known, reported)


def _moveit_sees(world: CollisionWorld, first: int, second: int) -> bool:
    """To MoveIt, a mesh is only a surface, so a shape that is wholly inside one does not collide with it."""
    return world.of_pair(surfaces_meet, first, second)


def _left_out(facts: RobotFacts, known: set[str], reported: set[frozenset[str]]) -> Cases:
    """The Setup Assistant disables every adjacent pair."""
    built = robot(facts)
    solid, excluded = {body.key for body in built.bodies if body.collisions}, set(map(frozenset, built.excluded_pairs))
    ends = [(str(joint.parent), str(joint.child)) for joint in built.joints.values() if joint.type != "fixed"]
    adjacent = [pair for pair in ends if set(pair) <= solid & known]
    lacking = [pair for pair in adjacent if frozenset(pair) not in excluded]
    for parent, child in lacking if 4 * len(lacking) <= len(adjacent) else ():
        if frozenset((parent, child)) not in reported:
            yield fail(
                [facts.place("links", child), facts.place("links", parent)],
                f"the SRDF disables collisions between the other adjacent links, but not between it and `{parent}`. "
                "Fix: add a `<disable_collisions>` for the pair.",
                cause="left_out",
                fix=exclusion(parent, child),
                draw=link_marks(facts, child, parent),
            )
