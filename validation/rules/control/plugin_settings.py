"""The rule `control.plugin_settings`."""

import re
from collections.abc import Iterator

from ....core.cases import excused, fail
from ....core.data_paths import section
from ....core.spelling import near_miss, respelling, rewording
from ....model.extensions import Element, extensions, number_in, plugin_place, simulated_sensors
from ...rule import Cases, RobotFacts, needs, rule
from . import _plugin_types as known
from ._common import Fault, carrier, link_marks

_FILES = {
    *(f"libgazebo_ros_{name}.so" for name in (*known.ROS1, *known.ROS2, "f3d", "force", "video", "gps")),
    *("libgazebo_ros2_control.so", "libgz_ros2_control-system.so", "libign_ros2_control-system.so"),
    *("gz_ros2_control-system", "ign_ros2_control-system"),
    *(f"{project}-{name}-system" for project in ("gz-sim", "ignition-gazebo") for name in known.SYSTEMS),
}
_ROS2_CONTROL_CLASSES = ("gz_ros2_control::GazeboSimROS2ControlPlugin", "ign_ros2_control::IgnitionROS2ControlPlugin")
_NEW_ROS2_CONTROL = re.compile("(gz|ign)_ros2_control-system")
_SIZES = ("wheelDiameter", "wheel_diameter", "wheel_radius")  # `control.drive` judges these


@rule(
    "control.plugin_settings",
    "warning",
    causes={
        "file": "Plugin's file name is misspelt",
        "incomplete": "Plugin lacks its name, its file or its parameters",
        "repeated": ("Plugin's parameter is given twice", "The plugin uses the first value."),
        "same_joint": ("Plugin names one joint twice", "The joint that was meant is not driven or not published."),
        "remapping": ("Plugin's remapping is malformed", "ROS 2 refuses the arguments of the plugin's node."),
        "class": "Plugin's name is not the class in its file",
        "other_version": "Plugin is for the other version of ROS",
        "sensor_type": "Plugin does not fit its sensor",
        "topic": ("Plugin publishes two outputs on one topic", "Subscribers get both, mixed."),
        "doubled": ("Camera's name is twice in its topic", "Nothing arrives on the topic that was meant."),
        "rate": ("Camera plugin is slower than its sensor", "Most images have no camera info, so they are dropped."),
        "misspelt": ("Plugin ignores a parameter", "The plugin uses its default instead."),
    },
)
def plugin_settings(facts: RobotFacts) -> Cases:
    """A standard Gazebo plugin is misspelt, is incomplete, is on the wrong kind of sensor, has a malformed remapping,
    repeats a parameter or a joint, or has one that it reads only under another name, such as ROS 1's `frameName` in ROS
    2. Or a camera plugin has one topic for two outputs, its own name twice in a topic, or, for a depth camera, a lower
    rate than its sensor. A plugin of ROS 1 in a ROS 2 package is a note if no other plugin has been ported either.

    Why: Gazebo starts without the plugin, so the robot publishes nothing or does not move.

    Fix: Use the names from the plugin's documentation for your version of ROS and Gazebo.
    """
    owners = [(block.get("reference"), block) for block in extensions(facts.model, "gazebo")]
    owners += simulated_sensors(facts.model)
    plugins = needs([(link, owner, plugin) for link, owner in owners for plugin in owner.children("plugin")])
    is_ported = any(_is_for_ros2(plugin) for *_, plugin in plugins)
    version = facts.model.observed.get("ros_version") or (2 if is_ported else None)
    for link, owner, plugin in plugins:
        for at, cause, message in [*_identity(plugin, owner, version)] or [
            *_parameters(plugin, version),
            *_outputs(plugin, owner),
            *_repeated_joints(plugin),
        ]:
            places = [plugin_place(facts.model, plugin, each) for each in (at, plugin)]
            places += [facts.place(*owner.path)._replace(kind="sensor", name=owner.name)] * (cause == "sensor_type")
            places += carrier(facts, link)
            case = fail(places, message, cause=cause, group=plugin.get("filename"), draw=link_marks(facts, link))
            is_unported = version == 2 and not is_ported and known.classic_name(plugin)
            yield excused(case, "no plugin is written for ROS 2, so they may be unused" if is_unported else None)


def _is_for_ros2(plugin: Element) -> bool:
    name = known.classic_name(plugin)
    has_own = any(each.tag in known.ROS2.get(name, "").split() for each in plugin.children())
    is_new = (name in known.ROS2 and name not in known.ROS1) or "ros2_control" in plugin.get("filename")
    return bool(plugin.child("ros") or has_own or is_new or known.system_name(plugin))


def _identity(plugin: Element, owner: Element, version: int | None) -> Iterator[Fault]:
    file, name, system = plugin.get("filename"), known.classic_name(plugin), known.system_name(plugin)
    if lacking := next((key for key in ("filename", "name") if key not in section(plugin.data, "attributes")), None):
        yield plugin, "incomplete", f"a `<plugin>` has no `{lacking}`, which SDFormat requires. Fix: add it."
    elif system in known.SYSTEMS:
        wanted = known.SYSTEMS[system][0]
        if plugin.name not in (f"{space}::systems::{wanted}" for space in ("gz::sim", "ignition::gazebo")):
            space = "gz::sim" if "gz-sim" in file else "ignition::gazebo"
            yield plugin, "class", f'`{file}` has no such class. Fix: write `name="{space}::systems::{wanted}"`.'
    elif _NEW_ROS2_CONTROL.search(file) and plugin.name not in _ROS2_CONTROL_CLASSES:
        wanted = _ROS2_CONTROL_CLASSES["ign_ros2" in file]
        yield plugin, "class", f'`{file}` has no such class. Fix: write `name="{wanted}"`.'
    elif _NEW_ROS2_CONTROL.search(file) and not plugin.child("parameters"):
        yield plugin, "incomplete", "it has no `<parameters>`, so it does not start. Fix: name the controllers' file."
    elif meant := near_miss(file, _FILES):
        yield plugin, "file", f"Gazebo has no plugin `{file}`. Did you mean `{meant}`?"
    elif version == 2 and name in known.IN_ROS2_INSTEAD:
        yield plugin, "other_version", f"ROS 2 has no `{file}`. Fix: use `{known.IN_ROS2_INSTEAD[name]}`."
    elif (types := known.SENSOR_TYPES.get(name)) and owner.get("type") not in types:
        found = f"a `{owner.get('type')}` sensor" if owner.tag == "sensor" else "no sensor"
        message = f"`{file}` needs a `{types[0]}` sensor, but is in {found}. Fix: change the plugin or the sensor."
        yield plugin, "sensor_type", message


