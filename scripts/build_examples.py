"""Builds the example scenes with kinelint's own mark-up operators: `python scripts/build_examples.py [FOLDER]`.

The committed files are built with bpy 4.2, so that every supported Blender opens them without a warning.
"""

import os
import sys
from math import pi
from pathlib import Path
from typing import Any

import bpy as blender
from mathutils import Euler

import kinelint
from kinelint.operators.base import select_only
from kinelint.scene.properties import role_of
from kinelint.scene.write_scene import write_sheet

bpy: Any = blender
Point = tuple[float, float, float]
COLOURS = {"shell": (0.75, 0.77, 0.8), "dark": (0.08, 0.09, 0.11), "accent": (0.05, 0.3, 0.55)}
ROVER_SHEET = """\
version: 1
chassis:
  type: differential
  links: [base_link]
  connectors:
    left: {mount: drive}
    right: {mount: drive}
    tail: {mount: free}
    bay: {}
    deck: {}
    nose: {}
parts:
  left_motor: {kind: motor, links: [left_motor], glue: chassis.left, connectors: {shaft: {}},
               driver: bridge, supply: pack, voltage: {min: 6, max: 13, rated: 12}, stall_current: 1.6}
  right_motor: {kind: motor, links: [right_motor], glue: chassis.right, connectors: {shaft: {}},
                driver: bridge, supply: pack, voltage: {min: 6, max: 13, rated: 12}, stall_current: 1.6}
  left_wheel: {kind: wheel, type: standard, links: [left_wheel], glue: left_motor.shaft}
  right_wheel: {kind: wheel, type: standard, links: [right_wheel], glue: right_motor.shaft}
  caster: {kind: wheel, type: caster, links: [caster], glue: chassis.tail}
  pack: {kind: battery, links: [pack], glue: chassis.bay, voltage: {nominal: 11.1, min: 9.9, max: 12.6}}
  bridge: {kind: driver, links: [bridge], glue: chassis.deck, supply: pack, voltage: {min: 5, max: 24},
           channels: 2, channel_current: 3}
  sonar: {kind: range_sensor, links: [sonar], glue: chassis.nose, range: 1.5, field_of_view: 0.1}
task: {spin: [left, right], advance: 0.3}
"""


def _painted(colour: str) -> Any:
    if colour not in bpy.data.materials:
        bpy.data.materials.new(colour).diffuse_color = (*COLOURS[colour], 1)
    bpy.context.object.active_material = bpy.data.materials[colour]
    return bpy.context.object


def box(size: Point, at: Point, colour: str = "shell") -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=at, scale=size, calc_uvs=False)
    return _painted(colour)


def drum(radius: float, length: float, at: Point, colour: str = "dark", upright: bool = False) -> Any:
    turn = (0 if upright else pi / 2, 0, 0)
    bpy.ops.mesh.primitive_cylinder_add(radius=radius, depth=length, location=at, rotation=turn, calc_uvs=False)
    bpy.context.object.data.shade_smooth()
    bpy.context.object.data.set_sharp_from_angle(angle=0.5)
    return _painted(colour)


def ball(radius: float, at: Point) -> Any:
    bpy.ops.mesh.primitive_uv_sphere_add(radius=radius, location=at, calc_uvs=False)
    bpy.context.object.data.shade_smooth()
    return _painted("dark")


def link(name: str, at: Point, shapes: list[Any], mass: float, parent: str = "", **joint: Any) -> Any:
    for number, shape in enumerate(shapes):
        shape.name = shape.data.name = f"{name}_visual{number or ''}"
    bpy.context.scene.cursor.location = at
    select_only(bpy.context, shapes)
    bpy.ops.kinelint.make_link(name=name, origin="CURSOR")
    bpy.ops.kinelint.add_collision(shape="COPY")
    bpy.ops.kinelint.set_mass(mass=mass)
    made = bpy.data.objects[name]
    if parent:
        select_only(bpy.context, [bpy.data.objects[parent], made])
        bpy.ops.kinelint.attach()
    if joint:
        select_only(bpy.context, [made])
        bpy.ops.kinelint.set_joint(name=joint.pop("joint", ""), **joint)
    return made


def hinge(name: str, axis: str, reach: float, effort: float) -> dict[str, Any]:
    return {"joint": name, "type": "revolute", "axis": axis, "lower": -reach, "upper": reach, "effort": effort}


