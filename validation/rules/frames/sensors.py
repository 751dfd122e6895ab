"""The rule `frames.sensors`."""

import numpy as np

from ....analysis.kinematics import zero_frames
from ....analysis.proportions import robot_size
from ....analysis.tree import robot, tree
from ....core.cases import fail
from ....core.wording import distance
from ....geometry import marks
from ....model.extensions import number_in
from ...rule import Cases, RobotFacts, Threshold, needs, rule
from ._common import angle, stamped_sensors

_RAYS = ("ray", "gpu_ray", "lidar", "gpu_lidar")


@rule(
    "frames.sensors",
    "warning",
    causes={"elsewhere": "Sensor's data is stamped with a frame that is elsewhere"},
    slack=Threshold(0.03, "As a fraction of the robot's size. A frame may be anywhere within the sensor's housing."),
)
def sensors(facts: RobotFacts, slack: float) -> Cases:
    """A Gazebo sensor stamps its data with a frame on another moving link, or at another place than the sensor. For a
    laser, the direction counts too.

    Why: Gazebo measures from the sensor's pose, and ROS reads the data as if it came from the named frame. Obstacles
    then appear in the wrong place.

    Fix: Name the frame of the link that carries the sensor, and put any offset into that link's joint.
    """
    keys = robot(facts).keys
    for sensor, tag, link, stamped, pose in needs(list(stamped_sensors(facts))):
        kind, body, named = sensor.get("type"), tree(facts).body, zero_frames(facts)[stamped]
        gap, turn = float(np.linalg.norm(pose[:3, 3] - named[:3, 3])), angle(pose[:3, 0], named[:3, 0])
        if kind == "contact" and (body[stamped] == 0 or link == stamped):
            continue  # forces are converted into the named frame
        # Both cameras of a stereo pair use the left one's frame.
        is_stereo = (
            any(each.tag == "hackBaseline" and number_in(each) for each in sensor.walk()) and "stereo" in keys[link]
        )
        if body[stamped] != body[link]:
            fault = "which is on another moving link"
        elif (
            kind not in ("contact", "imu", "multicamera")
            and not is_stereo
            and gap > max(slack * robot_size(facts), 0.03)
        ):
            fault = f"which is {distance(gap)} away"
        elif kind in _RAYS and turn > 5:
            fault = f"which is turned {turn:.0f}° against it"
        else:
            continue
        setting = facts.place(*tag.path)._replace(kind="sensor", name=sensor.name)
        yield fail(
            [setting, *(facts.place("links", keys[each]) for each in dict.fromkeys((link, stamped)))],
            f"{'its `<pose>` moves it on' if sensor.child('pose') and link == stamped else 'it is on'} `{keys[link]}`, "
            f"but it stamps its data with `{keys[stamped]}`, {fault}. Fix: name a frame at the sensor's own pose.",
            cause="elsewhere",
            draw=[marks.point(named[:3, 3], keys[stamped]), marks.point(pose[:3, 3], sensor.name, "expected")],
        )
