"""A model's sensors as Webots devices. Cameras and lidars look along +x of the sensor's pose, with +z up."""

from math import pi, radians
from typing import Any

from ...core.constraints.interpreter import sensor_type_key
from ...model.dictionary import entries
from ..bundle import Bundle
from .printer import Out, node, placement

_PLAIN = {
    "gps": "GPS",
    "navsat": "GPS",
    "nodeposition": "GPS",
    "noderotation": "InertialUnit",
    "nodeangularvelocity": "Gyro",
    "magnetometer": "Compass",
    "altimeter": "Altimeter",
}
_CAMERAS = ("camera", "depth", "depthcamera", "rgbdcamera")
_LIDARS = ("ray", "lidar", "gpulidar", "gpuray", "rotatingray", "multilevellaserrangefinder")


def devices_by_link(bundle: Bundle) -> dict[str, list[Out]]:
    devices: dict[str, list[Out]] = {}
    for key, sensor in entries(bundle.model, "sensors"):
        name, kind = str(sensor.get("name") or key), sensor_type_key(str(sensor.get("type")))
        made = _devices(kind, name, sensor) if str(sensor.get("link")) in bundle.model["links"] else []
        where = placement(sensor["pose"]["matrix"]) if "pose" in sensor else {}
        devices.setdefault(str(sensor.get("link")), []).extend(Out(each.type, where | each.fields) for each in made)
        if not made and kind != "jointposition":  # every joint has a PositionSensor anyway
            bundle.notes.append(f"The sensor `{name}` is left out: no Webots device is written for its type or place.")
    return devices


def _devices(kind: str, name: str, sensor: dict[str, Any]) -> list[Out]:
    if kind in _PLAIN:
        return [node(_PLAIN[kind], name=name)]
    if kind in ("imu", "nodeimu", "inertialmeasurementunit"):
        parts = (("InertialUnit", ""), ("Gyro", " gyro"), ("Accelerometer", " accelerometer"))
        return [node(device, name=name + suffix) for device, suffix in parts]
    width, height, across = _count(sensor, "width"), _count(sensor, "height"), _angle(sensor, "opening_width")
    far = _number(sensor, "max_distance")
    if kind in _CAMERAS:
        optics = {"fieldOfView": across, "width": width, "height": height}
        has_depth = kind != "camera" or sensor.get("depth_image")
        depth = [node("RangeFinder", name=f"{name} depth", **optics, maxRange=far or 10.0)] if has_depth else []
        return [node("Camera", name=name, **optics), *depth]
    if kind in _LIDARS:
        rays = width or _count(sensor, "num_rays_horizontal")
        layers = height or _count(sensor, "lasers") or _count(sensor, "num_rays_vertical") or 1
        lidar = node(
            "Lidar",
            name=name,
            horizontalResolution=rays,
            fieldOfView=across
            or _angle(sensor, "horizontal_opening_angle")
            or (2 * pi if "rotating" in kind else None),
            verticalFieldOfView=_angle(sensor, "opening_height") or _angle(sensor, "vertical_opening_angle"),
            numberOfLayers=layers,
            minRange=_number(sensor, "min_distance"),
            maxRange=far or 10.0,
        )
        return [lidar]
    return []


def _number(sensor: dict[str, Any], key: str) -> float | None:
    value = sensor.get(key)
    return value if isinstance(value, int | float) and value > 0 else None


def _count(sensor: dict[str, Any], key: str) -> int | None:
    return round(_number(sensor, key) or 0) or None


def _angle(sensor: dict[str, Any], key: str) -> float | None:
    """Phobos has cameras in degrees and scanners in radians; no opening is more than a full turn."""
    value = _number(sensor, key)
    return radians(value) if value and value > 2 * pi + 0.01 else value
