"""The rule `control.plugin_settings`."""

from collections.abc import Iterator

from ....core.cases import excused, fail
from ....core.spelling import near_miss, respelling
from ....model.extensions import Element, extensions, simulated_sensors
from ...rule import Cases, RobotFacts, needs, rule
from . import _plugin_types as known
from ._common import carrier, link_marks

Fault = tuple[Element, str, str]  # the place, the cause and the message

_FILES = {
    *(f"libgazebo_ros_{name}.so" for name in (*known.ROS1, *known.ROS2, "f3d", "force", "video", "gps")),
    *("libgazebo_ros2_control.so", "libgz_ros2_control-system.so", "libign_ros2_control-system.so"),
    *("gz_ros2_control-system", "ign_ros2_control-system"),
    *(f"{project}-{name}-system" for project in ("gz-sim", "ignition-gazebo") for name in known.SYSTEMS),
}
_SIZES = ("wheelDiameter", "wheel_diameter", "wheel_radius")  # `control.drive` judges these


@rule(
    "control.plugin_settings",
    "warning",
    causes={
        "file": "Plugin's file name is misspelt",
        "class": "Plugin's name is not the class in its file",
        "other_version": "Plugin is for the other version of ROS",
        "sensor_type": "Plugin does not fit its sensor",
        "misspelt": ("Plugin ignores a parameter", "The plugin uses its default instead."),
    },
)
def plugin_settings(facts: RobotFacts) -> Cases:
    """A standard Gazebo plugin is misspelt, is on the wrong kind of sensor, or has a parameter that it reads only
    under another name, such as ROS 1's `frameName` in ROS 2. A plugin of ROS 1 in a ROS 2 package is a note if no other
    plugin has been ported either.

    Why: Gazebo starts without the plugin, so the robot publishes nothing or does not move.

    Fix: Use the names from the plugin's documentation for your version of ROS and Gazebo.
    """
    owners = [(block.get("reference"), block) for block in extensions(facts.model, "gazebo")]
    owners += simulated_sensors(facts.model)
    plugins = needs([(link, owner, plugin) for link, owner in owners for plugin in owner.children("plugin")])
    is_ported = any(_is_for_ros2(plugin) for *_, plugin in plugins)
    version = facts.model.observed.get("ros_version") or (2 if is_ported else None)
    for link, owner, plugin in plugins:
        for at, cause, message in [*_identity(plugin, owner, version)] or _parameters(plugin, version):
            places = [facts.place(*each.path)._replace(kind="plugin", name=plugin.name) for each in (at, plugin)]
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
    if system in known.SYSTEMS:
        wanted = known.SYSTEMS[system][0]
        if plugin.name not in (f"{space}::systems::{wanted}" for space in ("gz::sim", "ignition::gazebo")):
            space = "gz::sim" if "gz-sim" in file else "ignition::gazebo"
            yield plugin, "class", f'`{file}` has no such class. Fix: write `name="{space}::systems::{wanted}"`.'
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
    read = (classic or known.SYSTEMS.get(known.system_name(plugin), ("", ""))[1]).split()
    found: list[Fault] = []
    for each in (each for each in plugin.children() if read and each.tag not in read and each.tag not in _SIZES):
        meant = respelling(each.tag, read) or known.RENAMED_IN_ROS2.get(each.tag)
        if meant in read and meant not in given and not _is_neutral(each):
            found.append((each, "misspelt", f"it does not read `<{each.tag}>`. Fix: write `<{meant}>`."))
        elif is_ros2 and classic and each.tag in known.REMAPPED_IN_ROS2 and "ros" not in given and each.text.strip("/"):
            message = f"it does not read `<{each.tag}>` in ROS 2. Fix: use `<namespace>` or `<remapping>` in `<ros>`."
            found.append((each, "misspelt", message))
    return found


def _is_neutral(parameter: Element) -> bool:
    """An offset, a noise or a rate of zero is the default anyway."""
    return not parameter.text.strip("0. \t\n")
