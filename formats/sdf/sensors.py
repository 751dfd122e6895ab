"""The sensor types and parameters that SDFormat and the model dictionary share."""

import re
from math import degrees
from typing import NamedTuple


class Parameter(NamedTuple):
    path: str  # below `<sensor>`
    factor: float = 1.0  # from SDFormat's unit to the dictionary's
    is_count: bool = False


CAMERAS = ("camera", "depth", "depth_camera", "rgbd_camera", "thermal_camera", "wideanglecamera")
LIDARS = ("ray", "gpu_ray", "lidar", "gpu_lidar")
_OTHERS = (
    *("air_pressure", "air_speed", "altimeter", "boundingbox_camera", "contact", "custom", "force_torque", "gps"),
    *("imu", "logical_camera", "magnetometer", "multicamera", "navsat", "rfid", "rfidtag", "segmentation_camera"),
    *("sonar", "wireless_receiver", "wireless_transmitter"),
)
# By the dictionary's name, in lower case and without punctuation or a final "sensor". Gazebo has only the GPU lidar.
_TYPES = {name.replace("_", ""): name for name in (*CAMERAS, *_OTHERS)} | {
    **dict.fromkeys(("ray", "lidar", "gpuray", "gpulidar", "rangefinder", "rotatingray"), "gpu_lidar"),
    **{"multilevellaserrangefinder": "gpu_lidar", "nodeimu": "imu", "inertialmeasurementunit": "imu"},
    **{"gps": "navsat", "joint6dof": "force_torque", "nodecontact": "contact", "scanningsonar": "sonar"},
}


def sdf_type(name: str) -> str | None:
    """None if SDFormat has no such sensor."""
    if name in (*CAMERAS, *LIDARS, *_OTHERS):
        return name
    return _TYPES.get(re.sub(r"[^a-z0-9]", "", name.lower()).removesuffix("sensor"))


def parameters(kind: str, lidar_tag: str) -> dict[str, Parameter]:
    """A lidar's settings are in `<lidar>`, or in the older `<ray>`."""
    found = {"update_rate": Parameter("update_rate")}
    if kind in CAMERAS:
        found["opening_width"] = Parameter("camera/horizontal_fov", degrees(1))
        found |= {side: Parameter(f"camera/image/{side}", is_count=True) for side in ("width", "height")}
    elif kind in LIDARS:
        found["width"] = Parameter(f"{lidar_tag}/scan/horizontal/samples", is_count=True)
        found["height"] = Parameter(f"{lidar_tag}/scan/vertical/samples", is_count=True)
        found |= {f"{end}_distance": Parameter(f"{lidar_tag}/range/{end}") for end in ("min", "max")}
    return found
