"""What the drive controllers and Gazebo's drive plugins claim about the wheels."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from ..core.cases import Place
from ..core.spelling import respelling
from ..model.document import Model
from ..model.extensions import Element, gazebo_plugins, number_in, plugin_place
from .facts import Facts, fact

_DRIVE_PLUGIN = re.compile(r"(?i)diff[_-]?drive|skid[_-]?steer|mecanum[_-]?drive|ackermann-?steering")
_STEERING_LIBRARY = re.compile(r"(ackermann|tricycle|bicycle)_steering_controller/")
_WHEEL_TAG = re.compile(r"(?:front_|back_)?(left|right)(?:_joint|(?:Front|Rear)?Joint)")

# What a plugin assumes if it is not told: the names and the values of its wheel size and its wheel separation.
_DEFAULTS = {
    r"libgazebo_ros_diff_drive\.so": (("wheelDiameter", 0.15), ("wheelSeparation", 0.34)),
    r"libgazebo_ros_skid_steer_drive\.so": (("wheelDiameter", 0.15), ("wheelSeparation", 0.4)),
    r"(lib)?(gz-sim|ignition-gazebo)\d*-diff-drive-system(\.so)?": (("wheel_radius", 0.2), ("wheel_separation", 1.0)),
}


class Claim(NamedTuple):
    value: float
    key: str  # the setting's name
    place: Place
    is_default: bool = False

    @property
    def title(self) -> str:
        return f"{'the default ' * self.is_default}`{self.key}`"


class Drive(NamedTuple):
    """Lengths are in metres, and None where the controller does not give them."""

    name: str
    place: Place
    left: tuple[str, ...]  # joints
    right: tuple[str, ...]
    radius: Claim | None  # halved, if the setting is a diameter
    separation: Claim | None
    separation_multiplier: float = 1.0
    left_radius_multiplier: float = 1.0
    right_radius_multiplier: float = 1.0
    may_swap_sides: bool = False  # Gazebo's ROS 1 plugin did so until Melodic, unless `legacyMode` was false
    ignored: tuple[tuple[Claim, str], ...] = ()  # settings under another plugin's name, with the name that is read


@fact
def drives(facts: Facts[Model]) -> list[Drive]:
    found = [drive for plugin in drive_plugins(facts.model) for drive in _of_plugin(facts.model, plugin)]
    found += [_of_controller(each) for each in facts.model.observed.get("controllers", ())]
    return [drive for drive in found if drive.left and drive.right]


def drive_plugins(model: Model) -> list[Element]:
    return [each for each in gazebo_plugins(model) if _DRIVE_PLUGIN.search(each.get("filename"))]


def claims_of(model: Model, plugin: Element, *tags: str) -> list[Claim]:
    return [
        _claim(each.tag, value, plugin_place(model, plugin, each))
        for each in plugin.children(*tags)
        if (value := number_in(each)) is not None
    ]


def _claim(key: str, value: float, place: Place, is_default: bool = False) -> Claim:
    return Claim(value / (2 if "diameter" in key.lower() else 1), key, place, is_default)


def _of_plugin(model: Model, plugin: Element) -> Iterator[Drive]:
    file = plugin.get("filename")
    sides: dict[str, list[str]] = {"left": [], "right": []}
    for child in plugin.children():
        if side := _WHEEL_TAG.fullmatch(child.tag):
            sides[side[1]].append(child.text)
    radii = claims_of(model, plugin, "wheel_radius", "wheel_diameter", "wheelDiameter", "wheelRadius")
    separations = claims_of(model, plugin, "wheel_separation", "wheelSeparation")
    is_ros1 = plugin.child("leftJoint", "leftFrontJoint") is not None
    read = "wheelDiameter" if is_ros1 else "wheel_diameter" if "gazebo_ros" in file else "wheel_radius"
    ignored: tuple[tuple[Claim, str], ...] = ()
    if re.search(r"libgazebo_ros_|(gz-sim|ignition-gazebo)\d*-", file) and all(each.key != read for each in radii):
        ignored, radii = tuple((each, read) for each in radii), []
    radii.sort(key=lambda each: each.key != read)
    size, separation = next((each for name, each in _DEFAULTS.items() if re.fullmatch(name, file)), (None, None))
    if size and separation and size[0] == read:
        radii = radii or _default(model, plugin, *size, "radius|diameter")
        separations = separations or _default(model, plugin, *separation, "sep[ae]ration")
    legacy = plugin.child("legacyMode")
    swaps = plugin.child("leftJoint") is not None and not (legacy and legacy.text.lower() in ("false", "0"))
    left, right, place = sides["left"], sides["right"], plugin_place(model, plugin, plugin)
    drive = Drive(plugin.name, place, tuple(left), tuple(right), None, None, 1, 1, 1, swaps, ignored)
    if len(left) == len(right) == len(radii) == len(separations) > 1 and len({each.value for each in radii}) > 1:
        for pair, radius in enumerate(radii):  # the ROS 2 plugin has numbers for each pair of wheels
            yield drive._replace(left=(left[pair],), right=(right[pair],), radius=radius, separation=separations[pair])
    else:
        yield drive._replace(radius=next(iter(radii), None), separation=next(iter(separations), None))


def _default(model: Model, plugin: Element, key: str, value: float, attempt: str) -> list[Claim]:
    """Nothing if a tag has the pattern `attempt`, because other checks report a wrong name or number."""
    if any(re.search(attempt, each.tag.lower()) or respelling(each.tag, (key,)) for each in plugin.children()):
        return []
    return [_claim(key, value, plugin_place(model, plugin, plugin), is_default=True)]


def setting_place(controller: dict[str, Any], line: int) -> Place:
    return Place("file", Path(controller["file"]).name, None, controller["file"], line)


def claim_of(controller: dict[str, Any], *keys: str) -> Claim | None:
    for key in keys:
        if (setting := controller["settings"].get(key)) and (value := number_in(setting["value"])) is not None:
            return Claim(value, key, setting_place(controller, setting["line"]))
    return None


def lists_right_first(controller: dict[str, Any]) -> bool:
    return bool(_STEERING_LIBRARY.match(controller["type"]))


def _of_steering_controller(controller: dict[str, Any]) -> Drive:
    """Earlier versions name the settings for the front and the rear."""
    axle = "front" if controller["settings"].get("front_steering", {}).get("value") is False else "rear"
    keys = ("traction_joints_names", f"{axle}_wheels_names")
    driven = tuple(each["name"] for each in controller["joints"] if each["key"] in keys)
    radius = claim_of(controller, "traction_wheels_radius", f"{axle}_wheels_radius")
    track = claim_of(controller, "traction_track_width", f"{axle}_wheel_track", "wheel_track")
    place = setting_place(controller, controller["line"])
    return Drive(controller["name"], place, driven[1:2], driven[:1], radius, track)


def _of_controller(controller: dict[str, Any]) -> Drive:
    if lists_right_first(controller):
        return _of_steering_controller(controller)
    claim = partial(claim_of, controller)

    def side(word: str) -> tuple[str, ...]:
        wheels = (each for each in controller["joints"] if "wheel" in each["key"] and "steer" not in each["key"])
        return tuple(dict.fromkeys(each["name"] for each in wheels if word in each["key"]))

    multipliers = (
        claim("wheel_separation_multiplier"),
        claim("left_wheel_radius_multiplier", "wheel_radius_multiplier"),
        claim("right_wheel_radius_multiplier", "wheel_radius_multiplier"),
    )
    separation, left, right = (each.value if each else 1.0 for each in multipliers)
    return Drive(
        controller["name"],
        setting_place(controller, controller["line"]),
        side("left"),
        side("right"),
        claim("wheel_radius", "kinematics.wheels_radius"),
        claim("wheel_separation", "wheel_separation_y"),
        separation,
        left,
        right,
    )
