"""A sound URDF, and one small change to it for each thing that a consumer may refuse, drop or change."""

import numpy as np
import trimesh

INERTIA = '<inertia ixx="0.0135" ixy="0" ixz="0" iyy="0.0135" iyz="0" izz="0.0003"/>'
INERTIAL = f'<inertial><origin xyz="0 0 0.2"/><mass value="1"/>{INERTIA}</inertial>'
ROD = '<box size="0.04 0.04 0.4"/>'
COLLISION = f'<collision><origin xyz="0 0 0.2"/><geometry>{ROD}</geometry></collision>'
VISUAL = COLLISION.replace("collision", "visual")
LIMIT = '<limit lower="-1" upper="1" effort="50" velocity="2"/>'
BASE = """<link name="base"><inertial><mass value="5"/><inertia ixx="0.02" ixy="0" ixz="0" iyy="0.02" iyz="0"
izz="0.03"/> </inertial><collision><geometry><box size="0.2 0.2 0.1"/></geometry></collision></link>"""
HEAD = f"""<robot name="arm">{BASE}
<link name="upper">{INERTIAL}{COLLISION}</link>
<joint name="shoulder" type="revolute"><parent link="base"/><child link="upper"/><origin xyz="0 0 0.08"/>
<axis xyz="0 1 0"/>{LIMIT}</joint>"""
TAIL = f"""<link name="fore">{INERTIAL}{COLLISION}</link>
<joint name="elbow" type="revolute"><parent link="upper"/><child link="fore"/><origin xyz="0 0 0.4"/>
<axis xyz="0 1 0"/>{LIMIT}</joint>
</robot>"""
TIP = """<link name="tip">{}</link><joint name="wrist" type="{}"><parent link="fore"/><child link="tip"/>
<origin xyz="0 0 0.4"/></joint></robot>"""
NO_MASS = '<inertial><mass value="0"/><inertia ixx="0" ixy="0" ixz="0" iyy="0" iyz="0" izz="0"/></inertial>'
LENS = f"""<link name="lens">{NO_MASS}</link>
<joint name="glue" type="fixed"><parent link="tip"/><child link="lens"/></joint></robot>"""
COMPILER = "<mujoco><compiler {}/></mujoco></robot>"
TRANSMISSION = """<transmission name="drive"><type>transmission_interface/SimpleTransmission</type>
<joint name="{}"/><actuator name="motor"/></transmission></robot>"""


def tail(*pairs):
    """With these replacements in the forearm and the elbow."""
    text = TAIL
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return HEAD + text


def added(text):
    return tail("</robot>", text if text.endswith("</robot>") else f"{text}</robot>")


def in_elbow(text):
    return tail("</joint>", f"{text}</joint>")


def mesh(name):
    return tail(ROD, f'<mesh filename="{name}"/>')


def visual_mesh(name):
    return tail(COLLISION, VISUAL.replace(ROD, f'<mesh filename="{name}"/>') + COLLISION)


def tensor(xx, yy, zz):
    return tail(INERTIA, f'<inertia ixx="{xx}" ixy="0" ixz="0" iyy="{yy}" iyz="0" izz="{zz}"/>')


