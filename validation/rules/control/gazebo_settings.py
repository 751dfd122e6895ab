"""The rule `control.gazebo_settings`."""

import re
from difflib import get_close_matches

from ....analysis.tree import robot
from ....core.cases import fail
from ....core.data_paths import section
from ....model.extensions import Element, extensions, kept_joints, number_in
from ...rule import Cases, RobotFacts, needs, rule
from ._common import link_marks, named

# What sdformat's URDF parser reads in a `<gazebo reference="…">`. It copies any other element as it is.
_READ = (
    *("material", "static", "turnGravityOff", "dampingFactor", "maxVel", "minDepth", "mu1", "mu2", "fdir1", "kp", "kd"),
    *("selfCollide", "maxContacts", "laserRetro", "springReference", "springStiffness", "stopCfm", "stopErp"),
    *(
        "fudgeFactor",
        "provideFeedback",
        "canonicalBody",
        "implicitSpringDamper",
        "cfmDamping",
        "disableFixedJointLumping",
    ),
    *("preserveFixedJoint", "sensor", "visual", "collision", "plugin"),
)
_ONCE = ("material", "mu1", "mu2", "kp", "kd", "maxVel", "minDepth")
_BY_LETTERS = {name.lower(): name for name in _READ}
_SDFORMAT = ("self_collide", "sensors")


@rule(
    "control.gazebo_settings",
    "warning",
    causes={
        "misspelt": "Gazebo setting is misspelt",
        "contact": ("Contact sensor names an unknown collision", "The sensor never reports a contact."),
        "number": "Gazebo setting is not a valid number",
        "no_reference": "Gazebo setting has no link to apply to",
        "repeated": (
            "Gazebo setting is given twice for one link",
            "The second element was probably meant for another link, which keeps the default.",
        ),
    },
)
def gazebo_settings(facts: RobotFacts) -> Cases:
    """A setting in a `<gazebo>` element is misspelt, is no valid number, lacks its `reference` or is given twice for
    one link, or a contact sensor names a collision that no link has.

    Why: Gazebo ignores the setting, and uses its default.

    Fix: Correct the name. `gz sdf -p robot.urdf` prints the names that Gazebo gives the collisions.
    """
    built, blocks = robot(facts), needs(extensions(facts.model, "gazebo"))
    yield from _without_reference(facts, [each for each in blocks if not each.get("reference")])
    yield from _repeated(facts, [each for each in blocks if each.get("reference") in built.index])
    for block in (each for each in blocks if each.get("reference")):
        owner = block.get("reference")
        collection = "joints" if owner in built.joints and owner not in built.index else "links"
        for each in block.children():
            is_known = each.tag in _READ or each.tag in _SDFORMAT
            if close := [] if is_known else get_close_matches(each.tag.lower().replace("_", ""), _BY_LETTERS, 1, 0.9):
                yield fail(
                    named(facts, collection, owner, facts.place(*each.path)),
                    f"Gazebo ignores its `<{each.tag}>`. Fix: write `<{_BY_LETTERS[close[0]]}>`.",
                    cause="misspelt",
                    group=each.tag,
                    draw=link_marks(facts, owner),
                )
        for each in block.children(*_ONCE[1:]):
            if (text := each.text or each.get("value")) and _is_invalid(text):
                message = (
                    f"its `<{each.tag}>` is `{text[:40]}`, but Gazebo needs a number, zero or more. Fix: correct it."
                )
                places = named(facts, collection, owner, facts.place(*each.path))
                yield fail(places, message, cause="number", draw=link_marks(facts, owner))
        for sensor in block.children("sensor") if owner in built.index else ():
            yield from _contacts(facts, owner, sensor)


def _is_invalid(text: str) -> bool:
    """ODE reads a friction of -1 as infinite."""
    number = number_in(text)
    return text.lower() != "inf" and (number is None or -1 != number < 0)


def _without_reference(facts: RobotFacts, blocks: list[Element]) -> Cases:
    for block in blocks if facts.model.traits.is_urdf else ():
        attributes = section(block.data, "attributes")
        if key := next((key for key, value in attributes.items() if value in robot(facts).index), None):
            link, message = attributes[key], f"its `<gazebo>` has `{key}` in place of `reference`, so it has no effect."
            places = named(facts, "links", link, facts.place(*block.path))
            yield fail(places, f"{message} Fix: write `reference`.", cause="no_reference", draw=link_marks(facts, link))
        elif each := block.child("sensor", "mu1", "mu2"):
            message = f"`<{each.tag}>` has no effect in a `<gazebo>` without `reference`. Fix: name the link there."
            places = [
                facts.place(*at.path)._replace(kind="setting", name=each.name or each.tag) for at in (each, block)
            ]
            yield fail(places, message, cause="no_reference")


def _repeated(facts: RobotFacts, blocks: list[Element]) -> Cases:
    """Only within one file: a robot that includes a part may override that part's settings."""
    seen: dict[tuple[str | None, ...], Element] = {}
    for block in blocks:
        link, place = block.get("reference"), facts.place(*block.path)
        for each in block.children(*_ONCE):
            first = seen.setdefault((link, each.tag, place.file), each)
            earlier, own = facts.place(*first.path), facts.place(*each.path)
            if earlier.line != own.line and (first.path[:2] != each.path[:2] or first.data != each.data):
                yield fail(
                    [*named(facts, "links", link, own), place._replace(kind="link", name=link)],
                    f"its `<{each.tag}>` is given again after line {earlier.line}. "
                    "Fix: name the link or the setting that was meant, or remove one.",
                    cause="repeated",
                    draw=link_marks(facts, link),
                )
                break


def _contacts(facts: RobotFacts, link: str, sensor: Element) -> Cases:
    for each in (name for contact in sensor.children("contact") for name in contact.children("collision")):
        lacks_prefix = each.text == f"{link}_collision" and _is_lumped(facts, link)
        if each.text and (lacks_prefix or not _may_be_collision(facts, each.text)):
            yield fail(
                named(facts, "links", link, facts.place(*each.path)),
                f"its contact sensor `{sensor.name}` watches `{each.text}`, but no collision gets that name. "
                "Fix: use the name that `gz sdf -p` prints.",
                cause="contact",
                draw=link_marks(facts, link),
            )


def _is_lumped(facts: RobotFacts, link: str) -> bool:
    """Whether Gazebo merges the link into its parent, which renames its collisions."""
    above = [robot(facts).joints[key] for key in robot(facts).wiring.parents.get(link, ())]
    kept = kept_joints(facts.model)
    return any(joint.type == "fixed" and joint.parent != "world" and joint.key not in kept for joint in above)


def _may_be_collision(facts: RobotFacts, text: str) -> bool:
    """Under the naming of any version of sdformat: NAME_collision_1, LINK_fixed_joint_lump__NAME_collision, or
    LINK_collision_CHILD."""
    bodies = [body for body in robot(facts).bodies if body.collisions]
    given = {shape.key for body in bodies for shape in body.collisions}
    names = given | {body.key for body in bodies}
    holder, _, own = text.rpartition("_fixed_joint_lump__")
    if holder and holder not in robot(facts).index:
        return False
    spellings = {own, re.sub(r"_\d+$", "", own)}
    is_old = any(text.partition("_collision_")[2] in (name, f"{name}_1") for name in names)
    return is_old or any(each in given or (each.endswith("_collision") and each[:-10] in names) for each in spellings)
