"""Finds the rules. A module is imported only when an input of its kind turns up."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from ..model.source_traits import Traits
from .rule import Rule, never_applies, rule

# The modules in rules/, in the order in which their findings are reported.
_ROBOT = """
    input urdfdom xacro scene constraints structure naming
    joint.type joint.parent joint.axis joint.limits joint.actuation joint.slips joint.mimic joint.gripper joint.loop
    pose
    inertia.mass inertia.physical inertia.density inertia.matches_geometry inertia.centre_of_mass
    inertia.balance
    joint.holds_gravity
    geometry.dimensions geometry.repeated geometry.overall_size geometry.has_collision
    geometry.collision_matches_visual geometry.wheel_axis geometry.links_meet geometry.self_collision
    geometry.joint_sweep geometry.folds_through
    mesh.found mesh.portable mesh.readable mesh.scale mesh.assignment mesh.solid mesh.budget
    symmetry.joint symmetry.inertial symmetry.shapes symmetry.product_signs symmetry.slips
    symmetry.settings symmetry.sites symmetry.pattern copies
    control.range control.initial_value control.interfaces control.safety control.transmission
    control.hardware control.controllers control.controller_settings control.moveit_controllers
    control.moveit_limits control.drive control.drive_layout control.plugins control.plugin_settings
    control.own_plugins control.sensor_settings control.material_colours control.gazebo_settings control.rotors
    frames.optical frames.sensors frames.footprint frames.odometry frames.industrial frames.sides frames.heading
    frames.grasp state srdf
    material build
    assembly.glue_on_connector assembly.one_part_per_connector assembly.wheel_mounts_filled
    assembly.wheel_type_matches_chassis assembly.legs_on_a_legged_chassis assembly.one_walker
    assembly.wheels_touch_one_plane assembly.feet_touch_the_ground assembly.links_clear_the_ground
    statics sensing
    assembly.footprint_known assembly.parts_clear_each_other assembly.wheels_clear_other_parts
    assembly.axles_horizontal assembly.steering_declared
    kinematics power command target semantics
    hebi.model_joints
    simulation.starts simulation.holds simulation.reaches simulation.follows simulation.settles simulation.drives
    waiver
"""
_HEBI = """
    hebi.syntax hebi.version hebi.unknown_key hebi.names hebi.families hebi.stray_quote
    hebi.path_style hebi.file_missing hebi.hrdf hebi.gains hebi.gains_default hebi.timing
    hebi.user_data hebi.dof_count hebi.gains_length hebi.plugins hebi.plugin_name
    hebi.plugin_type hebi.plugin_parameter
    waiver
"""
_PROTO = """
    webots.syntax webots.header webots.file_name webots.name_reserved webots.is_link
    webots.name_case webots.name_digits webots.license webots.tags webots.nondeterministic
    webots.documentation_url webots.keywords webots.description webots.pose_fields
    webots.translation_default webots.rotation_default webots.origin webots.enable_bounding_object
    webots.enable_physics webots.static_physics webots.mass_scale_field webots.unbounded_number
    webots.color_field webots.comment_is webots.comment_slot webots.comment_style
    webots.solid_name
    waiver
"""
FAMILIES = {"robot": _ROBOT.split(), "hebi": _HEBI.split(), "proto": _PROTO.split()}


@cache
def _rules_in(family: str) -> tuple[Rule, ...]:
    module = import_module(f".rules.{family}", __package__)
    return tuple(
        value
        for value in vars(module).values()
        if isinstance(value, Rule) and value.check.__module__ == module.__name__
    )


def rules_for(traits: Traits, idle: Mapping[str, list[str]] | None = None) -> list[Rule]:
    """The rules for one kind of source, in the order in which their findings are reported.

    The modules and families in `idle` are not imported. The ids under them get stand-ins, which never apply.
    """
    rules: list[Rule] = []
    for module in FAMILIES[traits.subject]:
        ids = idle.get(module, idle.get(module.partition(".")[0])) if idle else None
        rules += _rules_in(module) if ids is None else map(_stand_in, ids)
    return [rule for rule in rules if not rule.only or getattr(traits, rule.only)]


@cache
def _stand_in(id: str) -> Rule:
    return rule(id, "note", causes={})(never_applies)


def all_rules() -> dict[str, Rule]:
    return {rule.id: rule for families in FAMILIES.values() for family in families for rule in _rules_in(family)}