SOUND = tail()
SCENARIOS = {
    "sound": SOUND,
    "no_gap_at_base": SOUND.replace("0 0 0.08", "0 0 0.05"),
    "ring_around_base": mesh("ring.obj")
    .replace('xyz="0 0 0.4"', 'xyz="0 0 -0.28"')
    .replace('ring.obj"', 'ring.obj" scale="10 10 1"'),
    "no_robot_name": SOUND.replace(' name="arm"', ""),
    "version": SOUND.replace('name="arm"', 'name="arm" version="2.0"'),
    "repeated_link": added('<link name="fore"/>'),
    "repeated_joint": tail('"elbow"', '"shoulder"'),
    "repeated_material": added('<material name="red"><color rgba="1 0 0 1"/></material>' * 2),
    "joint_named_as_link": tail('"elbow"', '"fore"'),
    "odd_name": tail('"elbow"', '"el bow"'),
    "unknown_parent": tail('parent link="upper"', 'parent link="uper"'),
    "two_roots": added(f'<link name="stray">{INERTIAL}</link>'),
    "two_parents": added('<joint name="again" type="fixed"><parent link="base"/><child link="fore"/></joint>'),
    "loop": added('<joint name="back" type="fixed"><parent link="fore"/><child link="base"/></joint>'),
    "unknown_type": tail('"revolute"', '"hinge"'),
    "floating": tail('"revolute"', '"floating"'),
    "planar": tail('"revolute"', '"planar"'),
    "fixed": added(TIP.format(INERTIAL, "fixed")),
    "no_limit": tail(LIMIT, ""),
    "no_effort": tail(' effort="50"', ""),
    "no_velocity": tail(' velocity="2"', ""),
    "continuous_no_effort": tail('"revolute"', '"continuous"', LIMIT, '<limit velocity="2"/>'),
    "zero_effort": tail('effort="50"', 'effort="0"'),
    "negative_effort": tail('effort="50"', 'effort="-50"'),
    "negative_velocity": tail('velocity="2"', 'velocity="-2"'),
    "no_lower": tail('lower="-1" ', ""),
    "swapped": tail('lower="-1" upper="1"', 'lower="1" upper="-1"'),
    "equal": tail('lower="-1" upper="1"', 'lower="0" upper="0"'),
    "excludes_zero": tail('lower="-1"', 'lower="0.5"'),
    "zero_axis": tail('xyz="0 1 0"', 'xyz="0 0 0"'),
    "empty_dynamics": in_elbow("<dynamics/>"),
    "friction": in_elbow('<dynamics friction="0.1"/>'),
    "negative_damping": in_elbow('<dynamics damping="-1"/>'),
    "mimic": in_elbow('<mimic joint="shoulder"/>'),
    "mimic_unknown": in_elbow('<mimic joint="hip"/>'),
    "safety": in_elbow('<safety_controller k_velocity="1"/>'),
    "transmission": added(TRANSMISSION.format("elbow")),
    "transmission_unknown": added(TRANSMISSION.format("hip")),
    "comma_in_joint": tail('xyz="0 0 0.4"', 'xyz="0 0 0,4"'),
    "short_vector": tail('xyz="0 0 0.4"', 'xyz="0 0.4"'),
    "comma_in_mass": tail('value="1"', 'value="1,5"'),
    "nan_mass": tail('value="1"', 'value="nan"'),
    "no_tensor": tail(INERTIA, ""),
    "no_ixy": tail(' ixy="0"', ""),
    "no_mass": tail('<mass value="1"/>', ""),
    "no_inertial": tail(INERTIAL, ""),
    "bare_link": tail(INERTIAL + COLLISION, ""),
    "visual_only_link": tail(INERTIAL + COLLISION, VISUAL),
    "bare_link_with_fixed_child": tail(INERTIAL + COLLISION, "", "</robot>", TIP.format(INERTIAL, "fixed")),
    "bare_link_with_moving_child": tail(INERTIAL + COLLISION, "", "</robot>", TIP.format(INERTIAL, "continuous")),
    "bare_frame": added(TIP.format("", "fixed")),
    "zero_mass": tail('value="1"', 'value="0"'),
    "zero_inertial": tensor(0, 0, 0).replace(
        '<mass value="1"/><inertia ixx="0" ', '<mass value="0"/><inertia ixx="0" '
    ),
    "tiny_mass": tail('value="1"', 'value="1e-7"'),
    "negative_mass": tail('value="1"', 'value="-1"'),
    "massless_root": SOUND.replace('value="5"', 'value="0"'),
    "zero_tensor": tensor(0, 0, 0),
    "singular_tensor": tensor(0.01, 0.01, 0),
    "negative_moment": tensor(0.01, 0.01, -0.001),
    "triangle": tensor(0.01, 0.01, 0.03),
    "triangle_barely": tensor(0.01, 0.01, 0.0200001),
    "triangle_exactly": tensor(0.01, 0.01, 0.02),
    "triangle_on_fixed": added(TIP.format(INERTIAL.replace('izz="0.0003"', 'izz="0.028"'), "fixed")),
    "triangle_on_root": SOUND.replace('izz="0.03"', 'izz="0.05"'),
    "zero_tensor_on_fixed": added(TIP.format(INERTIAL.replace("0.0135", "0").replace("0.0003", "0"), "fixed")),
    "identity_tensor": tensor(1, 1, 1),
    "large_tensor": tensor(0.05, 0.05, 0.001),
    "zero_size": tail(ROD, '<box size="0.04 0 0.4"/>'),
    "negative_size": tail(ROD, '<sphere radius="-0.1"/>'),
    "zero_visual_size": tail(COLLISION, VISUAL.replace("0.04 0.04", "0 0.04") + COLLISION),
    "unknown_shape": tail(ROD, '<cone radius="0.1" length="0.4"/>'),
    "capsule": tail(ROD, '<capsule radius="0.02" length="0.36"/>'),
    "visual": tail(COLLISION, VISUAL + COLLISION),
    "undefined_material": tail(COLLISION, VISUAL.replace("</visual>", '<material name="red"/></visual>') + COLLISION),
    "no_collision": tail(COLLISION, VISUAL),
    "balanced": tensor(0.01, 0.01, 0.03).replace("</robot>", COMPILER.format('balanceinertia="true"')),
    "bounded": tail(INERTIAL + COLLISION, "", "</robot>", COMPILER.format('boundmass="0.1" boundinertia="1e-3"')),
    "kept_visual_dae": visual_mesh("rod.dae").replace("</robot>", COMPILER.format('discardvisual="false"')),
    "package": mesh("package://arm/rod.stl"),
    "fixed_joint_named_as_link": added(TIP.format(INERTIAL, "fixed").replace("wrist", "tip")),
    "undeclared_world": added('<joint name="weld" type="fixed"><parent link="world"/><child link="base"/></joint>'),
    "second_axis": in_elbow('<axis xyz="0 1 0"/>'),
    "second_limit": in_elbow(LIMIT),
    "second_inertial": tail(INERTIAL, INERTIAL * 2),
    "spherical": tail('"revolute"', '"spherical"'),
    "plane": tail(ROD, '<plane normal="0 0 1"/>'),
    "weightless_frame": added(TIP.format(NO_MASS, "fixed")),
    "weightless_frames": added(TIP.format(NO_MASS, "fixed").replace("</robot>", LENS)),
    "weightless_below_bare": added(TIP.format("", "fixed").replace("</robot>", LENS)),
    "negative_beside_sound": tail('value="1"', 'value="-1.5"', "</robot>", TIP.format(INERTIAL, "fixed")),
    "stl": mesh("rod.stl"),
    "stl_in_folder": mesh("parts/deep.stl"),
    "ascii_stl": mesh("ascii.stl"),
    "huge_stl": mesh("huge.stl"),
    "obj": mesh("rod.obj"),
    "two_objects": mesh("two.obj"),
    "concave": mesh("ring.obj"),
    "flat_mesh": mesh("flat.stl"),
    "inside_out": mesh("inverted.stl"),
    "dae": mesh("rod.dae"),
    "cut_mesh": mesh("cut.stl"),
    "missing_mesh": mesh("gone.stl"),
    "zero_scale": mesh('rod.stl" scale="1 0 1'),
    "visual_dae": visual_mesh("rod.dae"),
    "visual_glb": visual_mesh("rod.glb"),
    "visual_stl": visual_mesh("rod.stl"),
    "missing_visual_mesh": visual_mesh("gone.stl"),
}


