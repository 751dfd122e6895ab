"""The rule `control.gazebo_settings`."""

import re
from difflib import get_close_matches

from ....analysis.drives import drives
from ....analysis.tree import robot, tree
from ....core.cases import excused, fail
from ....core.data_paths import section
from ....formats.sdf.gazebo_materials import why_unknown
from ....model.extensions import Element, extensions, gazebo_plugins, kept_joints, number_in, simulated_sensors
from ....model.robot import Shape
from ...rule import Cases, RobotFacts, needs, rule
from ._common import link_marks, named
from ._gazebo_elements import element_faults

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
_OF_A_LINK = (*_ONCE, "fdir1", "selfCollide", "turnGravityOff", "maxContacts")
_OF_A_JOINT = ("preserveFixedJoint", "disableFixedJointLumping", "springStiffness", "provideFeedback")
_BY_LETTERS = {name.lower(): name for name in _READ} | {"mu": "mu1"}
_SDFORMAT = ("self_collide", "sensors")


@rule(
    "control.gazebo_settings",
    "warning",
    causes={
        "misspelt": "Gazebo setting is misspelt",
        "contact": ("Contact sensor names an unknown collision", "The sensor never reports a contact."),
        "number": "Gazebo setting is not a valid number",
        "switch": "Gazebo switch is neither true nor false",
        "misplaced": "Gazebo setting is in the wrong place",
        "material": "Gazebo has no material of that name",
        "caster": ("Fixed caster has full friction", "It drags on the floor, so the robot slips or pitches."),
        "named_collision": (
            "Friction does not reach a named collision",
            "The link gets Gazebo's default friction of 1 instead.",
        ),
        "named_visual": ("Gazebo material does not reach a named visual", "The part is shown without that colour."),
        "no_reference": "Gazebo setting has no link to apply to",
        "repeated": (
            "Gazebo setting is given twice for one link",
            "The second element was probably meant for another link, which keeps the default.",
        ),
    },
)
def gazebo_settings(facts: RobotFacts) -> Cases:
    """A setting in a `<gazebo>` element is misspelt or misplaced, has an invalid value, lacks its `reference`, is for
    a link but given to a joint or the reverse, or is given twice for one link, a material is not among Gazebo's own, or
    a contact sensor names a collision that no link has. Or a driven robot has a fixed caster, and no setting lowers its
    friction. Or a link's friction or material is lost, because its shape has a name that sdformat does not match with
    the link. It is a note if the friction is 1, if the link carries three or more others, or if the visual has a colour
    of its own.

    Why: Gazebo ignores the setting, and uses its default.

    Fix: Correct the name. `gz sdf -p robot.urdf` prints the names that Gazebo gives the collisions.
    """
    built, blocks = robot(facts), extensions(facts.model, "gazebo")
    needs(blocks or simulated_sensors(facts.model))
    for link, sensor in simulated_sensors(facts.model) if facts.model.traits.is_sdf else ():
        yield from _contacts(facts, link, sensor)
    yield from _without_reference(facts, [each for each in blocks if not each.get("reference")])
    for block in blocks if facts.model.traits.is_urdf else ():
        yield from _copied_elements(facts, block)
    yield from _dragging_casters(facts, blocks)
    yield from _repeated(facts, [each for each in blocks if each.get("reference") in built.index])
    for block in (each for each in blocks if each.get("reference")):
        owner = block.get("reference")
        collection = "joints" if owner in built.joints and owner not in built.index else "links"
        for each in block.children():
            is_known = each.tag in _READ or each.tag in _SDFORMAT
            if close := [] if is_known else get_close_matches(each.tag.lower().replace("_", ""), _BY_LETTERS, 1, 0.9):
                case = fail(
                    named(facts, collection, owner, facts.place(*each.path)),
                    f"Gazebo ignores its `<{each.tag}>`. Fix: write `<{_BY_LETTERS[close[0]]}>`.",
                    cause="misspelt",
                    group=each.tag,
                    draw=link_marks(facts, owner),
                )
                is_default = close[0].startswith("mu") and number_in(each.text or each.get("value")) == 1
                yield excused(case, "a friction of 1 is the default anyway" if is_default else None)
        for each in block.children(*_ONCE[1:]):
            if (text := each.text or each.get("value")) and _is_invalid(text):
                message = (
                    f"its `<{each.tag}>` is `{text[:40]}`, but Gazebo needs a number, zero or more. Fix: correct it."
                )
                places = named(facts, collection, owner, facts.place(*each.path))
                yield fail(places, message, cause="number", draw=link_marks(facts, owner))
        for each in block.children("material") if owner in built.index else ():
            if fault := why_unknown(name := each.text or each.get("value")):
                places = named(facts, "links", owner, facts.place(*each.path))
                yield fail(places, fault, cause="material", group=name, draw=link_marks(facts, owner))
        yield from _misplaced(facts, block, collection)
        if owner in built.index and facts.model.traits.is_urdf:
            yield from _lost_friction(facts, block)
            yield from _lost_material(facts, block)
        for sensor in block.children("sensor") if owner in built.index else ():
            yield from _contacts(facts, owner, sensor)


def _copied_elements(facts: RobotFacts, block: Element) -> Cases:
    owner = block.get("reference")
    for at, cause, message in element_faults(block, is_of_link=owner in robot(facts).index):
        place = facts.place(*at.path)._replace(kind="setting", name=at.tag)
        places = named(facts, "joints" if owner in robot(facts).joints else "links", owner, place) if owner else [place]
        yield fail(places, message, cause=cause, group=at.tag, draw=link_marks(facts, owner))


