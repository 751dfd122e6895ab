"""HRDF's elements and attributes as hebi-py 2.16 takes them, each with the minor version that introduced it."""

from itertools import product

VERSIONS = tuple(f"1.{minor}.0" for minor in range(8))

ELEMENTS = {"actuator": 0, "link": 0, "bracket": 0, "rigid-body": 0, "joint": 0, "end-effector": 2, "include": 3}
OUTPUT_SINCE = 3
REQUIRED = {
    "actuator": ("type",),
    "link": ("type", "extension", "twist"),
    "bracket": ("type",),
    "rigid-body": ("mass",),
    "joint": ("axis",),
    "include": ("path",),
}

_MOMENTS = ("ixx", "iyy", "izz", "ixy", "ixz", "iyz")
_INERTIAL = ("mass", "com_rot", "com_trans", *_MOMENTS)
_OVERRIDES = dict.fromkeys((*_INERTIAL, "mass_offset", "com_trans_offset"), 1) | {"tag": 4}
_MESH = dict.fromkeys(("mesh_path", "mesh_rot", "mesh_trans"), 3)
_OUTPUT = {"output_rot": 0, "output_trans": 0}
ATTRIBUTES = {
    "robot": {"version": 0, "rot": 0, "trans": 0, "description": 2},
    "actuator": {"type": 0, "reversed": 7} | _OVERRIDES,
    "link": {"type": 0, "extension": 0, "twist": 0, "input": 2, "output": 2} | _OVERRIDES,
    "bracket": {"type": 0, "reversed": 7} | _OVERRIDES,
    "rigid-body": {"mass": 0, "com_rot": 0, "com_trans": 0, "tag": 4} | dict.fromkeys(_MOMENTS, 1) | _OUTPUT | _MESH,
    "joint": {"axis": 0, "tag": 4, "gear_ratio": 5},
    "end-effector": {"type": 0} | _OVERRIDES | _OUTPUT,
    "include": {"path": 0},
    "output": {"rot": 0, "trans": 0},
}
FORMULAS = ("mass", "mass_offset", "extension", "twist", "gear_ratio", *_MOMENTS)

_SIDES = ("LightLeft", "LightRight", *(f"Heavy{a}{b}" for a, b in product(("Left", "Right"), ("Inside", "Outside"))))
_ACTUATORS = {
    ("X5", 0): (1, 4, 9),
    ("X8", 0): (3, 9, 16),
    ("R8", 2): (3, 9, 16),
    ("T5", 4): (1, 4, 9),
    ("T8", 4): (3, 9, 16),
    ("R25", 6): (8, 20, 40),
    ("T25", 6): (8, 20, 40),
    ("H25", 7): (45, 90, 140),
}
CHOICES = {
    ("actuator", "type"): {f"{name}-{size}": since for (name, since), sizes in _ACTUATORS.items() for size in sizes},
    ("link", "type"): {"X5": 0, "R8": 2, "R25": 6, "R25-R8": 6, "H25": 7},
    ("link", "input"): {"RightAngle": 0, "Inline": 0},
    ("link", "output"): {"RightAngle": 0, "Inline": 0},
    ("bracket", "type"): {name + side: since for name, since in (("X5", 0), ("R8", 2), ("R25", 6)) for side in _SIDES},
    ("joint", "axis"): dict.fromkeys(("rx", "ry", "rz", "tx", "ty", "tz"), 0),
    ("end-effector", "type"): {"Custom": 0, "X5Parallel": 0, "R8Parallel": 0},
}
