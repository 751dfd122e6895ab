"""Rules for faults that occur only in a Blender scene. The facts are in `model.observed`, as the scene reader saw
them."""

from functools import partial
from math import degrees, hypot, isfinite, radians
from typing import Any

from ...core.cases import Fix, Place, fail, note, set_value, warn
from ...core.data_paths import section
from ...core.wording import distance, listing, suggestion, vector
from ...model.dictionary import GEOMETRY_TYPES, entries
from ..rule import Cases, RobotFacts, Threshold, needs, rule

_MOTION = {"revolute": "turn", "continuous": "turn", "prismatic": "slide", "fixed": None}


def _links(facts: RobotFacts) -> dict[str, dict[str, Any]]:
    return section(facts.model.observed, "links")


@rule("scene.has_model", "error", causes={"no_links": "Scene has no links"}, only="is_scene")
def has_model(facts: RobotFacts) -> Cases:
    """No object in the file is marked as a link.

    Why: A robot is a tree of links, each an armature with one bone whose `phobostype` is `link`. Meshes alone, or one
    armature with many bones, are not yet a robot.

    Fix: Use Make Link or Armature to Links, under Mark Up in the kinelint sidebar.
    """
    return ()


@rule(
    "scene.attached",
    "error",
    causes={
        "visual": "Visual is not attached to a link",
        "collision": "Collision is not attached to a link",
        "inertial": "Inertial is not attached to a link",
        "sensor": "Sensor is not attached to a link",
        "approxsphere": "Approximation sphere is not attached to a link",
        "shape_not_exported": (
            "Mesh will not be exported",
            "Only meshes that are marked as a visual or a collision are exported.",
        ),
    },
    only="is_scene",
)
def attached(facts: RobotFacts) -> Cases:
    """A visual, collision, inertial or sensor has no parent link. An unmarked mesh under a link is a warning.

    Why: It would be left out of the export. It is not known which model an unattached part belongs to, so it blocks
    every model in the file.

    Fix: Select it, then its link, and use Attach to Link; or give it a role, or none, with Set Role.
    """
    file = facts.model.source or None
    for name, role in facts.model.observed.get("strays", ()):
        yield fail(
            Place("object", name, name, file),
            f"this {role} has no parent link, so it is not part of any robot. Fix: select it, then its link, and use "
            "Attach to Link.",
            cause=role,
            role=role,
        )
    for key, link in _links(facts).items():
        for owner, name in link["unmarked"]:
            is_link = name == link["object"]
            advice = "make the link an armature with Make Link" if is_link else "mark it as a visual with Set Role"
            what = "is a link itself" if is_link else "has no role"
            yield warn(
                facts.place("links", key)._replace(object=owner),
                f"the mesh `{name}` {what}, so its shape will not be exported. Fix: {advice}.",
                cause="shape_not_exported",
                alone=True,
                fix=None
                if is_link or owner != name
                else Fix(f"Mark `{name}` as a visual", [{"op": "mark_visual", "object": name}], safe=False),
            )


@rule(
    "scene.geometry_type",
    "error",
    causes={
        "unknown": "Geometry type is missing or unknown",
        "misfit": "Geometry type does not match the mesh",
        "off_centre": (
            "Primitive's origin is off-centre",
            "Phobos centres a primitive on its origin, so it would export the shape in another position.",
        ),
    },
    only="is_scene",
    misfit=Threshold(0.15, "A six-sided prism is 13 % off a cylinder; a cylinder is 29 % off its box."),
)
def geometry_type(facts: RobotFacts, misfit: float) -> Cases:
    """A visual or collision has no known `geometry/type`. A primitive that is not the object's shape is a warning.

    Why: The type decides what is exported: a primitive is written from the object's dimensions, not from its mesh.

    Fix: Set the type that the object really has, with Set Geometry Type. A cylinder lies along its own z.
    """
    for key, shape in needs([(key, shape) for key, link in _links(facts).items() for shape in link["shapes"]]):
        if "real" not in shape and "offset" not in shape and shape.get("misfit", 0) <= misfit:
            continue
        place = facts.place("links", key, shape["role"], shape["key"])
        declared, real, name = shape["declared"], shape.get("real", "mesh"), shape["object"]
        edits = [set_value((*place.path, "geometry", "type"), real)]
        # A faceted mesh does not collide exactly as the round primitive does.
        safe = declared is None and (shape["role"] == "visual" or real in ("mesh", "box"))
        fix = Fix(f"Set the geometry type of `{name}` to {real}", edits, safe=safe)
        if declared not in GEOMETRY_TYPES:
            wrong = "has no `geometry/type`." if declared is None else f"has the unknown geometry type `{declared}`."
            hint = "" if declared is None else suggestion(declared, GEOMETRY_TYPES)
            yield fail(
                place,
                f"`{name}` {wrong}{hint} Fix: set it to `{real}`, which is its shape.",
                cause="unknown",
                alone=True,
                fix=fix,
            )
        elif shape.get("misfit", 0) > misfit:
            axis = " A cylinder lies along the object's z." if declared == "cylinder" else ""
            yield warn(
                place,
                f"`{name}` is declared a {declared}, but its mesh of {vector(shape['size'])} m is "
                f"{shape['misfit']:.0%} off that shape, so the export will not look like the viewport.{axis} "
                f"Fix: set its type to `{real}`.",
                cause="misfit",
                alone=True,
                fix=fix,
                misfit=shape["misfit"],
            )
        elif "offset" in shape:
            yield warn(
                place,
                f"the origin of `{name}` is {distance(shape['offset'])} off the centre of its {declared}. kinelint "
                "exports it where you see it, but Phobos centres it on the origin. Fix: Object > Set Origin > Origin "
                "to Geometry, with Bounds Center.",
                cause="off_centre",
                alone=True,
                offset=shape["offset"],
            )


