"""The rule `joint.parent`."""

import re
from collections.abc import Iterator

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.symmetry.names import opposite_names
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....core.patterns import deferred
from ....core.spelling import words_in
from ....geometry import marks
from ...rule import Cases, RobotFacts, needs, rule

Doubt = tuple[int, int, str, str]  # the link, the parent that was meant, the cause and the reason

_NUMBER = deferred(r"\d+")
# For a leg and for an arm: the words for its start, its middle and its end.
_LIMBS = (
    (deferred("hip|thigh"), deferred("knee|shin|calf|shank|tibia"), deferred("ankle|foot|sole|toe")),
    (deferred("shoulder|upper_?arm"), deferred("elbow|forearm"), deferred("wrist|hand|palm|gripper|tool0|flange")),
)


@rule(
    "joint.parent",
    "warning",
    causes={
        "other_limb": "Link hangs from another limb",
        "skipped": "Joint skips a link of its chain",
    },
)
def parent(facts: RobotFacts) -> Cases:
    """The names suggest that a joint has the wrong parent. A link hangs from the other side's limb, or from another
    finger. Or it skips a link that its twin on the other side, its number or its place in a limb calls for, as a foot's
    frame on the hip does.

    Why: The link follows the wrong joints. At zero, the robot often looks right.

    Fix: Name the link that carries the part as the joint's parent, and check the joint's origin.
    """
    needs(list(robot(facts).joints)[1:])
    keys, shape, seen = robot(facts).keys, tree(facts), set()
    for link, meant, cause, reason in (*_unlike_its_twin(facts), *_by_number(facts), *_by_anatomy(facts)):
        if link not in seen:
            seen.add(link)
            at, above = zero_frames(facts)[:, :3, 3], shape.parent[link]
            yield fail(
                [facts.place("joints", shape.joint_keys[link], "parent"), facts.place("links", keys[link])],
                f"it hangs `{keys[link]}` from `{keys[above]}`, but {reason}. Fix: check whether `{keys[meant]}` was "
                "meant as its parent.",
                cause=cause,
                draw=[
                    marks.arrow(at[above], at[link], keys[above]),
                    marks.point(at[meant], keys[meant], "expected"),
                ],
            )


def _opposite(facts: RobotFacts, link: int) -> int | None:
    built = robot(facts)
    return next((built.index[name] for name in opposite_names(built.keys[link]) if name in built.index), None)


def _unlike_its_twin(facts: RobotFacts) -> Iterator[Doubt]:
    """Both twins have the same offset from their parents, up to signs, so the one was copied from the other."""
    built, shape = robot(facts), tree(facts)
    for link in range(1, len(built.keys)):
        if not (twin := _opposite(facts, link)) or not (meant := _opposite(facts, shape.parent[twin])):
            continue
        above, offsets = shape.parent[link], [np.abs(built.bodies[each].pose[:3, 3]) for each in (link, twin)]
        if shape.body[meant] == shape.body[above] or shape.carries(link, meant) or not np.allclose(*offsets):
            continue
        reason = f"`{built.keys[twin]}` hangs from `{built.keys[shape.parent[twin]]}`"
        if shape.carries(above, meant):
            yield link, meant, "skipped", reason
        elif shape.end[meant] == meant + 1 and _shared_words(facts, link, meant) > _shared_words(facts, link, above):
            yield link, meant, "other_limb", reason


def _shared_words(facts: RobotFacts, first: int, second: int) -> int:
    """The number of words that the two names share."""
    keys = robot(facts).keys
    return len(set(words_in(keys[first])) & set(words_in(keys[second])))


def _by_number(facts: RobotFacts) -> Iterator[Doubt]:
    """The link that its number calls for is a moving link that carries nothing."""
    built, shape = robot(facts), tree(facts)
    for link, key in enumerate(built.keys):
        for number in _NUMBER.finditer(key) if link and shape.body[link] == link else ():
            one, two = (built.index.get(_counted_back(key, number, steps), 0) for steps in (1, 2))
            if not one or shape.body[one] != one or shape.end[one] != one + 1:
                continue
            above = shape.parent[link]
            if above == two == shape.parent[one] and (shape.body[link + 1 : shape.end[link]] != link).any():
                yield link, one, "skipped", f"`{built.keys[one]}` comes between them by its number, and carries nothing"
            elif above != shape.parent[one] and _are_counterparts(built.keys[above], built.keys[one], key):
                yield link, one, "other_limb", f"`{built.keys[one]}` comes before it by its number, and carries nothing"


def _counted_back(name: str, number: re.Match[str], steps: int) -> str:
    return f"{name[: number.start()]}{int(number[0]) - steps:0{len(number[0])}}{name[number.end() :]}"


def _are_counterparts(above: str, meant: str, own: str) -> bool:
    """`finger1_link1` and `finger2_link1` are, for `finger2_link2`."""
    parts = [_NUMBER.split(name) for name in (above, meant)]
    numbers = zip(*(_NUMBER.findall(name) for name in (above, meant, own)), strict=False)
    unequal = [(theirs, ours) for other, theirs, ours in numbers if other != theirs]
    return parts[0] == parts[1] and len(unequal) == 1 and unequal[0][0] == unequal[0][1]


def _by_anatomy(facts: RobotFacts) -> Iterator[Doubt]:
    """The end of a limb is fixed to its start, although the limb goes on through a knee or an elbow."""
    names, shape = [key.lower() for key in robot(facts).keys], tree(facts)
    for start, middle, end in _LIMBS:
        for link, name in enumerate(names):
            body = shape.body[link]
            if link == body or not body or not end.search(name) or start.search(name) or middle.search(name):
                continue
            if start.search(names[body]) and not middle.search(names[body]) and not end.search(names[body]):
                moving = [each for each in range(body + 1, shape.end[body]) if shape.body[each] == each]
                moving = [each for each in moving if not shape.carries(link, each)]
                bend = next((each for each in moving if middle.search(shape.joint_keys[each].lower() + names[each])), 0)
                if bend:
                    tips = [each for each in moving if shape.carries(bend, each) and end.search(names[each])]
                    yield link, (tips or [bend])[-1], "skipped", f"the limb goes on through `{shape.joint_keys[bend]}`"
