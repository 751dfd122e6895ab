"""The rule `frames.odometry`."""

import re
from collections.abc import Iterator

from ....analysis.drives import setting_place
from ....analysis.tree import robot
from ....core.cases import Place, blocked, fail
from ....core.reasons import BROKEN_TREE
from ....model.extensions import gazebo_plugins, plugin_place
from ...rule import Cases, RobotFacts, needs, rule
from ..control._common import link_marks
from ..control._plugin_types import classic_name

_SWITCHES = ("publish_odom_tf", "publishOdomTF", "broadcastTF")
# The plugins that publish the transform by default. The tag of the base frame tells ROS 1 from ROS 2.
_ALWAYS = (("diff_drive", "robotBaseFrame"), ("planar_move", "robotBaseFrame"), ("planar_move", "robot_base_frame"))


@rule("frames.odometry", "warning", causes={"two_parents": "Odometry is published for a link that has a parent"})
def odometry(facts: RobotFacts) -> Cases:
    """A drive controller or a drive plugin publishes the transform from `odom` to a link that is not the robot's root,
    such as a `base_link` below `base_footprint`.

    Why: In TF a frame has one parent (REP 105). That link then has two, so it jumps between them, and the root is
    disconnected from the map.

    Fix: Name the root link as the base frame.
    """
    built = robot(facts)
    for name, place in needs([*_of_controllers(facts), *_of_plugins(facts)]):
        if not built.wiring.sound:
            yield blocked(place, BROKEN_TREE)
        elif built.index.get(name, 0) and built.keys[0] not in ("world", "odom", "map"):
            yield fail(
                [place, facts.place("links", name)],
                f"it publishes the transform from odometry to `{name}`, which already has a parent in the robot. "
                f"Fix: name the root link, `{built.keys[0]}`.",
                cause="two_parents",
                draw=link_marks(facts, name, built.keys[0]),
            )


def _of_controllers(facts: RobotFacts) -> Iterator[tuple[str, Place]]:
    for each in facts.model.observed.get("controllers", ()):
        settings = each["settings"]
        is_drive = re.match(r"(diff_drive|mecanum_drive|\w+_steering)_controller/", each["type"])
        if is_drive and settings.get("enable_odom_tf", {}).get("value") is not False:
            frame = settings.get("base_frame_id", {"value": "base_link", "line": each["line"]})
            yield str(frame["value"]), setting_place(each, frame["line"])._replace(kind="controller", name=each["name"])


def _of_plugins(facts: RobotFacts) -> Iterator[tuple[str, Place]]:
    for plugin in (each for each in gazebo_plugins(facts.model) if classic_name(each)):
        frame, switch = plugin.child("robot_base_frame", "robotBaseFrame"), plugin.child(*_SWITCHES)
        if frame and (switch.text.lower() in ("true", "1") if switch else (classic_name(plugin), frame.tag) in _ALWAYS):
            yield frame.text.strip("/"), plugin_place(facts.model, plugin, frame)
