"""The robots that the benchmarks use: our own, large and tiny, and published ones."""

import os
import re
import sysconfig
from collections.abc import Iterator
from pathlib import Path

import trimesh
from build_mobile_examples import EXAMPLES
from sketch import Robot, box, cylinder

import kinelint

SHARE = Path(sysconfig.get_path("purelib")) / "cmeel.prefix" / "share"
CORPUS = SHARE / "example-robot-data" / "robots"
PUBLISHED = (
    "ur_description/urdf/ur5_robot.urdf",
    "panda_description/urdf/panda.urdf",
    "xarm_description/urdf/xarm7.urdf",
    "z1_description/urdf/z1.urdf",
    "so_arm_description/urdf/so100.urdf",
    "allegro_hand_description/urdf/allegro_right_hand.urdf",
    "solo_description/robots/solo12.urdf",
    "go2_description/urdf/go2.urdf",
    "anymal_b_simple_description/robots/anymal.urdf",
    "talos_data/robots/talos_reduced.urdf",
    "tiago_description/robots/tiago_no_hand.urdf",
)


def arm(name: str, size: float, joints: int = 4, meshes: bool = False) -> Robot:
    """Bent, and about `size` long, with the density of a hollow steel part."""
    length, width, density = size / joints, size / joints / 6, 1500
    foot = box(length, length, length / 3, xyz=(0, 0, length / 6))
    robot, parent, height = Robot(name).add("base", foot, density * length**3 / 3), "base", length / 3
    mass = density * length * width**2
    for number in range(joints):
        plain = cylinder(width / 2, length, xyz=(0, 0, length / 2)) if number % 2 else None
        plain = plain or box(width, width, length, xyz=(0, 0, length / 2))
        solid = robot.mesh(trimesh.creation.box([width, width, length]), xyz=(0, 0, length / 2)) if meshes else plain
        motor = {"effort": float(f"{2 * 9.81 * mass * length * (joints - number) ** 2:.2g}"), "limits": (-0.8, 1.0)}
        placed = {"xyz": (0, 0, height), "rpy": (0, 0, 1.5707963 * (number % 2))}
        robot.add(f"link{number}", solid, mass, parent=parent, joint="revolute", like=plain, **placed, **motor)
        parent, height = f"link{number}", length
    return robot


def gripper() -> Robot:
    """30 g, with two fingers that slide together."""
    robot = Robot("gripper").add("palm", box(0.015, 0.04, 0.02), 0.024)
    for side, y in (("left", 1), ("right", -1)):
        slide = {"joint": "prismatic", "axis": (0, y, 0), "limits": (0.0, 0.008), "effort": 5.0, "velocity": 0.05}
        finger = box(0.008, 0.004, 0.03, xyz=(0, 0, 0.015))
        robot.add(f"{side}_finger", finger, 0.003, parent="palm", xyz=(0, y * 0.006, 0.01), **slide)
    robot.joint("right_finger")["mimic"] = {"joint": "left_finger_joint"}
    return robot


def own_robots(folder: Path) -> Iterator[Path]:
    """Without build sheets, as the peers see them."""
    robots = [
        arm("arm", 1.0),
        arm("mesh_arm", 0.8, 6, meshes=True),
        arm("excavator", 5.0),
        arm("finger", 0.06, 3, True),
    ]
    for robot in (*robots, gripper(), *(example() for example in EXAMPLES)):
        kinelint.export(robot, file := folder / robot["name"] / "robot.urdf")
        yield file


def with_resolved_paths(published: Path, folder: Path) -> Path:
    """A copy with relative mesh paths, because most of the peers know nothing of `package://`."""
    home = folder / "-".join(published.relative_to(CORPUS).with_suffix("").parts[::2])
    home.mkdir(parents=True, exist_ok=True)
    text = published.read_text(encoding="utf-8")
    (home / "packages").symlink_to(SHARE)
    text = re.sub(r"package:///?", "packages/", text)
    beside = os.path.relpath(published.parent, SHARE)
    text = re.sub(r'(<mesh[^>]*filename=")(?!packages/|/|file:)', rf"\1packages/{beside}/", text)
    (copy := home / "robot.urdf").write_text(text, encoding="utf-8")
    return copy


def require_corpus() -> None:
    if not CORPUS.is_dir():
        raise SystemExit("The benchmark needs the published robots: pip install --no-deps example-robot-data")


def chain(links: int) -> Robot:
    """A sound snake of boxes, in which each joint carries all that comes after it."""
    robot, bone = Robot("chain"), box(0.04, 0.04, 0.2, xyz=(0, 0, 0.1))
    robot.add("link0", bone, 0.5)
    for number in range(1, links):
        motor = {"axis": (number % 2, 1 - number % 2, 0), "effort": 2.0 * (links - number) ** 2}
        robot.add(f"link{number}", bone, 0.5, parent=f"link{number - 1}", joint="revolute", xyz=(0, 0, 0.2), **motor)
    return robot


def centipede(links: int) -> Robot:
    """A sound spine of boxes, with a leg of four links on each side of each segment."""
    robot, segment, bone = Robot("centipede"), box(0.3, 0.1, 0.1), box(0.02, 0.1, 0.02, xyz=(0, 0.05, 0))
    robot.add("link0", segment, 3.0)
    for number in range(1, links):
        spine, place = number - number % 9, number % 9
        if not place:
            robot.add(f"link{number}", segment, 3.0, parent=f"link{spine - 9}", xyz=(0.3, 0, 0))
            continue
        side = {1: 1, 5: -1}.get(place)
        at = {"xyz": (0, side * 0.05, 0), "rpy": (0, 0, 3.14159265 * (side < 0))} if side else {"xyz": (0, 0.1, 0)}
        parent = f"link{spine if side else number - 1}"
        robot.add(f"link{number}", bone, 0.1, parent=parent, joint="revolute", axis=(1, 0, 0), effort=5.0, **at)
    return robot


def meshed(faces: int) -> Robot:
    """An arm whose last link has that many faces, as its visual and as its collision."""
    robot, sections = arm("meshed", 1.0), round((faces / 2) ** 0.5)
    ring = trimesh.creation.torus(0.1, 0.02, major_sections=sections, minor_sections=sections)
    tool = robot.mesh(ring, xyz=(0, 0, 0.02))
    return robot.add("tool", tool, 0.3, parent="link3", xyz=(0, 0, 0.25), like=cylinder(0.12, 0.04))


def forest(chains: int = 100, links: int = 20) -> Robot:
    """Upright chains on a grid, 0.2 m apart, whose joints move too little to touch a neighbour."""
    side, rod = int(chains**0.5), box(0.02, 0.02, 0.05, xyz=(0, 0, 0.025))
    robot = Robot("forest").add("base", box(0.2 * side, 0.2 * side, 0.05, xyz=(0, 0, -0.025)), 100.0 * side**2 * 0.02)
    for chain in range(chains):
        parent, at = "base", (0.2 * (chain % side - (side - 1) / 2), 0.2 * (chain // side - (side - 1) / 2), 0.0)
        for number in range(links):
            name, motor = f"chain{chain}_{number}", {"limits": (-0.02, 0.02), "effort": 10.0}
            robot.add(
                name, rod, 0.03, parent=parent, joint="revolute", xyz=at, axis=(number % 2, 1 - number % 2, 0), **motor
            )
            parent, at = name, (0, 0, 0.05)
    return robot
