"""Tells cheaply which families of rules have nothing to judge, so that their modules need not be imported."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.data_paths import section
from ..core.settings import Settings
from ..model.dictionary import entries, shape_entries
from ..model.document import Document, Model
from .plan import wants_simulation


class Precondition(NamedTuple):
    """If it does not hold, each of these rules is not applicable. With KINELINT_DEBUG=1, the engine verifies that."""

    holds: Callable[[Model], bool]
    rules: dict[str, str]  # by module in rules/: the last parts of their ids, or "" if the module is named for its rule


def _may_be_mobile(model: Model) -> bool:
    wheels = sum(joint.get("type") == "continuous" for _, joint in entries(model, "joints"))
    return model.get("build") is not None or wheels >= 2


def _has_settings(model: Model) -> bool:
    joints = (joint for _, joint in entries(model, "joints"))
    has_any = bool(model.get("extensions") or model.get("motors") or model.traits.is_mujoco)
    return has_any or any("extensions" in joint for joint in joints)


def _has_meshes(model: Model) -> bool:
    return any("filename" in section(shape, "geometry") for _, shape in shape_entries(model))


def _has_materials(model: Model) -> bool:
    return bool(model.get("materials")) or any(shape.get("material") for _, shape in shape_entries(model))


def _may_have_standard_frames(model: Model) -> bool:
    names = " ".join(section(model, "links")).lower()
    has_devices = bool(model.get("extensions") or model.get("sensors"))
    return has_devices or any(word in names for word in ("optical", "footprint", "tool0"))


def _may_have_grasp_frames(model: Model) -> bool:
    names = " ".join(section(model, "links")).lower()
    return any(word in names for word in ("grasp", "pinch", "tcp", "cent"))


def _may_have_sides(model: Model) -> bool:
    """A front link has an `f` in its name. A left and a right link differ only in that word, or in `l` and `r`."""
    names = [key.lower() for key in section(model, "links")]
    as_left = {name.replace("r", "l").replace("light", "left") for name in names}
    return len(as_left) < len(names) or any("f" in name for name in names)


_ASSEMBLY = """
    glue_on_connector one_part_per_connector wheel_mounts_filled wheel_type_matches_chassis legs_on_a_legged_chassis
    one_walker wheels_touch_one_plane feet_touch_the_ground links_clear_the_ground footprint_known
    parts_clear_each_other wheels_clear_other_parts axles_horizontal steering_declared
"""
_OF_EXTENSIONS = """
    interfaces transmission hardware controllers controller_settings moveit_controllers moveit_limits drive
    drive_layout plugins plugin_settings own_plugins sensor_settings gazebo_settings rotors
"""
_OF_MESHES = "found portable readable scale assignment solid budget"
PRECONDITIONS = (
    Precondition(
        _may_be_mobile,
        {
            **{f"assembly.{name}": "" for name in _ASSEMBLY.split()},
            "frames.heading": "",
            "symmetry.pattern": "",
            "build": "sheet",
            "statics": "mass_inside_the_wheel_contacts",
            "sensing": "range_clears_the_ground",
            "kinematics": "omni_wheels_span_the_plane spin_supported strafe_supported walk_supported "
            "gait_walks_the_feet tracks_state_their_travel",
            "power": "supply_voltage_accepted rated_voltage_in_supply driver_delivers_stall_current",
            "command": "driver_commands_its_motors driver_has_a_channel_for_each_motor",
        },
    ),
    Precondition(
        lambda model: "semantics" in model,
        {"semantics": "references part_attached joint_type aperture supporting_surface"},
    ),
    Precondition(
        lambda model: bool(model.get("extensions") or model.observed.keys() & {"companions", "sdf_sensors"}),
        {
            **{f"control.{name}": "" for name in _OF_EXTENSIONS.split()},
            **dict.fromkeys(("frames.odometry", "frames.sensors"), ""),
        },
    ),
    Precondition(
        _has_settings,
        dict.fromkeys(("control.range", "control.initial_value", "control.safety", "symmetry.settings"), ""),
    ),
    Precondition(_has_materials, {"material": "valid", "control.material_colours": ""}),
    Precondition(
        _may_have_standard_frames, dict.fromkeys(("frames.optical", "frames.footprint", "frames.industrial"), "")
    ),
    Precondition(_may_have_grasp_frames, {"frames.grasp": ""}),
    Precondition(lambda model: any("sites" in link for _, link in entries(model, "links")), {"symmetry.sites": ""}),
    Precondition(_may_have_sides, {"frames.sides": "", "symmetry.slips": ""}),
    Precondition(lambda model: "srdf" in model or "srdf" in model.observed, {"srdf": "groups neighbours"}),
    Precondition(
        _has_meshes,
        {
            "geometry.folds_through": "",
            **{f"mesh.{name}": "" for name in _OF_MESHES.split()},
        },
    ),
    Precondition(
        lambda model: any("mimic" in joint for _, joint in entries(model, "joints")),
        {"joint.mimic": "", "joint.gripper": ""},
    ),
    Precondition(
        lambda model: _has_meshes(model) or model.traits.is_sdf or model.traits.is_mujoco,
        {"geometry.links_meet": ""},
    ),
    Precondition(lambda model: "closures" in model, {"joint.loop": ""}),
    Precondition(
        lambda model: bool(model.get("configurations")) or "srdf" in model or "srdf" in model.observed,
        {"state": "limits targets self_collision srdf_names"},
    ),
    Precondition(lambda model: "hebi" in model.observed, {"hebi.model_joints": ""}),
)


def rule_ids(precondition: Precondition) -> dict[str, list[str]]:
    """The ids of its rules, by module."""
    return {
        module: [f"{module}.{name}" for name in names.split()] or [module]
        for module, names in precondition.rules.items()
    }


def idle_modules(document: Document, settings: Settings) -> dict[str, list[str]]:
    """The modules or whole families that need no import, each with the rules to report as not applicable."""
    if not isinstance(document, Model) or document.stopped_by or settings.profile or wants_simulation(settings):
        return {}
    idle: dict[str, list[str]] = {"simulation": [], "target": []}  # their rules would not be in the report at all
    if not document.traits.is_scene:
        idle["scene"] = []
    for precondition in PRECONDITIONS:
        ids = rule_ids(precondition)
        if not (precondition.holds(document) or any(id in document.noted for each in ids.values() for id in each)):
            idle |= ids
    return idle
