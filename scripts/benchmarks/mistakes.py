"""Ordinary mistakes. Each names the rules that should catch it, where it can be made, and how."""

import copy
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
import trimesh

from .urdf import INERTIA, Urdf, child, load_mesh, numbers, pose_of, put, set_tensor, tensor_of, times

Sites = Callable[[Urdf], Sequence[Element]]
Plant = Callable[[Urdf, Element], Any]  # may return the elements at which to expect the finding, instead of its site


class Mistake(NamedTuple):
    name: str
    rules: tuple[str, ...]
    sites: Sites
    plant: Plant


MISTAKES: list[Mistake] = []


def mistake(rules: str, sites: Sites) -> Callable[[Plant], Plant]:
    def register(plant: Plant) -> Plant:
        MISTAKES.append(Mistake(plant.__name__.replace("_", " "), tuple(rules.split()), sites, plant))
        return plant

    return register


def revolute(urdf: Urdf) -> list[Element]:
    return [joint for joint in urdf.joints_of("revolute") if joint.find("mimic") is None]


def parts(urdf: Urdf) -> list[Element]:
    return urdf.parts()


def moving_parts(urdf: Urdf) -> list[Element]:
    """Parts that are alone in a rigid body that moves."""
    bodies = [urdf.movers(link)[:1] for link in urdf.links.values() if urdf.mass(link) or link.find("collision")]
    return [link for link in urdf.parts() if urdf.movers(link) and bodies.count(urdf.movers(link)[:1]) == 1]


def with_one(role: str, form: str) -> Sites:
    return lambda urdf: [
        link
        for link in urdf.parts()
        if len(link.findall(role)) == 1 and link.find(f"{role}/geometry/{form}") is not None
    ]


def long_parts(urdf: Urdf) -> list[Element]:
    """Whose collision and whose tensor both show a rod."""
    sides = {link: np.sort(np.ptp(urdf.bounds(link), axis=0)) for link in with_one("collision", "*")(urdf)}
    moments = {link: np.linalg.eigvalsh(tensor_of(link)) for link in sides}
    return [link for link in sides if sides[link][2] > 3 * sides[link][1] and moments[link][1] > 3 * moments[link][0]]


def _joints_of_parts(urdf: Urdf) -> list[Element]:
    return [joint for joint in urdf.joints if urdf.child_of(joint) in urdf.parts()]


# The tree and its names


@mistake("structure.tree", revolute)
def misspelt_parent(urdf: Urdf, joint: Element) -> None:
    child(joint, "parent").attrib["link"] += "x"


@mistake("structure.tree", revolute)
def joint_left_out(urdf: Urdf, joint: Element) -> list[Element]:
    urdf.root.remove(joint)
    return [urdf.child_of(joint)]


@mistake("structure.tree", revolute)
def second_parent(urdf: Urdf, joint: Element) -> None:
    urdf.root.append(again := copy.deepcopy(joint))
    again.attrib["name"] += "_2"


def _left_joints(urdf: Urdf) -> list[Element]:
    """Those whose child and parent both have a twin on the right, and whose parent moves."""
    ends = {joint: [child(joint, end).attrib["link"] for end in ("child", "parent")] for joint in revolute(urdf)}
    moved = {names[0] for names in ends.values()}
    return [
        joint
        for joint, names in ends.items()
        if all("left" in name and {name, name.replace("left", "right")} <= moved for name in names)
    ]


@mistake("joint.parent", _left_joints)
def parent_on_the_other_side(urdf: Urdf, joint: Element) -> None:
    parent = child(joint, "parent")
    parent.set("link", parent.attrib["link"].replace("left", "right"))


@mistake("structure.names", parts)
def link_pasted_twice(urdf: Urdf, link: Element) -> None:
    urdf.root.append(copy.deepcopy(link))


@mistake("structure.names", revolute)
def joint_named_as_its_link(urdf: Urdf, joint: Element) -> None:
    joint.set("name", urdf.child_of(joint).attrib["name"])


