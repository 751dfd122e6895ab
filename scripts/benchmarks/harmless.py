"""Changes that leave a robot as sound as it was. Any new finding after such a change is a false positive."""

import copy
from collections.abc import Callable

import numpy as np
import pinocchio

from .urdf import INERTIA, Urdf, child, numbers, pose_of, put, set_pose, set_tensor, tensor_of, times


def _weighted(urdf: Urdf) -> list:
    return [link for link in urdf.links.values() if link.find("inertial/inertia") is not None]


def elements_in_another_order(urdf: Urdf) -> None:
    urdf.root[:] = [each for each in urdf.root if each.tag != "joint"][::-1] + urdf.joints


def numbers_to_four_digits(urdf: Urdf) -> None:
    for element in (*urdf.root.iter("origin"), *urdf.root.iter("inertia"), *urdf.root.iter("mass")):
        for attribute in element.attrib:
            element.set(attribute, " ".join(f"{value:.4g}" for value in numbers(element, attribute)))


def tensors_in_turned_frames(urdf: Urdf) -> None:
    turn = np.eye(4)
    turn[:3, :3] = pinocchio.rpy.rpyToMatrix(0.3, -0.7, 1.1)
    for link in _weighted(urdf):
        set_pose(child(link, "inertial"), pose_of(child(link, "inertial")) @ turn)
        set_tensor(link, turn[:3, :3].T @ tensor_of(link) @ turn[:3, :3])


def axes_reversed(urdf: Urdf) -> None:
    for joint in urdf.joints_of("revolute", "continuous", "prismatic"):
        times(child(joint, "axis"), ["xyz"], -1, "1 0 0")
        for tag, key in (("limit", "{}"), ("safety_controller", "soft_{}_limit")):
            low, high = key.format("lower"), key.format("upper")
            if (limit := joint.find(tag)) is not None and low in limit.attrib:
                lower, upper = numbers(limit, low), numbers(limit, high)
                put(limit, low, -upper)
                put(limit, high, -lower)


def a_fifth_lighter(urdf: Urdf) -> None:
    for link in _weighted(urdf):
        times(child(link, "inertial/mass"), ["value"], 0.8)
        times(child(link, "inertial/inertia"), INERTIA, 0.8)


def collisions_a_tenth_smaller(urdf: Urdf) -> None:
    if not urdf.joints_of("continuous"):  # a smaller wheel would be a mistake
        for form in urdf.root.findall("link/collision/geometry/*"):
            times(form, set(form.attrib) & {"size", "radius", "length"}, 0.9)


def a_frame_for_a_tool(urdf: Urdf) -> None:
    block = urdf.add_block(urdf.parts()[-1], urdf.frame(urdf.parts()[-1])[:3, 3], 0.01)
    block[:] = []


def visuals_in_two_pieces(urdf: Urdf) -> None:
    for link in urdf.parts():
        link.append(again := copy.deepcopy(child(link, "visual")))
        again.set("name", "second_coat")


HARMLESS: tuple[Callable[[Urdf], None], ...] = (
    elements_in_another_order,
    numbers_to_four_digits,
    tensors_in_turned_frames,
    axes_reversed,
    a_fifth_lighter,
    collisions_a_tenth_smaller,
    a_frame_for_a_tool,
    visuals_in_two_pieces,
)