@rule(
    "scene.scale",
    "warning",
    causes={
        "link_scaled": (
            "Link is scaled",
            "No robot format can scale a link. Masses, inertias and prismatic limits do not follow the scale.",
        ),
        "sheared": ("Shape is sheared", "No robot format can shear a shape."),
        "mirrored": ("Mesh is mirrored", "Many programs show a mirrored mesh inside out."),
    },
    only="is_scene",
    tolerance=Threshold(1e-3, "This is above the rounding error of nested single-precision matrices."),
)
def scale(facts: RobotFacts, tolerance: float) -> Cases:
    """A link is scaled, a shape is sheared, or a mesh is mirrored.

    Why: No robot format can scale a link or shear a shape, and many programs turn a mirrored mesh inside out. Masses,
    inertias and prismatic limits do not follow a link's scale.

    Fix: Apply the scale. Everything stays where it is, and a mirrored limb keeps its mirrored axes and inertias.
    """

    def applied(seen: dict[str, Any]) -> Fix | None:
        edits = [{"op": "apply_scale", "object": seen["object"]}]
        possible = seen["editable"] and all(seen["scale"])
        safe = seen.get("declared", "mesh") == "mesh"  # a sheared primitive gets new dimensions
        return Fix(f"Apply the scale {vector(seen['scale'])} of `{seen['object']}`", edits, safe) if possible else None

    for key, link in _links(facts).items():
        if max(abs(value - 1) for value in link["scale"]) > tolerance or link["shear"] > tolerance:
            # The children of a scaled link are distorted by it, and the same fix corrects them.
            if link["own_scale"]:
                effect = "its shapes follow, but its mass, inertia and limits do not"
                if max(abs(abs(value) - 1) for value in link["scale"]) <= tolerance:
                    effect = "it is exported mirrored, but many programs show its meshes inside out"
                yield fail(
                    facts.place("links", key),
                    f"the link is scaled by {vector(link['scale'])}, which no robot format can hold: {effect}. "
                    "Fix: apply the scale.",
                    cause="link_scaled",
                    alone=True,
                    fix=applied(link),
                    scale=link["scale"],
                )
            continue
        for shape in link["shapes"]:
            x, y, z = shape["scale"]
            if shape["shear"] > tolerance:
                wrong = f"is sheared by {degrees(shape['shear']):.2g}°, which a pose and a scale cannot express"
            elif x * y * z < 0 and shape["declared"] == "mesh":  # a primitive is its own mirror image
                wrong = f"is mirrored by its scale {vector(shape['scale'])}, which many programs show inside out"
            else:
                continue
            place = facts.place("links", key, shape["role"], shape["key"])
            message = f"`{shape['object']}` {wrong}. Fix: apply the scale."
            cause = "sheared" if shape["shear"] > tolerance else "mirrored"
            # The file that it was imported from had the same negative scale, which is a note there.
            report = note if cause == "mirrored" and shape.get("imported_mirrored") else fail
            yield report(place, message, cause=cause, fix=applied(shape), scale=shape["scale"], shear=shape["shear"])