def _misplaced(facts: RobotFacts, block: Element, collection: str) -> Cases:
    built, owner = robot(facts), block.get("reference")
    if (owner in built.index) == (owner in built.joints):
        return
    own, wanted = ("link", "joint") if collection == "links" else ("joint", "link")
    sensors = (each for each in block.children("sensor") if each.get("type") != "custom")
    strays = (each for each in sensors if (each.get("type") == "force_torque") == (own == "link"))
    for each in (*block.children(*_OF_A_JOINT if own == "link" else _OF_A_LINK), *strays):
        if each.text.lower() not in ("false", "0"):
            yield fail(
                [
                    *named(facts, collection, owner, facts.place(*each.path)),
                    facts.place(*block.path)._replace(kind=own, name=owner),
                ],
                f"Gazebo reads this `<{each.tag}>` only for a {wanted}. Fix: name the {wanted} as the `reference`.",
                cause="misplaced",
                group=each.tag,
                draw=link_marks(facts, owner),
            )


def _unmatched_shapes(facts: RobotFacts, link: str, role: str) -> list[Shape]:
    """sdformat finds a link's collisions and visuals by their names, and adds `_collision` or `_visual` to each."""
    made_up = {tuple(path) for path in facts.model.observed.get("made_up_names", ())}
    start = f"{link}_{role}" if _is_lumped(facts, link) else link
    shapes = robot(facts).bodies[robot(facts).index[link]].shapes(role)
    with_names = (shape for shape in shapes if ("links", link, role, shape.key) not in made_up)
    return [shape for shape in with_names if not f"{shape.key}_{role}".startswith(start)]


def _lost_material(facts: RobotFacts, block: Element) -> Cases:
    link, setting = block.get("reference"), block.child("material")
    if setting and (name := setting.text or setting.get("value")) and not why_unknown(name):
        for visual in _unmatched_shapes(facts, link, "visual")[:1]:
            case = fail(
                [
                    facts.place("links", link, "visual", visual.key),
                    facts.place("links", link),
                    facts.place(*setting.path),
                ],
                f"Gazebo does not apply `{name}` to a visual called `{visual.key}`. Fix: remove the visual's name.",
                cause="named_visual",
                draw=link_marks(facts, link),
            )
            is_coloured = visual.material or re.search(r"(?i)\.(dae|obj|glb)$", visual.geometry.filename or "")
            yield excused(case, "the visual has a colour of its own" if is_coloured else None)


def _lost_friction(facts: RobotFacts, block: Element) -> Cases:
    link, values = block.get("reference"), block.children("mu1", "mu2")
    if all(number_in(each.text or each.get("value")) in (1, None) for each in values):
        return
    if lost := _unmatched_shapes(facts, link, "collision"):
        case = fail(
            [
                facts.place("links", link, "collision", lost[0].key),
                facts.place("links", link),
                facts.place(*values[0].path),
            ],
            f"Gazebo does not apply the link's `<{values[0].tag}>` to a collision called `{lost[0].key}`. "
            "Fix: remove the collision's name.",
            cause="named_collision",
            draw=link_marks(facts, link),
        )
        is_chassis = sum(joint.parent == link for joint in robot(facts).joints.values()) > 2
        yield excused(case, "a body that carries several parts seldom touches anything" if is_chassis else None)


def _dragging_casters(facts: RobotFacts, blocks: list[Element]) -> Cases:
    """Gazebo's default friction is 1."""
    built = robot(facts)
    casters = [each for each in built.bodies if re.search("(?i)cast[eo]r", each.key) and each.collisions]
    if not (casters and facts.model.traits.is_urdf and gazebo_plugins(facts.model) and built.wiring.sound):
        return
    shape, set_for = (
        tree(facts),
        {each.get("reference") for each in blocks if each.descendants("mu1") or each.descendants("mu")},
    )
    wheels = [built.joints[name] for drive in drives(facts) for name in drive.left if name in built.joints]
    bases = {shape.body[built.index[str(wheel.parent)]] for wheel in wheels}
    for key, link in ((each.key, built.index[each.key]) for each in casters if each.key not in set_for):
        if shape.body[link] in bases and shape.end[link] == link + 1:
            yield fail(
                [facts.place("links", key), facts.place("joints", shape.joint_keys[link])],
                "it is fixed, and has Gazebo's default friction of 1, so it drags on the floor. "
                f'Fix: set `<mu1>` and `<mu2>` near 0 in a `<gazebo reference="{key}">`.',
                cause="caster",
                draw=link_marks(facts, key),
            )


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
        if each.text and not _is_watchable(facts, link, each.text):
            yield fail(
                named(facts, "links", link, facts.place(*each.path)),
                f"its contact sensor `{sensor.name}` watches `{each.text}`, but no collision gets that name. "
                "Fix: use the name that `gz sdf -p` prints.",
                cause="contact",
                draw=link_marks(facts, link),
            )


def _is_watchable(facts: RobotFacts, link: str, collision: str) -> bool:
    if facts.model.traits.is_sdf:
        own = section(section(section(facts.model, "links"), link), "collision")
        return collision.rpartition("::")[2] in ("__default__", *(each.get("name") for each in own.values()))
    return _may_be_collision(facts, collision) and not (collision == f"{link}_collision" and _is_lumped(facts, link))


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
