"""Rules about the input itself."""

from collections.abc import Iterator
from math import isnan
from typing import Any

import numpy as np

from ...analysis.facts import Facts
from ...analysis.pose_table import FORMS, poses
from ...analysis.tree import robot
from ...core.cases import fail
from ...core.data_paths import Path, dotted
from ...geometry.arrays import finite, stack
from ...model.dictionary import entries
from ..rule import Cases, RobotFacts, rule


@rule(
    "input.readable",
    "error",
    causes={
        "unreadable": "File cannot be read",
        "sidecar": ("File beside the model cannot be read", "Its content is not used or checked."),
        "no_robot": "File holds no robot",
        "missing_input": ("File needs an argument or a package", "It cannot be checked in full without that."),
        "part_only": ("Only a part of the robot was checked", "The rest may have faults too."),
        "undeclared_argument": ("Xacro argument is not declared", "xacro stops unless the caller passes it."),
        "other_package": ("Include names another package", "xacro stops unless that package is installed."),
        "fragment": ("File is a part of another robot", "It cannot be checked without the rest of that robot."),
        "skipped_include": ("Include from an absent package was skipped", "Whatever it adds is not checked."),
        "unread": ("Part of the model is not checked", "kinelint does not model this part of SDFormat."),
        "late_declaration": ("XML declaration is not at the start", "Strict XML parsers refuse the file."),
        "not_strict": ("XML is not well-formed", "MuJoCo and Gazebo read it, but strict XML parsers refuse the file."),
        "removed": ("MuJoCo has removed an attribute", "Only earlier versions of MuJoCo load the model."),
        "unbound_prefix": ("XML namespace is not declared", "xacro refuses the file."),
        "annotation_file": ("SMURF annotation file cannot be read", "Its content is not used or checked."),
        "annotation_entry": ("SMURF annotation is malformed", "Its content is not used or checked."),
        "lost_library": ("Linked library is missing", "The objects that come from it cannot be checked."),
    },
)
def readable(facts: Facts[Any]) -> Cases:
    """The file cannot be parsed, is truncated, contains no robot, or exceeds a documented limit. If it needs a xacro
    argument or a ROS package that is missing, it is undecided.

    Why: No consumer can load it either, and nothing in it has been checked.

    Fix: Correct the line that the finding names, or save or export the file again.
    """
    return ()  # only the reader can tell


@rule(
    "input.numbers",
    "error",
    causes={
        "invalid": "Invalid number",
        "unexpanded": "Number is an unexpanded xacro expression",
        "comma": "Number has a comma",
        "character": "Number has an unexpected character",
        "length": "Vector has the wrong length",
        "not_a_number": "Value is not a finite number",
        "reversed": ("Range is reversed", "MuJoCo silently takes it for no limit at all."),
        "short_keyframe": ("Keyframe has too few positions", "The values after the missing one go to other joints."),
        "empty": ("Number is left empty", "MuJoCo silently uses its default."),
    },
)
def numbers(facts: RobotFacts) -> Cases:
    """A number is not finite or is not a number (`0,435`, an unexpanded `${x}`), or a vector has the wrong length. In
    MJCF, an empty number, a reversed range and a keyframe that is too short are warnings.

    Why: Parsers refuse it, or read what they can and silently drop the rest of the element.

    Fix: Write plain decimal numbers with a point, separated by spaces. Run xacro on a file that has `${…}` in it.
    """
    cases = [case for name in ("input.numbers", "inertia.mass") for case in facts.model.noted.get(name, ())]
    noted = {place.path for case in cases for place in case.places}
    # A reader names the value as the file has it; here it may have spread to the other forms of a pose.
    told = {path[: path.index("pose") + 1] if "pose" in path else path for path in noted if path}
    for path, value, shape in _bad_numbers(facts):
        if any(path[:end] in told for end in range(len(path) + 1)) or any(each[: len(path)] == path for each in told):
            continue
        wanted = f"{'×'.join(map(str, shape))} finite numbers" if shape else "a finite number"
        message = f"`{dotted(path[2:] or path)}` must be {wanted}, but is `{str(value)[:80]}`. Fix: correct the value."
        yield fail(facts.place(*path), message, cause="invalid", alone=True, path=list(path))


@rule(
    "input.unknown_element",
    "warning",
    causes={
        "repeated": "Element is repeated",
        "misplaced": "Element is in the wrong place",
        "misspelt_element": "Element name is misspelt",
        "misspelt_attribute": "Attribute name is misspelt",
        "unexpanded": "Element is unexpanded xacro",
        "redundant": ("Element has extra attributes", "Parsers skip them, and nothing is lost."),
        "second_shape": "Geometry has a second shape",
        "invalid_waiver": ("Waiver is incomplete", "The waiver is ignored, so its finding is reported."),
    },
    only="is_urdf",
)
def unknown_element(facts: RobotFacts) -> Cases:
    """An element or attribute looks like a misspelling of a known one, is repeated, or is in the wrong place. Real
    extensions, such as `gazebo`, are accepted. It is a note for an exact repeat, a pose of zeros, and the `<origin>` of
    the whole robot.

    Why: Parsers skip what they do not know, so a misspelt `<colision>` or `<orgin>` is ignored without any message.

    Fix: Correct the spelling, or move the element to where it belongs.
    """
    return ()  # only the reader can tell


