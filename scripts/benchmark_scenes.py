"""How validating a Blender scene scales, and what validating again costs. It prints ratios within one run.

Each scene is built and saved first, then opened and validated by a process of its own. Time is processor time, without
opening the file or importing libraries. Memory is the peak that Python and numpy allocate, in a separate pass.
"""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

import kinelint
from kinelint.geometry.triangle_mesh import Mesh
from kinelint.model.pose import pose_from_xyz_rpy

LEG = 5  # links
REPEATS = 5


def _add(robot: Any, name: str, size: tuple[float, ...], at: tuple[float, ...], parent: str | None) -> None:
    (x, y, z), centre = size, pose_from_xyz_rpy((0, 0, size[2] / 2))
    mass, shape = 1000 * x * y * z, {"pose": centre, "geometry": {"type": "box", "size": list(size)}}
    inertia = [mass * (y * y + z * z) / 12, 0, 0, mass * (x * x + z * z) / 12, 0, mass * (x * x + y * y) / 12]
    link = {"name": name, "pose": pose_from_xyz_rpy(at), "inertial": {"mass": mass, "inertia": inertia, "pose": centre}}
    robot["links"][name] = link | {
        role: {role: {"name": f"{name}_{role}", **shape}} for role in ("visual", "collision")
    }
    if parent:
        limits = {"lower": -1.0, "upper": 1.0, "effort": 50.0, "velocity": 1.0}
        joint = {"name": f"{name}_joint", "type": "revolute", "parent": parent, "child": name, "limits": limits}
        robot["joints"][joint["name"]] = joint | {"axis": [0.0, 1.0, 0.0] if at[2] > 0.05 else [1.0, 0.0, 0.0]}


def many_links(count: int) -> Any:
    """Legs of five hinged boxes in a row on a rail, close enough to swing into each other."""
    robot = kinelint.Model()
    robot["name"], length = "centipede", count / LEG * 0.3
    _add(robot, "rail", (0.05, length, 0.02), (0, 0, 0), None)
    for index in range(count - 1):
        leg, part = divmod(index, LEG)
        at = (0, 0, 0.1) if part else (0, (leg + 0.5) * 0.3 - length / 2, 0.02)
        _add(robot, f"link{index}", (0.03, 0.03, 0.1), at, f"link{index - 1}" if part else "rail")
    return robot


def _with_rings(robot: Any, links: list[str], faces: int) -> Any:
    """Makes the visual and the collision of each link a ring of that many triangles, each a little different."""
    side = round((faces / 2) ** 0.5)
    around, across = np.indices((side, side)).reshape(2, -1)
    u, v = around * 2 * np.pi / side, across * 2 * np.pi / side
    a, b, c, d = ((around + i) % side * side + (across + j) % side for i, j in ((0, 0), (1, 0), (1, 1), (0, 1)))
    triangles = np.concatenate([np.stack([a, b, c], 1), np.stack([a, c, d], 1)])
    for number, link in enumerate(links):
        reach = 0.035 - number * 1e-6 + 0.015 * np.cos(v)
        points = np.stack([reach * np.cos(u), -0.015 * np.sin(v), reach * np.sin(u)], axis=1)
        robot.assets.meshes[f"{link}.stl"] = Mesh(points, triangles)
        for role in ("visual", "collision"):
            robot["links"][link][role][role]["geometry"] = {"type": "mesh", "filename": f"{link}.stl"}
    return robot


ROBOTS: dict[str, Callable[[int], Any]] = {
    "links": many_links,
    "faces": lambda count: _with_rings(many_links(LEG + 1), [f"link{LEG - 1}"], count),
    "meshes": lambda count: _with_rings(many_links(count), [f"link{index}" for index in range(count - 1)], 2000),
}


def _timed(work: Callable[[], Any]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(task: str, path: str, size: str) -> dict[str, float]:
    import bpy as blender

    from kinelint.scene.session import session

    bpy: Any = blender
    kinelint.register()
    bpy.ops.wm.read_homefile(use_empty=True)
    if task in ROBOTS:
        kinelint.spawn_in_scene(ROBOTS[task](int(size)))
        bpy.ops.wm.save_as_mainfile(filepath=path)
        return {}
    bpy.ops.wm.open_mainfile(filepath=path)

    def full() -> float:
        session.reset()
        gc.collect()  # what the run before left behind
        return _timed(session.validate)

    def again(name: str, live: bool) -> float:
        bpy.data.objects[name].location.x += 0.001
        bpy.context.view_layer.update()
        return _timed(lambda: session.validate(trust_updates=live))

    def after_setting(name: str, key: str) -> float:
        bpy.data.objects[name][key] *= 1.01
        bpy.data.objects[name].update_tag()
        bpy.context.view_layer.update()
        return _timed(lambda: session.validate(trust_updates=True))

    full()
    figures = {}
    if task == "again":
        rounds = [
            [
                full(),
                *(again(name, live) for live in (True, False) for name in ("link102_collision", "link102")),
                after_setting("link102", "joint/limits/upper"),
            ]
            for _ in range(2 * REPEATS)
        ]
        names = ["full", "live, a collision", "live, a link", "Validate, a collision", "Validate, a link"]
        names.append("live, a joint limit")
        return dict(zip(names, map(median, zip(*rounds, strict=True)), strict=True))
    figures["time"] = min(full() for _ in range(REPEATS))
    session.reset()
    tracemalloc.start()
    session.validate()
    return figures | {"memory": tracemalloc.get_traced_memory()[1] / 1e6}


def _in_a_process(task: str, path: Path, size: int = 0) -> dict[str, float]:
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, __file__, task, str(path), str(size)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    return json.loads(path.with_suffix(".json").read_text())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for kind, sizes in (("links", (200, 2000)), ("faces", (100_000, 1_000_000))):
            for size in sizes:
                _in_a_process(kind, Path(folder, f"{size}.blend"), size)
            small, large = (_in_a_process("full", Path(folder, f"{size}.blend")) for size in sizes)
            print(f"From {sizes[0]:,} to {sizes[1]:,} {kind} (at most 12 times):")
            for name, unit in (("time", "s"), ("memory", "MB")):
                print(
                    f"  {name:8}{large[name] / small[name]:5.1f} times  ({small[name]:.3g} to {large[name]:.3g} {unit})"
                )
        _in_a_process("meshes", Path(folder, "meshes.blend"), 200)
        for name, shapes in (("200", "boxes"), ("meshes", "meshes of 2,000 faces")):
            times = _in_a_process("again", Path(folder, f"{name}.blend"))
            full = times.pop("full")
            print(f"Again after editing one object of 200 links, all {shapes}, over a full run's {full:.3g} s:")
            for way, seconds in times.items():
                print(f"  {way:24}{seconds / full:6.3f}  ({seconds * 1000:.0f} ms)")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        main()
    else:
        Path(sys.argv[2]).with_suffix(".json").write_text(json.dumps(measure(*sys.argv[1:])))
        os._exit(0)  # the bpy module can hang while it shuts down