@mistake("structure.references", revolute)
def transmission_for_a_renamed_joint(urdf: Urdf, joint: Element) -> list[Element]:
    urdf.root.append(added := ElementTree.fromstring('<transmission name="t"><joint name="old_name"/></transmission>'))
    return [added[0]]


@mistake("input.numbers", parts)
def decimal_comma(urdf: Urdf, link: Element) -> None:
    child(link, "inertial/mass").set("value", f"{urdf.mass(link):f}".replace(".", ","))


@mistake("input.numbers", revolute)
def unexpanded_xacro(urdf: Urdf, joint: Element) -> None:
    child(joint, "origin").set("xyz", "0 0 ${length}")


@mistake("input.unknown_element", parts)
def misspelt_element(urdf: Urdf, link: Element) -> None:
    child(link, "collision").tag = "colision"


# Joints


@mistake("joint.type", revolute)
def unknown_joint_type(urdf: Urdf, joint: Element) -> None:
    joint.set("type", "hinge")


@mistake("joint.axis", revolute)
def zero_axis(urdf: Urdf, joint: Element) -> None:
    child(joint, "axis").set("xyz", "0 0 0")


@mistake("joint.axis", revolute)
def axis_not_normalised(urdf: Urdf, joint: Element) -> None:
    child(joint, "axis").set("xyz", "1 1 0")


@mistake("joint.limits", revolute)
def no_limits(urdf: Urdf, joint: Element) -> None:
    joint.remove(child(joint, "limit"))


@mistake("joint.limits", revolute)
def swapped_limits(urdf: Urdf, joint: Element) -> None:
    limit = child(joint, "limit").attrib
    limit["lower"], limit["upper"] = limit["upper"], limit["lower"]


@mistake("joint.limits", revolute)
def limits_in_degrees(urdf: Urdf, joint: Element) -> None:
    for end in ("lower", "upper"):
        put(child(joint, "limit"), end, np.degrees(numbers(child(joint, "limit"), end)).round())


@mistake("joint.limits", lambda urdf: urdf.joints_of("prismatic"))
def limits_in_millimetres(urdf: Urdf, joint: Element) -> None:
    times(child(joint, "limit"), ("lower", "upper"), 1000)


@mistake("joint.actuation", revolute)
def zero_effort(urdf: Urdf, joint: Element) -> None:
    child(joint, "limit").set("effort", "0")


@mistake("joint.actuation", revolute)
def negative_damping(urdf: Urdf, joint: Element) -> None:
    child(joint, "dynamics").set("damping", "-0.1")


@mistake("joint.mimic", revolute)
def mimic_of_a_renamed_joint(urdf: Urdf, joint: Element) -> None:
    child(joint, "mimic").set("joint", "old_name")


@mistake("joint.holds_gravity", lambda urdf: [joint for joint in revolute(urdf) if urdf.gravity_load(joint) > 1e-6])
def motor_too_weak(urdf: Urdf, joint: Element) -> None:
    put(child(joint, "limit"), "effort", 0.8 * urdf.gravity_load(joint))


@mistake("pose.plausible", lambda urdf: [j for j in urdf.joints if abs(numbers(j.find("origin"), "rpy")).max() > 0.2])
def rotation_in_degrees(urdf: Urdf, joint: Element) -> None:
    put(child(joint, "origin"), "rpy", np.degrees(numbers(joint.find("origin"), "rpy")).round())


@mistake("pose.plausible", lambda urdf: [j for j in _joints_of_parts(urdf) if abs(pose_of(j)[:3, 3]).max() > 0.005])
def offset_in_millimetres(urdf: Urdf, joint: Element) -> None:
    times(child(joint, "origin"), ["xyz"], 1000)


# Masses and inertias


