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
# Where an element belongs, if it is neither a child of its parent nor an extension there.
_HOMES = {
    **{tag: (parent,) for table in (_EXTENSIONS, CHILDREN) for parent, tags in table.items() for tag in tags},
    "origin": ("inertial", "visual", "collision", "joint"),
    "geometry": ("visual", "collision"),
    "plugin": ("gazebo",),
}
_OF_GAZEBO = ("surface", "mu", "mu1", "mu2", "kp", "kd")
_ALSO_ELSEWHERE = ("contact", "sensor", "mujoco", "webots", "specular")  # other programs read these in other places
# The elements that an attribute belongs to, and those to which it is often given instead.
_STRAYS = {
    **dict.fromkeys(("xyz", "rpy"), ("origin", ("joint", "link", "inertial", "visual", "collision", *DIMENSIONS))),
    **dict.fromkeys(LIMITS, ("limit", ("joint", "axis", "dynamics"))),
    **dict.fromkeys(DYNAMICS, ("dynamics", ("joint", "limit"))),
    "scale": ("mesh", ("geometry", "visual", "collision", "origin")),
    "rgba": ("color", ("material",)),
    **dict.fromkeys(("soft_lower_limit", "soft_upper_limit"), ("safety_controller", ("limit",))),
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
            f"`<{tag}>` is unexpanded xacro, which URDF parsers skip. Fix: replace it by what it stands for, or "
            "define it and run xacro on the file.",
        )
    if tag in _HOMES and tag not in (*_EXTENSIONS.get(parent, ()), *_ALSO_ELSEWHERE):
        home = " or ".join(f"`<{each}>`" for each in _HOMES[tag])
        return Doubt("misplaced", f"`<{tag}>` is ignored directly inside `<{parent}>`. Fix: move it into {home}.")
    if tag == "pose" and "origin" in CHILDREN.get(parent, ()):
        return Doubt("misspelt_element", "`<pose>` is SDFormat, so URDF parsers skip it. Fix: write `<origin>`.")
    if tag in _OF_GAZEBO and parent in ("link", "collision"):
        message = f"`<{tag}>` is no element of URDF, so Gazebo never gets it."
        return Doubt("misplaced", f'{message} Fix: move it into a `<gazebo reference="…">`.')
    if parent in ("joint", "limit", "dynamics") and tag in (*LIMITS, *DYNAMICS):
        home = _STRAYS[tag][0]
        return Doubt("misplaced", f"`<{tag}>` is no element of URDF. Fix: make it an attribute of `<{home}>`.")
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
    if tag == "limit" and name in ("k_velocity", "k_position"):
        return Doubt("redundant", f"`{name}` is for a `<safety_controller>`, and is ignored here. Fix: remove it.")
    if name in _STRAYS and tag in _STRAYS[name][1]:
        return Doubt("misplaced", f"`{name}` is ignored on `<{tag}>`. Fix: move it to `<{_STRAYS[name][0]}>`.")
    meant = _MEANT.get((tag, name)) or near_miss(name, tuple(sorted(ATTRIBUTES[tag])))
    message = f"`<{tag}>` has no attribute `{name}`, so parsers skip it. Did you mean `{meant}`?"
    return Doubt("misspelt_attribute", message) if meant else None