@rule(
    "input.stray_text",
    "warning",
    causes={
        "stray": "Text stands between the tags",
        "yaml_syntax": ("Comment stops gazebo_ros2_control", "The plugin cannot start its controller manager."),
    },
)
def stray_text(facts: RobotFacts) -> Cases:
    """A URDF, xacro, MJCF or SDFormat file has text between its tags, such as a second `>`, a number, or an attribute
    that follows the end of its tag. Or a robot that loads gazebo_ros2_control has a comment with a colon before a
    space, or a `#` after one. That is a note if a launch file seems to remove comments.

    Why: Parsers skip it without a message. It is usually the trace of a slip, and whatever it was meant to set is lost.

    Fix: Remove it, move it into its tag, or put it between `<!--` and `-->`.
    """
    return ()  # only the reader can tell


@rule(
    "input.sdf_elements",
    "warning",
    causes={
        "misspelt_element": "Element name is misspelt",
        "misplaced": "Element is in the wrong place",
        "repeated": "Element is repeated",
        "name": ("Name of a shape or a sensor is missing or repeated", "libsdformat reports an error for the model."),
        "removed": "Element is not in this version of SDFormat",
        "switch": ("Switch is neither true nor false", "libsdformat reports an error for the model."),
        "attribute": "Value is written as an attribute",
        "unattached": ("Link has no joint", "In SDFormat, a link without a joint is a free body."),
    },
    only="is_sdf",
)
def sdf_elements(facts: RobotFacts) -> Cases:
    """An element of an SDFormat file is misspelt, has URDF's name or attributes, is in the wrong place, is repeated, or
    belongs to an earlier version. Or a switch is neither true nor false, a shape or a sensor lacks a name of its own,
    or no joint holds a sensor's link or nested model.

    Why: Gazebo skips it and uses the default, such as a length of 1 m or a mass of 1 kg.

    Fix: Correct the name, or move the element to where it belongs.
    """
    return ()  # only the reader can tell


@rule(
    "input.angle_units",
    "warning",
    causes={
        "radians": "Angle looks like radians",
        "degrees": ("Angle looks like degrees", "The part is turned by many turns, and ends at an arbitrary angle."),
    },
    only="is_mujoco",
)
def angle_units(facts: RobotFacts) -> Cases:
    """An MJCF file reads its angles as degrees, which is the default, but a rotation such as 1.57 or a joint's range
    looks like radians. Or it reads radians, and a rotation such as 90 looks like degrees. A camera's `fovy` is always
    in degrees.

    Why: The part is turned by 1.57° instead of a quarter turn, or the joint hardly moves.

    Fix: Set `<compiler angle="radian"/>` if all angles are in radians. Otherwise convert this one.
    """
    return ()  # only the reader can tell


@rule("input.left_out", "note", causes={"left_out": "Part of the file is left out"}, only="is_mujoco")
def left_out(facts: RobotFacts) -> Cases:
    """An MJCF file holds something that is not part of the robot, such as a free object, a motion-capture target, a
    flex or a height field.

    Why: kinelint does not check that part, and an import or an export does not have it.

    Fix: Nothing is wrong. Keep the scene in a file of its own that includes the robot's file.
    """
    return ()  # only the reader can tell


@rule(
    "input.urdf_version",
    "error",
    causes={
        "unknown_version": "URDF version is unknown",
        "newer_version": ("URDF version is newer than 1.0", "Parsers that know only URDF 1.0 refuse or misread it."),
        "capsule": "Capsule needs URDF 1.1",
        "ignored_quaternion": ("Quaternion needs URDF 1.1", "urdfdom ignores it, so the rotation is lost."),
        "two_rotations": "Origin has both rpy and a quaternion",
        "ignored_limit": ("Limit needs URDF 1.2", "urdfdom ignores it."),
        "bad_limit": "Acceleration, deceleration or jerk limit is invalid",
        "no_range": "Lower or upper limit is missing",
    },
    only="is_urdf",
)
def urdf_version(facts: RobotFacts) -> Cases:
    """The file breaks a rule of its URDF version (1.0, 1.1 or 1.2), or uses a feature of a later version.

    Why: urdfdom refuses the robot, or ignores the feature.

    Fix: Correct the element, or set `version` in `<robot>`. Version 1.1 adds `quat_xyzw` and capsules. Version 1.2 adds
    acceleration, deceleration and jerk limits, makes effort and velocity optional, and requires `lower` and `upper`.
    """
    return ()  # only the reader can tell


def _bad_numbers(facts: RobotFacts) -> Iterator[tuple[Path, Any, tuple[int, ...]]]:
    table, told = poses(facts), set()
    for form in ("translation", "rotation_euler", "rotation_quaternion", "matrix"):
        for row in np.flatnonzero(~finite(table.forms[form])):
            if table.entries[row].get(form) is not None and row not in told:
                told.add(row)
                yield (*table.paths[row], "pose", form), table.entries[row][form], FORMS[form]
    built = robot(facts)
    shapes = [shape for body in built.bodies for shape in (*body.visuals, *body.collisions)]
    for owners in (built.bodies, shapes, built.joints.values()):
        for owner in owners:
            for path, value, length in owner.unreadable:
                yield path, value, (length,) if length else ()
    given = [
        (("materials", key, "diffuseColor"), each.get("diffuseColor"), 4)
        for key, each in entries(facts.model, "materials")
    ]
    for path, value, length in (*given, (("gravity",), facts.model.get("gravity"), 3)):
        if value is not None and not finite(stack([value], length))[0]:
            yield path, value, (length,)
    for name, positions in built.configurations.items():
        for joint in (joint for joint, position in positions.items() if isnan(position)):
            yield ("configurations", name, joint), facts.model["configurations"][name].get(joint), ()