def arm() -> Any:
    root = link("base", (0, 0, 0), [drum(0.09, 0.06, (0, 0, 0.03), upright=True)], 4)
    turret = [drum(0.06, 0.1, (0, 0, 0.11), "shell", upright=True)]
    link("turret", (0, 0, 0.06), turret, 1.5, "base", **hinge("waist", "Z", 2.8, 20))
    upper = [box((0.06, 0.06, 0.27), (0, 0, 0.35)), drum(0.05, 0.1, (0, 0, 0.2), "accent")]
    link("upper_arm", (0, 0, 0.2), upper, 1.8, "turret", **hinge("shoulder", "Y", 1.2, 40))
    fore = [box((0.22, 0.05, 0.05), (0.13, 0, 0.5)), drum(0.042, 0.09, (0, 0, 0.5), "accent")]
    link("forearm", (0, 0, 0.5), fore, 1.1, "upper_arm", **hinge("elbow", "Y", 0.9, 20))
    hand = [box((0.05, 0.1, 0.04), (0.305, 0, 0.5)), drum(0.03, 0.07, (0.26, 0, 0.5), "accent")]
    link("hand", (0.26, 0, 0.5), hand, 0.5, "forearm", **hinge("wrist", "Y", 1.4, 5))
    for side, y in (("left", 1), ("right", -1)):
        slide = {"type": "prismatic", "axis": "OTHER", "direction": (0, y, 0), "lower": -0.02, "upper": 0.01}
        finger = [box((0.07, 0.012, 0.025), (0.365, 0.03 * y, 0.5), "dark")]
        link(f"{side}_finger", (0.33, 0.03 * y, 0.5), finger, 0.05, "hand", **slide, effort=30, velocity=0.1)
    bpy.data.objects["right_finger"]["joint/mimic/joint"] = "left_finger_joint"
    return root


def faulty_arm() -> Any:
    root, objects = arm(), bpy.data.objects
    objects["forearm_inertial"]["inertia"][3] *= 3  # no body has such moments
    objects["hand_inertial"].location.z += 0.12  # the centre of mass is outside the hand
    objects["turret"]["joint/axis"] = (0.0, 0.0, 2.0)
    objects["turret"]["joint/limits/lower"], objects["turret"]["joint/limits/upper"] = -160.0, 160.0  # degrees
    objects["turret"].pose.bones[0].constraints["Limit Rotation"].use_limit_y = False
    objects["upper_arm"]["joint/limits/effort"] = 4.0  # too weak to hold the arm out
    select_only(bpy.context, [objects["forearm"]])
    bpy.ops.kinelint.set_joint(axis="Y", lower=-0.9, upper=2.2, effort=20)  # the hand reaches the turret
    bpy.data.objects.remove(objects["left_finger_collision"])
    return root


def rover() -> Any:
    root = link("base_link", (0, 0, 0), [box((0.3, 0.2, 0.03), (-0.06, 0, 0.085))], 0.9)
    for side, y in (("left", 1), ("right", -1)):
        motor, hub = (0, 0.07 * y, 0.05), (0, 0.125 * y, 0.05)
        link(f"{side}_motor", motor, [drum(0.02, 0.07, motor, "accent")], 0.2, "base_link")
        spin = {"type": "continuous", "axis": "Y", "effort": 1, "velocity": 20}
        link(f"{side}_wheel", hub, [drum(0.05, 0.03, hub)], 0.12, f"{side}_motor", **spin)
    for name, at, make, mass in (
        ("caster", (-0.17, 0, 0.035), lambda at: ball(0.035, at), 0.1),
        ("pack", (-0.12, 0, 0.115), lambda at: box((0.07, 0.11, 0.03), at, "accent"), 0.35),
        ("bridge", (-0.02, 0, 0.106), lambda at: box((0.06, 0.06, 0.012), at, "dark"), 0.04),
        ("sonar", (0.075, 0, 0.115), lambda at: box((0.02, 0.05, 0.03), at, "dark"), 0.02),
    ):
        link(name, at, [make(at)], mass, "base_link")
    root["model/name"] = "rover"
    write_sheet(root, ROVER_SHEET)
    return root


def _tidy_view(centre: Point, distance: float) -> None:
    select_only(bpy.context, [])
    bpy.context.scene.cursor.location = (0, 0, 0)
    for obj in bpy.data.objects:
        obj.hide_set(role_of(obj) == "collision")
    bpy.context.scene.render.filepath = "//"
    for screen in bpy.data.screens:
        for space in (space for area in screen.areas for space in area.spaces if space.type == "FILE_BROWSER"):
            if space.params:  # it would hold the builder's home folder
                space.params.directory = b"/" * 64
        for space in (area.spaces.active for area in screen.areas if area.type == "VIEW_3D"):
            space.region_3d.view_location, space.region_3d.view_distance = centre, distance
            space.region_3d.view_rotation = Euler((1.25, 0, 0.6)).to_quaternion()
            space.overlay.show_cursor = False
            space.show_region_ui, space.overlay.show_relationship_lines = True, False


def main(folder: Path) -> None:
    kinelint.register()
    for build, centre, distance in ((arm, 0.28, 1.5), (faulty_arm, 0.28, 1.5), (rover, 0.06, 0.8)):
        bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
        root = build()
        root["model/name"] = build.__name__
        root["model/description"] = f"An example {build.__name__.replace('_', ' ')}, built by kinelint's own script."
        root["model/webots/license"] = "Creative Commons Zero 1.0"
        root["model/webots/license_url"] = "https://creativecommons.org/publicdomain/zero/1.0/"
        root["model/webots/keywords"] = "robot/wheeled" if build is rover else "robot/arm"
        _tidy_view((distance / 7, 0, centre), distance)
        bpy.context.preferences.filepaths.save_version = 0
        bpy.ops.wm.save_as_mainfile(filepath=str(folder / f"{build.__name__}.blend"), compress=True, copy=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if sys.argv[1:] else Path(__file__).resolve().parents[1] / "examples")
    sys.stdout.flush()
    os._exit(0)  # the bpy module can hang while it shuts down
