"""Decides which findings on the readable part of a robot hold whatever the rest of it is."""

from dataclasses import replace

from ..core.cases import Case, note
from ..core.wording import count
from ..model.document import Model
from .rule import matches

# The rules and families that judge what is there, and not what is missing, or how the whole robot stands or collides.
_LOCAL = """
    input.numbers input.unknown_element input.stray_text input.urdf_version urdfdom xacro
    structure.names structure.copied naming pose mesh material symmetry
    joint.type joint.axis joint.limits joint.actuation joint.slips joint.mimic joint.gripper
    inertia.mass inertia.physical inertia.density inertia.matches_geometry inertia.centre_of_mass
    geometry.dimensions geometry.repeated geometry.collision_matches_visual geometry.wheel_axis
    control.range control.initial_value control.interfaces control.safety control.transmission control.hardware
    control.controller_settings control.moveit_controllers control.moveit_limits control.drive control.drive_layout
    control.plugins control.plugin_settings control.own_plugins control.sensor_settings control.material_colours
    control.gazebo_settings frames.optical frames.sensors frames.industrial
"""
# Their causes that something in the missing part could explain.
_DOUBTFUL = {
    "xacro.slips": ("unread", "redefined"),
    "xacro.branches": ("broken",),
    "pose.plausible": ("floating",),
    "material.valid": ("undefined",),
    "symmetry.settings": ("missing",),
    "joint.mimic": ("unknown_target",),
    "inertia.mass": ("massless",),
    "control.drive": ("no_grip",),
    "control.interfaces": ("left_out",),
    "control.hardware": ("simulator", "mimic"),
    "control.controller_settings": ("unknown_name",),
    "control.moveit_limits": ("unknown",),
    "control.plugins": ("unknown_joint", "unknown_link", "fixed_joint"),
    "control.gazebo_settings": ("contact", "caster"),
}


def is_local(rule: str) -> bool:
    return any(matches(rule, pattern) for pattern in _LOCAL.split())


def holds_for_the_whole(part: Model, rule: str, case: Case) -> bool:
    is_emptied = any(place.name in part.observed["emptied_links"] for place in case.places)
    return case.verdict == "fail" and not is_emptied and case.cause not in _DOUBTFUL.get(rule, ())


def as_provisional(case: Case) -> Case:
    """It is no error and has no fix, because a file that was not read may give a property another value."""
    if case.severity != "error":
        return replace(case, fix=None)
    return replace(case, severity="warning", fix=None, evidence={**case.evidence, "severity_in_full": "error"})


def scope_note(part: Model) -> Case:
    message = (
        f"only {count(len(part['links']), 'link')} of it could be checked, and only for the faults that do not depend "
        "on the rest of the robot."
    )
    return note(part.place(), message, cause="part_only", links=list(part["links"]))
