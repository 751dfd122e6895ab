"""Where the drive controllers and Gazebo's drive plugins expect each wheel and steering joint to be."""

from typing import Any, NamedTuple

from ..core.cases import Place
from ..model.document import Model
from ..model.extensions import Element, plugin_place
from .drives import Claim, claim_of, claims_of, drive_plugins, lists_right_first, setting_place
from .facts import Facts, fact


class Role(NamedTuple):
    joint: str
    words: str  # of the setting that names the joint, such as "front_left_joint"
    place: Place


class Layout(NamedTuple):
    name: str
    roles: list[Role]
    wheelbase: Claim | None
    reach: Claim | None = None  # of a mecanum drive: half the wheelbase plus half the track


@fact
def layouts(facts: Facts[Model]) -> list[Layout]:
    found = [_of_plugin(facts.model, each) for each in drive_plugins(facts.model)]
    found += [_of_controller(each) for each in facts.model.observed.get("controllers", ())]
    return [each for each in found if len(each.roles) > 2 or (each.roles and each.wheelbase)]


def _of_plugin(model: Model, plugin: Element) -> Layout:
    joints = (each for each in plugin.children() if each.tag.lower().endswith("joint"))
    roles = [Role(each.text, each.tag.lower(), plugin_place(model, plugin, each)) for each in joints]
    return Layout(plugin.name, roles, next(iter(claims_of(model, plugin, "wheel_base", "wheelbase")), None))


def _of_controller(controller: dict[str, Any]) -> Layout:
    roles = []
    for each in controller["joints"]:
        listed = [other for other in controller["joints"] if other["key"] == each["key"]]
        side = ("right", "left")[each is not listed[0]] if lists_right_first(controller) and len(listed) == 2 else ""
        if any(word in each["key"] for word in ("wheel", "traction", "steering")):
            roles.append(Role(each["name"], f"{each['key']} {side}", setting_place(controller, each["line"])))
    wheelbase = claim_of(controller, "wheelbase", "wheel_base", "wheel_separation_x")
    reach = claim_of(controller, "kinematics.sum_of_robot_center_projection_on_X_Y_axis")
    return Layout(controller["name"], roles, wheelbase, reach)