@mistake("inertia.mass", parts)
def negative_mass(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/mass"), ["value"], -1)


@mistake("inertia.mass", moving_parts)
def no_inertial(urdf: Urdf, link: Element) -> None:
    link.remove(child(link, "inertial"))


@mistake("inertia.density inertia.matches_geometry", parts)
def mass_in_grams(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/mass"), ["value"], 1000)


@mistake("inertia.density inertia.balance", parts)
def mass_and_inertia_in_grams(urdf: Urdf, link: Element) -> None:
    mass_in_grams(urdf, link)
    times(child(link, "inertial/inertia"), INERTIA, 1000)


@mistake("inertia.physical", parts)
def slipped_digit_in_the_tensor(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/inertia"), [("ixx", "iyy", "izz")[np.argmax(np.diag(tensor_of(link)))]], 10)


@mistake("inertia.physical", parts)
def zero_tensor(urdf: Urdf, link: Element) -> None:
    set_tensor(link, np.zeros((3, 3)))


@mistake("inertia.matches_geometry inertia.physical", parts)
def tensor_in_square_centimetres(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/inertia"), INERTIA, 1e4)


@mistake("inertia.matches_geometry inertia.physical", parts)
def tensor_converted_twice(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/inertia"), INERTIA, 1e-3)


@mistake(
    "inertia.matches_geometry inertia.physical",
    lambda urdf: [each for each in parts(urdf) if tensor_of(each).max() < 0.1],
)
def identity_tensor(urdf: Urdf, link: Element) -> None:
    set_tensor(link, np.eye(3))


@mistake("inertia.matches_geometry inertia.physical", long_parts)
def tensor_in_other_axes(urdf: Urdf, link: Element) -> None:
    set_tensor(link, np.roll(tensor_of(link), 1, axis=(0, 1)))


@mistake("inertia.centre_of_mass", parts)
def centre_of_mass_in_another_frame(urdf: Urdf, link: Element) -> None:
    origin = child(link, "inertial/origin")
    put(origin, "xyz", numbers(origin, "xyz") + urdf.size(link) * np.array([0.9, 0, 0.9]))


def _left_twins(urdf: Urdf) -> list[Element]:
    return [
        link
        for link in urdf.parts()
        if (name := link.attrib["name"]) != (other := _right(name)) and other in urdf.links
    ]


def _right(name: str) -> str:
    return name.replace("left", "right").replace("FL_", "FR_").replace("LF_", "RF_")


@mistake("inertia.balance symmetry.inertial", _left_twins)
def one_side_twice_as_heavy(urdf: Urdf, link: Element) -> None:
    times(child(link, "inertial/mass"), ["value"], 2)


# Shapes and meshes


@mistake("geometry.dimensions", with_one("collision", "box"))
def box_without_thickness(urdf: Urdf, link: Element) -> None:
    times(child(link, "collision/geometry/box"), ["size"], (1, 0, 1))


@mistake("geometry.has_collision", moving_parts)
def no_collision(urdf: Urdf, link: Element) -> None:
    for collision in link.findall("collision"):
        link.remove(collision)


@mistake("geometry.collision_matches_visual", with_one("collision", "*"))
def collision_beside_its_visual(urdf: Urdf, link: Element) -> None:
    origin = child(link, "collision/origin")
    put(origin, "xyz", numbers(origin, "xyz") + urdf.size(link) * np.array([0, 0.6, 0]))


@mistake("geometry.collision_matches_visual", lambda urdf: [e for e in long_parts(urdf) if e.find("*/*/mesh") is None])
def collision_turned(urdf: Urdf, link: Element) -> None:
    origin = child(link, "collision/origin")
    put(origin, "rpy", numbers(origin, "rpy") + np.pi / 2 * np.array([1, 0, 1]))


@mistake("geometry.collision_matches_visual", with_one("collision", "cylinder"))
def diameter_for_radius(urdf: Urdf, link: Element) -> None:
    times(child(link, "collision/geometry/cylinder"), ["radius"], 2)


def _far_parts(urdf: Urdf) -> list[Element]:
    """Parts that are no neighbours of the base, and are solid at their middle."""
    chosen = [link for link in with_one("collision", "*")(urdf) if len(urdf.movers(link)) > 2]
    solids = {link: urdf.solid(child(link, "collision")) for link in chosen}
    return [link for link, each in solids.items() if each.is_volume and each.volume > 0.7 * each.convex_hull.volume]


def _block_at(urdf: Urdf, link: Element, at: Any) -> Element:
    centre = trimesh.transform_points([urdf.solid(child(link, "collision")).center_mass], at)[0]
    base = next(each for each in urdf.links.values() if not urdf.movers(each))
    return urdf.add_block(base, centre, float(np.ptp(urdf.bounds(link), axis=0).min()) / 2)


@mistake("geometry.self_collision", _far_parts)
def bracket_inside_a_link(urdf: Urdf, link: Element) -> list[Element]:
    return [_block_at(urdf, link, urdf.frame(link))]


@mistake("geometry.joint_sweep geometry.self_collision", _far_parts)
def bracket_in_a_links_way(urdf: Urdf, link: Element) -> list[Element]:
    joint = next(each for each in urdf.movers(link) if each.get("type") == "revolute")
    farthest = max((numbers(joint.find("limit"), end)[0] for end in ("lower", "upper")), key=abs)
    return [_block_at(urdf, link, urdf.frame(link, joint, 0.8 * farthest))]


def _mesh(link: Element, role: str) -> Element:
    return child(link, f"{role}/geometry/mesh")


@mistake("mesh.scale", with_one("visual", "mesh"))
def mesh_in_millimetres(urdf: Urdf, link: Element) -> None:
    for mesh in link.findall("*/geometry/mesh"):
        times(mesh, ["scale"], 1000, "1 1 1")


@mistake("mesh.scale", with_one("collision", "mesh"))
def collision_mesh_in_inches(urdf: Urdf, link: Element) -> None:
    times(_mesh(link, "collision"), ["scale"], 1 / 0.0254, "1 1 1")


@mistake("mesh.scale", with_one("visual", "mesh"))
def mesh_scaled_down_twice(urdf: Urdf, link: Element) -> None:
    for mesh in link.findall("*/geometry/mesh"):
        times(mesh, ["scale"], 0.001, "1 1 1")


@mistake("mesh.found", with_one("visual", "mesh"))
def mesh_in_the_wrong_letter_case(urdf: Urdf, link: Element) -> None:
    folder, _, name = _mesh(link, "visual").attrib["filename"].rpartition("/")
    _mesh(link, "visual").set("filename", f"{folder}/{name.swapcase()}")


@mistake("mesh.portable", with_one("visual", "mesh"))
def absolute_mesh_path(urdf: Urdf, link: Element) -> None:
    _mesh(link, "visual").set("filename", str(urdf.file.parent / _mesh(link, "visual").attrib["filename"]))


def _replace_collision(urdf: Urdf, link: Element, name: str, change: Callable[[Any], bytes]) -> None:
    """With a changed copy of its hull, which is sound to begin with."""
    mesh, name = _mesh(link, "collision"), f"{name}-{link.attrib['name']}.stl"
    (urdf.file.parent / name).write_bytes(change(load_mesh(urdf.file.parent / mesh.attrib["filename"]).convex_hull))
    mesh.set("filename", name)


def _stl(mesh: Any, faces: Any) -> bytes:
    return trimesh.exchange.stl.export_stl(trimesh.Trimesh(mesh.vertices, faces, process=False))


@mistake("mesh.readable", with_one("collision", "mesh"))
def mesh_cut_short(urdf: Urdf, link: Element) -> None:
    _replace_collision(urdf, link, "cut", lambda mesh: _stl(mesh, mesh.faces)[:-120])


@mistake("mesh.solid", with_one("collision", "mesh"))
def mesh_inside_out(urdf: Urdf, link: Element) -> None:
    _replace_collision(urdf, link, "inverted", lambda mesh: _stl(mesh, mesh.faces[:, ::-1]))


@mistake("mesh.solid", with_one("collision", "mesh"))
def mesh_with_an_open_end(urdf: Urdf, link: Element) -> None:
    _replace_collision(urdf, link, "open", lambda mesh: _stl(mesh, mesh.faces[mesh.face_normals[:, 2] < 0.7]))


@mistake("mesh.budget", with_one("collision", "mesh"))
def cad_mesh_as_collision(urdf: Urdf, link: Element) -> None:
    def refined(mesh: Any) -> bytes:
        return refined(mesh.subdivide()) if len(mesh.faces) < 40_000 else _stl(mesh, mesh.faces)

    _replace_collision(urdf, link, "fine", refined)


@mistake("material.valid", parts)
def colour_from_0_to_255(urdf: Urdf, link: Element) -> list[Element]:
    material = child(link, "visual/material")
    material.clear()
    material.set("name", "orange_255")
    child(material, "color").set("rgba", "255 128 0 1")
    return [material]


# Wheeled bases


def wheels(urdf: Urdf) -> list[Element]:
    return [joint for joint in urdf.joints_of("continuous") if "wheel" in joint.attrib["name"]]


def _wheel_size(urdf: Urdf, joint: Element) -> float:
    return urdf.size(urdf.child_of(joint))


def _shift(urdf: Urdf, joint: Element, by: Any) -> None:
    """By a vector in the root's frame."""
    turn = urdf.frame(urdf.links[child(joint, "parent").attrib["link"]])[:3, :3]
    put(child(joint, "origin"), "xyz", pose_of(joint)[:3, 3] + turn.T @ by)


@mistake("geometry.wheel_axis", wheels)
def wheel_axis_left_at_x(urdf: Urdf, joint: Element) -> None:
    child(joint, "axis").set("xyz", "1 0 0")


@mistake("assembly.wheels_touch_one_plane", wheels)
def wheel_off_the_ground(urdf: Urdf, joint: Element) -> None:
    _shift(urdf, joint, (0, 0, 0.005))


@mistake("assembly.axles_horizontal", wheels)
def axle_tilted(urdf: Urdf, joint: Element) -> None:
    put(child(joint, "origin"), "rpy", numbers(joint.find("origin"), "rpy") + np.array([0.1, 0, 0]))


def _base_and_hub(urdf: Urdf, joint: Element) -> tuple[Element, Any]:
    base = max((link for link in urdf.links.values() if not urdf.movers(link)), key=urdf.mass)
    return base, urdf.frame(urdf.child_of(joint))[:3, 3]


@mistake("assembly.wheels_clear_other_parts", wheels)
def bracket_against_a_tyre(urdf: Urdf, joint: Element) -> list[Element]:
    (base, hub), size = _base_and_hub(urdf, joint), _wheel_size(urdf, joint)
    return [urdf.add_block(base, hub + np.array([0, 0, 0.55 * size]), size / 5)]


@mistake("assembly.links_clear_the_ground", wheels)
def bracket_below_the_ground(urdf: Urdf, joint: Element) -> list[Element]:
    (base, hub), size = _base_and_hub(urdf, joint), _wheel_size(urdf, joint)
    return [urdf.add_block(base, (0, 0, hub[2] - 0.35 * size), size / 2)]


@mistake("statics.mass_inside_the_wheel_contacts", wheels)
def payload_that_tips_it_over(urdf: Urdf, joint: Element) -> list[Element]:
    (base, hub), total = _base_and_hub(urdf, joint), sum(map(urdf.mass, urdf.links.values()))
    front = max(abs(urdf.bounds(base)[:, 0]))
    block = urdf.add_block(base, (2 * front, 0, hub[2] + front), (4 * total / 2700) ** (1 / 3))
    return [block, base]
