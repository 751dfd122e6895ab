"""The rule `control.sensor_settings`."""

from collections.abc import Iterator
from math import pi, radians

from ....core.cases import fail
from ....core.spelling import near_miss, respelling
from ....formats.sdf.sensors import CAMERAS, LIDARS, sdf_type
from ....model.extensions import Element, gazebo_plugins, number_in, simulated_sensors
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import Fault, carrier, link_marks
from ._plugin_types import classic_name, system_name
from ._sensor_elements import SENSOR, Elements, home_of
from ._sensor_values import value_faults

_ALIASES = ("rgbd", "thermal", "wide_angle_camera", "segmentation", "boundingbox")  # sdformat reads these types too
_ENDS = (("min_angle", "max_angle"), ("min", "max"), ("near", "far"))
_NUMBERS = {
    *("update_rate", "horizontal_fov", "width", "height", "samples", "resolution", "mean", "stddev", "fx", "fy"),
    *(end for ends in _ENDS for end in ends),
}
_REPEATABLE = ("plugin", "camera", "collision")


@rule(
    "control.sensor_settings",
    "warning",
    causes={
        "type": "Sensor's type is unknown, or does not fit its settings",
        "unnamed": "Sensor has no name",
        "misspelt": ("Sensor's setting is misspelt or misplaced", "Gazebo uses its default instead."),
        "repeated": ("Sensor's setting is given twice", "Gazebo uses the first value."),
        "number": "Sensor's setting is not a number",
        "degrees": ("Sensor's angle looks like degrees", "SDFormat's angles are in radians."),
        "swapped": "Sensor's minimum is above its maximum",
        "choice": ("Sensor's setting has an unknown value", "Gazebo reports an error, and uses its default."),
        "empty": "Sensor's scan or view has no extent",
        "turns": ("Scan covers more than a full turn", "Each direction is measured twice, at half the resolution."),
        "intrinsics": ("Camera's intrinsics do not fit its image", "Points are projected to the wrong pixels."),
        "info_topic": ("Camera info is not beside the images", "ROS looks for it in the images' namespace."),
    },
    slack=Threshold(0.1, "As a fraction of the focal length. A calibration differs from the nominal value by less."),
)
def sensor_settings(facts: RobotFacts, slack: float) -> Cases:
    """A Gazebo sensor has no name, an unknown type, a misspelt, misplaced or repeated setting, a value that is not a
    number, an angle in degrees, a range whose ends are swapped, or a scan without extent or of more than a turn. Or a
    camera's intrinsics do not fit its image and its field of view, or its camera info is in another namespace than its
    images.

    Why: Gazebo refuses the sensor, or it publishes data that is not what the real sensor would see.

    Fix: Follow SDFormat's description of `<sensor>`. Give angles in radians.
    """
    plugins = gazebo_plugins(facts.model)
    is_new = any(map(system_name, plugins)) and not any(map(classic_name, plugins))
    for link, sensor in needs(simulated_sensors(facts.model)):
        for at, cause, message in (
            *_type(sensor, is_new),
            *_settings(sensor, SENSOR, sensor),
            *value_faults(sensor, slack),
        ):
            if cause == "number" and facts.model.traits.is_sdf:
                continue  # `input.numbers` reports it
            place = facts.place(*at.path)._replace(kind="sensor", name=sensor.name)
            yield fail([place, *carrier(facts, link)], message, cause=cause, group=at.tag, draw=link_marks(facts, link))