def _parameters(plugin: Element, version: int | None) -> list[Fault]:
    name, given = known.classic_name(plugin), {each.tag for each in plugin.children()}
    is_ros2 = version == 2 if version else _is_for_ros2(plugin)
    classic = (known.ROS2 if is_ros2 else known.ROS1).get(name, "")
    of_system = known.SYSTEMS.get(known.system_name(plugin), ("", ""))[1]
    read = (classic or of_system or known.OTHERS.get(plugin.get("filename"), "")).split()
    found: list[Fault] = []
    for each in (each for each in plugin.children() if read and each.tag not in read and each.tag not in _SIZES):
        meant = _meant(each, read)
        if meant and meant not in given and not _is_neutral(each):
            found.append((each, "misspelt", f"it does not read `<{each.tag}>`. Fix: write `<{meant}>`."))
        elif is_ros2 and classic and each.tag in known.REMAPPED_IN_ROS2 and "ros" not in given and each.text.strip("/"):
            message = f"it does not read `<{each.tag}>` in ROS 2. Fix: use `<namespace>` or `<remapping>` in `<ros>`."
            found.append((each, "misspelt", message))
    required = known.REQUIRED[(2 if is_ros2 else 1) if name else None].get(name or known.system_name(plugin), "")
    if not found and (lacking := [tag for tag in required.split() if tag not in given]):
        found.append((plugin, "incomplete", f"it has no `<{lacking[0]}>`, so it does not start. Fix: add that."))
    for each in plugin.children(*read) if classic and not is_ros2 else ():
        if (first := plugin.child(each.tag)) and first.text != each.text:
            found.append((each, "repeated", f"it has a second `<{each.tag}>`, which is not read. Fix: remove one."))
    for each in (each for ros in plugin.children("ros") for each in ros.children("remapping")):
        if each.text and not re.fullmatch(r"\S+:=\S+", each.text):
            found.append((each, "remapping", f"its remapping is `{each.text[:60]}`. Fix: write it as `from:=to`."))
    return found


def _meant(parameter: Element, read: list[str]) -> str | None:
    others = (name for name in known.RENAMED.get(parameter.tag.lower().replace("_", ""), ()) if name in read)
    is_switch = parameter.text.lower() in ("true", "false")  # two switches of similar names do different things
    return respelling(parameter.tag, read) or next(others, None if is_switch else rewording(parameter.tag, read))


def _repeated_joints(plugin: Element) -> Iterator[Fault]:
    """A drive or a publisher of joint states takes each joint once."""
    seen: set[str] = set()
    is_standard = re.search(r"drive|steering|joint.state", known.classic_name(plugin) or known.system_name(plugin))
    for each in (each for each in plugin.children() if is_standard and re.search(r"(?i)joint(_?name)?$", each.tag)):
        for name in re.findall(r"[^\s,]+", each.text):
            is_shared = known.classic_name(plugin) == "skid_steer_drive"  # a robot of two wheels names each twice
            if name in seen and not is_shared:
                yield each, "same_joint", f"it names the joint `{name}` twice. Fix: name the joint that was meant."
            seen.add(name)


def _outputs(plugin: Element, sensor: Element) -> Iterator[Fault]:
    if "imageTopicName" not in (read := known.ROS1.get(known.classic_name(plugin), "")):
        return
    seen: dict[str, Element] = {}
    for each in plugin.children("imageTopicName", "depthImageTopicName", "pointCloudTopicName", "cameraInfoTopicName"):
        if each.text and (first := seen.setdefault(each.text, each)).tag != each.tag:
            message = f"its `<{first.tag}>` and its `<{each.tag}>` are both `{each.text}`. Fix: rename one."
            yield from ((at, "topic", message) for at in (first, each))
    camera = name.text.strip("/") if (name := plugin.child("cameraName")) else ""
    for each in (each for each in seen.values() if camera and each.text.startswith(f"{camera}/")):
        message = f"it puts its `<cameraName>` before each topic, so it publishes on `{camera}/{each.text}`."
        yield each, "doubled", f"{message} Fix: write `{each.text.removeprefix(f'{camera}/')}`."
    # The plugin of a depth camera publishes every image, and its rate limits only the camera info.
    for setting in plugin.children("updateRate") if "depthImageTopicName" in read else ():
        if 0 < (own := number_in(setting) or 0) <= (rate := number_in(sensor.child("update_rate")) or 0) / 2:
            message = f"it publishes the camera info at {own:g} Hz, but the images at the sensor's {rate:g} Hz."
            yield setting, "rate", f"{message} Fix: set its `<updateRate>` to 0."


def _is_neutral(parameter: Element) -> bool:
    """An offset, a noise or a rate of zero is the default anyway, and so are the usual topics of a drive."""
    return parameter.text.strip("0. \t\n") in ("", "cmd_vel", "odom")
