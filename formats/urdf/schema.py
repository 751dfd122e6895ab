"""URDF's elements and attributes, and the messages for those that are misspelt or misplaced."""

from functools import lru_cache
from typing import NamedTuple

from ...core.spelling import near_miss

OVERLAY = "."
"""The tag of an extension that holds unmodelled attributes and children of the elements that kinelint does model."""

INERTIA = ("ixx", "ixy", "ixz", "iyy", "iyz", "izz")
LIMITS = ("lower", "upper", "effort", "velocity")
DYNAMICS = ("damping", "friction")
# The attributes of each geometry, and how many numbers each holds.
DIMENSIONS: dict[str, dict[str, int]] = {
    "box": {"size": 3},
    "cylinder": {"radius": 1, "length": 1},
    "sphere": {"radius": 1},
    "capsule": {"radius": 1, "length": 1},
    "mesh": {"scale": 3},
}

ATTRIBUTES: dict[str, frozenset[str]] = {
    tag: frozenset(names)
    for tag, names in {
        **DIMENSIONS,
        "robot": ("name",),
        "link": ("name",),
        "inertial": (),
        "mass": ("value",),
        "inertia": INERTIA,
        "origin": ("xyz", "rpy", "quat_xyzw"),
        "visual": ("name",),
        "collision": ("name",),
        "geometry": (),
        "mesh": ("filename", "scale"),
        "material": ("name",),
        "color": ("rgba",),
        "texture": ("filename",),
        "joint": ("name", "type"),
        "parent": ("link",),
        "child": ("link",),
        "axis": ("xyz",),
        "limit": LIMITS,
        "dynamics": DYNAMICS,
        "mimic": ("joint", "multiplier", "offset"),
    }.items()
}
CHILDREN: dict[str, tuple[str, ...]] = {
    "robot": ("link", "joint", "material"),
    "link": ("inertial", "visual", "collision"),
    "inertial": ("origin", "mass", "inertia"),
    "visual": ("origin", "geometry", "material"),
    "collision": ("origin", "geometry"),
    "geometry": tuple(DIMENSIONS),
    "material": ("color", "texture"),
    "joint": ("origin", "parent", "child", "axis", "limit", "dynamics", "mimic"),
}

_EXTENSIONS = {
    "robot": ("gazebo", "transmission", "ros2_control", "sensor", "mujoco", "webots"),
    "joint": ("safety_controller", "calibration"),
    "link": ("contact",),
    "collision": ("material",),
    "material": ("specular",),
}
EXTENSION_TAGS = _EXTENSIONS["robot"]
# Common mistakes that are not misspellings.
_MEANT = {
    ("origin", "pos"): "xyz",
    ("origin", "position"): "xyz",
    ("origin", "ypr"): "rpy",
    ("origin", "euler"): "rpy",
    ("cylinder", "height"): "length",
    ("limit", "min"): "lower",
    ("limit", "max"): "upper",
    ("mesh", "file"): "filename",
    ("parent", "name"): "link",
    ("child", "name"): "link",
}
_BELONGS_IN = {
    ("link", "mass"): "inertial",
    ("link", "geometry"): "visual",
    ("link", "origin"): "inertial>`, `<visual>`, `<collision>` or the `<joint",
    ("link", "link"): "robot",
    ("link", "joint"): "robot",
    ("joint", "link"): "robot",
    ("joint", "joint"): "robot",
    ("visual", "collision"): "link",
    ("visual", "inertial"): "link",
    ("collision", "inertial"): "link",
    ("visual", "color"): "material",
    ("geometry", "origin"): "visual>` or `<collision",
    ("geometry", "material"): "visual",
}


class Doubt(NamedTuple):
    cause: str
    message: str


@lru_cache(maxsize=4096)
def doubt_about_element(parent: str, tag: str) -> Doubt | None:
    """Says why an unknown element looks like a mistake. Returns None for an extension."""
    if tag in CHILDREN.get(parent, ()):
        return Doubt("repeated", f"`<{parent}>` has a second `<{tag}>`, and only the first is read. Fix: remove one.")
    if tag.startswith("xacro:"):
        return Doubt(
            "unexpanded",
            f"`<{tag}>` is unexpanded xacro, which URDF parsers skip. Fix: give the file the suffix .xacro.",
        )
    if home := _BELONGS_IN.get((parent, tag)):
        return Doubt("misplaced", f"`<{tag}>` is ignored directly inside `<{parent}>`. Fix: move it into `<{home}>`.")
    meant = near_miss(tag, (*CHILDREN.get(parent, ()), *_EXTENSIONS.get(parent, ())))
    message = f"`<{tag}>` is not part of URDF, so parsers skip it. Did you mean `<{meant}>`?"
    return Doubt("misspelt_element", message) if meant else None


@lru_cache(maxsize=4096)
def doubt_about_attribute(tag: str, name: str, is_complete: bool = False) -> Doubt | None:
    """If the element has all of its attributes, another one, such as `iyx`, cannot be a misspelling."""
    if is_complete and tag == "inertia":
        return Doubt(
            "redundant", "`<inertia>` has more than its six attributes, and parsers skip the others. Fix: remove them."
        )
    meant = _MEANT.get((tag, name)) or near_miss(name, tuple(sorted(ATTRIBUTES[tag])))
    message = f"`<{tag}>` has no attribute `{name}`, so parsers skip it. Did you mean `{meant}`?"
    return Doubt("misspelt_attribute", message) if meant else None