def _type(sensor: Element, is_new_gazebo: bool) -> Iterator[Fault]:
    kind, is_camera, is_lidar = sensor.get("type"), sensor.child("camera"), sensor.child("ray", "lidar")
    if not sensor.name and sensor.path[0] == "extensions":  # `input.sdf_elements` judges those of SDFormat
        yield sensor, "unnamed", "a `<sensor>` has no `name`, so Gazebo refuses the robot. Fix: add one."
    if not kind:
        yield sensor, "type", "it has no `type`, so Gazebo refuses it. Fix: add one."
    elif (meant := sdf_type(kind) or respelling(kind, (*CAMERAS, *LIDARS))) and meant != kind and kind not in _ALIASES:
        yield sensor, "type", f"Gazebo has no sensor of the type `{kind}`. Did you mean `{meant}`?"
    elif (kind in CAMERAS and is_lidar and not is_camera) or (kind in LIDARS and is_camera and not is_lidar):
        yield sensor, "type", f"its type is `{kind}`, but its settings are another sensor's. Fix: correct the type."
    elif is_new_gazebo and kind == "ray":
        yield sensor, "type", "the new Gazebo, which the plugins are for, has no `ray` sensor. Fix: use `gpu_lidar`."


def _settings(parent: Element, known: Elements, sensor: Element) -> Iterator[Fault]:
    given = {each.tag: each for each in parent.children()}
    for each in parent.children():
        first = parent.child(each.tag) if each.tag in known and each.tag not in _REPEATABLE else None
        if first and first.data != each.data:
            yield each, "repeated", f"it has a second `<{each.tag}>`, and only the first is read. Fix: remove one."
        elif known.get(each.tag):
            yield from _settings(each, known[each.tag], sensor)
        elif each.tag in known:
            yield from _value(each) if each.tag in _NUMBERS else _pose(each) if each.tag == "pose" else ()
        elif (meant := respelling(each.tag, known) or _short_word(each.tag, known)) and meant not in given:
            yield each, "misspelt", f"Gazebo ignores its `<{each.tag}>`. Fix: write `<{meant}>`."
        elif (home := home_of(each.tag, parent.tag, known, sensor.get("type"))) and not _is_also_in(sensor, home, each):
            message = f"Gazebo ignores `<{each.tag}>` in `<{parent.tag}>`. Fix: move it into `<{home}>`."
            yield each, "misspelt", message
    for ends in (ends for ends in _ENDS if ends[0] in known):
        low, high = (number_in(given.get(end)) for end in ends)
        if low is not None and high is not None and low > high:
            message = f"its `<{ends[0]}>` of {low:g} is above its `<{ends[1]}>` of {high:g}. Fix: swap them."
            yield given[ends[0]], "swapped", message


def _short_word(tag: str, known: Elements) -> str | None:
    """`<k4>` is no misspelling of `<k1>`."""
    return near_miss(tag, [word for word in known if 3 < len(word) < 7 and word.isalpha()])


def _is_also_in(sensor: Element, home: str, setting: Element) -> bool:
    """Whether the same value is given where Gazebo reads it, so that nothing is lost."""
    there = (each for parent in sensor.walk() if parent.tag == home for each in parent.children(setting.tag))
    return any(each.data == setting.data for each in there)


def _value(setting: Element) -> Iterator[Fault]:
    number = number_in(setting)
    if number is None and setting.text and setting.text.lower().lstrip("+-") != "inf":
        yield (
            setting,
            "number",
            f"its `<{setting.tag}>` is `{setting.text[:60]}`, which is not a number. Fix: correct it.",
        )
    elif number and setting.tag in ("horizontal_fov", *_ENDS[0]) and abs(number) > 2.05 * pi:
        message = f"its `<{setting.tag}>` of {number:g} looks like degrees. Fix: use {radians(number):.4g}."
        yield setting, "degrees", message


def _pose(pose: Element) -> Iterator[Fault]:
    numbers = [number_in(word) for word in pose.text.split()]
    if numbers and (None in numbers or len(numbers) != (7 if pose.get("rotation_format") == "quat_xyzw" else 6)):
        yield (
            pose,
            "number",
            f"its `<pose>` is `{pose.text[:60]}`, which is not six numbers. Fix: give x, y, z and rpy.",
        )
    elif any(abs(each or 0) > 2.05 * pi for each in numbers[3:]) and pose.get("degrees") != "true":
        yield pose, "degrees", "the angles in its `<pose>` look like degrees. Fix: give them in radians."
