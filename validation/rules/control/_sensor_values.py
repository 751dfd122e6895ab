"""Finds the values of a Gazebo sensor that contradict each other, or that leave it without data."""

import re
from collections.abc import Iterator
from math import tan, tau
from posixpath import dirname

from ....core.wording import suggestion
from ....model.extensions import Element, number_in
from ._common import Fault

_WIDEST_PINHOLE = 2.5  # radians; a wider lens is a fisheye, whose focal length follows another formula
_BAYER = tuple(f"BAYER_{order}8" for order in ("RGGB", "BGGR", "GBRG", "GRBG"))
_NOISES = ("gaussian", "gaussian_quantized", "none", "custom")
_CHOICES = {
    "format": (
        *("L8", "L16", "R8G8B8", "B8G8R8", "R16G16B16", "R_FLOAT16", "R_FLOAT32", "RGB_FLOAT16", "RGB_FLOAT32"),
        *_BAYER,
        *("L_INT8", "L_INT16", "RGBA_INT8", "BGRA_INT8", "RGB_UINT16"),
        *(f"{order}_INT{bits}" for order in ("RGB", "BGR") for bits in (8, 16, 32)),
    ),
    "measure_direction": ("parent_to_child", "child_to_parent"),
    "localization": ("ENU", "NED", "NWU", "GRAV_UP", "GRAV_DOWN", "CUSTOM"),
}


def value_faults(sensor: Element, slack: float) -> Iterator[Fault]:
    yield from _choices(sensor)
    yield from _noises(sensor)
    for topic in (each for each in sensor.children("topic") if re.search(r"\s", each.text)):
        yield topic, "choice", f"its topic `{topic.text[:60]}` has a space, which ROS refuses. Fix: use `_`."
    for rays in sensor.children("ray", "lidar"):
        for sweep in rays.descendants("horizontal"):
            yield from _sweep(sweep)
    for camera in sensor.children("camera"):
        yield from _intrinsics(sensor, camera, slack)
        for near in (each for clip in camera.children("clip") for each in clip.children("near")):
            if (limit := number_in(near)) is not None and limit <= 0:
                yield (
                    near,
                    "empty",
                    f"its `<near>` is {limit:g}, but a camera needs more than 0. Fix: give 0.01 or more.",
                )
        yield from _info_topic(sensor, camera)


def _choices(sensor: Element) -> Iterator[Fault]:
    for part in sensor.children("camera", "imu", "force_torque"):
        for each in (each for each in part.walk() if each.tag in _CHOICES and each.text):
            if each.text not in (allowed := _CHOICES[each.tag]):
                advice = suggestion(each.text, allowed) or f" Fix: use a value such as `{allowed[0]}`."
                yield each, "choice", f"Gazebo knows no `<{each.tag}>` called `{each.text[:40]}`.{advice}"


def _noises(sensor: Element) -> Iterator[Fault]:
    for noise in (each for part in sensor.children() if part.tag != "plugin" for each in part.descendants("noise")):
        kind = noise.get("type") or (child.text if (child := noise.child("type")) else "")
        if kind and kind not in _NOISES:
            advice = suggestion(kind, _NOISES) or " Fix: write `gaussian`."
            yield noise.child("type") or noise, "choice", f"Gazebo knows no noise called `{kind[:40]}`.{advice}"


def _sweep(sweep: Element) -> Iterator[Fault]:
    samples, resolution, low, high = map(sweep.child, ("samples", "resolution", "min_angle", "max_angle"))
    count, share = number_in(samples), number_in(resolution)
    if resolution and count and share and count * share < 1:
        message = f"{count:g} samples times a resolution of {share:g} is less than one reading in a scan."
        yield resolution, "empty", f"{message} Fix: set the `<resolution>` to 1."
    elif low and count and count > 3 and (start := number_in(low)) is not None and start == number_in(high):
        message = f"all its {count:g} rays point at {start:g} rad."
        yield low, "empty", f"{message} Fix: give the two ends of the scan as `<min_angle>` and `<max_angle>`."
    elif low and 1.2 * tau < (span := (number_in(high) or 0) - (number_in(low) or 0)) < 2.1 * tau:
        message = f"its scan covers {span:.3g} rad, which is more than a full turn."
        yield low, "turns", f"{message} Fix: scan from -3.14159 to 3.14159."


def _intrinsics(sensor: Element, camera: Element, slack: float) -> Iterator[Fault]:
    image, lens = camera.child("image"), camera.child("lens")
    width, height = (number_in(image and image.child(side)) for side in ("width", "height"))
    view, kind = number_in(camera.child("horizontal_fov")), lens and lens.child("type")
    if not (width and height and view and 0 < view < _WIDEST_PINHOLE) or (kind and kind.text != "gnomonical"):
        return
    focal = width / 2 / tan(view / 2)
    # A calibration moves the principal point more than the focal length.
    expected = {"fx": (focal, slack), "cx": (width / 2, 4 * slack), "cy": (height / 2, 4 * slack)}
    expected |= {"focalLength": expected["fx"], "Cx": expected["cx"], "Cy": expected["cy"]}
    for holder in (*camera.descendants("intrinsics"), *sensor.children("plugin")):
        for each in holder.children(*expected):
            (wanted, allowed), given = expected[each.tag], number_in(each)
            if given and abs(given / wanted - 1) > allowed:  # the plugin computes a value of 0 itself
                image_size = f"{width:g} × {height:g} pixels and a field of view of {view:.4g} rad"
                message = f"its `<{each.tag}>` is {given:g}, but {image_size} give {wanted:.1f}."
                yield each, "intrinsics", f"{message} Fix: make them agree."


def _info_topic(sensor: Element, camera: Element) -> Iterator[Fault]:
    pairs = [(each.child("imageTopicName"), each.child("cameraInfoTopicName")) for each in sensor.children("plugin")]
    pairs += [(sensor.child("topic"), camera.child("camera_info_topic"))] * (sensor.get("type") == "camera")
    for images, info in ((images, info) for images, info in pairs if images and info):
        own, beside = dirname(info.text.strip("/")), images.text.strip("/").removesuffix("/compressed")
        if "/" in beside and own and not f"/{own}".endswith((f"/{beside}", f"/{dirname(beside)}")):
            message = f"it publishes its images on `{images.text}`, but its camera info on `{info.text}`."
            yield info, "info_topic", f"{message} Fix: use `{dirname(images.text)}/camera_info`."
