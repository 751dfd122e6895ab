"""The elements of SDFormat 1.4 to 1.12 that decide how a model moves, weighs and collides."""

from ...core.wording import listing

_AXIS = "xyz dynamics limit use_parent_model_frame initial_position mimic"
# All children, by their parent. `<ode>` has another meaning in each parent, so its key has that too.
_CHILDREN = {
    "sdf": "model world light actor",
    "model": "link joint model frame include plugin static self_collide pose allow_auto_disable gripper enable_wind "
    "model_state",
    "link": "inertial collision visual sensor pose gravity self_collide kinematic must_be_base_link velocity_decay "
    "projector audio_sink audio_source frame battery enable_wind light particle_emitter",
    "inertial": "mass inertia pose frame density auto_inertia_params fluid_added_mass",
    "inertia": "ixx ixy ixz iyy iyz izz",
    "collision": "pose geometry surface laser_retro max_contacts frame density auto_inertia_params",
    "visual": "pose geometry material cast_shadows laser_retro transparency plugin meta frame visibility_flags",
    "geometry": "box cylinder sphere capsule ellipsoid mesh plane cone empty heightmap image polyline",
    "box": "size",
    "cylinder": "radius length",
    "capsule": "radius length",
    "sphere": "radius",
    "mesh": "uri scale submesh convex_decomposition",
    "surface": "bounce friction contact soft_contact",
    "surface/friction": "ode bullet torsional",
    "friction/ode": "mu mu2 fdir1 slip1 slip2",
    "contact": "ode bullet collide_without_contact collide_without_contact_bitmask collide_bitmask category_bitmask "
    "poissons_ratio elastic_modulus",
    "contact/ode": "soft_cfm soft_erp kp kd max_vel min_depth",
    "joint": "parent child pose axis axis2 sensor physics frame gearbox_ratio gearbox_reference_body thread_pitch "
    "screw_thread_pitch",
    "joint/physics": "ode simbody provide_feedback",
    "physics/ode": "provide_feedback cfm_damping implicit_spring_damper fudge_factor cfm erp bounce max_force velocity "
    "limit suspension",
    "ode/limit": "cfm erp",
    "material": "script shader lighting ambient diffuse specular emissive pbr render_order shininess double_sided",
    "axis": _AXIS,
    "axis2": _AXIS,
    "limit": "lower upper effort velocity stiffness dissipation",
    "dynamics": "damping friction spring_stiffness spring_reference",
}
CHILDREN = {parent: tuple(tags.split()) for parent, tags in _CHILDREN.items()}
CONTAINERS = (*CHILDREN, "script", "velocity_decay")  # these hold elements, and no text
# What URDF calls them.
MEANT = {"origin": "pose", "height": "length", "filename": "uri", "mu1": "mu", "color": "diffuse"}


def key_of(parent: str, tag: str) -> str | None:
    """The element's key in CHILDREN, given its parent's."""
    nested = f"{parent.rpartition('/')[2]}/{tag}"
    return nested if nested in CHILDREN else tag if tag in CHILDREN else None


def homes_of(tag: str) -> str:
    """The parents that have such a child, as a choice for a message. It is empty if there is none."""
    parents = (parent for parent, tags in CHILDREN.items() if tag in tags and parent not in ("sdf", "axis2"))
    as_xml = ("".join(f"<{each}>" for each in parent.split("/")) for parent in parents)
    return listing(as_xml).replace(" and ", " or ")