def write_scenarios(folder):
    rod = trimesh.creation.box([0.04, 0.04, 0.4])
    (folder / "parts").mkdir()
    for name in ("rod.stl", "rod.obj", "rod.dae", "rod.glb", "parts/deep.stl"):
        rod.export(folder / name)
    rod.export(folder / "ascii.stl", file_type="stl_ascii")
    trimesh.creation.annulus(0.015, 0.02, 0.4).export(folder / "ring.obj")
    trimesh.creation.cylinder(0.02, 0.4, sections=50_001).export(folder / "huge.stl")
    trimesh.Trimesh(rod.vertices * (1, 0, 1), rod.faces, process=False).export(folder / "flat.stl")
    trimesh.Trimesh(rod.vertices, rod.faces[:, ::-1], process=False).export(folder / "inverted.stl")
    (folder / "cut.stl").write_bytes((folder / "rod.stl").read_bytes()[:300])
    lines = [f"v {x} {y} {z}" for x, y, z in np.concatenate([rod.vertices, rod.vertices * 0.9])]
    for number in (0, 1):
        lines += [f"o part{number}", *(f"f {a} {b} {c}" for a, b, c in rod.faces + 1 + 8 * number)]
    (folder / "two.obj").write_text("\n".join(lines) + "\n")
    for name, text in SCENARIOS.items():
        (folder / f"{name}.urdf").write_text(text)
    return {name: folder / f"{name}.urdf" for name in SCENARIOS}
