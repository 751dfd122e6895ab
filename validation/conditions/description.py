"""Conditions on the description as a whole: its names, its tree and how its numbers are written."""

import re

from ...analysis.tree import robot
from ...core.cases import Case
from ...core.data_paths import section
from ...core.wording import listing
from ...model.dictionary import entries, shape_entries
from ...model.urdf_version import parse_version
from ..rule import RobotFacts
from .condition import Found, condition, is_urdf_text

_RENAME, _REWIRE = "rename one", "connect the links into one tree"
_ONLY_ONCE = ("origin", "axis", "limit", "inertial", "mass", "inertia")
_RETYPE = "write plain numbers with decimal points, separated by spaces"


@condition("give it a name")
def no_robot_name(facts: RobotFacts) -> Found:
    """The robot has no name."""
    return [] if facts.model.get("name") else [(("name",), "the robot has no name")]


@condition("remove the `version` attribute")
def other_version(facts: RobotFacts) -> Found:
    """The URDF's `version` is not 1.0."""
    version = facts.model.observed.get("urdf_version")
    return [] if parse_version(version) == (1, 0) else [((), f"its URDF version is `{version}`")]


def _repeated(facts: RobotFacts, collection: str) -> Found:
    found = entries(facts.model, collection)
    return [((collection, key), "its name is missing or repeated") for key, each in found if each.get("name") != key]


@condition(_RENAME)
def repeated_link(facts: RobotFacts) -> Found:
    """A link's name is missing or repeated."""
    return _repeated(facts, "links")


@condition(_RENAME)
def repeated_joint(facts: RobotFacts) -> Found:
    """A joint's name is missing or repeated."""
    return _repeated(facts, "joints")


@condition("define it once")
def repeated_material(facts: RobotFacts) -> Found:
    """A top-level material is defined twice."""
    return _repeated(facts, "materials") if is_urdf_text(facts) else []


@condition("define it")
def undefined_material(facts: RobotFacts) -> Found:
    """A visual uses a material that is not defined."""
    for path, shape in shape_entries(facts.model):
        if isinstance(name := shape.get("material"), str) and name not in section(facts.model, "materials"):
            yield (*path, "material"), f"its material `{name}` is not defined"


@condition("rename the joint")
def joint_named_as_link(facts: RobotFacts) -> Found:
    """A joint has a link's name."""
    for key in section(facts.model, "joints"):
        if key in section(facts.model, "links"):
            yield ("joints", key), "a link has the same name"


@condition("use only letters, digits and `_`, and start with a letter")
def special_characters(facts: RobotFacts) -> Found:
    """A link's or a joint's name is not an identifier."""
    for collection in ("links", "joints"):
        for key, entry in entries(facts.model, collection):
            if entry.get("name") and not re.fullmatch(r"[A-Za-z_]\w*", str(entry["name"]), re.ASCII):
                yield (collection, key), "its name is not an identifier"


@condition("name an existing link")
def unknown_link(facts: RobotFacts) -> Found:
    """A joint's parent or child is not a link."""
    implicit = [(key, "parent") for key in facts.model.observed.get("joints_to_implicit_world", ())]
    ends = [*robot(facts).wiring.dangling, *implicit]
    return [(("joints", key, end), f"its {end} is not a link") for key, end in ends]


@condition("name an existing link")
def unknown_link_but_world(facts: RobotFacts) -> Found:
    """A joint's parent or child is not a link. The link `world` need not be declared."""
    joints = section(facts.model, "joints")
    return [(path, fault) for path, fault in unknown_link(facts) if joints[str(path[1])].get(path[2]) != "world"]


@condition("remove one")
def repeated_element(facts: RobotFacts) -> Found:
    """An element is repeated. This applies to elements that may occur only once, such as a joint's `<axis>`."""
    for case in facts.model.noted.get("input.unknown_element", ()):
        if case.cause == "repeated" and (tag := case.evidence["element"]) in _ONLY_ONCE:
            yield case.places[0].path, f"it has a second `<{tag}>`"


@condition(_REWIRE)
def several_roots(facts: RobotFacts) -> Found:
    """More than one link has no parent."""
    roots = robot(facts).wiring.roots
    return [(("links", root), f"the robot has the roots {listing(roots)}") for root in roots[1:2]]


@condition(_REWIRE)
def no_root(facts: RobotFacts) -> Found:
    """The robot has no root link."""
    return [] if robot(facts).wiring.roots else [((), "the robot has no root link")]


@condition(_REWIRE)
def two_parents(facts: RobotFacts) -> Found:
    """A link is the child of more than one joint."""
    parents = robot(facts).wiring.parents
    return [(("links", key), f"it is the child of {listing(each)}") for key, each in parents.items() if len(each) > 1]


@condition(_REWIRE)
def loop(facts: RobotFacts) -> Found:
    """Joints form a loop."""
    return [(("joints", each[0]), f"{listing(each)} form a loop") for each in robot(facts).wiring.loops]


def _bad_numbers(facts: RobotFacts) -> list[Case]:
    return [case for case in facts.model.noted.get("input.numbers", ()) if case.places[0].path[:1] != ("materials",)]


def _of_joint(case: Case) -> bool:
    path = case.places[0].path
    return path[:1] == ("joints",) or path[2:3] == ("pose",)


@condition(_RETYPE)
def bad_joint_number(facts: RobotFacts) -> Found:
    """A number in a joint is malformed."""
    return [(case.places[0].path, "a number is malformed") for case in _bad_numbers(facts) if _of_joint(case)]


@condition(_RETYPE)
def bad_link_number(facts: RobotFacts) -> Found:
    """A number in an inertial, a visual or a collision is malformed."""
    return [(case.places[0].path, "a number is malformed") for case in _bad_numbers(facts) if not _of_joint(case)]


@condition(_RETYPE)
def decimal_comma(facts: RobotFacts) -> Found:
    """A number has a comma."""
    return [(case.places[0].path, "a number has a comma") for case in _bad_numbers(facts) if case.cause == "comma"]


@condition(_RETYPE)
def not_a_number(facts: RobotFacts) -> Found:
    """A number is malformed. This covers every fault except a comma, including a vector of the wrong length."""
    return [(c.places[0].path, "a number is malformed") for c in _bad_numbers(facts) if c.cause != "comma"]