@rule(
    "scene.bone",
    "warning",
    causes={
        "several_bones": ("Link has several bones", "Only one joint is exported for each link."),
        "contradicts": "Bone does not match its joint",
        "posed": ("Bone is posed", "The robot is checked and exported in its rest pose."),
    },
    only="is_scene",
    angle=Threshold(radians(0.5), "Limits typed to two decimals differ from Blender's by up to 0.3°."),
    offset=Threshold(1e-4, "A tenth of a millimetre is below what the viewport shows."),
)
def bone(facts: RobotFacts, angle: float, offset: float) -> Cases:
    """A link's bone is off its origin, is posed, or contradicts the joint in its direction or its constraints.

    Why: The bone is what moves in the viewport, and the properties are what is exported. Where they disagree, the
    exported robot moves differently from the one in Blender.

    Fix: Rebuild the bone from the joint's properties, or clear its pose.
    """
    joints = {joint.get("child"): (key, joint) for key, joint in entries(facts.model, "joints")}
    for key, link in needs({key: link for key, link in _links(facts).items() if link["bone"]}).items():
        seen, name = link["bone"], link["object"]
        joint_key, joint = joints.get(key, (None, {}))
        path = ("joints", joint_key) if joint_key else ("links", key)
        if seen["count"] > 1:
            message = f"the link's armature has {seen['count']} bones, and only one joint is exported for it."
            yield fail(
                facts.place("links", key), f"{message} Fix: use Armature to Links.", cause="several_bones", alone=True
            )
            continue
        faults = list(
            facts.remembered(
                ("bone", key), [seen, joint, angle, offset], partial(_contradictions, seen, joint, angle, offset)
            )
        )
        if (away := hypot(*seen["head"])) > offset:
            faults.insert(0, f"has its head {distance(away)} off the link's origin, where the joint is")
        if faults:
            fix = Fix(f"Rebuild the bone of `{name}` from its joint", [{"op": "align_bone", "object": name}], False)
            message = f"the bone {', and '.join(faults)}. The export follows the properties, not the bone."
            yield fail(
                facts.place(*path),
                f"{message} Fix: rebuild the bone.",
                cause="contradicts",
                alone=True,
                fix=fix if link["editable"] else None,
            )
        if seen["turned"] > angle or seen["moved"] > offset:
            amount = f"{degrees(seen['turned']):.3g}°" if seen["turned"] > angle else distance(seen["moved"])
            fix = Fix(f"Clear the pose of `{name}`", [{"op": "clear_pose", "object": name}])
            message = f"the bone is posed by {amount}, but the robot is checked and exported at rest."
            yield fail(
                facts.place(*path),
                f"{message} Fix: clear the pose.",
                fix=fix if link["editable"] else None,
                cause="posed",
            )


def _contradictions(seen: dict[str, Any], joint: dict[str, Any], angle: float, offset: float) -> list[str]:
    kind, found = joint.get("type"), []
    if not isinstance(kind, str) or kind not in _MOTION:
        return []
    axis = joint.get("axis") or (0, 0, 0)
    if _MOTION[kind] and isfinite(length := hypot(*axis)) and length > 0:
        apart = hypot(*(a / length - b for a, b in zip(axis, seen["direction"], strict=True)))
        if apart > angle:
            found.append(
                f"points along {vector([round(x, 4) for x in seen['direction']])}, but the axis is {vector(axis)}"
            )
    for motion, tolerance, unit in (("turn", angle, "rad"), ("slide", offset, "m")):
        spans = seen[motion] or (None, None, None)
        own = motion == _MOTION[kind]
        extra = [n for n, span in zip("xyz", spans, strict=True) if span and span[1] - span[0] > tolerance]
        if extra := [name for name in extra if not (own and name == "y")]:
            found.append(f"may {motion} on {listing(extra)} by its constraint, which a {kind} joint cannot")
        # The range of a prismatic joint is scaled with its link, which `scene.scale` reports.
        if own and (span := spans[1]) and not (motion == "slide" and seen["stretched"]):
            limits = section(joint, "limits")
            wanted = limits.get("lower", 0), limits.get("upper", 0)
            if kind == "continuous":
                if span[1] - span[0] < 6.28:
                    found.append(
                        f"is limited to {vector(span)} rad by its constraint, but a continuous joint has no limits"
                    )
            elif any(abs(a - b) > tolerance for a, b in zip(span, wanted, strict=True)):
                found.append(
                    f"is limited to {vector(span)} {unit} by its constraint, but the limits are {vector(wanted)}"
                )
    return found


@rule("scene.joint_on_root", "warning", causes={"root_joint": "Root link has a joint"}, only="is_scene")
def joint_on_root(facts: RobotFacts) -> Cases:
    """A link with no parent carries joint properties.

    Why: A joint connects a link to its parent, so this one is not exported. Often the link was meant to have a parent,
    and is now a robot of its own.

    Fix: Attach the link to its parent, or remove its `joint/…` properties.
    """
    for key, link in _links(facts).items():
        if link["root_joint"] is not None:
            name = link["object"]
            yield fail(
                facts.place("links", key),
                f"it carries a {link['root_joint'] + ' ' if link['root_joint'] else ''}joint but has no parent link, "
                "so the joint is not exported. Fix: attach it to its parent, or remove the joint.",
                cause="root_joint",
                alone=True,
                fix=Fix(f"Remove the joint from `{name}`", [{"op": "remove_joint", "object": name}], safe=False),
            )
