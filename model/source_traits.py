"""What a rule may need to know about the kind of source that a model came from. Rules ask this, not the format."""

from typing import Literal, NamedTuple


class Traits(NamedTuple):
    subject: Literal["robot", "proto", "hebi"] = "robot"  # which rules apply
    is_urdf: bool = False  # consumers parse the author's own URDF, not one that kinelint writes
    is_scene: bool = False  # it is a Blender scene, whose meshes have no files yet
    optional_limits: bool = False  # an effort or velocity that is left out means that there is no limit
    is_mujoco: bool = False  # it is written for MuJoCo, which lets links collide and takes any name
    is_sdf: bool = False  # it is written for Gazebo, which does not convert it; names have `::` between models


_URDF = Traits(is_urdf=True)
_SDF = Traits(optional_limits=True, is_sdf=True)
TRAITS = {
    "urdf": _URDF,
    "xacro": _URDF,
    "smurf": _URDF,
    "blend": Traits(is_scene=True),
    "mjcf": Traits(optional_limits=True, is_mujoco=True),
    "sdf": _SDF,
    "sdf_xacro": _SDF,
    "proto": Traits("proto"),
    "hebi": Traits("hebi"),
}
